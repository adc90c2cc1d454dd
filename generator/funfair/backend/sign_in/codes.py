"""The six digits that prove an address: sending them within limits, and taking them back once."""

import logging
import secrets
import unicodedata

from sqlalchemy import Connection, delete, select, tuple_, update

from funfair.backend import limits, outbox
from funfair.backend.config import CampaignConfig, receivers
from funfair.backend.database import upsert
from funfair.backend.limits import HOUR
from funfair.backend.mail.codes import post_code
from funfair.backend.service import Service
from funfair.backend.sign_in.addresses import Address
from funfair.backend.sign_in.sessions import DAY
from funfair.backend.tables import sign_in_codes
from funfair.campaign.settings.sign_in import CODE_SECONDS, CODE_TRIES
from funfair.rules.turns import Refusal

# Codes to one inbox, as (most, in seconds). One network can't use up all that the inbox's owner may ask for.
FROM_A_NETWORK = ((5, HOUR), (10, DAY))
FROM_ANYWHERE = ((8, HOUR), (20, DAY))
# For how long the request that used a code can be sent again, should its answer be lost.
REPEAT_SECONDS = 120

_ROW = sign_in_codes.c
_log = logging.getLogger("funfair.backend")


def send(service: Service, connection: Connection, config: CampaignConfig, address: Address) -> None:
    """An inbox that has had its share gets none, and the caller is not told: that is its owner's business."""
    campaign, settings, now, limiter = config["id"], config["sign_in"], service.now(), service.limiter
    limiter.shared(connection, f"sign-in codes {campaign}", settings["codes_per_hour"], HOUR, now)
    for name, most, seconds in _inbox_tallies(service, campaign, address):
        if limiter.count(connection, name, seconds, now)[0] > most and not service.is_preview:
            return
    code, expires = f"{secrets.randbelow(10**6):06}", now + CODE_SECONDS
    if address.way == "email":
        post_code(connection, campaign, address.to, code, now, expires)
    else:
        _count_text(service, connection, config)
        about = {"phone": address.to, "code": code}
        event = {"type": "sign_in_code", "campaign": campaign, "at": now, "sign_in_code": about}
        outbox.post_urgent(connection, receivers(config, "sign_in_code"), event, expires)
    lapsed = select(_ROW.mark, _ROW.digest).where(_ROW.until <= now).with_for_update(skip_locked=True)
    connection.execute(delete(sign_in_codes).where(tuple_(_ROW.mark, _ROW.digest).in_(lapsed)))
    mark = _mark(service, campaign, address)
    _keep(connection, mark, _digest(service, mark, code), expires)


def use(
    service: Service, connection: Connection, config: CampaignConfig, address: Address, typed: str, key: str
) -> bool:
    """Whether it was right. A wrong try is counted, so the transaction must be committed either way.

    Any of the address's running codes will do, as mail comes late and out of order, and using one ends all.
    """
    campaign, now, limiter = config["id"], service.now(), service.limiter
    # Counted before the try, so that tries at once can't all slip under the limit.
    wrong = f"wrong sign-in codes {campaign}"
    limiter.shared(connection, wrong, CODE_TRIES * config["sign_in"]["codes_per_hour"], HOUR, now)
    mark = _mark(service, campaign, address)
    code = "".join(each for each in unicodedata.normalize("NFKC", typed) if each.isalnum())
    tried = update(sign_in_codes).where(_ROW.mark == mark, _ROW.until > now, _ROW.tries < CODE_TRIES)
    running = connection.scalars(tried.values(tries=_ROW.tries + 1).returning(_ROW.digest)).all()
    repeat = _digest(service, mark, f"{code} {key}")
    is_first = _digest(service, mark, code) in running
    if not is_first and repeat not in running:
        return False
    limits.forgive(connection, limiter.name(wrong), 1)
    if is_first:
        connection.execute(delete(sign_in_codes).filter_by(mark=mark))
        if key:
            _keep(connection, mark, repeat, now + REPEAT_SECONDS)
        limits.forgive(connection, limiter.name(f"sign-in codes {campaign}"), 1)
        # A text costs money even when it is wanted.
        for name, _, _ in _inbox_tallies(service, campaign, address) if address.way == "email" else ():
            limits.forgive(connection, name, 1)
    return True


def _inbox_tallies(service: Service, campaign: str, address: Address) -> list[tuple[str, int, int]]:
    what = f"inbox {campaign} {address.inbox}"
    here = [(service.limiter.name(f"{what} {span}"), most, span) for most, span in FROM_A_NETWORK]
    anywhere = [
        (service.sign("inbox", "", f"{what} {span}")[:32], most, span) for most, span in FROM_ANYWHERE
    ]
    return here + anywhere


def _count_text(service: Service, connection: Connection, config: CampaignConfig) -> None:
    most, now = config["sign_in"]["sms_per_day"], service.now()
    count, until = service.limiter.count(connection, f"texts {config['id']}", DAY, now)
    if count > most:
        raise Refusal("rate_limited", {"retry_after": until - now})
    if count == most:
        _log.warning("%s has reached its sms_per_day, so phones get no more sign-in codes.", config["id"])


def _keep(connection: Connection, mark: str, digest: str, until: int) -> None:
    fresh = {"until": until, "tries": 0}
    new = upsert(connection, sign_in_codes).values(mark=mark, digest=digest, **fresh)
    connection.execute(new.on_conflict_do_update(index_elements=["mark", "digest"], set_=fresh))


def _mark(service: Service, campaign: str, address: Address) -> str:
    # Not of the subject: a code proves the address that it went to, which is where vouchers will go.
    return service.sign("sign-in address", campaign, address.to.lower())[:32]


def _digest(service: Service, mark: str, code: str) -> str:
    return service.sign("sign-in code", "", f"{mark} {code}")[:32]
