"""A mouse's wheel and a trackpad zoom about the pointer."""

from typing import Any

from browser import window

from funfair.player.viewport.viewport import Viewport

# By deltaMode: pixels, lines, pages.
PIXELS = (1, 33, 400)
# Pixels of scrolling that double the scale. A trackpad's pinch comes as a fine wheel with Ctrl held.
DOUBLING, PINCH_DOUBLING = 240, 70


def follow_wheel(viewport: Viewport) -> None:
    pinched = 1.0

    def wheel(event: Any) -> None:
        event.preventDefault()
        viewport.halt()
        steps = event.deltaY * PIXELS[event.deltaMode] / (PINCH_DOUBLING if event.ctrlKey else DOUBLING)
        viewport.zoom(2 ** -min(max(steps, -1.0), 1.0), *viewport.point_of(event))

    def safari_pinch(event: Any) -> None:
        nonlocal pinched
        event.preventDefault()
        # On a touch screen the same pinch also comes as pointers.
        if event.type == "gesturechange" and not window.navigator.maxTouchPoints:
            viewport.zoom(event.scale / pinched, *viewport.point_of(event))
        pinched = event.scale

    viewport.element.addEventListener("wheel", wheel, {"passive": False})
    for name in ("gesturestart", "gesturechange"):
        viewport.element.addEventListener(name, safari_pinch)
