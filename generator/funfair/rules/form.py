"""What a form accepts. The phone judges first, to be helpful, and the backend again, to be sure."""

from typing import NotRequired, TypedDict

TICKED = "yes"
FEWEST_DIGITS, MOST_DIGITS = 7, 15
DIGITS = "0123456789"
FIRST_BIRTH_YEAR = 1900
# NUL and its kin, and the marks that come along unseen with text copied from a contacts app.
UNSEEN = (
    (0, 0x1F),
    (0x7F, 0x9F),
    (0x61C, 0x61C),
    (0x200B, 0x200B),
    (0x200E, 0x200F),
    (0x202A, 0x202E),
    (0x2060, 0x2069),
    (0xD800, 0xDFFF),
    (0xFEFF, 0xFEFF),
    (0xFFFE, 0xFFFF),
)
SPACES = "\t\x0b\x0c\x85\xa0\u2007\u2028\u2029\u202f\u3000"
# A Japanese keyboard's dash key types a long-vowel mark.
DASHES = "\xad\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u2500\u30fc\ufe58\ufe63\uff70"
PHONE_PUNCTUATION = " -.()[]\xb7\u30fb\uff65" + DASHES
# What ends the sentence that a number or an address was copied from.
STOPS = " .,;:!?/\u060c\u061b\u06d4\u0964\u2026\u3001\uff64"
# The zero of each script whose keyboards have digits of their own. The other nine follow it.
ZEROS = [ord(zero) for zero in "٠۰߀०০੦૦୦௦౦೦൦෦๐໐༠၀႐០᠐"]


class Field(TypedDict):
    id: str
    type: str
    label: str
    required: bool
    min_length: int
    max_length: int
    options: list[str]
    text: str  # a consent's words
    country: NotRequired[str]  # left out unless named, so that older pages' hash of the fields still holds
    min_age: NotRequired[int]
    needed_with: NotRequired[list[str]]  # the other parts of an address that may be left out, but only whole


def judge(
    fields: list[Field], typed: dict[str, str], today: int = 0
) -> tuple[dict[str, str], dict[str, str]]:
    """The values as they are kept, and the faults, both by field id. Only a date of birth needs `today`."""
    values, faults = {field["id"]: tidy(field, typed.get(field["id"], "")) for field in fields}, {}
    for field in fields:
        value = values[field["id"]]
        found = fault(field, value, today)
        if not value and any(values[other] for other in field.get("needed_with", [])):
            found = "required"
        if found is not None:
            faults[field["id"]] = found
    return values, faults


def tidy(field: Field, typed: str) -> str:
    kind = field["type"]
    if kind in ("choice", "consent"):
        return typed
    lines = [_line(line) for line in typed.replace("\r\n", "\n").replace("\r", "\n").split("\n")]
    text = ("\n" if kind == "long_text" else " ").join(lines).strip(" \n")
    if kind == "phone":
        return _phone(text)
    if kind == "birth_date" and text:
        return "-".join([("0" + each if len(each) == 1 else each) for each in _numbers(text)])
    if kind == "email":
        name, at, domain = _narrow(text).rstrip(STOPS).rpartition("@")
        return name.strip(" ") + at + domain.strip(" ").lower() or text
    return text


def fault(field: Field, value: str, today: int) -> str | None:
    """What is wrong with a tidied value."""
    kind = field["type"]
    if not value:
        missing = {"choice": "choice", "consent": "consent"}.get(kind, "required")
        return missing if field["required"] else None
    if kind == "choice":
        return None if value in field["options"] else "choice"
    if kind == "consent":
        return None if value == TICKED else "consent"
    if kind == "birth_date":
        return _birth_fault(value, field.get("min_age", 0), today)
    if (kind == "email" and not _is_email(value)) or (kind == "phone" and not _is_phone(value)):
        return kind
    if len(value) > field["max_length"]:
        return "long"
    return "short" if len(value) < field["min_length"] else None


def without_trunk_zero(number: str) -> str:
    """The 0 in +44 (0)20 is only dialled from inside the country."""
    before, zero, after = number.partition("(0)")
    start = "".join([each for each in before if each not in PHONE_PUNCTUATION])
    code = start[1:] if start.startswith("+") else start.removeprefix("00")
    is_code = 1 <= len(code) <= 3 and all(each in DIGITS for each in code)
    return before + after if zero and is_code else number


def _numbers(date: str) -> list[str]:
    return _narrow(date).replace(" ", "").split("-")


def _birth_fault(value: str, min_age: int, today: int) -> str | None:
    parts = value.split("-")
    if [len(each) for each in parts] != [4, 2, 2] or not all(each in DIGITS for each in "".join(parts)):
        return "birth_date"
    year, month, day = [int(each) for each in parts]
    born = _day_number(year, month, day)
    exists = 1 <= month <= 12 and day >= 1 and born < _day_number(year, month + 1, 1)
    if not exists or year < FIRST_BIRTH_YEAR or born > today:
        return "birth_date"
    # In a year without 29 February, that birthday is on 1 March.
    return "young" if _day_number(year + min_age, month, day) > today else None


def _day_number(year: int, month: int, day: int) -> int:
    """From 1 January 1970. Years are counted from March, which puts a leap day last."""
    year, month = (year - 1, month + 9) if month < 3 else (year, month - 3)
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day - 719_469


def _phone(typed: str) -> str:
    number = ""
    for each in without_trunk_zero(_narrow(typed).rstrip(STOPS)):
        # A slash may follow an area code. After a whole number it starts a second one, so it stays.
        longest_code = 9 if number.startswith(("+", "00")) else 6
        if each not in PHONE_PUNCTUATION and (each != "/" or len(number) > longest_code):
            number += each
    return number or typed


def _line(typed: str) -> str:
    kept = [" " if each in SPACES else each for each in typed if each in SPACES or _is_seen(ord(each))]
    return "".join(kept).rstrip(" ")


def _is_seen(code: int) -> bool:
    return 0x20 <= code < 0x7F or not any(first <= code <= last for first, last in UNSEEN)


def _narrow(text: str) -> str:
    """Chinese keyboards type full-width digits and signs, and many others have digits of their own."""
    return "".join([each if each < "\x80" else _plain(each) for each in text])


def _plain(character: str) -> str:
    code = ord(character)
    if 0xFF01 <= code <= 0xFF5E:
        return chr(code - 0xFEE0)
    for zero in ZEROS:
        if zero <= code <= zero + 9:
            return DIGITS[code - zero]
    return "." if character in "\u3002\uff61" else character


def _is_phone(value: str) -> bool:
    digits = value.removeprefix("+")
    return FEWEST_DIGITS <= len(digits) <= MOST_DIGITS and all(each in DIGITS for each in digits)


def _is_email(value: str) -> bool:
    name, _, domain = value.partition("@")
    labels = domain.split(".")
    return (
        all(name.split("."))
        and not any(each in ' "(),:;<>[\\]' for each in name)
        and len(labels) > 1
        and len(labels[-1]) > 1
        and all(label and label[0] != "-" and label[-1] != "-" for label in labels)
        and all(each in "-." or each.isalnum() or ord(each) > 0x7F for each in domain)
    )
