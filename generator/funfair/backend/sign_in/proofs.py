"""What a provider has vouched for, as a short-lived JWT of our own that `POST players` takes.

A provider's code works once. With this, a request for a token that was lost can be sent again.
"""

import jwt

from funfair.backend.service import Service
from funfair.backend.sign_in.members import Proven
from funfair.rules.turns import Refusal

LIFETIME = 300


def sign(service: Service, campaign: str, who: Proven) -> str:
    claims = {"sub": who.subject, "email": who.email, "exp": service.now() + LIFETIME}
    return jwt.encode(claims, service.key("proof", campaign), "HS256")


def read(service: Service, campaign: str, token: str) -> Proven | None:
    """None if it is not ours, and so may be the host site's."""
    try:
        key = service.key("proof", campaign)
        claims = jwt.decode(token.encode("ascii"), key, ["HS256"], {"verify_exp": False})
    except (jwt.PyJWTError, ValueError, RecursionError):
        return None
    if claims["exp"] <= service.now():
        raise Refusal("unauthorized", {"message": "The JWT is refused: it has expired.", "sign_in": True})
    return Proven(claims["sub"], claims["email"])


def refused(why: str) -> Refusal:
    return Refusal("unauthorized", {"message": f"The sign-in is refused: {why}.", "sign_in": True})
