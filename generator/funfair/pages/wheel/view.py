"""The wheel. The stylesheet spins it, and this stops it. Angles are degrees clockwise."""

from typing import Any

from browser import document, window

from funfair.kit.view import Element, LotView, Turn, any_below, attribute, find, flag, pause

BRAKING = 3200
GIVING_UP = 900
ADMIRING = 650
# The screen runs ahead of a busy phone's scripts, so the brake's path starts along the spin's.
LEAD = 150
# 1 - (1 - t)^3, which starts at three times its mean speed and ends at none.
EASE = "cubic-bezier(.33333,1,.66667,1)"
FLICK = 90


def turned(angle: float, offset: float, easing: str = "linear") -> dict[str, Any]:
    return {"transform": f"rotate({angle:.3f}deg)", "offset": offset, "easing": easing}


class Page(LotView):
    def prepare(self) -> None:
        data = self.data
        self._speed: float = 360 / data["lap"]
        self._run_up, self._lag = float(data["run_up"]), float(data["lag"])
        self._arc = 360 / len(self.setup["slots"])
        self._wheel, self._face = find(".wheel", self.element), find(".wheel-face", self.element)
        self._spin, self._pointer = find(".wheel-spin", self.element), find(".wheel-flap", self.element)
        self._angle = 0.0
        self._chosen: Element = None
        # Kept, since an element that has left the document lists no animations, yet has them on its return.
        self._braking: list[Any] = []

    def begin(self) -> None:
        self._wheel.removeAttribute("data-stop")
        self.sound("spin")
        if self._chosen is not None:
            flag(self._chosen, "data-chosen", False)
            self._chosen = None

    async def show(self, turn: Turn, since: float) -> None:
        number = self.landing(turn)
        if number is None:
            await self.give_up()
            return
        off_centre = (any_below(101) - 50) / 50 * min(self._arc / 5, 10)
        await self._stop_at(off_centre - (number + 0.5) * self._arc, BRAKING)
        self._chosen = find(f'[data-segment="{number}"]', self.element)
        flag(self._chosen, "data-chosen", True)
        self._wheel.setAttribute("data-stop", "blank" if self.setup["slots"][number] is None else "prize")
        self.sound("stop")
        await pause(ADMIRING)

    async def give_up(self) -> None:
        """On a line between two segments, dimmed, with the pointer lifted off."""
        self._wheel.setAttribute("data-stop", "void")
        await self._stop_at(0, GIVING_UP)

    def describe(self, turn: Turn) -> str:
        if self._chosen is None:
            return ""
        return self.words("wheel_stopped", segment=attribute(self._chosen, "aria-label"))

    async def _stop_at(self, angle: float, braking: int) -> None:
        spinning = self._spin.getAnimations()
        if len(spinning):
            # A timer, because a hidden tab draws no frames and so may finish no animation.
            await pause(self._brake(spinning[0], angle, braking))
        self._angle = angle % 360
        self._face.style.transform = f"rotate({self._angle:.3f}deg)"
        flag(self.element, "data-playing", False)
        for part in (self._spin, self._pointer):
            self._braking += list(part.getAnimations())
        while self._braking:
            self._braking.pop().cancel()

    def _brake(self, spin: Any, angle: float, braking: int) -> float:
        """Keeps full speed until the one moment from which the brake ends on `angle`. Gives the time."""
        now, elapsed, speed = document.timeline.currentTime, float(spin.currentTime), self._speed
        start, slide = speed * elapsed, speed * braking / 3
        origin = start + self._angle - self._lag  # of the face, as it is seen
        cruise = speed * max(LEAD, self._run_up - elapsed)
        cruise += (angle - origin - cruise - slide) % 360
        duration = cruise / speed + braking
        share = 1 - braking / duration
        path = [turned(start, 0), turned(start + cruise, share, EASE), turned(start + cruise + slide, 1)]

        def reached(distance: float) -> float:
            if distance <= cruise:
                return max(0, distance) / speed / duration
            return 1 - (1 - share) * float(max(0, 1 - (distance - cruise) / slide) ** (1 / 3))

        flicks, free = [turned(0, 0)], 0.0
        peg = -origin % self._arc
        while peg < cruise + slide - 1:
            touched, passed = reached(peg - 5), reached(peg + 1)
            if touched >= free:
                free = min(1, passed + FLICK / duration)
                flicks += [turned(0, touched), turned(-24, passed, "ease-out"), turned(0, free)]
            peg += self._arc

        # A spin that has not been drawn yet has no start of its own, and its parts must share one.
        for run_up in self._spin.parentNode.getAnimations():
            run_up.startTime = now - elapsed
        for part, frames in ((self._spin, path), (self._pointer, [*flicks, turned(0, 1)])):
            for waiting in part.getAnimations():
                waiting.cancel()
            self._braking.append(part.animate(frames, {"duration": duration, "fill": "both"}))
            self._braking[-1].startTime = now
        for flick in flicks[2::3]:
            self.sound("tick", 0, now + flick["offset"] * duration - window.performance.now())
        return duration
