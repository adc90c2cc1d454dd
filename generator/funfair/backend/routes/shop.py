"""The shop's own server says that a player did something, such as buying."""

import hmac
import json
from typing import Annotated

from pydantic import BaseModel, Field
from sqlalchemy import Connection, select, update

from funfair.backend import answers, erasure, keys, players
from funfair.backend.database import upsert
from funfair.backend.routes import Call, route
from funfair.backend.tables import shop_events
from funfair.backend.transaction import Answer, open_player
from funfair.rules import tasks
from funfair.rules.turns import Refusal

TOLERANCE = 300
SIGNED = {
    "Funfair-Timestamp": "In Unix seconds.",
    "Funfair-Signature": "Of the timestamp, a dot and the body.",
}
REFUSALS = "unauthorized not_started ended paused already_given key_reused"

Name = Annotated[str, Field(coerce_numbers_to_str=True, min_length=1, max_length=255, pattern=r"^[^\x00]*$")]


class ShopEvent(BaseModel):
    id: Name = Field(description="Unique in the campaign, such as an order's number.")
    task: Name = Field(description="The id of a task of type `shop`.")
    subject: Name = Field(description="The `sub` of the player's JWT.")


def _signed(call: Call) -> None:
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


@route("POST", "shop", answers.Credit, check=_signed, optional=SIGNED, refusals=REFUSALS)
def shop(call: Call, body: ShopEvent) -> Answer:
    """Rewards a shop task. The same `id` again gives the same answer, and nothing more."""
    service, campaign, event = call.service, call.campaign, body
    this = {"campaign": campaign, "id": event.id}
    # Keyed, because it outlives the subject's erasure.
    request = service.sign("shop events", "", json.dumps([event.task, event.subject]))[:32]

    def work(connection: Connection) -> Answer:
        config = service.config(connection, campaign)
        # The id is taken first: a twin waits here until this transaction ends, and then finds its answer.
        taking = upsert(connection, shop_events).values(**this, request=request, answer={})
        if connection.scalar(taking.on_conflict_do_nothing().returning(shop_events.c.id)) is None:
            earlier = connection.execute(select(shop_events).filter_by(**this)).one()
            if earlier.request != request:
                raise Refusal("key_reused", {"message": "This id was used for another task or subject."})
            return dict(earlier.answer)
        task = config["tasks"].get(event.task)
        if task is None or task["type"] != "shop":
            raise Refusal("not_found", {"message": "The campaign has no shop task with this id."})
        erasure.recall(service, connection, campaign, event.subject)
        player = players.create(connection, campaign, service.now(), subject=event.subject, visited=False)
        transaction = open_player(service, connection, player, lock=True)
        turn = transaction.decide(tasks.complete, task, present=False)
        transaction.save()
        times = tasks.times_done(task, transaction.state["rewards"])
        answer = {"extra": turn["extra"], "chances": turn["chances"], "times": times}
        connection.execute(update(shop_events).filter_by(**this).values(answer=answer))
        return answer

    return service.database.run(work)
