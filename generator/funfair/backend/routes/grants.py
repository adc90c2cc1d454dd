"""A team's own server gives a player something, such as an apology or a bonus."""

from difflib import get_close_matches
from functools import partial
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field, model_validator

from funfair.backend import answers, sent_gifts
from funfair.backend.routes import Call, malformed, route
from funfair.backend.signed_calls import SIGNED, Name, check_signature, run_once_for
from funfair.backend.transaction import Answer, PlayerTransaction
from funfair.rules import turns
from funfair.rules.draws import CERTAIN
from funfair.rules.grants import Grant, Occasion
from funfair.rules.turns import Player, Refusal, Turn

REFUSALS = "unauthorized not_started ended paused gone key_reused"
GIFTS = ("prize", "points", "chances")
ANSWERED = ("extra", "chances", "points", "cards", "win", "wins", "instead_of")


def _no_truth_value(given: object) -> object:
    if isinstance(given, bool):
        raise ValueError("give a whole number")
    return given


Count = Annotated[int, BeforeValidator(_no_truth_value)]


class GrantEvent(BaseModel):
    id: Name = Field(description="Unique among the campaign's grants, such as a ticket's number.")
    subject: Name = Field(description="The `sub` of their JWT, or like `email:ann@example.com`.")
    prize: Name | None = Field(None, description="A prize's id. Its stock, limits and fallback apply.")
    points: Count | None = Field(None, ge=0, le=1_000_000)
    chances: Count | None = Field(None, ge=0, le=1000)

    @model_validator(mode="before")
    @classmethod
    def _no_misspelling(cls, given: object) -> object:
        """Other keys are passed over, but this would give a part of what was meant, and use up the id."""
        for key in given if isinstance(given, dict) else ():
            if key not in GIFTS and (meant := get_close_matches(key.lower()[:20], GIFTS, 1, 0.8)):
                raise ValueError(f"there is no key `{key[:20]}`: write `{meant[0]}`")
        return given


@route("POST", "grants", answers.Granted, check=check_signature, optional=SIGNED, refusals=REFUSALS)
def grant(call: Call, body: GrantEvent) -> Answer:
    """Gives all of a prize, points and chances, or nothing. The same `id` again gives the same answer."""
    if not (body.prize or body.points or body.chances):
        raise malformed("body", "Give a `prize`, `points` or `chances`")
    given: Grant = {
        "draw": [{"prize": body.prize, "odds": CERTAIN}] if body.prize else [],
        "points": body.points or 0,
        "chances": body.chances or 0,
    }

    def act(transaction: PlayerTransaction) -> Answer:
        if body.prize and body.prize not in transaction.config["prizes"]:
            raise Refusal("not_found", {"message": "The campaign has no prize with this id."})
        turn = transaction.decide(partial(_give, f"grant:{body.id}"), given, present=False)
        if turn["missed"]:
            raise Refusal(
                "gone", {"message": "This prize has run out, or they have had as many as they may."}
            )
        sent_gifts.note(transaction, turn, "grants")
        return {name: turn[name] for name in ANSWERED if name in turn}

    # One order may have both a shop call and a grant under its number.
    what = [body.prize, given["points"], given["chances"]]
    return run_once_for(call, f"grant\n{body.id}", what, body.subject, act)


def _give(place: str, grant: Grant, player: Player, occasion: Occasion) -> tuple[Player, Turn]:
    turns.needs_open(occasion)
    return turns.settle({"grants": [grant]}, place, player, occasion)
