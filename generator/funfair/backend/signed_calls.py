"""What the calls from a team's own server share: a signature, an id that counts once, and a subject."""

import hmac
import json
from collections.abc import Callable
from typing import Annotated, Any

from pydantic import Field
from sqlalchemy import Connection, select, update

from funfair.backend import erasure, keys, players
from funfair.backend.database import upsert
from funfair.backend.routes import Call
from funfair.backend.sign_in import addresses
from funfair.backend.tables import shop_events
from funfair.backend.transaction import Answer, PlayerTransaction, open_player
from funfair.rules.turns import Refusal

TOLERANCE = 300
SIGNED = {
    "Funfair-Timestamp": "In Unix seconds.",
    "Funfair-Signature": "Of the timestamp, a dot and the body.",
}

Name = Annotated[str, Field(coerce_numbers_to_str=True, min_length=1, max_length=255, pattern=r"^[^\x00]*$")]


def check_signature(call: Call) -> None:
    service = call.service
    timestamp, given = (call.headers.get(name.lower(), "") for name in SIGNED)
    valid = keys.valid(service, service.database.read(service.config, call.campaign), "shop")
    expected = (keys.signature(key["secret"], timestamp, call.raw) for key in valid)
    if not any(hmac.compare_digest(given.lower().encode(), each.encode()) for each in expected):
        raise Refusal("unauthorized", {"message": "Funfair-Signature is missing or wrong."})
    if not (
        timestamp.isdecimal() and len(timestamp) < 12 and abs(int(timestamp) - service.now()) <= TOLERANCE
    ):
        message = f"Funfair-Timestamp must be in Unix seconds, within {TOLERANCE} of {service.now()}."
        raise Refusal("unauthorized", {"message": message})


def run_once_for(
    call: Call, event: str, what: Any, subject: str, act: Callable[[PlayerTransaction], Answer]
) -> Answer:
    """Does `what` for a subject, who need not have visited, or gives the answer that this id got before."""
    service, campaign = call.service, call.campaign
    this = {"campaign": campaign, "id": event}
    # Keyed, because it outlives the subject's erasure.
    request = service.sign("shop events", "", json.dumps([what, subject]))[:32]

    def work(connection: Connection) -> Answer:
        # The id is taken first: a twin waits here until this transaction ends, and then finds its answer.
        taking = upsert(connection, shop_events).values(**this, request=request, answer={})
        if connection.scalar(taking.on_conflict_do_nothing().returning(shop_events.c.id)) is None:
            earlier = connection.execute(select(shop_events).filter_by(**this)).one()
            if earlier.request != request:
                raise Refusal("key_reused", {"message": "This id was used for another reward or subject."})
            return dict(earlier.answer)
        named = addresses.spelt(service.config(connection, campaign), subject)
        erasure.recall(service, connection, campaign, named)
        player = players.create(connection, campaign, service.now(), subject=named, visited=False)
        transaction = open_player(service, connection, player, lock=True)
        answer = act(transaction)
        transaction.save()
        connection.execute(update(shop_events).filter_by(**this).values(answer=answer))
        return answer

    return service.database.run(work)
