import json
from typing import Annotated

from pydantic import BaseModel, Field
from sqlalchemy import insert, select

from funfair.backend import answers, tables
from funfair.backend.contacts import judge
from funfair.backend.mail import vouchers
from funfair.backend.routes import Call, route
from funfair.backend.transaction import Answer, PlayerTransaction, open_player, run_once
from funfair.campaign.terms import Form
from funfair.rules.form import TICKED
from funfair.rules.turns import Refusal, needs_window
from funfair.rules.zones import day_of


class Submission(BaseModel):
    page: str
    rules: str = Field(
        description="The hash of the fields as they were shown. `GET state` has the current one."
    )
    fields: dict[str, str] = Field(description=f"By field id. A ticked consent is `{TICKED}`.")
    win: Annotated[str, Field(pattern="^[0-9a-f]{1,64}$")] | None = Field(
        None, description="The win to claim."
    )
    recovered: bool = Field(
        False, description="The win came by its private link, and may be another player's."
    )


REFUSALS = "not_started ended not_open paused stale already_sent invalid"


@route("POST", "forms", answers.Receipt, token=True, key=True, refusals=REFUSALS)
def submit(call: Call, body: Submission) -> Answer:
    """Stores a lead: once a player, or for a form that claims a prize, once a win."""

    def act(transaction: PlayerTransaction) -> Answer:
        form = transaction.config["forms"].get(body.page)
        if form is None or body.rules != form["rules"] or (body.win and not form["prizes"]):
            raise Refusal("stale")
        sender = _winner(transaction, form, body) if form["prizes"] else _entrant(transaction, body.page)
        values, faults = judge(
            form["fields"], body.fields, day_of(transaction.terms["zone"], transaction.now)
        )
        if faults:
            raise Refusal("invalid", {"fields": faults})
        _store(sender, form, body, values, by_link=sender is not transaction)
        vouchers.catch_up(call.service, sender.connection, sender.config, sender.player)
        if sender is not transaction:
            sender.save()
        return {"page": body.page, "claimed": body.win, **transaction.balance()}

    # The request's hash outlives erasure, and a plain hash of a phone number is easily undone.
    request = call.service.sign("forms", "", json.dumps(body.model_dump(), sort_keys=True))
    return run_once(call, "form", request, act)


def _entrant(transaction: PlayerTransaction, page: str) -> PlayerTransaction:
    if page in transaction.state["forms"]:
        raise Refusal("already_sent")
    transaction.needs_open(page)
    return transaction


def _winner(transaction: PlayerTransaction, form: Form, body: Submission) -> PlayerTransaction:
    """A claim is kept under the win's own player, where erasure will find it."""
    query = select(tables.wins).filter_by(campaign=transaction.config["id"], id=body.win or "")
    win = transaction.connection.execute(query).one_or_none()
    if win is None or win.prize not in form["prizes"]:
        raise Refusal("not_found")
    if win.player != transaction.player:
        if not body.recovered or win.test or transaction.is_test:
            raise Refusal("not_found")
        transaction = open_player(
            transaction.service, transaction.connection, win.player, lock=True, calling=False
        )
        # A raffle's win may have been passed on while this waited for the lock.
        if transaction.connection.execute(query).first() is None:
            raise Refusal("not_found")
    # One that was handed over at a counter must not be posted as well.
    if win.id in transaction.state["claims"] or win.redeemed_at is not None:
        raise Refusal("already_sent")
    # A prize can be claimed after the campaign's end, but only while its form is open.
    needs_window(transaction.terms, transaction.now, body.page, None)
    return transaction


def _store(
    sender: PlayerTransaction, form: Form, body: Submission, values: dict[str, str], by_link: bool
) -> None:
    consents = {
        field["id"]: {"text": field["text"], "given": values[field["id"]] == TICKED}
        for field in form["fields"]
        if field["type"] == "consent"
    }
    fields = {name: value for name, value in values.items() if name not in consents}
    lead = {"page": body.page, "win": body.win, "at": sender.now, "fields": fields, "consents": consents}
    whose = {"campaign": sender.config["id"], "player": sender.player, "test": sender.is_test}
    sender.connection.execute(insert(tables.leads), {**lead, **whose, "by_link": by_link})
    sender.post_webhook("lead", lead)
    if body.page not in sender.state["forms"]:
        sender.state["forms"].append(body.page)
    if body.win:
        sender.state["claims"].append(body.win)
