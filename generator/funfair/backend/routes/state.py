from typing import Any

from sqlalchemy import Connection, Integer, bindparam, exists, literal_column, select

from funfair.backend import answers, games, sent_gifts, tables
from funfair.backend.invitations import rewards
from funfair.backend.leaderboards.standing import in_state as ranks_in_state
from funfair.backend.players import Token
from funfair.backend.raffles import standing
from funfair.backend.routes import Call, malformed, route
from funfair.backend.service import Service
from funfair.backend.statements import Statement
from funfair.backend.transaction import Answer, open_player
from funfair.rules.prizes import Win
from funfair.rules.turns import Refusal

WINS_AT_ONCE = 50
AFTER_ALL = 2**31 - 1
FEATURES = ["gone", "seen"]
PAGING = {
    "?before": "The `earlier` of the state, or of the last answer. Without it, the latest wins.",
    "?prizes": "Only the wins of these prizes: their ids, with commas between.",
}

_FIELDS = (*Win.__annotations__, "redeemed_at")
_WINS = (
    select(*tables.wins.c[(*_FIELDS, "number")])
    .filter_by(player=bindparam("player"))
    .where(tables.wins.c.number < bindparam("before", type_=Integer))
    .order_by(tables.wins.c.number.desc())
    .limit(literal_column(str(WINS_AT_ONCE + 1)))
)
_LATEST = Statement(_WINS)
_OF_PRIZES = _WINS.where(tables.wins.c.prize.in_(bindparam("prizes", expanding=True)))
_CLAIMED = exists().where(
    tables.leads.c.player == tables.wins.c.player, tables.leads.c.win == tables.wins.c.id
)
_ONE = (
    select(*tables.wins.c[_FIELDS])
    .filter_by(campaign=bindparam("campaign"), id=bindparam("win"))
    .add_columns(_CLAIMED.label("claimed"))
)


@route("GET", "state", answers.State, token=True)
def state(call: Call) -> Answer:
    return state_of(call.service, call.token)


def state_of(service: Service, token: Token, is_new: bool = False) -> Answer:
    found = service.database.read(_read, service, token, is_new)
    if "due" in found:
        for friend in found["due"]:
            rewards.give(service, friend)
        found = service.database.read(_read, service, token, is_new)
        found.pop("due", None)
    return found


def _read(connection: Connection, service: Service, token: Token, is_new: bool) -> Answer:
    transaction = open_player(service, connection, token, lock=False)
    config, kept = transaction.config, transaction.state
    wins = [] if is_new else _LATEST.rows(connection, {"player": token.player, "before": AFTER_ALL})
    return {
        **transaction.balance(),
        "earned": kept["purse"]["earned"],
        "season": transaction.season,
        "starts": transaction.terms["starts"],
        "ends": transaction.terms["ends"],
        **({"windows": windows} if (windows := transaction.terms.get("windows")) else {}),
        "paused": transaction.is_paused,
        "test": transaction.is_test,
        "positions": games.positions(transaction),
        "rounds": games.open_rounds(transaction),
        **({"bests": kept["bests"]} if "bests" in kept else {}),
        "rules": {page: game["rules"] for page, game in config["games"].items()},
        "plays": kept["purse"]["plays"],
        "rewards": kept["rewards"],
        "forms": kept["forms"],
        "claims": kept["claims"],
        "form_rules": {page: form["rules"] for page, form in config["forms"].items()},
        **_page_of(wins),
        **transaction.gone(),
        **rewards.in_state(transaction),
        **sent_gifts.in_state(transaction),
        **({"raffles": standing.of(transaction)} if "raffles" in config else {}),
        **ranks_in_state(transaction),
        "features": FEATURES,
    }


@route("GET", "wins", answers.Wins, token=True, optional=PAGING, refusals="bad_request")
def earlier_wins(call: Call) -> Answer:
    """Gives the player's wins, as many at a time as `GET state` does."""
    before = call.query.get("before", str(AFTER_ALL))
    if not (before.isascii() and before.isdigit() and len(before) <= 10 and int(before) <= AFTER_ALL):
        raise malformed("query.before", "Give the `earlier` of the last answer")

    def work(connection: Connection) -> Answer:
        transaction = open_player(call.service, connection, call.token, lock=False)
        values = {"player": call.player, "before": int(before)}
        if "prizes" not in call.query:
            return _page_of(_LATEST.rows(connection, values))
        prizes = sorted(transaction.config["prizes"].keys() & call.query["prizes"].split(","))
        return _page_of(list(connection.execute(_OF_PRIZES, {**values, "prizes": prizes})) if prizes else [])

    return call.service.database.read(work)


@route("GET", "wins/{win}", answers.Recovered)
def recover(call: Call) -> Answer:
    """Needs no token: a win's id can't be guessed, and is what its private link holds."""
    values = {"campaign": call.campaign, "win": call.name}
    row = call.service.database.read(lambda connection: connection.execute(_ONE, values).first())
    if row is None:
        raise Refusal("not_found")
    return row._asdict()


def _page_of(latest_first: list[Any]) -> Answer:
    """A row beyond a full page only shows that there are more."""
    rows = latest_first[:WINS_AT_ONCE][::-1]
    return {
        "wins": [dict(zip(_FIELDS, row, strict=False)) for row in rows],
        "earlier": rows[0].number if len(latest_first) > WINS_AT_ONCE else None,
    }
