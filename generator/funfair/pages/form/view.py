"""A form: checked as it is filled in, and sent once."""

from typing import Any

import javascript
from browser import aio, window

from funfair.kit.view import Element, View, attribute, enable, find, find_all, flag, say
from funfair.pages.form.fields import FieldView
from funfair.pages.form.service import Service
from funfair.player.backend import backend_of
from funfair.player.dom import emit, root
from funfair.rules.form import judge
from funfair.rules.prizes import Win
from funfair.rules.turns import Refusal
from funfair.rules.zones import day_of

CLOSED = ("not_started", "ended", "not_open", "paused")


class Page(View):
    def prepare(self) -> None:
        self._forms = self.app.service(Service)
        self._backend = backend_of(self.app.referee)
        self._card = find("[data-form]", self.element)
        self._win: Win | None = None
        self._sending = False
        self._lost: dict[str, Any] | None = None  # what was last sent, if no answer came
        self._stays = False  # it was sent from here, or the player is already being led past it
        self._taken: list[str] = []  # the wins that somebody else claimed first
        places = zip(self.data["fields"], find_all("[data-field]", self.element), strict=True)
        self._fields = [FieldView(field, place, self.words) for field, place in places]
        for field in self._fields:
            self._listen(field)
        self.element.addEventListener("submit", lambda event: event.preventDefault())
        self._restore_draft()

    def marks(self) -> list[list[Any]]:
        win = self._win
        if not self.data["prizes"]:
            state = "sent" if self._forms.is_sent(self.id) else "open"
        elif win is not None and win["id"] in self._taken:
            state = "taken"
        else:
            state = "empty" if win is None else "sent" if self._forms.is_claimed(win) else "open"
        return [["[data-form]", "data-state", state, None]]

    def refresh(self) -> None:
        win = self._win = self._forms.win_for(self.id, self.data["prizes"])
        for line in find_all("[data-for]", self._card):
            flag(line, "hidden", win is None or win["prize"] != attribute(line, "data-for"))
        super().refresh()
        is_sent = attribute(self._card, "data-state") == "sent"
        if self._lost is not None and self._lost.get("win") == (None if win is None else win["id"]):
            self._follow_up(self._lost, is_sent)
        elif is_sent and self.app.flow.current is self and not (self._stays or self.data["prizes"]):
            # On a new phone, the backend only says that it was sent once the form is on show.
            self._stays = True
            window.setTimeout(lambda: aio.run(self._lead_on()), 0)

    def enter(self) -> None:
        flag(root, "data-claiming", bool(self.data["prizes"]))

    def leave(self) -> None:
        flag(root, "data-claiming", False)
        self.app.dialogs.postpone(False)
        self._stays = False

    async def act(self, action: str, button: Element) -> None:
        if action == "send":
            await self._submit()
            return
        if action == "next":
            # Skipped, after all.
            self._withdraw()
        if action == "return" or (action == "next" and self._forms.origin is not None):
            await self._forms.go_back()
        else:
            await super().act(action, button)

    def _follow_up(self, body: dict[str, Any], is_sent: bool) -> None:
        """Once the network is back, a stored request is answered by itself."""
        refusal = self._backend.late_refusal
        if is_sent:
            self._lost = None
            # What arrived may be from before a correction.
            aio.run(self._finish(self._win, refusal is None and body["fields"] == self._typed()))
        elif refusal is not None and refusal.reason != "already_sent":
            self._lost = None
            # A stale form reloads the page, which must wait for the player's tap.
            self._trouble(self.words("form_failed") if refusal.reason == "stale" else "")
            if refusal.reason != "stale":
                self._refused(refusal, body)

    def _listen(self, field: FieldView) -> None:
        field.element.addEventListener("input", lambda event: self._edited(field))
        field.element.addEventListener("keydown", lambda event: self._key(field, event))

    def _faults(self) -> dict[str, str]:
        today = day_of(self.app.terms["zone"], self.app.referee.standing()["now"])
        return judge(self.data["fields"], self._typed(), today)[1]

    def _edited(self, edited: FieldView) -> None:
        marked = [field for field in self._fields if field.is_marked]
        faults = self._faults() if marked else {}
        for field in marked:
            # The backend's verdict on another field stands until that one is edited.
            if field is edited or "needed_with" in field.field:
                field.mark(faults.get(field.field["id"]))
        self._withdraw()

    def _withdraw(self) -> None:
        if self._lost is not None:
            self._trouble(self.words("form_failed"))
        self._backend.withdraw({"page": self.id, "win": self._win and self._win["id"]})

    def _key(self, field: FieldView, event: Any) -> None:
        # 229 is an input method's own Enter, which picks a word.
        if event.keyCode != 13 or event.isComposing or not event.target.matches("input"):
            return
        event.preventDefault()
        if field.focus_after(event.target):
            return
        later = self._fields[self._fields.index(field) + 1 :]
        message = field.mark(self._faults().get(field.field["id"]))
        if message:
            say(message)
        elif later:
            later[0].focus()
        else:
            aio.run(self._submit())

    async def _submit(self) -> None:
        if self._sending or attribute(self._card, "data-state") != "open":
            return
        self._trouble("")
        if self._point_out(self._faults()):
            return
        win, button = self._win, find("[data-action=send]", self._card)
        body = {"page": self.id, "rules": self.data["rules"], "fields": self._typed()}
        if win is not None:
            body.update({"win": win["id"], "recovered": self._is_recovered(win)})
        label, self._sending, self._lost = button.textContent, True, None
        button.textContent = self.words("form_sending")
        enable(button, False)
        self._lock(True)
        self._stays = saved = True
        try:
            if win is not None and "win" not in self.app.history.note:
                # Opened by its address, it would turn to the next win once this one is claimed.
                await self._forms.open(self.id, win["id"])
            await self._backend.send("forms", body)
        except Refusal as refusal:
            if refusal.reason != "already_sent":
                self._refused(refusal, body)
                return
            saved = False
        finally:
            button.textContent, self._sending = label, False
            enable(button, True)
            self._lock(False)
        await self._finish(win, saved)

    def _lock(self, on: bool) -> None:
        """A busy backend can keep a form waiting, and a correction made meanwhile would be lost."""
        flag(self._card, "data-sending", on)
        for box in find_all("input, textarea", self._card):
            flag(box, "readonly", on)

    def _is_recovered(self, win: Win) -> bool:
        return win["id"] not in [own["id"] for own in self.app.referee.listed("wins")]

    async def _finish(self, win: Win | None, saved: bool) -> None:
        if saved:
            emit("lead", {"page": self.id})
        elif win is not None:
            self._taken.append(win["id"])
        else:
            self._forms.tell_not_saved()
        self._forms.record(self.id, win)
        self._trouble("")
        for field in self._fields:
            field.fill("")
        onward = self.built["next"] is not None or self._forms.origin is not None
        if win is None:
            flag(find(".sent .button", self._card), "hidden", not onward)
        self.refresh()
        if self.app.flow.current is not self:
            return
        if win is not None or self.data["lingers"] or not onward:
            await self.app.dialogs.closed()
            find(".sent h2" if saved or win is None else ".taken h2", self._card).focus()
        else:
            await self._lead_on()

    async def _lead_on(self) -> None:
        if self.app.flow.current is not self:
            return
        if self._forms.origin is not None:
            await self._forms.go_back()
        elif self.built["next"] is not None:
            await self.app.flow.go(self.built["next"], replace=True)

    def _refused(self, refusal: Refusal, body: dict[str, Any]) -> None:
        if refusal.reason == "stale":
            self._reload_with_draft()
        elif refusal.reason == "invalid":
            self._point_out(refusal.details["fields"])
        elif refusal.reason == "not_found" and "win" in body:
            # As when a raffle's prize has gone to a reserve.
            self._trouble(self.words("form_win_gone"))
        else:
            self._lost = body if refusal.reason == "offline" else None
            trouble = "form_closed" if refusal.reason in CLOSED else "form_failed"
            self._trouble(self.words(trouble if self._lost is None else "form_waiting"))

    def _point_out(self, faults: dict[str, str]) -> bool:
        faulty = [each for each in self._fields if each.mark(faults.get(each.field["id"]))]
        if faulty:
            say(self.words("form_faults", count=len(faulty)))
            faulty[0].focus()
        return bool(faulty)

    def _trouble(self, message: str) -> None:
        line = find("[data-trouble]", self._card)
        if line.textContent != message:
            line.textContent = message

    def _typed(self) -> dict[str, str]:
        return {each.field["id"]: each.typed for each in self._fields}

    @property
    def _draft(self) -> str:
        return self.app.storage.key + ":draft:" + self.id

    def _reload_with_draft(self) -> None:
        """What was typed is kept by this tab, for the length of the reload only."""
        try:
            window.sessionStorage.setItem(self._draft, javascript.JSON.stringify(self._typed()))
        except Exception:
            self._trouble(self.words("form_reload"))
            return
        window.location.reload()

    def _restore_draft(self) -> None:
        try:
            typed = dict(javascript.JSON.parse(window.sessionStorage.getItem(self._draft)))
            window.sessionStorage.removeItem(self._draft)
        except Exception:
            return
        for each in self._fields:
            each.fill(str(typed.get(each.field["id"], "")))
        self._trouble(self.words("form_stale"))
