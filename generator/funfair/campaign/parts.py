"""The parts of a page that a layout can place. Each type lists its own in `layout_parts`."""

from typing import Literal, NamedTuple


class Part(NamedTuple):
    selector: str
    """The elements that make it, such as `.score` or `button[data-action=next], .waiting`."""
    fit: Literal["words", "button", "picture", "board", "panel"] = "panel"
    """How it meets its box. A panel keeps the size of its words, and scrolls if they need more room."""
    needed: bool = False
    """The page can't be used without it, so it can't be hidden."""


HEADING = Part(".headline", "words")
DESCRIPTION = Part(".tagline", "words")
NEXT = Part(".next[data-action=next]", "button")
MY_RESULT = Part(".my-result", "button")
WALLET = Part(".wallet", "words")
TASKS = Part(".earn", "button")
RAFFLE = Part(".raffle-ticket")

BAR_PARTS = {
    "logo": Part(".logo", "picture"),
    "rules": Part("[data-action=rules]", "button"),
    "prizes": Part("[data-action=prizes]", "button"),
}
PAGE_PARTS = {"heading": HEADING, "next": NEXT, **BAR_PARTS}
GAME_PARTS = {
    "heading": HEADING,
    "description": DESCRIPTION,
    "wallet": WALLET,
    "game": Part(".board", "board", needed=True),
    "play": Part("[data-action=play]", "button", needed=True),
    "chances": Part(".chances", "words"),
    "milestones": Part(".milestones"),
    "raffle": RAFFLE,
    "tasks": TASKS,
    "result": MY_RESULT,
    "next": NEXT,
    "shelf": Part(".shelf"),
    **BAR_PARTS,
}
