"""The backend's verdict on a form. It knows more about addresses and numbers than a phone can download."""

import phonenumbers
from email_validator import EmailNotValidError, validate_email

from funfair.rules import form


def judge(
    fields: list[form.Field], typed: dict[str, str], today: int
) -> tuple[dict[str, str], dict[str, str]]:
    """Like `rules.form.judge`, with the same names for faults, so that any page has words for them."""
    values, faults = form.judge(fields, typed, today)
    for field in fields:
        name = field["id"]
        if values[name] and name not in faults:
            if kept := _kept(field, values[name]):
                values[name] = kept
            else:
                faults[name] = field["type"]
    return values, faults


def _kept(field: form.Field, value: str) -> str | None:
    if field["type"] == "email":
        return _address(value)
    return _number(value, field["country"]) if "country" in field else value


def _address(value: str) -> str | None:
    try:
        return validate_email(value, check_deliverability=False).normalized
    except EmailNotValidError:
        return None


def _number(value: str, country: str) -> str | None:
    try:
        number = phonenumbers.parse(value, country)
    except phonenumbers.NumberParseException:
        return None
    if not phonenumbers.is_valid_number(number):
        return None
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
