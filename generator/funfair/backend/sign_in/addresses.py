"""An e-mail address or a phone number, as it was typed and as it names a player."""

import unicodedata
from typing import NamedTuple

import phonenumbers
from email_validator import EmailNotValidError, validate_email
from phonenumbers import PhoneNumberType

from funfair.backend.config import CampaignConfig, ways
from funfair.backend.sign_in.config import SignInConfig
from funfair.rules.turns import Refusal

DEAR = (PhoneNumberType.PREMIUM_RATE, PhoneNumberType.SHARED_COST)


class Address(NamedTuple):
    way: str  # email or phone
    to: str  # where a code goes
    subject: str
    inbox: str  # the same for all spellings that may reach one person


def read(settings: SignInConfig, way: str, typed: str) -> Address:
    # A Chinese keyboard gives full-width signs, and a pasted number may have marks of direction.
    shown = "".join(each for each in typed if unicodedata.category(each) != "Cf")
    plain = unicodedata.normalize("NFKC", shown).strip()
    return _email(settings, plain) if way == "email" else _phone(settings, plain)


def spelt(config: CampaignConfig, subject: str) -> str:
    """As signing in would give it, for a subject that a team has written. Any other stays as it is."""
    address = within(config, subject)
    return address.subject if address else subject


def within(config: CampaignConfig, subject: str) -> Address | None:
    """The address that a subject names, if it is one that the campaign's players sign in with."""
    way, colon, typed = subject.partition(":")
    if not (colon and way in ("email", "phone") and way in ways(config)):
        return None
    try:
        return read({**config["sign_in"], "allow_domains": [], "block_domains": []}, way, typed)
    except Refusal:
        return None


def _email(settings: SignInConfig, typed: str) -> Address:
    try:
        found = validate_email(typed, allow_smtputf8=False, test_environment=True)
    except EmailNotValidError:
        raise _invalid("email", "email") from None
    name, domain = found.local_part.lower(), found.ascii_domain

    def is_among(domains: list[str]) -> bool:
        return any(f".{domain}".endswith(f".{each}") for each in domains)

    allowed = settings["allow_domains"]
    if is_among(settings["block_domains"]) or (allowed and not is_among(allowed)):
        raise _invalid("email", "domain")
    untagged = name.partition("+")[0] or name
    subject = f"email:{untagged if settings['ignore_plus_tags'] else name}@{domain}"
    return Address("email", f"{found.local_part}@{domain}", subject, f"{untagged.replace('.', '')}@{domain}")


def _phone(settings: SignInConfig, typed: str) -> Address:
    countries = settings["countries"]
    try:
        number = phonenumbers.parse(typed, countries[0] if countries else None)
    except phonenumbers.NumberParseException:
        raise _invalid("phone", "phone") from None
    # Only its length is judged: new ranges come into use sooner than the library hears of them.
    is_whole = (
        phonenumbers.is_possible_number_with_reason(number) == phonenumbers.ValidationResult.IS_POSSIBLE
    )
    if not is_whole or phonenumbers.number_type(number) in DEAR:
        raise _invalid("phone", "phone")
    region = phonenumbers.region_code_for_number(number)
    regions = [region] if region else phonenumbers.region_codes_for_country_code(number.country_code or 0)
    if countries and not set(regions) & set(countries):
        raise _invalid("phone", "country")
    text = phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
    return Address("phone", text, f"phone:{text}", text)


def _invalid(field: str, fault: str) -> Refusal:
    return Refusal("invalid", {"fields": {field: fault}})
