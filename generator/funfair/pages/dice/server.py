"""What a backend asks of the board beyond its rules."""

from collections.abc import Sized

from funfair.pages.dice.rules import cell_at


def position(cells: Sized, kept: int) -> int:
    return cell_at(len(cells), kept)
