"""What webhooks tell of plays, exchanges and redemptions, to the receivers that ask for them."""

from typing import Any

from sqlalchemy import Connection, Row, select

from funfair.backend import outbox, outcomes
from funfair.backend.config import CampaignConfig, receivers
from funfair.backend.tables import answers, players, wins
from funfair.backend.transaction import Answer, PlayerTransaction
from funfair.rules.prizes import Win
from funfair.rules.turns import Reward


def played(transaction: PlayerTransaction, page: str, answer: Answer) -> None:
    """A round is told of once, at its end, with all that its steps gave."""
    if not (receivers(transaction.config, "play") and answer.get("over", True)):
        return
    steps = [answer]
    if "round" in answer:
        its = select(answers.c.answer).filter_by(player=transaction.player)
        its = its.where(answer["round"] == outcomes.ROUND).order_by(outcomes.TIME)
        steps = [*transaction.connection.scalars(its), answer]
    tell_of_play(transaction, page, steps)


def tell_of_play(transaction: PlayerTransaction, page: str, steps: outcomes.Steps) -> None:
    about = {"page": page, "gave": outcomes.gave(steps), "score": outcomes.score(steps)}
    transaction.post_webhook("play", about)


def exchanged(transaction: PlayerTransaction, offer: Reward, answer: Answer) -> None:
    about = {"page": offer["page"], "offer": offer["id"].rpartition(":")[2], "price": offer["price"]}
    transaction.post_webhook("exchange", {**about, "gave": outcomes.gave([answer])})


def redeemed(connection: Connection, config: CampaignConfig, win_id: str) -> None:
    if receivers(config, "redemption"):
        win = connection.execute(select(wins).filter_by(id=win_id)).one()
        _tell_of_win(connection, config, "redemption", win, win.redeemed_at, by=win.redeemer)


def undone(connection: Connection, config: CampaignConfig, win: Row[Any], by: str, now: int) -> None:
    """Whoever is told of redemptions is told of this. `win` is as it was while redeemed."""
    if receivers(config, "redemption"):
        _tell_of_win(connection, config, "undo", win, now, by=by, redeemed_at=win.redeemed_at)


def _tell_of_win(
    connection: Connection, config: CampaignConfig, kind: str, win: Row[Any], at: int, **more: Any
) -> None:
    # With the lock, an erasure either deletes this event or has removed the subject before it.
    owner = select(wins.c.player).filter_by(id=win.id).scalar_subquery()
    who = select(*players.c["id", "subject", "channel"]).where(players.c.id == owner).with_for_update()
    player = connection.execute(who).one()
    if not win.test:
        event = {"type": kind, "campaign": config["id"], "at": at, "player": player._asdict()}
        about = {"win": {name: getattr(win, name) for name in Win.__annotations__}, **more}
        outbox.post(connection, receivers(config, "redemption"), {**event, kind: about})
