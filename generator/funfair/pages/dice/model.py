from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, cast

from pydantic import Field

from funfair.kit.model import (
    Campaign,
    Duration,
    Finding,
    Findings,
    GamePage,
    Grant,
    Keys,
    Model,
    Picture,
    Point,
    Text,
    Unread,
    Whole,
)
from funfair.pages.dice import rules as dice

MIN_POSITIONS = 3


class Cell(Grant):
    """One cell of a board. Only stopping on it triggers it."""

    rarely_used = ("tile",)
    exclusive = (("prize", "draw", "jump"), ("jump", "chances"), ("jump", "points"))
    bare_text = "label"
    first_keys = ("label",)
    noun = "cell"
    may_be_empty = True

    label: Text | None = None
    """Words on the cell."""
    jump: Annotated[Whole, Field(ge=-200, le=200)] = 0
    """Cells to move on, or back if negative. The cell reached applies in full."""
    image: Picture | None = None
    """A picture in place of the cell's icon."""
    tile: Picture | None = None
    """A picture in place of the tile under the icon."""

    def check_jump_is_alone(self, campaign: Campaign) -> Findings:
        if self.jump and not self.is_empty:
            cause = "A cell that jumps can't also give a prize, a draw, chances or points."
            yield Finding(("jump",), cause, "Put them on the cell that it jumps to.", on_key=True)

    def check_label_is_not_a_prize(self, campaign: Campaign) -> Findings:
        if self.model_fields_set == {"label"} and self.label in campaign.prizes:
            cause = f'This cell shows the word "{self.label}" but gives nothing.'
            yield Finding(("label",), cause, f"Did you mean {{prize: {self.label}}}?", "warning")


class Lap(Grant):
    """What each lap of a board gives."""

    noun = "lap"


class Die(Model):
    """Pictures in place of the die's."""

    faces: Annotated[tuple[Picture, ...], Field(min_length=6, max_length=6)] | None = None
    """Six pictures, for one to six."""
    rolling: Annotated[tuple[Picture, ...], Field(min_length=3, max_length=3)] | None = None
    """Three pictures, shown in turn while it shakes."""


class DicePage(GamePage):
    """A ring of cells, a pawn and a die."""

    rarely_used = ("board", "positions", "controls", "tile", "pawn", "die", "beat", "hop")

    columns: Annotated[Whole, Field(ge=3, le=12)] = 6
    """Cells across."""
    rows: Annotated[Whole, Field(ge=3, le=12)] = 5
    """Cells down."""
    cells: dict[Whole, Cell] = Field(default_factory=dict)
    """What the cells hold, by number: clockwise, from 0 at the top left."""
    lap: Lap | None = None
    """What a player gets for passing or stopping on cell 0. Going back over it must be made good first."""
    board: Picture | None = None
    """A painted board, in place of `columns` and `rows`. It needs `positions`."""
    positions: Annotated[tuple[Point, ...], Field(max_length=200)] = ()
    """The centre of each cell on the painted board, from cell 0 on."""
    controls: Point | None = None
    """The centre of the die and the Start button on the painted board. Its middle if left out."""
    tile: Picture | None = None
    """A picture in place of every cell's tile."""
    pawn: Picture | None = None
    """A picture in place of the pawn."""
    die: Die = Die()
    """Pictures in place of the die's."""
    beat: Duration = 200
    """How long each of the shake's six beats lasts."""
    hop: Duration = 500
    """How long the pawn takes from one cell to the next."""

    @classmethod
    def idle_keys(cls, given: Mapping[str, str]) -> set[str]:
        return super().idle_keys(given) | (
            {"columns", "rows"} if "board" in given else {"positions", "controls"}
        )

    @property
    def size(self) -> int:
        """How many cells the ring has."""
        return len(self.positions) if self.board else 2 * (self.columns + self.rows) - 4

    def setup(self, campaign: Campaign) -> list[dice.Cell]:
        cells = [self.cells.get(number, Cell()) for number in range(self.size)]
        setup = [cast(dice.Cell, {**cell.for_rules(), "jump": cell.jump}) for cell in cells]
        if self.lap:
            setup[0]["lap"] = self.lap.for_rules()
        return setup

    def check_painted_board(self, campaign: Campaign) -> Findings:
        if self.board and not self.positions:
            fix = "List the centre of each cell, like [[60, 60], [180, 60], [180, 180]]."
            yield Finding(("board",), 'A painted board needs "positions".', fix, on_key=True)
        elif self.board and len(self.positions) < MIN_POSITIONS:
            cause = f"A ring needs at least {MIN_POSITIONS} positions, but this has {len(self.positions)}."
            yield Finding(("positions",), cause, "List the centre of every cell.", on_key=True)

    def check_keys_suit_the_board(self, campaign: Campaign) -> Findings:
        given = self.model_fields_set
        if self.board:
            for name in sorted(given & {"columns", "rows"}):
                cause = f'"{name}" does nothing on a painted board.'
                yield Finding((name,), cause, "Remove it.", "warning", on_key=True)
        else:
            for name in sorted(given & {"positions", "controls"})[-1:]:
                cause = f'"{name}" is for a painted board, and this page has none.'
                yield Finding((name,), cause, 'Add "board" with its picture.', on_key=True)

    def check_points_are_on_the_board(self, campaign: Campaign) -> Findings:
        if not self.board:
            return
        width, height = self.board.size
        points: dict[Keys, Point | None] = {("positions", n): each for n, each in enumerate(self.positions)}
        for at, point in (points | {("controls",): self.controls}).items():
            with suppress(Unread):
                if point and not (0 <= point.x <= width and 0 <= point.y <= height):
                    cause = f"[{point.x}, {point.y}] is outside the board's picture."
                    yield Finding(at, cause, f"It is {width} pixels wide and {height} high.")

    def _ring_is_known(self) -> bool:
        return len(self.positions) >= MIN_POSITIONS if self.board else not self.positions

    def check_cell_numbers(self, campaign: Campaign) -> Findings:
        for number in self.cells if self._ring_is_known() else ():
            if not 0 <= number < self.size:
                cause = f"There is no cell {number} on a ring of {self.size}."
                yield Finding(("cells", number), cause, f"Cells go from 0 to {self.size - 1}.", on_key=True)

    def check_jumps_end(self, campaign: Campaign) -> Findings:
        leads_to = {}
        for number, cell in self.cells.items() if self._ring_is_known() else ():
            with suppress(Unread):
                if cell.jump and 0 <= number < self.size:
                    leads_to[number] = (number + cell.jump) % self.size
        for first in leads_to:
            path = [first]
            while path[-1] in leads_to and path[-1] not in path[:-1]:
                path.append(leads_to[path[-1]])
            if path[-1] == first == min(path):
                cause = f"The pawn would jump for ever: {' → '.join(map(str, path))}."
                yield Finding(("cells", first, "jump"), cause, "Change or remove one of these jumps.")
