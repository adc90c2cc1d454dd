"""Points and cards that a team's server gave while the player was away. They make no win to tell of them."""

import secrets

from funfair.backend.transaction import Answer, PlayerTransaction

MOST = 5
FRESH = 7 * 86_400


def note(transaction: PlayerTransaction, turn: Answer, route: str) -> None:
    for gift in turn.get("given", []):
        if gift.get("points") or gift.get("card"):
            kept = {name: gift[name] for name in ("points", "chances") if name in gift}
            card = {"prize": gift["prize"], "card": True} if gift.get("card") else {}
            sent = {"id": secrets.token_hex(6), "at": transaction.now, "why": route, **kept, **card}
            transaction.state["gifts"] = [*transaction.state.get("gifts", []), sent][-MOST:]


def in_state(transaction: PlayerTransaction) -> Answer:
    fresh = [each for each in transaction.state.get("gifts", []) if transaction.now - each["at"] < FRESH]
    return {"gifts": fresh} if fresh else {}
