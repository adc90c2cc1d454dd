"""The marquee. A step is one move of the light, counted from the cell where it last rested."""

from typing import Any

from browser import document

from funfair.kit.view import Element, LotView, Turn, animate, find, find_all, flag, pause, still

# However quick the answer, the light makes this many steps before it slows.
FEWEST_STEPS = 17
# The afterglow is still on these, and the screen may already be showing as many more.
NEAR_STEPS = 2
HOLD = 600
FADE = 250
CHEER: list[dict[str, Any]] = [
    {"transform": "none", "easing": "ease-out"},
    {"transform": "scale(1.3) rotate(-6deg)", "offset": 0.35, "easing": "ease-in-out"},
    {"transform": "scale(.96)", "offset": 0.75},
    {"transform": "none"},
]


class Page(LotView):
    def prepare(self) -> None:
        self._places: list[str] = self.data["places"]
        self._run_up, self._full_speed, self._run_down = self.data["pace"]
        self._lights = find("[data-lights]", self.element)
        self._rest = 0
        self._spoken = ""

    def begin(self) -> None:
        flag(self._lights, "data-lit", False)
        self._spoken = ""
        self.sound("spin")

    async def show(self, turn: Turn, since: float) -> None:
        cell = self.landing(turn)
        if cell is None:
            await self.give_up()
            return
        runs, left = ([], 0.0) if still() else self._run_to(cell)
        # The runs only cover this up, so the light ends on the right cell however few frames are drawn.
        self._rest_on(cell)
        flag(self.element, "data-playing", False)
        await pause(left)
        for run in runs:
            run.cancel()
        self.sound("stop")
        animate(find(f'[data-lamp="{cell}"] .icon', self.element), CHEER, HOLD)
        await pause(HOLD)

    async def give_up(self) -> None:
        """It fades while still running, so that it never seems to choose a cell."""
        timing = {"duration": FADE, "fill": "forwards"}
        fades = [light.animate([{"opacity": 0}], timing) for light in find_all(".light", self._lights)]
        await pause(FADE)
        flag(self.element, "data-playing", False)
        for fade in fades:
            fade.cancel()

    def describe(self, turn: Turn) -> str:
        return self._spoken

    def _rest_on(self, cell: int) -> None:
        self._rest = cell
        self._spoken = self.data["spoken"][cell]
        for step in range(len(self._places)):
            self._lights.style.setProperty(f"--ahead-{step}", self._place(step))
        flag(self._lights, "data-lit", True)

    def _run_to(self, cell: int) -> tuple[list[Any], float]:
        """Carries on the stylesheet's motion on the same clock. Gives the animations and their time left."""
        lights = find_all(".light", self._lights)
        elapsed = self._elapsed(lights[0])
        step = self._step_at(elapsed)
        last = max(step + NEAR_STEPS, FEWEST_STEPS) + len(self._run_down)
        last += (cell - self._rest - last) % len(self._places)
        first, slowing = max(step - NEAR_STEPS, 0), last - len(self._run_down)

        moments = [self._moment_of(each) for each in range(first, slowing + 1)]
        for stay in self._run_down:
            moments.append(moments[-1] + stay)
        for each, moment in enumerate(moments[:-1], first):
            if moment > elapsed:
                self.sound("blip", each % 2, moment - elapsed)
        length = moments[-1] - moments[0]
        frames = [
            {"transform": self._place(each), "offset": (moment - moments[0]) / length, "easing": "step-end"}
            for each, moment in enumerate(moments, first)
        ]
        began = document.timeline.currentTime - elapsed + moments[0]
        runs = [light.animate(frames, {"duration": length, "fill": "backwards"}) for light in lights]
        for behind, run in enumerate(runs):
            run.startTime = began + behind * self._full_speed
        return runs, moments[-1] - elapsed

    def _elapsed(self, light: Element) -> float:
        """The lap is the last to be listed, and its clock has run since the tap."""
        running = light.getAnimations()
        return float(running[-1].currentTime) if running else 0.0

    def _moment_of(self, step: int) -> int:
        return int(sum(self._run_up[:step]) + max(step - len(self._run_up), 0) * self._full_speed)

    def _step_at(self, elapsed: float) -> int:
        steps = len(self._run_up)
        if elapsed < self._moment_of(steps):
            return max(step for step in range(steps) if self._moment_of(step) <= max(elapsed, 0))
        return steps + int((elapsed - self._moment_of(steps)) // self._full_speed)

    def _place(self, step: int) -> str:
        return self._places[(self._rest + step) % len(self._places)]
