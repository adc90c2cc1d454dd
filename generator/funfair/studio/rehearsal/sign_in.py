"""Signing in with no mail server, gateway, host site or provider."""

import jwt
from sqlalchemy import select

from funfair.backend import outbox, tables
from funfair.backend.routes import Call, route
from funfair.backend.transaction import Answer
from funfair.campaign.settings.backend import Backend, Webhook
from funfair.campaign.settings.sign_in import SignIn

# The preview sends nothing, so what is posted to this stays in the outbox.
GATEWAY = Webhook.model_construct(url="http://gateway.invalid/", events=("sign_in_code",))
FOR_GOOD = 100_000  # days, as its clock can be set to any date


def rehearsed(backend: Backend, real: SignIn) -> Backend:
    """With the real one's codes, and open to anyone."""
    dropped = dict.fromkeys(("url", "oidc", "wechat", "public_key", "old_public_key"))
    sign_in = real.model_copy(update={"required": False, "session_days": FOR_GOOD, **dropped})
    return backend.model_copy(update={"sign_in": sign_in, "webhooks": (GATEWAY,) if real.phone else ()})


@route("POST", "rehearsal-sign-in", None)
def proofs(call: Call) -> Answer:
    """The last code that was sent, and a JWT such as the host site would make."""
    rows = tables.outbox.c
    latest = select(rows.event).where(rows.url.startswith(outbox.URGENT)).order_by(rows.id.desc()).limit(1)
    event = call.service.database.read(lambda connection: connection.scalar(latest)) or {}
    claims = {"sub": "rehearsal", "aud": call.campaign, "exp": call.service.now() + 60}
    return {
        "code": event.get("sign_in_code", event).get("code"),
        "jwt": jwt.encode(claims, call.service.key("sign-in", call.campaign)),
    }
