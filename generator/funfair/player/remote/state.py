"""What the backend last said of the player, and what time it is there."""

from typing import Any

from browser import window

from funfair.player.referee import Standing, counts, is_count, is_win, points_in, wins_of
from funfair.player.remote.account import Account
from funfair.player.remote.connection import Answer
from funfair.player.storage import Storage
from funfair.player.words import now
from funfair.rules.prizes import Win
from funfair.rules.turns import Refusal
from funfair.rules.wallet import Terms, Wallet, left, next_renewal
from funfair.rules.windows import season

MOMENTS = ("starts", "ends", "renews")
BALANCE = ("chances", "renews", "gone", "later", "points", "cards", "got")


class KnownState:
    def __init__(self, account: Account, storage: Storage, terms: Terms) -> None:
        self._account = account
        self._storage = storage
        self._terms = terms
        self._origin: float | None = None  # the backend's time when this page opened
        self.changes = 0
        self.adoptions = 0
        self.gifts: list[str] = []  # the ids of those that are still to be shown
        account.on_state = self.adopt
        if account.is_test:
            terms["starts"], terms["windows"] = None, {}

    def state(self) -> Answer | None:
        state: Answer = self._account.part("state", dict)
        sound = (
            is_count(state.get("chances"))
            and isinstance(state.get("positions"), dict)
            and isinstance(state.get("rounds", {}), dict)
            and all(isinstance(state.get(name, []), list) for name in ("wins", "gone", "later", "rewards"))
            and all(state.get(name) is None or is_count(state[name]) for name in MOMENTS)
        )
        return state if sound else None

    def has_feature(self, name: str) -> bool:
        features = (self.state() or {}).get("features")
        return isinstance(features, list) and name in features

    def _at(self, moment: int, state: Answer) -> Answer:
        """What the opening and midnight have made of it, so that no phone need ask at that second."""
        terms, renews, said = self._terms, state.get("renews"), state.get("now", -1)
        if is_count(said) and season(terms, said) == "not_started" and season(terms, moment) != "not_started":
            # Prizes that are released evenly were all still held back.
            state = {**state, "gone": [], "later": [], "now": moment}
        if renews is None or moment < renews:
            return state
        earned, plays, later = state.get("earned", -1), state.get("plays", 0), state.get("later", [])
        purse: Wallet = {
            "day": 0,
            "used": 0,
            "earned": earned if is_count(earned) else max(0, state["chances"] - terms["per_day"]),
            "plays": plays if is_count(plays) else 0,
        }
        return {
            **state,
            "chances": left(terms, purse, moment),
            "renews": next_renewal(terms, purse, moment),
            "gone": [prize for prize in state.get("gone", []) if prize not in later],
            "later": [],
        }

    def now(self) -> int:
        if self._origin is None:
            return now() + int(self._storage.part("skew", int))
        # Not the phone's clock, which can be set to anything at any time.
        return int(self._origin + window.performance.now() / 1000)

    def adopt(self, state: Answer) -> None:
        self.adoptions += 1
        if is_count(state.get("now")):
            self._origin = state["now"] - window.performance.now() / 1000
            self._storage.write({"skew": state["now"] - now()})
        self._terms["starts"] = state.get("starts", self._terms["starts"])
        self._terms["ends"] = state.get("ends", self._terms["ends"])
        self._terms["windows"] = state.get("windows", {})
        own = [win["id"] for win in state.get("wins", [])]
        parts = {"state": state, "recovered": self._recovered(but=own)}
        if gifts := self._new_gifts(state):
            parts["unseen"] = self._account.part("unseen", list) + gifts
            self.gifts += gifts
        self._account.write(parts)

    def _new_gifts(self, state: Answer) -> list[str]:
        """The unused wins that the team's own server has given, and that this device has not had."""
        gifts = [
            win for win in state.get("wins", []) if win["page"][:6] == "grant:" and not win.get("redeemed_at")
        ]
        had = [win["id"] for win in self.wins()] if gifts else []
        return [win["id"] for win in gifts if win["id"] not in had]

    async def recover(self, win_id: str) -> Any:
        """Keeps the win of a private link and gives it, or None if there is none. Raises Unavailable."""
        win = await self._fetch_win(win_id)
        if win is not None:
            self._account.write({"recovered": [*self._recovered(but=[win_id]), win]})
        return win

    async def update_win(self, win_id: str) -> None:
        """Learns whether it has been used, in one request with no preflight. Raises Unavailable."""
        win = await self._fetch_win(win_id)
        known = [each.get("redeemed_at") for each in self.wins() if each["id"] == win_id]
        if win is None or known == [win.get("redeemed_at")]:
            return

        def updated(wins: list[Any]) -> list[Any]:
            return [win if is_win(each) and each["id"] == win_id else each for each in wins]

        state = self.state()
        parts: dict[str, Any] = {"recovered": updated(self._recovered(but=[]))}
        if state is not None and "wins" in state:
            parts["state"] = {**state, "wins": updated(state["wins"])}
        self._account.write(parts)

    async def _fetch_win(self, win_id: str) -> Any:
        try:
            return await self._account.connection.ask(
                "wins/" + window.encodeURIComponent(win_id), expect="id"
            )
        except Refusal as refusal:
            if refusal.reason == "not_found":
                # A raffle's win that was passed on.
                self._account.write({"recovered": self._recovered(but=[win_id])})
            return None

    async def recover_again(self) -> None:
        """One may have been used since, or its use undone."""
        for win in self._recovered(but=[]):
            await self.recover(win["id"])

    def _recovered(self, but: list[str]) -> list[Any]:
        return [win for win in self._account.part("recovered", list) if is_win(win) and win["id"] not in but]

    def keep(self, request: dict[str, Any], answer: Answer) -> None:
        """Brings the state up to date with an answer, which saves asking for it after every turn."""
        self.changes += 1
        state: Answer = dict(self._at(self.now(), self.state() or {"positions": {}}))
        state.update({name: answer[name] for name in BALANCE if name in answer})
        if is_count(state.get("earned")) and "chances" in answer:
            # The day's chances are spent first.
            state["earned"] = min(state["earned"] + answer.get("extra", 0), answer["chances"])
        page, rounds = request["body"].get("page"), state.get("rounds", {})
        parts: dict[str, Any] = {"state": state}
        if request["route"] == "plays" and not answer.get("resumed"):
            if is_count(state.get("plays")) and (page not in rounds or "expires" in answer):
                state["plays"] += 1
            if "round" in answer:
                parts["begun"] = {**self._account.part("begun", dict), page: answer["round"]}
        if "best" in answer:
            state["bests"] = {**counts(state.get("bests")), page: answer["best"]}
        if "position" in answer:
            state["positions"] = {**state["positions"], page: answer["position"]}
        if "view" in answer:
            kept = {"round": answer.get("round") or request["body"]["round"], "view": answer["view"]}
            if "expires" in answer:
                kept["expires"] = answer["expires"]
            state["rounds"] = {**rounds, page: kept}
            if answer.get("over"):
                del state["rounds"][page]
        wins = wins_of(answer)
        if wins:
            state["wins"] = [other for other in state.get("wins", []) if other not in wins] + wins
            parts["unseen"] = self._account.part("unseen", list) + [win["id"] for win in wins]
        self._account.write(parts)

    def standing(self) -> Standing:
        terms, moment, state = self._terms, self.now(), self.state()
        known = state is not None or not self._account.may_have_played()
        if state is None:
            state = {"chances": min(terms["per_day"], terms["total"] or terms["per_day"]), "positions": {}}
        state = self._at(moment, state)
        return {
            "season": season(terms, moment),
            "chances": state["chances"],
            "plays": state["plays"] if is_count(state.get("plays")) else 0,
            "points": points_in(state),
            "cards": counts(state.get("cards")),
            "got": counts(state.get("got")),
            "renews": state.get("renews"),
            "positions": counts(state["positions"]),
            "now": moment,
            "known": known,
            "gone": state.get("gone", []),
            "later": state.get("later", []),
            "paused": state.get("paused") is True and season(terms, moment) == "open",
        }

    def wins(self) -> list[Win]:
        return list({win["id"]: win for win in self._account.wins() if is_win(win)}.values())
