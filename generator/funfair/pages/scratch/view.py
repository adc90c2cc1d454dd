"""The scratch card."""

from typing import Any

from browser import aio, window

from funfair.kit.view import (
    Element,
    LotView,
    Turn,
    animate,
    attribute,
    copy_of,
    enable,
    find,
    flag,
    own_prize,
    pause,
)
from funfair.pages.scratch.foil import Foil

ADMIRE = 1100
# The sound of one stroke is followed by the next this soon.
STROKE = 110
DEAL: list[dict[str, Any]] = [
    {"opacity": 0, "transform": "translateX(45%) rotate(9deg)", "easing": "cubic-bezier(.3,1.4,.5,1)"},
    {"opacity": 1, "transform": "none"},
]


class Page(LotView):
    def prepare(self) -> None:
        self._card, self._face = find(".scratch", self.element), find(".scratch-face", self.element)
        self._threshold = int(attribute(self._card, "data-threshold"))
        self._button = find("[data-action=play]", self.element)
        self._foil = Foil(self._card, self._touched, self._scratched, self._rubbed)
        self._by_hand = False  # while the turn waits for the player to scratch
        self._wake: Any = None
        self._heard = 0.0
        self._resized = lambda event: self._foil.repaint()

    def enter(self) -> None:
        super().enter()
        window.addEventListener("resize", self._resized)

    def leave(self) -> None:
        super().leave()
        window.removeEventListener("resize", self._resized)
        self._finish()

    def refresh(self) -> None:
        super().refresh()
        if self._by_hand and not self.in_season:
            # The closing screen has covered the card.
            self._finish()

    async def act(self, action: str, button: Element) -> None:
        if action == "play" and self.playing:
            self._finish()
        else:
            await super().act(action, button)

    def begin(self) -> None:
        self._fresh_card()
        # The boot script's tap is dropped when an earlier win has to be shown first, and its trail with it.
        kept = self._foil.early_trail()
        trail = kept if self._button.hasAttribute("data-queued") else []
        if trail or self._by_hand:
            self._by_hand = True
            enable(self._button, True)
            self._foil.loosen()
            self._foil.follow(trail)

    async def show(self, turn: Turn, since: float) -> None:
        flag(self.element, "data-playing", False)
        # The other marks wait for the turn's end, but a card can lie half scratched for long.
        find("[data-chances]", self.element).textContent = str(self.chances)
        self._face.appendChild(self._outcome(turn))
        if self._by_hand:
            await window.Promise.new(lambda resolve, reject: setattr(self, "_wake", resolve))
        if attribute(self._card, "data-foil") == "whole":
            self._foil.loosen()
        await self._foil.wipe()
        self._foil.clear()
        self.sound("stop")
        await pause(ADMIRE)

    async def give_up(self) -> None:
        self._by_hand = False
        self._fresh_card()

    def describe(self, turn: Turn) -> str:
        return self.words("scratched", outcome=find(".name", self._face).textContent)

    async def after_turn(self) -> None:
        if self._face.childElementCount and not self.playing:
            self._fresh_card()
            animate(self._card, DEAL, 450)

    def _outcome(self, turn: Turn) -> Element:
        prize = own_prize(turn)
        if prize is None:
            return copy_of("blank-face", self._card)
        # A late answer can give a prize that the card no longer offers.
        slot = self.landing(turn)
        face = copy_of("face" if slot is None else f"face-{slot}", self._card)
        if turn["win"] is not None and turn["win"]["prize"] == prize:
            find(".name", face).textContent = turn["win"]["name"]
        return face

    def _fresh_card(self) -> None:
        self._face.textContent = ""
        self._foil.renew()

    def _touched(self) -> bool:
        if not self.playing and attribute(self._button, "aria-disabled") != "true":
            self._by_hand = True
            aio.run(self.act("play", self._button))
        return self._by_hand

    def _rubbed(self) -> None:
        now = window.performance.now()
        if now - self._heard > STROKE:
            self._heard = now
            self.sound("scratch", int(now) % 2)

    def _scratched(self) -> None:
        if self._by_hand and self._foil.percent_off >= self._threshold:
            self._foil.clear()
            self._finish()

    def _finish(self) -> None:
        """The turn goes on without the player."""
        if self._by_hand:
            self._by_hand = False
            enable(self._button, False)
            if self._wake is not None:
                wake, self._wake = self._wake, None
                wake()
