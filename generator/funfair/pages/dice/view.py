"""The dice board."""

from typing import Any

from funfair.kit.view import Element, GameView, Turn, animate, attribute, find, flag, pause
from funfair.pages.dice import rules as dice

BEATS = 6
PRESS: list[dict[str, Any]] = [
    {"transform": "none"},
    {"transform": "none", "offset": 0.6},
    {"transform": "scale(.88)"},
    {"transform": "none"},
]
FLOAT: list[dict[str, Any]] = [
    {"opacity": 0, "transform": "scale(.4)", "easing": "ease-out"},
    {"opacity": 1, "transform": "translateY(-70%) scale(1.2)", "offset": 0.3},
    {"opacity": 1, "transform": "translateY(-100%)", "offset": 0.8},
    {"opacity": 0, "transform": "translateY(-140%)"},
]


def arc(height: int) -> list[dict[str, Any]]:
    return [
        {"transform": "none", "easing": "ease-out"},
        {"transform": f"translateY(-{height}%) scale(.95,1.08)", "offset": 0.35, "easing": "ease-in"},
        {"transform": "none", "offset": 0.7},
        {"transform": "scale(1.14,.84)", "offset": 0.82},
        {"transform": "none"},
    ]


class Page(GameView):
    def prepare(self) -> None:
        self._cells: list[dice.Cell] = self.setup
        self._beat, self._hop = self.data["beat"], self.data["hop"]
        self._pawn = find("[data-pawn]", self.element)
        self._die = find("[data-die]", self.element)
        self._lap_note = find("[data-lap-note]", self.element)

    def marks(self) -> list[list[Any]]:
        cell = dice.cell_at(len(self._cells), self.position)
        return [*super().marks(), ["[data-pawn]", "data-cell", str(cell), None]]

    def begin(self) -> None:
        self._die.removeAttribute("data-face")
        self.sound("roll")
        if self._lap_note is not None:
            self._lap_note.textContent = ""

    async def show(self, turn: Turn, since: float) -> None:
        start, roll = turn["shown"]["start"], turn["shown"]["roll"]
        # Another tab may have moved the pawn since this one last looked.
        self._pawn.setAttribute("data-cell", str(start))
        await pause(BEATS * self._beat - since)
        flag(self.element, "data-playing", False)
        self._die.setAttribute("data-face", str(roll))
        self.sound("land")
        await pause(self._beat)

        path = dice.hops(self._cells, start, roll)
        owed = turn["shown"].get("owed", 0)
        laps = dice.laps(self._cells, start, roll, owed) if "lap" in self._cells[0] else []
        for move, cell in enumerate(path + dice.jumps(self._cells, path[-1])):
            if move >= roll:
                await pause(self._hop)
            self.sound("hop", move)
            await self._land_on(cell, 45 if move < roll else 130)
            if laps:
                await self._tell_lap(laps[move][0], laps[move][1] - owed)
                owed = laps[move][1]
        if turn["extra"]:
            bonus = find("[data-bonus]", self._pawn)
            bonus.textContent = f"+{turn['extra']}"
            self.sound("coins")
            animate(bonus, FLOAT, 1400)

    def describe(self, turn: Turn) -> str:
        cell = attribute(self._square(turn["shown"]["position"]), "aria-label")
        return self.words("rolled", roll=turn["shown"]["roll"], cell=cell)

    async def _land_on(self, cell: int, height: int) -> None:
        self._pawn.setAttribute("data-cell", str(cell))
        animate(find(".pawn-piece", self._pawn), arc(height), self._hop)
        animate(self._square(cell), PRESS, self._hop)
        await pause(self._hop)

    async def _tell_lap(self, finished: int, more_owed: int) -> None:
        if finished:
            await self.app.results.pay_out("lap")
        elif more_owed:
            self._lap_note.textContent = self.words("lap_owed" if more_owed > 0 else "lap_made_good")

    def _square(self, cell: int) -> Element:
        return find(f'[data-square="{cell}"]', self.element)
