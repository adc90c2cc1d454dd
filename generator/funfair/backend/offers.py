"""An exchange, under the player's lock: two requests can't spend the same points."""

from collections import Counter
from functools import partial

from funfair.backend import events
from funfair.backend.transaction import Answer, PlayerTransaction
from funfair.rules import offers
from funfair.rules.turns import Reward


def take(transaction: PlayerTransaction, offer: Reward) -> Answer:
    # A sure prize needs no look at the stock: its claim fails if it is gone.
    is_draw = offer["draw"] and not offers.sure_prize(offer)
    gone = transaction.gone()["gone"] if is_draw else []
    won = list(Counter(transaction.state["won"]).elements())
    answer = transaction.decide(partial(offers.take, gone=gone, won=won), offer)
    events.exchanged(transaction, offer, answer)
    return answer
