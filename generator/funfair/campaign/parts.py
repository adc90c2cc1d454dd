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
WALLET = Part(".wallet")
TASKS = Part(".earn", "button")
RAFFLE = Part(".ticket")

BAR_PARTS = {
    "logo": Part(".logo", "picture"),
    "rules": Part(".bar > [data-action=rules]", "button"),
    "prizes": Part(".bar > [data-action=prizes]", "button"),
}
PAGE_PARTS = {"heading": HEADING, "description": DESCRIPTION, "result": MY_RESULT, "next": NEXT, **BAR_PARTS}
GAME_PARTS = {
    "heading": HEADING,
    "description": DESCRIPTION,
    "wallet": WALLET,
    "game": Part(".board", "board", needed=True),
    "play": Part("[data-action=play]", "button", needed=True),
    "chances": Part(".chances, [data-chances]", "words"),
    "milestones": Part(".milestones"),
    "raffle": RAFFLE,
    "tasks": TASKS,
    "result": MY_RESULT,
    "next": NEXT,
    "shelf": Part(".shelf:not(.skill-tiers)"),
    **BAR_PARTS,
}
SKILL_PARTS = GAME_PARTS | {"leaderboard": Part(".ranks-button"), "scores": Part(".skill-tiers")}
