from pydantic import BaseModel, Field
from sqlalchemy import Connection

from funfair.backend import answers
from funfair.backend.config import CampaignConfig, ways
from funfair.backend.routes import Call, malformed, route
from funfair.backend.sign_in import addresses, codes, sessions
from funfair.backend.sign_in.members import Proven
from funfair.backend.transaction import Answer, open_player
from funfair.backend.withdrawal import end_tokens
from funfair.campaign.settings.sign_in import CODE_SECONDS
from funfair.rules.turns import Refusal

WRONG = {"message": "The code is wrong, has expired, or has been used or tried too often.", "sign_in": True}
MOST_SIGNED_OUT = 50


class Contact(BaseModel):
    email: str | None = Field(None, max_length=320, description="One address is one player, in any case.")
    phone: str | None = Field(
        None, max_length=64, description="With a `+`, or as in the first of `countries`."
    )


@route("POST", "sign-in", answers.CodeSent, refusals="invalid rate_limited", status=202)
def send_code(call: Call, body: Contact) -> Answer:
    """Sends a code for `POST players`. The answer is the same whether or not the address is a player's."""

    def work(connection: Connection) -> None:
        config = call.service.config(connection, call.campaign)
        codes.send(call.service, connection, config, _address(config, body))

    call.service.database.run(work)
    return {"expires_in": CODE_SECONDS}


@route("POST", "sign-out", None, token=True)
def sign_out(call: Call) -> None:
    """Ends this token's session. The player's other devices stay signed in."""

    def work(connection: Connection) -> None:
        transaction = open_player(call.service, connection, call.token, lock=True)
        before = transaction.state.get("signed_out", [])
        ended = [each for each in before if not sessions.has_expired(each, transaction.now)]
        if call.token.session and len(ended) < MOST_SIGNED_OUT:
            transaction.state["signed_out"] = [*ended, call.token.session]
            transaction.save()
        elif transaction.subject is not None:
            # All of their devices may hold this very token.
            transaction.state.pop("signed_out", None)
            transaction.save()
            end_tokens(connection, [call.player], unseat=[])

    call.service.database.run(work)


def prove(call: Call, contact: Contact, code: str | None) -> Proven:
    """Uses up the code."""
    if code is None:
        raise malformed("body.code", "Give the code that `POST sign-in` sent")

    def work(connection: Connection) -> Proven | None:
        config = call.service.config(connection, call.campaign)
        address, key = _address(config, contact), call.headers.get("idempotency-key", "")
        if not codes.use(call.service, connection, config, address, code, key):
            return None
        return Proven(address.subject, address.to if address.way == "email" else None)

    if (who := call.service.database.run(work)) is None:
        raise Refusal("unauthorized", WRONG)
    return who


def _address(config: CampaignConfig, contact: Contact) -> addresses.Address:
    if (contact.email is None) == (contact.phone is None):
        raise malformed("body", "Give either `email` or `phone`")
    way = "phone" if contact.email is None else "email"
    if way not in ways(config):
        raise malformed(f"body.{way}", "This campaign has no such way to sign in")
    return addresses.read(config["sign_in"], way, contact.email or contact.phone or "")
