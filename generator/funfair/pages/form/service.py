"""Which forms have been sent, and the ways to those that have not."""

from typing import Any

from browser import aio

from funfair.kit.view import Element, attribute, copy_of, find
from funfair.player.app import App
from funfair.player.backend import backend_of
from funfair.player.dom import json_in, notice
from funfair.rules.prizes import Win
from funfair.rules.turns import Refusal


class Service:
    def __init__(self, app: App) -> None:
        self._app = app
        self._plan: dict[str, Any] = json_in("form")
        # Sent on this visit, which the backend's last state may not show.
        self._fresh: dict[str, list[str]] = {"forms": [], "claims": []}
        self._forms: dict[str, str] = {}  # by the id of a win whose card has been shown
        self._next_redirect = app.flow.redirect
        app.flow.redirect = self._redirect
        app.actions["claim"] = self._claim
        app.card_extras.append(self._add_claim_button)
        app.task_kinds["form"] = self
        backend = backend_of(app.referee)
        backend.remedies["form_required"] = lambda refusal: aio.run(self.lead_to(refusal.details["page"]))
        backend.late_refusal_watchers.append(self._refused_late)

    @property
    def origin(self) -> str | None:
        """The page that sent the player to the form on show."""
        return self._app.history.note.get("from")

    def is_sent(self, page: str) -> bool:
        return page in self._known("forms")

    def is_claimed(self, win: Win) -> bool:
        # One that came by its private link says so itself.
        return win["id"] in self._known("claims") or bool(win.get("claimed") or win.get("redeemed_at"))

    def record(self, page: str, win: Win | None) -> None:
        self._fresh["forms"].append(page)
        if win is not None:
            self._fresh["claims"].append(win["id"])

    def win_for(self, page: str, prizes: list[str]) -> Win | None:
        """The one that the form was opened for, or else the first that is still to be claimed."""
        wins = [win for win in self._app.referee.wins() if win["prize"] in prizes]
        chosen = self._app.history.note.get("win") if self._app.history.page == page else None
        at_hand = any(win["id"] == chosen if chosen else not self.is_claimed(win) for win in wins)
        wins += backend_of(self._app.referee).earlier_wins(prizes, not at_hand, chosen)
        if chosen is not None:
            return next(iter([win for win in wins if win["id"] == chosen]), None)
        return next(iter([win for win in wins if not self.is_claimed(win)] + wins), None)

    def tell_not_saved(self) -> None:
        if find(".veil.not-saved") is None:
            self._app.dialogs.queue(lambda: self._app.dialogs.show(copy_of("form-not-saved")))

    async def lead_to(self, page: str) -> None:
        """The backend wants this form, whatever this phone remembers. Once sent, it leads back."""
        if self.is_sent(page):
            self._fresh["forms"] = []
            await self._app.referee.sync()
        if page in self._plan["onward"]:
            await self.open(page)
        else:
            # The form was added after this page was built.
            notice(self._plan["outdated"])

    def is_done_by(self, event: Any, page: str) -> bool:
        return bool(event.name == "lead" and event.page == page)

    async def go_back(self) -> None:
        await self._app.flow.back_to([self.origin or self._plan["first"]])

    async def open(self, page: str, win: str | None = None) -> None:
        """Where from and for which win are kept in the history, so that they outlast a reload and Back."""
        current = self._app.flow.current
        origin = self.origin if current is None or current.id == page else current.id
        note = {name: value for name, value in (("from", origin), ("win", win)) if value}
        await self._app.flow.go(page, note=note)
        self._app.flow.refresh()

    def _known(self, kind: str) -> list[str]:
        return self._fresh[kind] + self._app.referee.listed(kind)

    def _refused_late(self, refusal: Refusal) -> None:
        if refusal.reason == "already_sent":
            self.tell_not_saved()

    def _redirect(self, asked: str | None) -> str | None:
        """Leads past the forms that have been sent."""
        page, onward = self._next_redirect(asked), self._plan["onward"]
        for _ in onward:
            here = page or self._plan["first"]
            if onward.get(here) is None or not self.is_sent(here):
                break
            page = self._next_redirect(onward[here])
        return page

    def _add_claim_button(self, card: Element, win: Win) -> None:
        button = find("[data-action=claim]", card)
        if button is not None:
            self._forms[win["id"]] = self._plan["claims"][win["prize"]]
            button.setAttribute("data-claim", win["id"])
            (button if self.is_claimed(win) else find(".claimed", card)).remove()

    def _claim(self, button: Element) -> None:
        win = attribute(button, "data-claim")
        self._app.dialogs.postpone(True)
        self._app.dialogs.close()
        aio.run(self.open(self._forms[win], win))
