"""A game that is one draw and nothing else, shown as one of several slots."""

from typing import TypedDict

from funfair.rules.draws import Below, Share
from funfair.rules.grants import own_prize
from funfair.rules.turns import Context, Step, Turn


class Lot(TypedDict):
    draw: list[Share] | str
    slots: list[str | None]  # the prize that each place shows. None is a place that wins nothing


def start(lot: Lot, context: Context) -> Step:
    return {"grants": [{"draw": lot["draw"]}]}


def landing(lot: Lot, turn: Turn, below: Below) -> int | None:
    """A slot that shows what the turn gave. There is none for a turn decided under earlier rules."""
    prize = own_prize(turn)
    fitting = [number for number, slot in enumerate(lot["slots"]) if slot == prize]
    return fitting[below(len(fitting))] if fitting else None
