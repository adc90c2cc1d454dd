"""The shop's own server says that a player did something, such as buying."""

from pydantic import BaseModel, Field

from funfair.backend import answers, sent_gifts
from funfair.backend.routes import Call, route
from funfair.backend.signed_calls import SIGNED, Name, check_signature, run_once_for
from funfair.backend.transaction import Answer, PlayerTransaction
from funfair.rules import tasks
from funfair.rules.turns import Refusal

REFUSALS = "unauthorized not_started ended paused already_given key_reused"


class ShopEvent(BaseModel):
    id: Name = Field(description="Unique in the campaign, such as an order's number.")
    task: Name = Field(description="The id of a task of type `shop`.")
    subject: Name = Field(description="The `sub` of their JWT, or like `email:ann@example.com`.")


@route("POST", "shop", answers.Credit, check=check_signature, optional=SIGNED, refusals=REFUSALS)
def shop(call: Call, body: ShopEvent) -> Answer:
    """Rewards a shop task. The same `id` again gives the same answer, and nothing more."""

    def act(transaction: PlayerTransaction) -> Answer:
        task = transaction.config["tasks"].get(body.task)
        if task is None or task["type"] != "shop":
            raise Refusal("not_found", {"message": "The campaign has no shop task with this id."})
        turn = transaction.decide(tasks.complete, task, present=False)
        sent_gifts.note(transaction, turn, "shop")
        times = tasks.times_done(task, transaction.state["rewards"])
        return {"extra": turn["extra"], "chances": turn["chances"], "times": times}

    return run_once_for(call, body.id, body.task, body.subject, act)
