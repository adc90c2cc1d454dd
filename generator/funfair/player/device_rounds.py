"""A page's rounds, refereed on the device. Those that are open are in the record at `rounds`."""

from collections.abc import Callable
from typing import Any, cast

from browser import window

from funfair.player.device import DeviceReferee
from funfair.player.referee import BuiltGame, counts
from funfair.player.view import loaded
from funfair.player.words import now
from funfair.rules import rounds
from funfair.rules.grants import Occasion
from funfair.rules.turns import Game, Player, Step, Turn


class DeviceRounds:
    def __init__(self, referee: DeviceReferee, built: BuiltGame) -> None:
        self._referee = referee
        self.forced_step: Callable[[], Step | None] = lambda: None  # a rehearsal replaces it
        self._game = cast(Game, {**built, "rules": loaded(built["rules"])})
        # Only now, or a tab from before the rules changed would go on dropping the new rounds.
        player = self._with_rounds(referee.player())
        versions = {other: kept["version"] for other, kept in player["rounds"].items()}
        current = rounds.without_outdated(player, {**versions, built["page"]: built["version"]})
        if current["rounds"] != referee.record.part("rounds", dict):
            referee.record.write(dict(current))

    async def begin(self) -> Turn:
        return await self._step(rounds.begin)

    async def act(self, round_id: str, sent: Any) -> Turn:
        forced = self.forced_step()
        return await self._step(
            lambda game, player, occasion: rounds.act(game, round_id, sent, player, occasion, forced)
        )

    async def _step(self, rule: Callable[[Game, Player, Occasion], tuple[Player, Turn]]) -> Turn:
        def timed(game: Game, player: Player, occasion: Occasion) -> tuple[Player, Turn]:
            occasion["milliseconds"] = int(window.Date.now())
            return rule(game, self._with_rounds(player), occasion)

        return await self._referee.decide(timed, self._game)

    def current(self) -> rounds.OpenView | None:
        found = rounds.open_view(self._game, self._with_rounds(self._referee.player()))
        return None if found is None else {"round": found["round"], "view": found["view"]}

    def began_here(self, round_id: str) -> bool:
        return True

    def best(self) -> int | None:
        return counts(self._referee.record.part("bests", dict)).get(self._game["page"])

    def _with_rounds(self, player: Player) -> Player:
        stored = self._referee.record.part("rounds", dict)
        player = {**player, "rounds": {page: kept for page, kept in stored.items() if _is_round(kept)}}
        if bests := counts(self._referee.record.part("bests", dict)):
            player["bests"] = bests
        return rounds.without_expired(player, now())


def _is_round(kept: Any) -> bool:
    kinds = {"id": str, "version": str, "began": int}
    is_whole = isinstance(kept, dict) and "state" in kept and type(kept.get("expires", 0)) is int
    return is_whole and all(type(kept.get(key)) is kinds[key] for key in kinds)
