"""Where the pawn stops, in the forecast and the launch report."""

from typing import Any

from funfair.kit.plan import Site
from funfair.kit.report import TypeReport, Words, columns
from funfair.pages.dice.heat_map import Board, heat_map
from funfair.pages.dice.model import DicePage
from funfair.pages.dice.rules import cell_at


class Report(TypeReport):
    def board(self, page: DicePage) -> Board:
        found = self.forecast.positions[page.id]
        rows = [[0.0] * page.size for _ in range(len(found.by_play) + 1)]
        for row, by_position in zip(rows, [*found.by_play, found.stops], strict=True):
            for kept, share in by_position.items():
                row[cell_at(page.size, kept)] += share
        return Board(rows[:-1], rows[-1])

    def laps(self, page: DicePage) -> float | None:
        """By one player, on a board that rewards them."""
        return self.forecast.positions[page.id].bonuses.get("lap")

    def as_json(self) -> dict[str, Any]:
        def rounded(numbers: list[float]) -> list[float]:
            return [float(f"{each:.10g}") for each in numbers]

        boards, exact = {}, self.forecast.exact
        for page in self.pages:
            turns, stops = self.board(page)
            boards[page.id] = {"turns": list(map(rounded, turns)), "stops": rounded(stops), "exact": exact}
            if (laps := self.laps(page)) is not None:
                boards[page.id]["laps"] = rounded([laps])[0]
        return {"boards": boards}

    def lines(self) -> list[str]:
        found, exact = [], self.forecast.exact
        for page in self.pages:
            board, rows = self.board(page), [["cell", "roll 1", "roll 2", "roll 3", "stops per player"]]
            for cell, stops in enumerate(board.stops):
                chances = [f"{turn[cell]:.1%}" if turn[cell] else "-" for turn in board.turns[:3]]
                rows.append([str(cell), *chances, f"{'' if exact else '~'}{stops:,.2f}"])
            title = f'Where the pawn stops on "{page.id}" ({"exact" if exact else "exact, unless marked ~"}):'
            found += ["", title, *columns(rows, words=0)]
            if (laps := self.laps(page)) is not None:
                found.append(f"Laps per player: {'' if exact else '~'}{laps:,.2f}.")
        return found[1:]

    def certainty(self, words: Words) -> list[tuple[bool, str]]:
        return [(True, words("sure_board")), (self.forecast.exact, words("sure_stops"))]

    def values(self, site: Site) -> dict[str, Any]:
        return {"boards": [heat_map(page, self.board(page), site) for page in self.pages]}
