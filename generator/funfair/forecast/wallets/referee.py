"""The panel's referee. It gives grants by the real rules, and notes what each of them drew."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from funfair.campaign import terms
from funfair.forecast.wallets.plan import Hours, Kind, Plan
from funfair.rules import grants, offers, wallet
from funfair.rules.draws import CERTAIN, Share, odds_at
from funfair.rules.grants import Grant, Occasion
from funfair.rules.prizes import has_expired
from funfair.rules.turns import Player, Refusal, Reward, Turn


@dataclass
class Person:
    row: int
    kind: Kind
    spends: bool
    positions: list[int]
    player: Player = field(
        default_factory=lambda: Player(purse=wallet.new_wallet(), positions={}, rewards=[])
    )
    won: list[str] = field(default_factory=list)  # each win of a prize with `per_player`
    goal: int | None = None  # the offer that they are saving for


@dataclass
class Notes:
    """Of one day. Most are counted by a player's row and a prize."""

    picked: Counter[tuple[int, str]] = field(default_factory=Counter)
    """By a draw, a sure win or an offer, before any limit."""
    owed: Counter[tuple[int, str]] = field(default_factory=Counter)
    """Those of them that were sure wins."""
    faced: Counter[tuple[int, int]] = field(default_factory=Counter)
    """By row and the number of a table of odds, outside offers."""
    bought: Counter[tuple[int, int]] = field(default_factory=Counter)
    """The same, in offers of a draw."""
    asked: Counter[str] = field(default_factory=Counter)
    """Claims that only stock could refuse, as a fallback too."""
    tries: dict[str, list[tuple[int, int]]] = field(default_factory=dict)
    """By prize, the row and the time of each use of a draw that could have won one of its moments."""


class Referee:
    def __init__(self, plan: Plan, luck: Random) -> None:
        self.rules, self.luck = plan.rules, luck
        self.prizes = terms.prizes(plan.campaign)
        if plan.campaign.starts is None:
            self.prizes = {name: {**prize, "expires": None} for name, prize in self.prizes.items()}
        self.occasion: Occasion = {
            "terms": self.rules,
            "prizes": self.prizes,
            "now": 0,
            "below": self._below,
            "claim": self._claim,
            "moment": self._moment,
        }
        self.tables: list[list[Share]] = []
        self._numbers: dict[tuple[tuple[str, int], ...], int] = {}
        self.notes = Notes()
        self.room: dict[str, float] = {}  # of each prize, what is left for the panel today
        self.due: Counter[str] = Counter()  # moments that wait for a player
        self._person: Person
        self._draw: list[Share] | str = []
        self._offer: Reward | None = None
        self._has_drawn = self._has_picked = False

    def give(self, grant: Grant, person: Person, hours: Hours) -> None:
        self._begin(grant.get("draw", []), None, person, hours)
        turn: Turn = {"shown": {}, "extra": 0, "win": None, "missed": None}
        person.player["purse"] = grants.give(grant, "", person.player["purse"], self.occasion, turn)

    def sell(self, offer: Reward, person: Person, hours: Hours) -> bool:
        self._begin(offer["draw"], offer, person, hours)
        try:
            person.player, _ = offers.take(offer, person.player, self.occasion, self.gone(), person.won)
        except Refusal:
            return False
        return True

    def gone(self) -> list[str]:
        now = self.occasion["now"]
        return [name for name, left in self.room.items() if left < 1 or has_expired(self.prizes[name], now)]

    def is_barred(self, prize: str, person: Person) -> bool:
        limit = self.prizes[prize]["per_player"]
        return limit is not None and person.won.count(prize) >= limit

    def _begin(self, draw: list[Share] | str, offer: Reward | None, person: Person, hours: Hours) -> None:
        self._draw, self._offer, self._person = draw, offer, person
        self._has_drawn = self._has_picked = False
        self.occasion["now"] = hours.at(self.luck.random())

    def _below(self, limit: int) -> int:
        """Only a draw's ticket matters: the other numbers make the id of a win."""
        if limit != CERTAIN:
            return 0
        draw, offer = self._draw, self._offer
        if isinstance(draw, str):
            draw = odds_at(self.rules["draws"][draw], self.rules["zone"], self.occasion["now"])
        if not (offer and offers.sure_prize(offer)):
            key = tuple((share["prize"], share["odds"]) for share in draw)
            if key not in self._numbers:
                self._numbers[key] = len(self.tables)
                self.tables.append(draw)
            (self.notes.bought if offer else self.notes.faced)[self._person.row, self._numbers[key]] += 1
        self._has_drawn, self._has_picked = True, False
        return int(self.luck.random() * CERTAIN)

    def _claim(self, prize: str) -> bool:
        """The first after a ticket is for what it picked, and one before any ticket is for a sure win."""
        if not self._has_picked:
            self._has_picked = True
            self.notes.picked[self._person.row, prize] += 1
            if not self._has_drawn:
                self.notes.owed[self._person.row, prize] += 1
        if self.is_barred(prize, self._person):
            return False
        self.notes.asked[prize] += 1
        if self.room[prize] < 1 or has_expired(self.prizes[prize], self.occasion["now"]):
            return False
        self.room[prize] -= 1
        return self._note_win(prize)

    def _moment(self, prize: str) -> bool:
        now = self.occasion["now"]
        if self.is_barred(prize, self._person) or has_expired(self.prizes[prize], now):
            return False
        self.notes.tries.setdefault(prize, []).append((self._person.row, now))
        if not self.due[prize]:
            return False
        self.due[prize] -= 1
        return self._note_win(prize)

    def _note_win(self, prize: str) -> bool:
        if self.prizes[prize]["per_player"] is not None:
            self._person.won.append(prize)
        return True
