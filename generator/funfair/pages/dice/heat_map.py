"""A dice board, shaded by how often the pawn stops on each cell."""

from math import ceil
from typing import NamedTuple

from funfair.kit.model import width_in_ems
from funfair.kit.plan import Site
from funfair.kit.report import HEATS
from funfair.pages.dice.layout import Layout
from funfair.pages.dice.model import DicePage
from funfair.pages.dice.plan import Square, drawn

MOST_ROLLS = 8
LABEL_EMS = 6.2
LEAST_SPAN = 0.4  # of the shades, as a share of the commonest stop


class Board(NamedTuple):
    """By cell. A pawn stops where its jumps end."""

    turns: list[list[float]]  # the exact chance of stopping there on the first roll, the second and so on
    stops: list[float]  # by one player, in the whole campaign


class Spot(NamedTuple):
    square: Square
    label: list[str]
    stops: float
    share: float  # of all stops
    heat: int
    rolls: list[tuple[float, int]]  # each chance, and its heat


class HeatMap(NamedTuple):
    page: DicePage
    layout: Layout
    spots: list[Spot]
    shaded: tuple[float, float]  # the shares at the two ends of the legend


def heat_map(page: DicePage, board: Board, site: Site) -> HeatMap:
    layout, squares = drawn(page, site)
    turns, total, most = board.turns[:MOST_ROLLS], sum(board.stops), max(board.stops)
    least = min(filter(None, board.stops), default=0)
    likeliest = max(map(max, turns), default=0)
    spots = [
        Spot(
            squares[cell],
            _lines(squares[cell].words),
            stops,
            stops / total if total else 0,
            _heat(stops, least, most),
            [(turn[cell], _heat(turn[cell], 0, likeliest)) for turn in turns],
        )
        for cell, stops in enumerate(board.stops)
    ]
    shares = [spot.share for spot in spots if spot.share] or [0]
    return HeatMap(page, layout, spots, (min(*shares, max(shares) * (1 - LEAST_SPAN)), max(shares)))


def _heat(value: float, least: float, most: float) -> int:
    """0 is never. Cells that differ by very little get the same shade."""
    if not value:
        return 0
    span = max(most - least, most * LEAST_SPAN)
    return max(1, ceil(round((1 - (most - value) / span) * HEATS, 6)))


def _lines(text: str) -> list[str]:
    """At most two, each as wide as a cell."""
    first = _fitting(text)
    if first != text and " " in text[: len(first) + 1]:
        first = text[: len(first) + 1].rpartition(" ")[0]
    rest = text[len(first) :].strip()
    second = _fitting(rest)
    return [line for line in (first, second if second == rest else second[:-1].rstrip() + "…") if line]


def _fitting(text: str) -> str:
    text = text[:20]
    while width_in_ems(text) > LABEL_EMS:
        text = text[:-1]
    return text
