"""What webhooks tell of plays, exchanges and redemptions, to the receivers that ask for them."""

from typing import Any

from sqlalchemy import Connection, select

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
    if not (urls := receivers(config, "redemption")):
        return
    # With the lock, an erasure either deletes this event or has removed the subject before it.
    owner = select(wins.c.player).filter_by(id=win_id).scalar_subquery()
    who = select(*players.c["id", "subject", "channel"]).where(players.c.id == owner).with_for_update()
    player, win = connection.execute(who).one(), connection.execute(select(wins).filter_by(id=win_id)).one()
    if not win.test:
        event: dict[str, Any] = {"type": "redemption", "campaign": config["id"], "at": win.redeemed_at}
        about = {"win": {name: getattr(win, name) for name in Win.__annotations__}}
        outbox.post(connection, urls, {**event, "player": player._asdict(), "redemption": about})
