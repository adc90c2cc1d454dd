"""Changes over time, as CSS. An element's own style is its last frame, which reduced motion shows."""

from collections.abc import Iterable
from dataclasses import dataclass

from funfair.build.site import digest
from funfair.kit.plan import PageAssets
from funfair.pages.scene.timeline import Step

# None overshoots, which would take the camera past the stage's edge.
EASINGS = {
    "smooth": "cubic-bezier(.45,0,.3,1)",
    "steady": "linear",
    "in": "cubic-bezier(.5,0,.9,.5)",
    "out": "cubic-bezier(.1,.6,.4,1)",
}


@dataclass(frozen=True)
class Change:
    start: int
    end: int
    style: str
    ease: str = "smooth"


def during(step: Step, action: str, style: str) -> Change:
    return Change(step.at, step.end(action), style, step.ease)


def opacity(percent: int) -> str:
    return f"opacity:{percent / 100}"


def number(value: float, places: int = 3) -> str:
    return f"{round(value, places) + 0:.10g}"


def units(value: float) -> str:
    """A length on the stage."""
    return f"calc({number(value, 1)}*var(--u))"


class Reel:
    """Every track lasts as long as the film, so they can't drift apart."""

    def __init__(self, assets: PageAssets, length: int) -> None:
        self.assets = assets
        self.length = length

    def track(self, first: str, changes: Iterable[Change]) -> str:
        """The class of an element that starts in one style and goes through the changes."""
        stops, style, reached = {0: first}, first, 0
        for change in changes:
            # A cut takes a millisecond, since two keyframes can't share a moment.
            start = min(max(change.start, reached), self.length - 1)
            reached = min(max(change.end, start + 1), self.length)
            stops[start] = f"{style};animation-timing-function:{EASINGS[change.ease]}"
            stops[reached] = style = change.style
        if len(stops) == 1:
            return self.styled(first)
        stops[self.length] = style
        name = self.keyframes({time / self.length: each for time, each in stops.items()})
        return self.styled(f"{style};animation:{name} {self.length}ms linear both")

    def keyframes(self, stops: dict[float, str]) -> str:
        body = "".join(f"{number(100 * share, 4)}%{{{style}}}" for share, style in stops.items())
        name = "k" + digest(body, 8)
        self.assets.rule(f"@keyframes {name}", body)
        return name

    def box(self, x: float, y: float, width: float, height: float) -> str:
        return self.styled(f"left:{units(x)};top:{units(y)};width:{units(width)};height:{units(height)}")

    def styled(self, style: str) -> str:
        name = "f" + digest(style, 8)
        self.assets.rule("." + name, style)
        return name
