"""The camera, as a transform for each depth.

The browser works out how far it may go on its own screen, with clamp(). What lies between two shots that
cover the screen covers it too, so no frame shows an edge.
"""

from dataclasses import dataclass

from funfair.pages.scene.film.reel import Reel, during, number
from funfair.pages.scene.model import ScenePage
from funfair.pages.scene.timeline import Camera


@dataclass(frozen=True)
class Shot:
    x: float
    y: float
    zoom: float

    def then(self, camera: Camera) -> "Shot":
        to = camera.to or self
        return Shot(to.x, to.y, camera.zoom or self.zoom)


class Rig:
    def __init__(self, page: ScenePage) -> None:
        self._width, self._height = page.extent
        self._moves = page.doing("camera")
        self._shots = [Shot(self._width / 2, self._height / 2, 1).then(page.camera)]
        for _, camera in self._moves:
            self._shots.append(self._shots[-1].then(camera))

    def track(self, reel: Reel, depth: float) -> str:
        first, *others = (self._transform(shot, depth) for shot in self._shots)
        moves = zip(self._moves, others, strict=True)
        return reel.track(first, (during(step, "camera", to) for (step, _), to in moves))

    def closest(self, depth: float) -> float:
        return max(self._zoom(shot, depth) for shot in self._shots)

    def _zoom(self, shot: Shot, depth: float) -> float:
        opening = self._shots[0].zoom
        return max(1, opening + (shot.zoom - opening) / depth)

    def _transform(self, shot: Shot, depth: float) -> str:
        """Parallax counts from the opening shot, where the layers therefore line up as they were drawn."""
        zoom, shifts = self._zoom(shot, depth), []
        for axis, side, screen in (("x", self._width, "50vw"), ("y", self._height, "50vh")):
            opening, shift = (
                _within((side / 2 - getattr(each, axis)) * each.zoom, side * each.zoom, screen)
                for each in (self._shots[0], shot)
            )
            if depth != 1:
                mixed = f"{number(1 - 1 / depth, 5)}*{opening} + {number(1 / depth, 5)}*{shift}"
                shift = _within(mixed, side * zoom, screen)
            shifts.append(shift)
        return f"transform:translate({','.join(shifts)}) scale({number(zoom, 5)})"


def _within(shift: float | str, side: float, half_screen: str) -> str:
    half = f"{number(side / 2)}*var(--u)"
    wanted = shift if isinstance(shift, str) else f"{number(shift)}*var(--u)"
    return f"clamp({half_screen} - {half},{wanted},{half} - {half_screen})"
