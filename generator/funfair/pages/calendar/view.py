"""The doors: which are ready, and opening one."""

from typing import Any

from browser import aio

from funfair.kit.view import (
    Element,
    Turn,
    View,
    animate,
    attribute,
    copy_of,
    enable,
    find,
    find_all,
    flag,
    pause,
)
from funfair.player.dom import emit, given, mention
from funfair.player.openings import holds_now, zoned_time
from funfair.rules.openings import opening
from funfair.rules.turns import Refusal

# As in style.css.
SWING = 900
RATTLE = [{"transform": f"rotate({degrees}deg)"} for degrees in (0, -5, 5, -3, 3, 0)]


class Page(View):
    def prepare(self) -> None:
        self._doors: list[dict[str, Any]] = self.data["doors"]
        self._buttons = find_all("[data-door]", self.element)
        self._today: int | None = None
        self._busy = False
        self._fresh: list[str] = []  # opened just now, which the backend's last state may not show
        find(".doors", self.element).addEventListener("click", self._tried)

    def refresh(self) -> None:
        super().refresh()
        if self._busy:
            return
        listed = self.app.referee.listed("rewards")
        self._fresh = [name for name in self._fresh if name not in listed]
        opened, now = [*listed, *self._fresh], self.app.referee.standing()["now"]
        ready, coming = [], []
        for at in self.data["order"]:
            button, name = self._buttons[at], self._doors[at]["reward"]["id"]
            opens = self._opens(name, now)
            if name in opened:
                state = "opened"
            elif opens == now:
                state = "ready"
                ready.append(at)
            elif opens is None:
                state = "missed"
            else:
                state = "early"
                coming.append(opens)
            button.setAttribute("data-state", state)
            button.setAttribute("aria-expanded", "true" if state == "opened" else "false")
            enable(button, opens == now)
        # While days are still to come, the newest door is today's. After the last, one starts at the first.
        self._invite(ready[-1 if coming else 0] if ready else None, coming)

    def _invite(self, today: int | None, coming: list[int]) -> None:
        self._today, words = today, self.words
        for at, button in enumerate(self._buttons):
            flag(button, "data-inviting", at == today)
        if today is not None:
            text = words("door_open", label=self._doors[today]["label"])
        else:
            text = (
                words("door_next", time=zoned_time(self.app, min(coming))) if coming else words("doors_over")
            )
        button = find("[data-action=today]", self.element)
        button.textContent = text
        flag(button, "data-unknown", False)
        enable(button, today is not None)

    def _opens(self, name: str, now: int) -> int | None:
        terms = self.app.terms
        windows = terms.get("windows", {}).get(name)
        return now if windows is None else opening(windows, terms["zone"], now, terms["ends"])

    async def act(self, action: str, button: Element) -> None:
        if action == "door":
            await self._open(int(attribute(button, "data-door")) - 1)
        elif action == "today":
            if self._today is not None:
                self._buttons[self._today].scrollIntoView({"block": "nearest"})
                await self._open(self._today)
        elif action == "enter":
            self.app.dialogs.close()
            await self.go(attribute(button, "data-to"))
        else:
            await super().act(action, button)

    def _tried(self, event: Any) -> None:
        """A shut door takes no action, but it answers."""
        button = given(event.target.closest("[data-door][aria-disabled=true]"))
        if button is not None:
            name = self._doors[int(attribute(button, "data-door")) - 1]["reward"]["id"]
            opens = self._opens(name, self.app.referee.standing()["now"])
            self.sound("bad")
            animate(button, RATTLE, 400)
            time = "" if opens is None else zoned_time(self.app, opens)
            aio.run(mention(self.words("door_early", time=time) if time else self.words("door_missed")))

    async def _open(self, at: int) -> None:
        button, reward = self._buttons[at], self._doors[at]["reward"]
        if self._busy or not holds_now(self.app, reward["id"]):
            return
        if attribute(button, "data-state") == "opened":
            await self._show_behind(at)
            return
        self._busy, turn, tell = True, None, None
        flag(self.element, "data-turn", True)
        flag(button, "data-trying", True)
        try:
            turn = await self._ask(reward)
            if turn is not None:
                tell = self.app.results.hold(turn)
                emit("door", {"page": self.id, "door": at + 1})
            self._fresh.append(reward["id"])
            flag(button, "data-trying", False)
            flag(button, "data-swinging", True)
            button.setAttribute("data-state", "opened")
            self.sound("open")
            await pause(SWING)
        except Refusal:
            return
        finally:
            self._busy = False
            flag(self.element, "data-turn", False)
            flag(button, "data-trying", False)
            flag(button, "data-swinging", False)
            self.app.keep_snapshot()
            self.app.refresh()
        if turn is not None and tell is not None:
            tell()
            if turn["extra"]:
                self.app.results.show_chances(turn["extra"])
        if self.app.flow.current is self:
            await self._show_behind(at)

    async def _ask(self, reward: Any) -> Turn | None:
        """None if another tab or phone has opened it."""
        try:
            return await self.app.referee.reward(reward)
        except Refusal as refusal:
            if refusal.reason != "already_given":
                raise
        return None

    async def _show_behind(self, at: int) -> None:
        """In the dialog of what the door gave, if there is one, so that one tap brings one dialog."""
        door, behind = self._doors[at], copy_of(f"behind:{at + 1}", self.element)
        veil = find(".veil.won, .veil.missed")
        if veil is None and behind is None:
            if door["page"]:
                await self.go(door["page"])
            return
        is_own = veil is None
        if is_own:
            veil = copy_of("door", self.element)
            find("#dialog-title", veil).textContent = self.words("door_title", label=door["label"])
        body = find(".dialog-body", veil)
        if behind is not None:
            body.prepend(behind)
        if door["page"]:
            body.appendChild(copy_of("way-in", self.element)).setAttribute("data-to", door["page"])
        if is_own:
            self.app.dialogs.show(veil)
