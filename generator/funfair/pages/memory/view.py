"""A card turns at the tap, and gets its face when the referee answers. Taps queue up meanwhile."""

from typing import Any

from browser import window

from funfair.kit.view import Element, SkillView, Turn, animate, attribute, find, flag, pause
from funfair.pages.memory.cards import ARROWS, Cards
from funfair.pages.memory.scoring import COMBO, PAIR, TICK, bonus

# How long a miss stays up, and how long if the player has already tapped on.
LOOK, GLIMPSE = 1200, 550
DOUBLE_TAP = 400
LAST_LOOK = 1300
DRIFT = 250  # milliseconds by which the stored clock may be out
LOSS = [{"color": "#ff7b7b", "transform": "scale(1.3)"}, {"transform": "none"}]


class Page(SkillView):
    def prepare(self) -> None:
        self.cards = Cards(self.element, self.data["faces"], self.words)
        self.table = find(".memory-table", self.element)
        self.bonus, self.bonus_bar = find("[data-bonus]", self.table), find(".memory-bonus i", self.table)
        self.pressed = self.tapped = -1
        self.tapped_at = 0.0
        self.table.addEventListener("pointerdown", self._press)
        self.draw(None)

    def _clear(self) -> None:
        self.view: Any = {"cards": [None] * len(self.cards.states), "open": [], "moves": 0, "time": 0}
        self.view.update(points=0, combo=0)
        self.missed: dict[int, tuple[str, float]] = {}  # each card's face, and since when it has shown
        self.began: int | None = None  # the first flip, by this phone's calendar
        self.tick = self.misses = 0

    def draw(self, view: Any) -> None:
        if view is None or not (view["moves"] or view["open"]):
            self._clear()
        else:
            self.before, self.view = self.view, view
            self.misses = view["moves"] - self._pairs_found(view)
            if len(view["open"]) == 2:
                now = window.performance.now()
                self.missed.update({card: (view["cards"][card], now) for card in view["open"]})
            self._set_clock()
        flag(self.table, "data-cleared", False)
        find("[data-moves]", self.table).textContent = str(self.view["moves"])
        self.show_score(self.view["points"])
        self.show_combo(self.view["combo"])
        self._show_clock(
            self.view["time"] if self.began is None or None not in self.view["cards"] else self._time()
        )
        self._show_cards()

    def _pairs_found(self, view: Any) -> int:
        return int(len(view["cards"]) - view["cards"].count(None) - len(view["open"])) // 2

    def _set_clock(self) -> None:
        """The referee's clock never stops, so of two starts the earlier is the true one."""
        began, kept = int(window.Date.now()) - self.view["time"], (self.progress or {}).get("began")
        if type(kept) is int and kept < began + DRIFT:
            began = min(began, kept)
        else:
            self.keep({"began": began})
        self.began = began

    def _time(self) -> int:
        return 0 if self.began is None else max(0, int(window.Date.now()) - self.began)

    def _show_clock(self, time: int) -> None:
        pairs = self.setup["pairs"]
        left = bonus(pairs, self.misses, time)
        self.show_time(time)
        self.bonus.textContent = str(left)
        self.bonus_bar.style.transform = f"scaleX({left / bonus(pairs, 0, 0)})"

    def _show_cards(self) -> None:
        asked, opened = [input["flip"] for input in self.queued], self.view["open"]
        self.unanswered = len(asked)
        for card, face in enumerate(self.view["cards"]):
            if face is not None and (card not in opened or len(opened) == 1):
                self.missed.pop(card, None)
                self.cards.set(card, "up" if card in opened else "found", face)
            elif card in self.missed:
                self.cards.set(card, "up" if card in asked else "miss", self.missed[card][0])
            else:
                self.cards.set(card, "waiting" if card in asked else "down", None)

    def resume(self) -> None:
        """A miss that came while the player was away is still to be seen."""
        self.missed = {card: (face, window.performance.now()) for card, (face, _) in self.missed.items()}

    def frame(self, clock: int) -> None:
        if clock // TICK == self.tick:
            return
        self.tick = clock // TICK
        self._show_clock(self._time())
        if self._forget_misses() or self.unanswered != len(self.queued):
            self._show_cards()

    def _forget_misses(self) -> bool:
        seen = []
        for card, (_, since) in self.missed.items():
            wait = GLIMPSE if self.queued or card not in self.view["open"] else LOOK
            if self.cards.states[card] == "miss" and window.performance.now() >= since + wait:
                seen.append(card)
        for card in seen:
            del self.missed[card]
        return bool(seen)

    def _press(self, event: Any) -> None:
        """Sooner than a click, and of two thumbs that overlap a browser clicks for neither."""
        button = event.target.closest("[data-flip]")
        if button and event.button == 0:
            self.pressed = int(attribute(button, "data-flip"))
            self._flip(self.pressed)

    async def act(self, action: str, button: Element) -> None:
        if action != "flip":
            await super().act(action, button)
            return
        card, pressed, self.pressed = int(attribute(button, "data-flip")), self.pressed, -1
        if card != pressed:
            self._flip(card)

    def _flip(self, card: int) -> None:
        now = window.performance.now()
        is_repeat = card == self.tapped and now < self.tapped_at + DOUBLE_TAP
        self.tapped, self.tapped_at = card, now
        if self.live and not is_repeat and self.cards.states[card] in ("down", "miss"):
            self.queue({"flip": card})
            self._show_cards()
            self.sound("flip")

    def key(self, key: str) -> bool:
        self.pressed = -1
        focused = find("[data-flip]:focus", self.table)
        if focused is None and (key in ARROWS or key in (" ", "Enter")):
            self.cards.focus(max(0, self.tapped))
        elif key in ARROWS:
            self.cards.focus(self.cards.beside(int(attribute(focused, "data-flip")), key))
        else:
            return False
        return True

    async def show(self, turn: Turn, since: float) -> None:
        view = turn["view"]
        if len(view["open"]) == 2:
            animate(self.bonus, LOSS, 500)
        elif view["moves"] and not view["open"]:
            for card in self._new_pair():
                gain = PAIR + (COMBO if view["combo"] > 1 else 0)
                self.cards.cheer(card, "" if card in self.before["open"] else f"+{gain}")
            self.sound("good", view["combo"] - 1)
        if turn["over"]:
            flag(self.table, "data-cleared", True)
            await pause(LAST_LOOK // 2)
            self.show_score(turn["score"])
            await pause(LAST_LOOK // 2)

    def _new_pair(self) -> list[int]:
        first = [self.view["cards"][card] for card in self.before["open"][:1]]
        return [card for card, face in enumerate(self.view["cards"]) if face is not None and face in first]

    def describe(self, turn: Turn) -> str:
        view, faces = turn["view"], self.data["faces"]
        if turn["over"]:
            return self.words("memory_done", moves=view["moves"])
        shown = view["open"] or (self._new_pair() if view["moves"] else [])
        if not shown:
            return ""
        name = str(faces[view["cards"][shown[-1]]]["name"])
        if not view["open"]:
            return self.words(
                "memory_match", face=name, found=self._pairs_found(view), pairs=self.setup["pairs"]
            )
        return self.words("memory_miss", face=name) if len(shown) == 2 else name
