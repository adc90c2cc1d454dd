"""Buttons and keys."""

from typing import Any

from browser import document

from funfair.player.viewport.viewport import Viewport

PANS = {"pan-left": (-1, 0), "pan-right": (1, 0), "pan-up": (0, -1), "pan-down": (0, 1)}
ZOOMS = {"zoom-in": 2.0, "zoom-out": 0.5, "whole": 1e-9}
KEYS = {
    "ArrowLeft": "pan-left",
    "ArrowRight": "pan-right",
    "ArrowUp": "pan-up",
    "ArrowDown": "pan-down",
    "+": "zoom-in",
    "=": "zoom-in",
    "-": "zoom-out",
    "0": "whole",
    "Home": "whole",
}


def steer(viewport: Viewport, action: str) -> bool:
    """Says whether the action was one of the viewport's."""
    if action in PANS:
        viewport.step_pan(*PANS[action])
    elif action in ZOOMS:
        viewport.step_zoom(ZOOMS[action])
    return action in PANS or action in ZOOMS


def follow_keys(viewport: Viewport) -> None:
    """Wherever the focus is, as long as the viewport is on show and nothing is being typed."""

    def key(event: Any) -> None:
        # With Ctrl, plus and minus zoom the browser; with Alt, the arrows go back and forward.
        if event.ctrlKey or event.metaKey or event.altKey or event.target.matches("input, textarea, select"):
            return
        on_show = viewport.element.matches("main:not([inert]) [data-current] *")
        if on_show and steer(viewport, KEYS.get(event.key, "")):
            event.preventDefault()

    document.addEventListener("keydown", key)
