"""The cells of a dice page: what each holds, and the changes that keep them valid."""

from dataclasses import dataclass
from typing import Literal

from funfair.kit.editor import Field, Value, View, edits, renumber, whole
from funfair.kit.plan import ring

Content = Literal["prize", "draw", "chances", "points", "jump", "nothing"]

EXCLUDES: dict[Content, tuple[str, ...]] = {
    "prize": ("draw", "jump"),
    "draw": ("prize", "jump"),
    "chances": ("jump",),
    "points": ("jump",),
    "jump": ("prize", "draw", "chances", "points"),
    "nothing": ("prize", "draw", "chances", "points", "jump"),
}
FIRST_ODDS, FIRST_POINTS = "50%", "10"


@dataclass(frozen=True)
class Square:
    number: int
    cell: Field
    prize: Field | None
    chances: int
    jump: int

    @property
    def points(self) -> int:
        return self.cell.child("points").number

    @property
    def holds(self) -> list[Content]:
        found: dict[Content, object] = {
            "prize": self.prize,
            "draw": self.cell.child("draw").value,
            "jump": self.jump,
            "chances": self.chances,
            "points": self.points,
        }
        return [content for content, value in found.items() if value] or ["nothing"]

    def caption(self, view: View) -> str:
        words = view.words
        said = {
            "prize": (self.prize.child("name").text or str(self.prize.path[-1])) if self.prize else "",
            "draw": words("board_draw"),
            "jump": words("board_forward" if self.jump > 0 else "board_back", cells=abs(self.jump)),
            "chances": words("board_extra", count=self.chances),
            "points": words("board_paid", count=self.points),
        }
        held = [said[content] for content in self.holds if said.get(content)]
        return " + ".join(held) or self.cell.child("label").text


def grid(page: Field) -> list[tuple[int, int]]:
    return ring(page.child("columns").number, page.child("rows").number)


def squares(page: Field, prizes: Field) -> list[Square]:
    size = len(page.child("positions").children() if page.child("board").text else grid(page))
    typed = by_number(page)
    found = []
    for index in range(size):
        cell = typed.get(index) or page.child("cells").child(str(index))
        prize = prizes.child(name) if (name := cell.child("prize").text) else None
        found.append(Square(index, cell, prize, cell.child("chances").number, cell.child("jump").number))
    return found


def by_number(page: Field) -> dict[int, Field]:
    cells = page.child("cells").children()
    return {index: cell for cell in cells if (index := whole(str(cell.path[-1]))) is not None}


def fill(text: str, board: list[Square], index: int, content: Content, prize: str) -> str:
    """Extra chances and points can go with a prize, so choosing them again takes them away."""
    square = board[index]
    cell, gone = square.cell, set(EXCLUDES[content])
    value: Value | None = None
    if content == "prize":
        value = prize
    elif content in ("chances", "points") and content in square.holds:
        gone.add(content)
    elif content not in square.holds:
        firsts: dict[str, Value] = {
            "draw": {prize: FIRST_ODDS},
            "chances": "1",
            "points": FIRST_POINTS,
            "jump": _jump(board, index),
        }
        value = firsts.get(content)
    typed = cell.value if isinstance(cell.value, dict) else {}
    if not typed.keys() - gone:
        return edits.put(text, cell.path, {content: value}) if value else edits.remove(text, cell.path)
    if value:
        text = edits.put(text, (*cell.path, content), value)
    for key in sorted(gone & typed.keys()):
        text = edits.remove(text, (*cell.path, key))
    return text


def _jump(board: list[Square], index: int) -> str:
    """To a cell that doesn't jump itself, so that the pawn comes to rest."""
    steps = (*range(2, len(board)), 1)
    return str(next((step for step in steps if not board[(index + step) % len(board)].jump), 1))


def remove_position(text: str, page: Field, index: int) -> str:
    """The cells after it keep what they hold, under their new numbers."""
    text = edits.remove(text, (*page.path, "positions", index))
    typed = by_number(page)
    if index in typed:
        text = edits.remove(text, typed[index].path)
    later = {str(typed[at].path[-1]): str(at - 1) for at in sorted(typed) if at > index}
    return renumber(text, (*page.path, "cells"), later)
