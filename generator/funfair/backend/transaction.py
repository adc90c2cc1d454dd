"""One player's request, inside the one transaction that carries it out."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, bindparam, insert, select, update

from funfair.backend import kiosks, moments, outbox, stock, tables
from funfair.backend.config import CampaignConfig, receivers, round_versions
from funfair.backend.lanes import lane_of
from funfair.backend.mail import vouchers
from funfair.backend.players import State, Token
from funfair.backend.refusals import SIGN_IN
from funfair.backend.routes import Call
from funfair.backend.service import Service
from funfair.backend.statements import Statement
from funfair.campaign import barcodes
from funfair.rules import rounds, wallet, windows
from funfair.rules.grants import Occasion
from funfair.rules.prizes import Win, has_expired, is_in_wallet
from funfair.rules.turns import Player, Refusal, Turn, needs_window
from funfair.rules.wallet import Terms
from funfair.rules.zones import day_of

Answer = dict[str, Any]

# Fields that not every answer has.
_RESERVED = {*Turn.__annotations__, "gone", "later", "points", "cards", "got", "error", "message"}

_THIS = tables.players.c.id == bindparam("player")
_LOCK = Statement(select(tables.players.c.id).where(_THIS).with_for_update())
_HAD_KEY = (tables.answers.c.player == tables.players.c.id) & (tables.answers.c.key == bindparam("key"))
_PLAYER = Statement(
    select(
        *tables.players.c["campaign", "subject", "channel", "test_until", "token_salt", "state", "kiosk"],
        *tables.campaigns.c["revision", "paused"],
        *tables.answers.c["request", "answer"],
    )
    .join_from(tables.players, tables.campaigns, tables.campaigns.c.id == tables.players.c.campaign)
    .outerjoin(tables.answers, _HAD_KEY)
    .where(_THIS)
)
_SAVE = Statement(update(tables.players).where(_THIS))
_ANSWER, _WIN = Statement(insert(tables.answers)), Statement(insert(tables.wins))


@dataclass
class PlayerTransaction:
    service: Service
    connection: Connection
    config: CampaignConfig
    player: str
    subject: str | None
    channel: str
    is_test: bool
    paused: bool
    state: State
    now: int
    lane: int  # in which their wins are counted
    earlier: tuple[str, Answer] | None  # the request that had this key before, and its answer
    at_kiosk: bool = False
    _claimed: list[tuple[str, str | None]] = field(default_factory=list)  # this turn's prizes and codes
    _ran_out: list[str] = field(default_factory=list)
    _moments: dict[int, int] = field(default_factory=dict)  # ids, by their prizes' places in `_claimed`

    @property
    def terms(self) -> Terms:
        terms = self.config["terms"]
        return {**terms, "starts": None, "windows": {}} if self.is_test else terms

    @property
    def day(self) -> int:
        return day_of(self.terms["zone"], self.now)

    @property
    def season(self) -> str:
        return windows.season(self.terms, self.now)

    @property
    def is_paused(self) -> bool:
        """A tester plays through a pause."""
        return self.paused and not self.is_test

    @property
    def form_due(self) -> str | None:
        """The page of a required form that they have yet to send."""
        required = (page for page, form in self.config["forms"].items() if form["required"])
        return next((page for page in required if page not in self.state["forms"]), None)

    def needs_open(self, page: str = "") -> None:
        if self.season != "open":
            raise Refusal(self.season)
        if self.is_paused:
            raise Refusal("paused")
        needs_window(self.terms, self.now, page, self.terms["ends"])

    def balance(self) -> Answer:
        purse = self.state["purse"]
        return {
            "chances": wallet.left(self.terms, purse, self.now),
            "renews": wallet.next_renewal(self.terms, purse, self.now),
            "now": self.now,
            "points": purse.get("points", 0),
            "cards": purse.get("cards", {}),
            **({"got": purse["got"]} if "got" in purse else {}),
        }

    def decide(
        self,
        rule: Callable[[Any, Player, Occasion], tuple[Player, Turn]],
        subject: Any,
        *,
        present: bool = True,
        about: Answer | None = None,
    ) -> Answer:
        """`rule` is like `turns.play`. A player who is not present can't be asked for a form first.

        The webhook of each win also tells what is `about` it.
        """
        if self.is_paused:
            raise Refusal("paused")
        if present and self.form_due:
            self.needs_open()
            raise Refusal("form_required", {"page": self.form_due})
        occasion: Occasion = {
            "terms": self.terms,
            "prizes": self.config["prizes"],
            "now": self.now,
            "milliseconds": int(self.service.clock() * 1000),
            "below": self.service.below,
            "claim": self._claim,
            "moment": self._moment,
        }
        self._claimed, self._ran_out, self._moments = [], [], {}
        player, turn = rule(subject, self.state, occasion)
        held = self.state["purse"].get("points", 0)
        self.state = {**self.state, **player}
        self._count_spending(held, turn)
        wins = turn.get("wins") or ([turn["win"]] if turn["win"] else [])
        prizes = self.config["prizes"]
        places = (place for place, (prize, _) in enumerate(self._claimed) if not is_in_wallet(prizes[prize]))
        for win, place in zip(wins, places, strict=True):
            win["code"] = self._claimed[place][1] or win["code"]
            self.keep(win, **about or {})
            if place in self._moments:
                moments.note_win(self.connection, self._moments[place], win["id"])
        shown = turn["shown"].items()
        return {
            # Older pages read these beside the answer's own fields.
            **{name: value for name, value in shown if type(value) is int and name not in _RESERVED},
            **turn,
            "wins": wins,
            **({"ran_out": list(dict.fromkeys(self._ran_out))} if self._ran_out else {}),
            **(self.gone() if self._ran_out or self._took_limited() else {}),
            **self.balance(),
        }

    def gone(self) -> Answer:
        """The prizes that can't be won at the moment, and those of them that a later day brings back."""
        if self.is_test:
            found = dict.fromkeys(stock.expired(self.config, self.now), False)
        else:
            found = stock.gone(self.connection, self.config, self.now)
        return {"gone": sorted(found), "later": sorted(prize for prize, returns in found.items() if returns)}

    def throttle(self, what: str) -> None:
        most = self.config["gate"]["plays_per_minute"]
        self.service.limiter.per_minute(f"{what} {self.config['id']}", most, self.now)

    def save(self) -> None:
        _SAVE.rows(self.connection, {"player": self.player, "state": self.state})

    def post_webhook(self, kind: str, data: dict[str, Any]) -> None:
        if (urls := receivers(self.config, kind)) and not self.is_test:
            who = {"id": self.player, "subject": self.subject, "channel": self.channel}
            event = {"type": kind, "campaign": self.config["id"], "at": self.now, "player": who, kind: data}
            outbox.post(self.connection, urls, event)

    def _took_limited(self) -> bool:
        return any(stock.is_limited(self.config["limits"][prize]) for prize, _ in self._claimed)

    def _count_spending(self, held: int, turn: Turn) -> None:
        gained = sum(gift.get("points", 0) for gift in turn.get("given", []))
        if spent := held + gained - self.state["purse"].get("points", 0):
            self.state["spent"] = self.state.get("spent", 0) + spent

    def _moment(self, prize: str) -> bool:
        """Nobody learns that one is due except by winning it, so a tester never does."""
        if self.is_test or has_expired(self.config["prizes"][prize], self.now) or not self._may_win(prize):
            return False
        taken = self.service.moments.take(
            self.connection, self.config, prize, self.player, self.now, lambda: self._take(prize)
        )
        if taken is not None:
            self._moments[len(self._claimed) - 1] = taken
        return taken is not None

    def _claim(self, prize: str) -> bool:
        is_usable = not has_expired(self.config["prizes"][prize], self.now)
        if is_usable and not self._may_win(prize):
            return False
        if is_usable and self._take(prize):
            return True
        self._ran_out.append(prize)
        return False

    def _may_win(self, prize: str) -> bool:
        limit = self.config["prizes"][prize]["per_player"]
        had = self.state["won"].get(prize, 0) + self.state["purse"].get("got", {}).get(prize, 0)
        had += sum(each == prize for each, _ in self._claimed)
        return limit is None or had < limit

    def _take(self, prize: str) -> bool:
        if self.is_test:
            has_code = self.config["prizes"][prize]["code"] or self.config["limits"][prize]["has_codes"]
            symbol = self.config.get("barcodes", {}).get(prize)
            taken, code = (
                True,
                barcodes.example(symbol, "TEST", self.service.below(1_000_000)) if has_code else None,
            )
        else:
            taken, code = stock.take(self.connection, self.config, prize, self.now, self.lane)
        if taken:
            self._claimed.append((prize, code))
        return taken

    def keep(self, win: Win, **about: Any) -> None:
        """Stores a win whose prize has been taken. Its webhook also tells what is `about` it."""
        won, prize = self.state["won"], win["prize"]
        won[prize] = won.get(prize, 0) + 1
        place: Answer = {
            "campaign": self.config["id"],
            "player": self.player,
            "day": self.day,
            "number": sum(won.values()),
        }
        if vouchers.are_sent(self.config):
            place["mailed"] = vouchers.post(self.service, self.connection, self.config, self.player, win)
        _WIN.later(self.connection, {**win, **place, "test": self.is_test})
        self.post_webhook("win", {**win, **about})


def open_player(
    service: Service,
    connection: Connection,
    who: Token | str,
    *,
    lock: bool,
    calling: bool = True,
    key: str = "",
) -> PlayerTransaction:
    """With the lock, this player's other requests wait until the transaction ends.

    `who` is the caller's token, or a player's id where somebody else acts for them.
    """
    player, salt, session = (who, None, "") if isinstance(who, str) else who
    # The lock is a statement of its own: only one that starts after it sees what the last holder wrote.
    before = [(_LOCK, {"player": player})] if lock and connection.dialect.name != "sqlite" else []
    row = next(iter(_PLAYER.rows(connection, {"player": player, "key": key}, before)), None)
    now = service.now()
    if (
        row is None
        or salt not in (None, row.token_salt)
        or session in row.state.get("signed_out", ())
        or (row.test_until is not None and now >= row.test_until)
    ):
        raise Refusal("unauthorized")
    config = service.config(connection, row.campaign, row.revision)
    is_test = row.test_until is not None
    if calling and row.kiosk:
        kiosks.needs_enrolled(service, connection, row.kiosk)
    elif calling and config["gate"]["sign_in_required"] and row.subject is None and not is_test:
        raise Refusal("unauthorized", SIGN_IN)
    state = row.state
    if state.get("rounds"):
        state = rounds.without_outdated(rounds.without_expired(state, now), round_versions(config))
    return PlayerTransaction(
        service,
        connection,
        config,
        player,
        row.subject,
        row.channel,
        is_test,
        row.paused,
        state,
        now,
        lane_of(player),
        None if row.request is None else (row.request, row.answer),
        row.kiosk is not None,
    )


def fingerprint_of(kind: str, request: Any) -> str:
    return hashlib.sha256(json.dumps([kind, request], sort_keys=True).encode()).hexdigest()[:32]


def run_once(
    call: Call,
    kind: str,
    request: Any,
    act: Callable[[PlayerTransaction], Answer],
) -> Answer:
    """Carries out a request, or gives the answer that its key got before, whatever has changed since."""
    service, player, key = call.service, call.player, call.key
    fingerprint = fingerprint_of(kind, request)

    def work(connection: Connection) -> Answer:
        transaction = open_player(service, connection, call.token, lock=True, key=key)
        if transaction.earlier:
            asked, answer = transaction.earlier
            if asked != fingerprint:
                raise Refusal("key_reused")
            return answer
        transaction.throttle("actions" if kind == "action" else "plays")
        plays = transaction.state["purse"]["plays"]
        answer = act(transaction)
        # Asking again for a round that is open is no new play.
        is_repeat = kind == "play" and transaction.state["purse"]["plays"] == plays
        _SAVE.later(connection, {"player": player, "state": transaction.state})
        about = {
            "campaign": transaction.config["id"],
            "kind": "test" if transaction.is_test else "action" if is_repeat else kind,
            "day": transaction.day,
            "page": request["page"] if kind == "play" else request["id"] if kind == "reward" else None,
            "number": transaction.state["purse"]["plays"],
        }
        _ANSWER.later(
            connection, {"player": player, "key": key, "request": fingerprint, "answer": answer, **about}
        )
        return answer

    return service.database.run(work)
