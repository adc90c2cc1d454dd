from typing import Any

from sqlalchemy import Connection, Row, exists, select

from funfair.backend import answers, games, stock, tables
from funfair.backend.routes import Call, route
from funfair.backend.transaction import Answer, open_player
from funfair.rules.prizes import Win
from funfair.rules.turns import Refusal


@route("GET", "state", answers.State, token=True)
def state(call: Call) -> Answer:
    service, player = call.service, call.player

    def work(connection: Connection) -> Answer:
        transaction = open_player(service, connection, call.token, lock=False)
        wins = connection.execute(select(tables.wins).filter_by(player=player).order_by(tables.wins.c.number))
        if transaction.is_test:
            gone = dict.fromkeys(stock.expired(transaction.config, transaction.now), False)
        else:
            gone = stock.gone(connection, transaction.config, transaction.now)
        return {
            **transaction.balance(),
            "season": transaction.season,
            "starts": transaction.terms["starts"],
            "ends": transaction.terms["ends"],
            "paused": transaction.is_paused,
            "test": transaction.is_test,
            "positions": games.positions(transaction),
            "rounds": games.open_rounds(transaction),
            "rules": {page: game["rules"] for page, game in transaction.config["games"].items()},
            "plays": transaction.state["purse"]["plays"],
            "rewards": transaction.state["rewards"],
            "forms": transaction.state["forms"],
            "claims": transaction.state["claims"],
            "form_rules": {page: form["rules"] for page, form in transaction.config["forms"].items()},
            "wins": [_described(win) for win in wins],
            "gone": sorted(gone),
            "later": sorted(prize for prize, returns in gone.items() if returns),
        }

    return service.database.read(work)


@route("GET", "wins/{win}", answers.Recovered)
def recover(call: Call) -> Answer:
    """Needs no token: a win's id can't be guessed, and is what its private link holds."""
    service, campaign, win = call.service, call.campaign, call.name
    claimed = exists().where(tables.leads.c.player == tables.wins.c.player, tables.leads.c.win == win)
    query = select(tables.wins).filter_by(campaign=campaign, id=win).add_columns(claimed.label("claimed"))
    row = service.database.run(lambda each: each.execute(query).first(), writes=False)
    if row is None:
        raise Refusal("not_found")
    return {**_described(row), "claimed": bool(row.claimed)}


def _described(win: Row[Any]) -> Answer:
    return {name: getattr(win, name) for name in (*Win.__annotations__, "redeemed_at")}
