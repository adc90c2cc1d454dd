"""A page's rounds, refereed by the backend."""

from typing import TYPE_CHECKING, Any

from funfair.player.referee import BuiltGame, counts
from funfair.player.remote import RemoteReferee
from funfair.rules.turns import Turn

if TYPE_CHECKING:
    from funfair.rules.rounds import OpenView

NEVER = 1 << 32


class RemoteRounds:
    def __init__(self, referee: RemoteReferee, game: BuiltGame) -> None:
        self._referee = referee
        self._game = game

    async def begin(self) -> Turn:
        return await self._referee.play(self._game)

    async def act(self, round_id: str, sent: Any) -> Turn:
        return await self._referee.step("actions", self._game, {"round": round_id, "input": sent})

    def current(self) -> "OpenView | None":
        kept = self._referee.state.get("rounds", {}).get(self._game["page"])
        is_sound = isinstance(kept, dict) and isinstance(kept.get("round"), str)
        if not is_sound or counts(kept).get("expires", NEVER) <= self._referee.standing()["now"]:
            return None
        return {"round": kept["round"], "view": kept.get("view")}

    def began_here(self, round_id: str) -> bool:
        return bool(self._referee.record.part("begun", dict).get(self._game["page"]) == round_id)

    def best(self) -> int | None:
        return counts(self._referee.state.get("bests")).get(self._game["page"])
