"""Asks a visitor to sign in when they set out to play, and lets a member sign out."""

from typing import Any

from browser import aio, document, window

from funfair.player.app import App
from funfair.player.dom import attribute, copy_of, emit, find, flag, given, json_in, mention, root
from funfair.player.motion import wait_at_most
from funfair.player.network import Unavailable
from funfair.player.remote.account import Account, Replaced
from funfair.player.remote.notice import notice
from funfair.player.sign_in.sheet import Sheet
from funfair.player.sign_in.trip import Trip
from funfair.rules.turns import Refusal

# A refusal that comes later than this after a tap is not the tap's.
TAP_LASTS = 10_000
LEAVE_WITHIN = 3000
# These need a token, and send no turn whose refusal would open the sheet.
FOR_PLAYERS = "[data-action=invite], main [data-needs-player]"


class Service:
    def __init__(self, app: App) -> None:
        referee: Any = app.referee
        self._app, self.plan = app, json_in("sign_in")
        self.account: Account = referee.record
        self._trip = Trip(app, self.account)
        self.return_address = self._trip.return_address
        self.sheet = Sheet(app, self.account, self.plan, self.enter)
        self.fail = self.sheet.fail
        self._tapped: Any = None  # what was last tapped, until the sheet has opened for it
        self._tapped_at = 0.0
        self._was_member = self._has_asked_at_form = False
        if self.account.is_test or attribute(root, "data-kiosk") == "on":
            return
        notice.unspoken.append("sign_in_required")
        referee.ask_to_sign_in = self._ask
        referee.remedies["sign_in_required"] = lambda refusal: aio.run(self._ask())
        app.actions["sign-in"] = lambda button: self._show_member() if self.is_member else self.open()
        app.actions["sign-in-url"] = lambda button: self._trip.leave_for(self.plan["url"])
        app.actions["sign-out"] = lambda button: aio.run(self._sign_out(button))
        app.watchers.append(lambda: self._changed())
        window.addEventListener("storage", lambda event: self._changed())
        for name in ("pointerdown", "click", "submit"):
            document.addEventListener(name, self._note_tap, True)
        self._note(find("[data-queued]"))
        self._resuming = self.sheet.was_left_open and not self.account.is_proving

    @property
    def is_member(self) -> bool:
        return bool(self.account.part("signed_in", bool))

    def open(self) -> None:
        self._tapped = None
        self.sheet.open()

    async def enter(self, proof: dict[str, str], key: str = "") -> None:
        """Signs in with these fields of `POST players`. Raises Refusal and Unavailable."""
        await self.account.sign_in(proof, key)
        address = proof.get("email") or proof.get("phone") or ""
        self.account.write({"address": address})
        self.sheet.finish()
        notice.clear("sign_in_failed")
        self._app.keep_time()
        self._app.results.catch_up()
        emit("sign_in", {})
        aio.run(mention(self._app.words("sign_in_done")))
        aio.run(self._app.referee.sync())

    def _changed(self) -> None:
        is_member = self.is_member
        if self._was_member and self._app.storage.part("signed_out", bool):
            # In another tab.
            self._trip.start_afresh()
        self._was_member = is_member
        flag(root, "data-signed-in", is_member)
        if is_member:
            self.sheet.finish()
            self._trip.end()
        elif self._resuming:
            self.open()
        self._resuming = False

    def _note(self, tapped: Any) -> None:
        self._tapped, self._tapped_at = tapped, window.performance.now()

    def _note_tap(self, event: Any) -> None:
        target = event.target
        is_visitor_click = event.type == "click" and self.account.must_sign_in and not self.account.is_proving
        if is_visitor_click and (wanted := given(target.closest(FOR_PLAYERS))) is not None:
            event.stopPropagation()
            aio.run(self._sign_in_for(wanted))
            return
        if given(target.closest(".veil.sign-in, .bar, [data-action=close]")) is not None:
            return
        self._note(target)
        if not is_visitor_click:
            return
        button = given(target.closest("[data-action=play]"))
        # Before anything is typed, since some ways leave the page.
        at_form = not self._has_asked_at_form and given(target.closest("main [data-field]")) is not None
        if at_form or (button is not None and attribute(button, "aria-disabled") != "true"):
            self._has_asked_at_form = self._has_asked_at_form or at_form
            event.preventDefault()
            event.stopPropagation()
            self.open()

    async def _sign_in_for(self, button: Any) -> None:
        self.open()
        await self._app.dialogs.closed()
        if self.is_member and button.isConnected:
            button.click()
        elif self.is_member:
            # It was in a dialog, whose place the sheet took.
            self._app.actions[attribute(button, "data-action")](button)

    async def _ask(self) -> bool:
        """Gives whether they then signed in. A request that no tap made asks nothing."""
        tapped, self._tapped = self._tapped, None
        if tapped is None or window.performance.now() - self._tapped_at > TAP_LASTS:
            return False
        if given(tapped.closest(".veil")) is None:
            # The tap opened something, which they may be reading.
            await self._app.dialogs.closed()
        self.open()
        await self._app.dialogs.closed()
        return self.is_member

    def _show_member(self) -> None:
        veil, address = copy_of("signed-in"), self.account.part("address", str)
        find("[data-slot=address]", veil).textContent = address
        self._app.dialogs.show(veil)

    async def _sign_out(self, button: Any) -> None:
        """With no line too: the phone then forgets a token that nobody else has."""
        button.setAttribute("aria-disabled", "true")
        await wait_at_most(LEAVE_WITHIN, self._end_session)
        self._was_member = False
        self._app.storage.start_afresh({"others": self._app.storage.part("others", dict), "signed_out": True})
        self._trip.start_afresh()

    async def _end_session(self, done: Any) -> None:
        try:
            await self.account.ask("sign-out", {})
        except (Refusal, Replaced, Unavailable):
            return
        finally:
            done()
