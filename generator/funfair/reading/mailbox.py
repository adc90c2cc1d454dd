"""An e-mail address, with or without a name before it."""

import re
from typing import NamedTuple

from funfair.reading import words
from funfair.reading.problems import Mistake, quoted

LONGEST_NAME, LONGEST_ADDRESS = 100, 254
_ATOM, _LABEL = r"[A-Za-z0-9!#$%&'*+/=?^_`{|}~-]+", r"[^\W_](?:[\w-]*[^\W_])?"
_ADDRESS = re.compile(rf"(?:mailto:)?({_ATOM}(?:\.{_ATOM})*)@({_LABEL}(?:\.{_LABEL})*)")
_SIGNS = str.maketrans("＜＞＠", "<>@")


class Mailbox(NamedTuple):
    name: str
    address: str


def parts(text: str) -> Mailbox:
    """The name needs no quotes, whatever it holds."""
    name, bracket, address = text.translate(_SIGNS).strip().rpartition("<")
    address = address.removesuffix(">").strip() if bracket else address
    fix = 'Write one, like "Autumn Fair <fair@example.com>".'
    found = _ADDRESS.fullmatch(address) if len(address) <= LONGEST_ADDRESS else None
    if found is None or "<" in name or "\n" in name or "\r" in name:
        raise Mistake(f"{quoted(text)} is not an e-mail address.", fix)
    name = " ".join(name.strip().strip('"“”').split())
    if len(name) > LONGEST_NAME:
        raise Mistake(f"The name before an address can have {LONGEST_NAME} characters.", "Shorten it.")
    try:
        return Mailbox(name, f"{found[1]}@{found[2].encode('idna').decode()}")
    except UnicodeError:
        raise Mistake(f"{quoted(found[2])} is not a domain.", fix) from None


def read(typed: str) -> str:
    text = words.text(typed)
    parts(text)
    return text
