from typing import Any

from pydantic import BaseModel, Field

from funfair.backend import answers, entries, games, offers
from funfair.backend.invitations import rewards
from funfair.backend.routes import Call, route
from funfair.backend.seen import Seen, count
from funfair.backend.transaction import Answer, PlayerTransaction, run_once
from funfair.campaign.terms import reward_hash
from funfair.rules import tasks, turns
from funfair.rules.turns import Refusal

ANY_TURN = "not_started ended not_open paused stale form_required"
AN_OFFER = "cannot_afford gone"
IN_A_ROUND = "round_over bad_input rules_failed"


class OnPage(BaseModel):
    page: str
    rules: str | None = None


class Play(OnPage):
    # Excluded, so that it is no part of what the key stands for.
    seen: Seen | None = Field(None, exclude=True, description="As for `POST views`.")


class Action(OnPage):
    round: str = Field(description="From `POST plays`, or from `rounds` in `GET state`.")
    input: Any = Field(description="Any JSON that the page's type takes, up to 16 kB and 16 levels.")


class Claim(BaseModel):
    id: str
    rules: str | None = None
    code: str | None = Field(None, description="For a task of type `code`, as the player typed it.")


@route("POST", "plays", answers.Turn, token=True, key=True, refusals=f"{ANY_TURN} no_chances rules_failed")
def play(call: Call, body: Play) -> Answer:
    """Spends a chance. If the page has a round open, it gives that round again and spends nothing."""

    firsts: list[bool] = []

    def act(transaction: PlayerTransaction) -> Answer:
        _check_page(transaction, body)
        if body.seen:
            count(transaction, body.seen)
        answer = games.play(transaction, body.page)
        firsts.append(rewards.note_play(transaction))
        return answer

    answer = run_once(call, "play", body.model_dump(), act)
    if any(firsts):
        rewards.give(call.service, call.player)
    return answer


@route("POST", "actions", answers.Turn, token=True, key=True, refusals=f"{ANY_TURN} {IN_A_ROUND}")
def action(call: Call, body: Action) -> Answer:
    """Gives one input to a round that is open. It spends no chance."""
    games.check_input(body.input)

    def act(transaction: PlayerTransaction) -> Answer:
        _check_page(transaction, body)
        return games.act(transaction, body.page, body.round, body.input)

    return run_once(call, "action", dict(body), act)


def _check_page(transaction: PlayerTransaction, body: OnPage) -> None:
    game = transaction.config["games"].get(body.page)
    if game is None:
        raise Refusal("stale" if body.rules else "not_found")
    if body.rules not in (None, game["rules"]):
        raise Refusal("stale")


@route(
    "POST",
    "rewards",
    answers.Turn,
    token=True,
    key=True,
    refusals=f"{ANY_TURN} already_given not_done bad_code code_used {AN_OFFER}",
)
def reward(call: Call, body: Claim) -> Answer:
    """Claims `hunt:<page>`, `door:<page>:<number>`, `offer:<page>:<offer>` or `task:<task>`."""

    def act(transaction: PlayerTransaction) -> Answer:
        if body.id.startswith(tasks.PREFIX):
            return _complete(transaction, body.id.removeprefix(tasks.PREFIX), body.code)
        found = transaction.config["rewards"].get(body.id)
        if found is None:
            raise Refusal("stale" if body.rules else "not_found")
        if body.rules not in (None, reward_hash(found, transaction.config["terms"])):
            raise Refusal("stale")
        return offers.take(transaction, found) if "price" in found else transaction.decide(turns.give, found)

    # Without a code, a key stands for what it did before there were any.
    request = body.model_dump(exclude={"code"} if body.code is None else None)
    with entries.counting_wrong_codes(call.service):
        return run_once(call, "reward", request, act)


def _complete(transaction: PlayerTransaction, name: str, code: str | None) -> Answer:
    task = transaction.config["tasks"].get(name)
    if task is None:
        raise Refusal("not_found")
    if task["type"] == "code":
        return entries.enter(transaction, task, code or "")
    is_unsent = task["page"] in transaction.config["forms"].keys() - transaction.state["forms"]
    # The phone's word is not enough for these.
    if task["type"] in ("shop", "invite") or is_unsent:
        raise Refusal("not_done")
    return transaction.decide(tasks.complete, task)
