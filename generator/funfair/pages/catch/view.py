"""The rain on the phone. It counts each tap as the referee will, and sends the log at the end."""

from typing import Any

from browser import window

from funfair.kit.view import SkillView, Turn, animate, find, flag
from funfair.pages.catch.fall import HEIGHT, LANES, Thing, middle
from funfair.pages.catch.rain import Rain
from funfair.pages.catch.tally import REACH_X, REACH_Y, Tally

TICK = 200
KEEP_EVERY = 1000
# A tap is taken back to when the finger landed, but no further than this.
LATEST_TAP = 150
SHAKE: list[dict[str, Any]] = [{"transform": f"translateX({x}px)"} for x in (0, -9, 8, -5, 3, 0)]
FLASH: list[dict[str, Any]] = [{"opacity": 1}, {"opacity": 0}]


class Page(SkillView):
    pauses = True

    def prepare(self) -> None:
        self._field = find(".rain-field", self.element)
        self._rain = Rain(find(".rain", self._field), self.setup["duration"])
        self._seed = 0
        self._tally: Tally | None = None  # while the rain falls
        self._kept_at = 0
        self._timer = 0
        self._field.addEventListener("pointerdown", self._touched)
        # Or the browser goes on to make mouse events and a click of each tap.
        self._field.addEventListener("touchend", lambda event: event.cancelable and event.preventDefault())
        self._resized = lambda event: self._start_rain()

    def draw(self, view: Any) -> None:
        if view is not None:
            self._seed = view["seed"]
            if self._tally is None and "caught" not in view and (self.progress or {}).get("taps"):
                self._show_tally(self._kept_tally())
        self.show_time(self.setup["duration"] - (self._now() if view else 0), self.setup["duration"])

    def _kept_tally(self) -> Tally:
        tally = Tally(self.setup, self._seed)
        tally.replay((self.progress or {}).get("taps"))
        return tally

    def resume(self) -> None:
        tally = self._tally = self._kept_tally()
        self._kept_at = self._now()
        self._show_tally(tally)
        self._start_rain()
        self._timer = window.setInterval(self._tick, TICK)
        window.addEventListener("resize", self._resized)
        self._tick()

    def suspend(self) -> None:
        """A paused rain is hidden, or a pause would be time to aim."""
        if self._tally is not None:
            tally, self._tally = self._tally, None
            window.clearInterval(self._timer)
            window.removeEventListener("resize", self._resized)
            self._rain.clear()
            self.keep({"taps": tally.taps})

    def abandon(self) -> Any:
        return {"taps": []}

    def key(self, key: str) -> bool:
        lanes = [str(lane + 1) for lane in range(LANES)]
        if key not in lanes or self._tally is None:
            return False
        flag(self._field, "data-keys", True)
        lane, ms = lanes.index(key), self._tap_time(self._tally, 0)
        seen = [thing for thing in self._in_field(self._tally, ms) if thing.lane == lane]
        if seen:
            self._tap_on(self._tally, max(seen, key=lambda thing: self._rain.seen_at(thing, ms)), ms)
        else:
            self._miss(self._tally, ms, middle(lane), HEIGHT - 100)
        return True

    def describe(self, turn: Turn) -> str:
        view = turn["view"]
        return (
            self.words("catch_summary", caught=view["caught"], combo=view["combo"])
            if "caught" in view
            else ""
        )

    def _now(self) -> int:
        return int(min(self.clock, self.setup["duration"]))

    def _start_rain(self) -> None:
        if self._tally is not None:
            ms = self._tap_time(self._tally, 0)
            coming = [thing for thing in self._tally.things if thing.starts > ms]
            self._rain.start(self._tally.in_air(ms) + coming, ms)

    def _tick(self) -> None:
        tally, ms, duration = self._tally, self._now(), self.setup["duration"]
        if tally is None:
            return
        self.show_time(duration - ms, duration)
        if ms >= duration:
            self.conclude({"taps": tally.taps})
            return
        self._rain.advance(ms)
        if ms - self._kept_at >= KEEP_EVERY:
            self._kept_at = ms
            self.keep({"taps": tally.taps})

    def _touched(self, event: Any) -> None:
        tally = self._tally
        if tally is None or self.clock > self.setup["duration"]:
            return
        ms = self._tap_time(tally, min(LATEST_TAP, max(0, window.performance.now() - event.timeStamp)))
        x, y = self._rain.place(event)
        if not self._rain.is_still:
            self._tap(tally, ms, x, y, tally.under(ms, x, y))
            return
        gaps = [
            (thing, abs(thing.x - x), abs(self._rain.seen_at(thing, ms) - y))
            for thing in self._in_field(tally, ms)
        ]
        near = [gap for gap in gaps if gap[1] <= REACH_X and gap[2] <= REACH_Y]
        if near:
            # In a full lane two can share a place, and the good one is meant.
            nearest = min(near, key=lambda gap: gap[1] + gap[2] + (REACH_X // 2 if gap[0].worth < 0 else 0))
            self._tap_on(tally, nearest[0], ms)
        else:
            self._miss(tally, ms, x, y)

    def _tap_time(self, tally: Tally, ago: float) -> int:
        """Never before a moment that the tally has already seen."""
        return max(tally.now, self._now() - int(ago))

    def _in_field(self, tally: Tally, ms: int) -> list[Thing]:
        return [thing for thing in tally.in_air(ms) if 0 <= thing.y(ms) <= HEIGHT]

    def _tap_on(self, tally: Tally, thing: Thing, ms: int) -> None:
        """For a key, or a thing that stands still: a tap where the fall has it."""
        self._tap(tally, ms, thing.x, thing.y(ms), tally.under(ms, thing.x, thing.y(ms)))

    def _miss(self, tally: Tally, ms: int, x: int, y: int) -> None:
        """It is logged at the field's edge, which nothing reaches."""
        self._rain.ripple(x, y, ms)
        if tally.breaks_combo(ms) and tally.allows(ms, 0, y):
            tally.count([ms, 0, y], None)
            self._show_tally(tally)

    def _tap(self, tally: Tally, ms: int, x: int, y: int, thing: Thing | None) -> None:
        if thing is None:
            self._miss(tally, ms, x, y)
        elif tally.allows(ms, x, y):
            points = tally.count([ms, x, y], thing)
            self._rain.pop(thing, points, ms)
            self._show_tally(tally)
            if points > 0:
                self.sound("good", tally.combo // 2)
            else:
                # At once, so that killing the browser can't undo it.
                self.keep({"taps": tally.taps})
                self.sound("bad")
                animate(find(".rain", self._field), SHAKE, 300)
                animate(find(".rain-flash", self._field), FLASH, 450)

    def _show_tally(self, tally: Tally) -> None:
        self.show_score(tally.score)
        self.show_combo(tally.combo)
