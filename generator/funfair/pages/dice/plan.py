"""What the dice board's template, view and rules sheet need."""

from collections.abc import Iterator
from dataclasses import dataclass

from funfair.kit.plan import OddsTable, PageAssets, Plan, Site, average_odds
from funfair.pages.dice import rules as dice
from funfair.pages.dice.layout import DIE, MIDDLE, Layout, grid, painted
from funfair.pages.dice.model import Cell, DicePage, Lap


@dataclass(frozen=True)
class Square:
    """A cell as it is drawn."""

    cell: Cell
    kind: str
    icon: str  # of the default art
    words: str
    badge: str = ""  # in place of the words on a small cell
    turn: int = 0  # of the icon, in degrees


def plan(page: DicePage, site: Site, assets: PageAssets) -> Plan:
    setup = page.setup(site.campaign)
    layout, squares = drawn(page, site)
    lap = (page.lap or Lap()).for_rules()
    offered = {name for grant in (*setup, lap) for name in site.campaign.drawn(grant["draw"])}
    prizes = [prize for prize_id, prize in site.campaign.prizes.items() if prize_id in offered]
    return Plan(
        values={"layout": layout, "squares": squares, "offered": prizes},
        data={"beat": page.beat, "hop": page.hop},
        draws=[
            *_draws(setup, site),
            *([OddsTable(site.words("each_lap"), lap["draw"])] if lap["draw"] else []),
            *average_odds(page, site, site.words("average_roll")),
        ],
        notes=list(_notes(page, site)),
    )


def _notes(page: DicePage, site: Site) -> Iterator[str]:
    if page.lap:
        yield site.words("lap_rule", gives=site.words.grant(page.lap))
        if any(number + cell.jump < 0 for number, cell in page.cells.items()):
            yield site.words("lap_owed_rule")


def drawn(page: DicePage, site: Site) -> tuple[Layout, list[Square]]:
    if page.board:
        layout = painted(page.board.size, page.positions, page.controls)
    else:
        middle = DIE if page.part_is_moved("play") else MIDDLE
        layout = grid(page.columns, page.rows, page.part_shape("game"), middle)
    cells = [page.cells.get(number, Cell()) for number in range(page.size)]
    return layout, [_square(cell, number, layout, site) for number, cell in enumerate(cells)]


def _square(cell: Cell, number: int, layout: Layout, site: Site) -> Square:
    words, label = site.words, cell.label or ""
    bonus = f"+{cell.chances}" if cell.chances else ""
    if cell.prize:
        return Square(cell, "prize", "icons/gift", label or site.campaign.prizes[cell.prize].name, bonus)
    if cell.draw:
        return Square(cell, "draw", "./draw", label or words.own_name(cell.draw) or words("cell_draw"), bonus)
    if cell.jump:
        way = "forward" if cell.jump > 0 else "back"
        text = label or words(f"cell_{way}", count=abs(cell.jump))
        return Square(cell, "jump", f"./{way}", text, f"{cell.jump:+}", layout.heading(number, cell.jump < 0))
    if cell.points and not cell.chances:
        text = label or words("points_count", count=cell.points)
        return Square(cell, "points", "icons/points", text, f"+{cell.points}")
    if cell.chances:
        text = label or words("cell_chances", count=cell.chances)
        return Square(cell, "chances", "icons/chances", text, bonus)
    if number == 0:
        return Square(cell, "start", "./start", label)
    return Square(cell, *(("alternate", "./sparkle") if number % 2 else ("plain", "./star")), label)


def _draws(setup: list[dice.Cell], site: Site) -> list[OddsTable]:
    """One table for all the cells that hold the same draw."""
    numbers: dict[str, list[int]] = {}
    for number, cell in enumerate(setup):
        if cell["draw"]:
            numbers.setdefault(repr(cell["draw"]), []).append(number)
    return [OddsTable(_landing(alike, site), setup[alike[0]]["draw"]) for alike in numbers.values()]


def _landing(numbers: list[int], site: Site) -> str:
    words, replaced = site.words, {name.removeprefix("dice.") for name in site.campaign.strings}
    if "cell" in replaced and "landing" not in replaced:
        # It has its own word for a cell, perhaps in another language.
        return ", ".join(words("cell", number=number) for number in numbers)
    *others, last = map(str, numbers)
    listed = words("landing_or", others=words("task_gives_and").join(others), last=last) if others else last
    return words("landing", numbers=listed)
