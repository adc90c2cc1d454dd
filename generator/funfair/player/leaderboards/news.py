"""Tells a player once what their rank has won, when staff have confirmed its period."""

from typing import Any

from funfair.player.app import App
from funfair.player.backend import Answer, backend_of
from funfair.player.dom import copy_of, emit, find

# A member on a new phone has been told nothing, and may have a rank for each day.
LATEST = 3
PARTS = ("page", "period", "rank", "wins")


class News:
    def __init__(self, app: App, cards: dict[str, str]) -> None:
        self._app, self._backend = app, backend_of(app.referee)
        self._cards = cards  # their names, by prize
        self._queued: list[str] = []
        self._looked_for: list[str] = []
        app.watchers.append(self._tell)

    async def look_for(self, page: str, board: Answer) -> None:
        """A board can show that a period was confirmed before the player's state does."""
        for period in (board, board.get("last") or {}):
            key = f"{page}:{period.get('id')}"
            is_new = key not in self._looked_for and key not in self._told()
            if period.get("confirmed") and period.get("you") and is_new:
                self._looked_for.append(key)
                await self._app.referee.sync()

    def _told(self) -> list[str]:
        told: list[str] = self._app.referee.record.part("ranks_told", list)
        return told

    def _tell(self) -> None:
        for rank in self._app.referee.listed("ranks")[-LATEST:]:
            if not (isinstance(rank, dict) and all(part in rank for part in PARTS)):
                continue
            key = f"{rank['page']}:{rank['period']}"
            if key not in self._queued and key not in self._told():
                self._queued.append(key)
                self._tell_rank(key, rank)

    def _tell_rank(self, key: str, rank: Answer) -> None:
        app, claimed = self._app, self._app.referee.listed("claims")
        heading, gains = app.words("rank_won", rank=rank["rank"]), self._gains(rank)
        wins = [win for win in app.referee.wins() if win["id"] in rank["wins"] and win["id"] not in claimed]
        wins = [win for win in wins if not win.get("redeemed_at")]
        for win in wins:
            turn: Any = {"shown": {}, "extra": 0, "win": win, "missed": None}
            app.results.hold(turn, heading)()

        def present() -> None:
            veil = copy_of("rank-won")
            find("#dialog-title", veil).textContent = heading
            find("[data-slot=gains]", veil).textContent = gains
            app.dialogs.show(veil)
            self._note(key, rank)

        if gains:
            app.dialogs.queue(present)
        else:
            # From here a win is held like any other, through a reload too.
            self._note(key, rank)
        if (wins or gains) and find("[data-leaderboard]") is not None:
            app.dialogs.dismiss()

    def _note(self, key: str, rank: Answer) -> None:
        self._app.referee.record.write({"ranks_told": [*self._told(), key]})
        emit("rank_prize", {"page": rank["page"], "rank": rank["rank"]})

    def _gains(self, rank: Answer) -> str:
        """What went into the wallet."""
        words = self._app.words
        parts = [self._cards.get(card, "") for card in rank.get("cards") or []]
        parts.append(words("points_count", count=rank["points"]) if rank.get("points") else "")
        parts.append(words("chances_count", count=rank["chances"]) if rank.get("chances") else "")
        return " + ".join([part for part in parts if part])
