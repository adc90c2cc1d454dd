"""The map's spots, their cards, and the treasure hunt."""

from typing import Any

from browser import aio, window

from funfair.kit.view import Element, View, attribute, copy_of, find, flag
from funfair.pages.map.rules import Spot, spot_at, visited
from funfair.player.dom import emit, given
from funfair.player.retry import Retry
from funfair.player.view import TEXT
from funfair.player.viewport.controls import follow_keys, steer
from funfair.player.viewport.fingers import Fingers
from funfair.player.viewport.markers import Markers
from funfair.player.viewport.tiles import Tiles
from funfair.player.viewport.viewport import Viewport
from funfair.player.viewport.wheel import follow_wheel
from funfair.rules.turns import Refusal

# Half of the smallest touch target.
REACH = 22
# A pin's height, as in style.css.
PIN = 42


class Page(View):
    def prepare(self) -> None:
        self._spots: list[Spot] = self.data["spots"]
        self._marked: list[str] = []
        self._timer, self._retry = 0, Retry(10_000, 10_000)
        picture, frame = self.data["picture"], find("[data-map]", self.element)
        tiles, markers = Tiles(find(".levels", frame), picture), Markers(find(".spots", frame))
        self._viewport = Viewport(frame, picture["width"], picture["height"], [tiles, markers])
        self._viewport.camera.leave_room([(spot["x"], spot["y"]) for spot in self._spots], PIN)
        self._fingers = Fingers(self._viewport, self._tapped)
        follow_wheel(self._viewport)
        follow_keys(self._viewport)
        frame.addEventListener("keyup", self._tabbed)

    def marks(self) -> list[list[Any]]:
        found = min(len(self._visited()), self.data["needed"])
        state = "done" if found == self.data["needed"] else "open"
        marks = [["[data-found]", TEXT, str(found), None], [".stage", "data-hunt", state, None]]
        return marks if self._spots else []

    def refresh(self) -> None:
        super().refresh()
        marked = self._visited()
        for spot in [*self._marked, *marked]:
            if (spot in marked) != (spot in self._marked):
                self._mark(find(f'[data-spot="{spot}"]', self.element), spot in marked)
        self._marked = marked

    def enter(self) -> None:
        self._viewport.measure()
        aio.run(self._end_hunt())

    def leave(self) -> None:
        self._viewport.halt()
        self._fingers.release()

    async def act(self, action: str, button: Element) -> None:
        if action == "spot":
            spot = attribute(button, "data-spot") or attribute(button, "data-place")
            self._reveal(spot)
            await self._visit(spot)
        elif action == "places":
            veil = copy_of("places", self.element)
            for spot in self._marked:
                self._mark(find(f'[data-place="{spot}"]', veil), True)
            self.app.dialogs.show(veil)
        elif not steer(self._viewport, action):
            await super().act(action, button)

    def _visited(self) -> list[str]:
        stored = self.app.storage.part("visited", dict).get(self.id)
        return visited(self._spots, stored if isinstance(stored, list) else [])

    def _mark(self, button: Element, on: bool) -> None:
        flag(button, "data-marked", on)
        button.setAttribute("aria-pressed", "true" if on else "false")

    def _tapped(self, x: float, y: float) -> bool:
        spot = spot_at(self._spots, x, y, REACH / self._viewport.camera.scale)
        if spot is not None:
            aio.run(self._visit(spot))
        return spot is not None

    def _tabbed(self, event: Any) -> None:
        if event.key == "Tab" and given(event.target.closest("[data-spot]")) is not None:
            self._reveal(attribute(event.target, "data-spot"))

    def _reveal(self, name: str) -> None:
        for spot in self._spots:
            if spot["id"] == name:
                self._viewport.reveal(spot["x"], spot["y"])

    async def _visit(self, spot: str) -> None:
        before = self._visited()
        if spot not in before:
            by_map = self.app.storage.part("visited", dict)
            self.app.storage.write({"visited": {**by_map, self.id: [*before, spot]}})
            self.app.keep_snapshot()
            self.refresh()
        self.sound("open")
        emit("spot", {"page": self.id, "spot": spot})
        if spot in self.data["pages"]:
            self.app.dialogs.close()
            await self.app.flow.go(self.data["pages"][spot])
        else:
            self.app.dialogs.show(copy_of("spot:" + spot, self.element))
            await self._end_hunt()

    async def _end_hunt(self) -> None:
        """Its result waits behind the last spot's card. Visits are stored, so a reload loses no reward."""
        reward = self.data["reward"]
        if reward is None or len(self._visited()) < self.data["needed"]:
            return
        try:
            turn = await self.app.referee.reward(reward)
        except Refusal as refusal:
            if refusal.reason == "paused":
                window.clearTimeout(self._timer)
                self._timer = window.setTimeout(lambda: aio.run(self._end_hunt()), self._retry.delay())
            return
        self.app.results.announce(turn)
        self.app.keep_snapshot()
        self.app.refresh()
        emit("hunt", {"page": self.id})
        if reward["extra"]:
            veil, gain = copy_of("earned", self.element), "extra_chances" if turn["extra"] else "most_chances"
            find("h3", veil).textContent = self.words(gain, count=turn["extra"])
            self.app.dialogs.queue(lambda: self.app.dialogs.show(veil))
