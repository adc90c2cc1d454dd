from typing import Annotated, Literal

from pydantic import Field

from funfair.campaign.pages.base import Page
from funfair.campaign.values import Duration, Id, Model, Odds, Picture, Text, Whole


class Cell(Model):
    """One cell of a board. Only stopping on it triggers it."""

    label: Text | None = None
    """Words on the cell."""
    prize: Id | None = None
    """The prize that it always gives."""
    draw: dict[Id, Odds] = {}
    """Prizes and their odds. It gives one at most, and the share left over wins nothing."""
    chances: Annotated[Whole, Field(ge=0, le=100)] = 0
    """Extra chances that it gives."""
    jump: Annotated[Whole, Field(ge=-200, le=200)] = 0
    """Cells to move on, or back if negative. The cell reached applies in full."""
    image: Picture | None = None
    """A picture in place of the cell's icon."""
    tile: Picture | None = None
    """A picture in place of the tile under the icon."""


class Point(Model):
    """A place on a painted board, in the picture's own pixels from its top left."""

    x: Whole
    """Pixels from the left."""
    y: Whole
    """Pixels from the top."""


class Die(Model):
    """Pictures in place of the die's."""

    faces: Annotated[tuple[Picture, ...], Field(min_length=6, max_length=6)] | None = None
    """Six pictures, for one to six."""
    rolling: Annotated[tuple[Picture, ...], Field(min_length=3, max_length=3)] | None = None
    """Three pictures, shown in turn while it shakes."""


class DicePage(Page):
    """A ring of cells, a pawn and a die."""

    is_game = True

    type: Literal["dice"]
    columns: Annotated[Whole, Field(ge=3, le=12)] = 6
    """Cells across."""
    rows: Annotated[Whole, Field(ge=3, le=12)] = 5
    """Cells down."""
    cells: dict[Whole, Cell] = {}
    """What the cells hold, by number: clockwise, from 0 at the top left."""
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

    @property
    def size(self) -> int:
        """How many cells the ring has."""
        return len(self.positions) if self.board else 2 * (self.columns + self.rows) - 4
