"""What a new player may bring: a JWT from the host site, or a test link."""

import hmac
import re
from typing import Any

import jwt

from funfair.backend import keys
from funfair.backend.config import CampaignConfig, ways
from funfair.backend.service import Service
from funfair.rules.turns import Refusal

LEEWAY = 60  # seconds by which the host's clock may differ
# An `exp` in milliseconds, a common mistake in JavaScript, would never come.
LATEST_EXPIRY = 10**11
SUBJECT = re.compile("[^\x00-\x1f\ud800-\udfff]{1,255}")
# Times are judged in `subject_of`, by the clock that judges everything else.
CHECKS: Any = {
    "require": ["exp", "sub", "aud"],
    "verify_exp": False,
    "verify_nbf": False,
    "verify_iat": False,
    "verify_sub": False,
}


def subject_of(service: Service, config: CampaignConfig, token: str) -> str:
    """Who the host site says this is."""
    claims, now = _claims(service, config, token), service.now()
    expires, starts, subject = claims["exp"], claims.get("nbf", 0), claims["sub"]
    if not all(type(time) in (int, float) and time < LATEST_EXPIRY for time in (expires, starts)):
        raise _refused("its times are not in seconds since 1970")
    if not starts - LEEWAY <= now < expires + LEEWAY:
        raise _refused("it has expired, or is not valid yet")
    if type(subject) not in (str, int) or not SUBJECT.fullmatch(str(subject)):
        raise _refused('its "sub" is not text of 1 to 255 characters')
    way, colon, _ = str(subject).partition(":")
    if colon and way != "url" and way in ways(config):
        raise _refused(f'its "sub" begins with "{way}:", which is kept for that way of signing in')
    return str(subject)


def _claims(service: Service, config: CampaignConfig, token: str) -> dict[str, Any]:
    accepted = _accepted_keys(service, config)
    for algorithm, key in accepted:
        try:
            return jwt.decode(token.encode("ascii"), key, [algorithm], CHECKS, audience=config["id"])
        except jwt.MissingRequiredClaimError as error:
            raise _refused(f'it has no "{error.claim}"') from None
        except jwt.InvalidAudienceError:
            raise _refused('its "aud" is not the campaign\'s id') from None
        except (jwt.PyJWTError, ValueError, RecursionError):
            continue
    raise _refused(f"it is not signed with {accepted[0][0]} and this campaign's key")


def _accepted_keys(service: Service, config: CampaignConfig) -> list[tuple[str, str]]:
    """Each with its one algorithm, and the current one first."""
    access = config["gate"]
    if access["public_key"]:
        accepted = [(access["algorithm"], access["public_key"])]
    else:
        accepted = [("HS256", key["secret"]) for key in reversed(keys.valid(service, config, "sign-in"))]
    if old := access.get("old_public_key"):
        accepted.append((old["algorithm"], old["pem"]))
    return accepted


def _refused(why: str) -> Refusal:
    return Refusal("unauthorized", {"message": f"The JWT is refused: {why}.", "sign_in": True})


def sign_test_link(service: Service, campaign: str, until: int, key: str | None = None) -> str:
    """What a test link holds. With no key, as it is until all of a campaign's links are withdrawn."""
    signing = key or service.key("test-link", campaign)
    return f"{until}.{hmac.digest(signing.encode(), str(until).encode(), 'sha256').hex()[:32]}"
