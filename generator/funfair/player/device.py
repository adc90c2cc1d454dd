"""The referee on the player's own device."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from browser import window

from funfair.player.dom import feature
from funfair.player.luck import below
from funfair.player.referee import (
    BuiltGame,
    Record,
    Rounds,
    Standing,
    counts,
    is_win,
    points_in,
    wins_of,
    with_ran_out,
)
from funfair.player.storage import Storage
from funfair.player.view import loaded
from funfair.player.words import now
from funfair.rules import turns, wallet, windows
from funfair.rules.grants import Occasion
from funfair.rules.prizes import Prize, Win, has_expired, may_win
from funfair.rules.turns import Player, Reward, Turn
from funfair.rules.wallet import Terms

if TYPE_CHECKING:
    from funfair.player.backend import Backend


class DeviceReferee:
    backend: "Backend | None" = None

    def __init__(self, storage: Storage, terms: Terms, prizes: dict[str, Prize]) -> None:
        self._storage = storage
        self.record: Record = storage
        self._terms = terms
        self._prizes = prizes
        self.below = below
        self._last: tuple[dict[str, Any], Standing] | None = None

    async def start(self) -> None:
        """All that it knows is on the device."""

    sync = start

    async def play(self, game: BuiltGame) -> Turn:
        return await self.decide(turns.play, {**game, "rules": loaded(game["rules"])})

    async def reward(self, reward: Reward) -> Turn:
        return await self.decide(self._take if "price" in reward else turns.give, reward)

    def _take(self, offer: Reward, player: Player, occasion: Occasion) -> tuple[Player, Turn]:
        """The rule comes with the page that has offers."""
        won = [win["prize"] for win in self.wins()]
        taken: tuple[Player, Turn] = loaded("funfair.rules.offers").take(
            offer, player, occasion, self.standing()["gone"], won
        )
        return taken

    def rounds(self, game: BuiltGame) -> Rounds:
        rounds: Rounds = loaded("funfair.player.device_rounds").DeviceRounds(self, game)
        return rounds

    async def decide(
        self, rule: Callable[[Any, Player, Occasion], tuple[Player, Turn]], subject: Any
    ) -> Turn:
        release = await _lock(self._storage.key)
        try:
            moment, ran_out = now(), []
            won: list[Any] = self.wins()
            before = self.player()
            got = before["purse"].get("got", {})

            def claim(name: str) -> bool:
                if has_expired(self._prizes[name], moment):
                    ran_out.append(name)
                    return False
                allowed = may_win(name, self._prizes[name], won, got.get(name, 0))
                # It counts against the turn's later draws. If it was refused, its limit is reached anyway.
                won.append({"prize": name})
                return allowed

            occasion: Occasion = {
                "terms": self._terms,
                "prizes": self._prizes,
                "now": moment,
                "below": self.below,
                "claim": claim,
            }
            player, turn = rule(subject, before, occasion)
            return self._store(player, with_ran_out(turn, ran_out))
        finally:
            release()

    def _store(self, player: Player, turn: Turn) -> Turn:
        parts: dict[str, Any] = dict(player)
        wins = wins_of(turn)
        if wins:
            parts["wins"] = self.listed("wins") + wins
            parts["unseen"] = self.listed("unseen") + [win["id"] for win in wins]
        self._storage.write(parts)
        return turn

    def standing(self) -> Standing:
        """Every view asks for it, so it is worked out only when the record or the time has changed."""
        record, moment = self._storage.read(), now()
        if self._last is None or self._last[0] is not record or self._last[1]["now"] != moment:
            self._last = record, self._standing_at(moment)
        return self._last[1]

    def _standing_at(self, moment: int) -> Standing:
        player = self.player()
        return {
            "season": windows.season(self._terms, moment),
            "chances": wallet.left(self._terms, player["purse"], moment),
            "plays": player["purse"]["plays"],
            "points": player["purse"].get("points", 0),
            "cards": player["purse"].get("cards", {}),
            "got": player["purse"].get("got", {}),
            "renews": wallet.next_renewal(self._terms, player["purse"], moment),
            "positions": player["positions"],
            "now": moment,
            "known": True,
            "gone": [name for name, prize in self._prizes.items() if has_expired(prize, moment)],
            "later": [],
            "paused": False,
        }

    def wins(self) -> list[Win]:
        return [win for win in self.listed("wins") if is_win(win)]

    def listed(self, name: str) -> list[Any]:
        items: list[Any] = self._storage.part(name, list)
        return items

    def player(self) -> Player:
        """Whatever is sound in the record; a damaged value starts afresh without harming the others."""
        stored = self._storage.part("purse", dict)
        purse: Any = {**wallet.new_wallet(), **counts(stored)}
        purse.update({name: counts(stored[name]) for name in ("cards", "misses", "got") if name in stored})
        if "points" in stored:
            purse["points"] = points_in(stored)
        positions, rewards = self._storage.part("positions", dict), self.listed("rewards")
        return {"purse": purse, "positions": counts(positions), "rewards": rewards}


async def _lock(name: str) -> Any:
    """Keeps two tabs from spending one chance, where the browser has Web Locks. Gives the way to let go."""

    def request(granted: Any, reject: Any) -> None:
        def unguarded(error: Any = None) -> None:
            granted(lambda: None)

        def hold(lock: Any) -> Any:
            return window.Promise.new(lambda release, reject: granted(release))

        locks = feature(window.navigator, "locks")
        if locks is None:
            unguarded()
        else:
            # Blocking storage blocks locks too.
            locks.request(name, hold).catch(unguarded)

    return await window.Promise.new(request)
