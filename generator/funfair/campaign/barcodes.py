"""The symbols in which a win is shown to a till, and what each can hold."""

import re
from collections.abc import Mapping
from typing import Literal

from funfair.reading.problems import quoted

Symbol = Literal["qr", "code128", "ean13"]

NAMES = {"qr": "A QR code", "code128": "Code 128", "ean13": "EAN-13"}
# A phone that is 320 px wide still gives each bar or dot two of its own pixels or more.
MOST_CODE128, MOST_CODE128_DIGITS, MOST_QR_BYTES = 20, 40, 200
_CODE128 = re.compile(rf"[ -~]{{1,{MOST_CODE128}}}|[0-9]{{1,{MOST_CODE128_DIGITS}}}")


def fault(symbol: str, code: str) -> str | None:
    """Why the symbol can't hold the code, as the end of a sentence."""
    if symbol == "qr":
        size = len(code.encode())
        return f"it has {size} bytes, and {MOST_QR_BYTES} fit on a phone" if size > MOST_QR_BYTES else None
    if symbol == "code128":
        if _CODE128.fullmatch(code):
            return None
        if odd := re.search(r"[^ -~]", code):
            return f"it has {quoted(odd[0])}, which is not ASCII"
        return (
            f"it has {len(code)} characters, and {MOST_CODE128} fit on a phone, "
            f"or {MOST_CODE128_DIGITS} digits"
        )
    if not re.fullmatch(r"[0-9]+", code):
        return "it must be 13 digits and nothing else"
    if len(code) == 12:
        return (
            f"it has 12 digits. With a check digit it is {code}{check_digit(code)}, "
            "unless a spreadsheet dropped a 0 at its start"
        )
    if len(code) != 13:
        return f"it has {len(code)} digits, not 13"
    due = check_digit(code[:12])
    return None if code[12] == due else f"its last digit, which checks the others, would be {due}"


def unfit(symbol: str | None, lines: Mapping[str, int]) -> str | None:
    """A sentence on the codes of a list that the symbol can't hold. `lines` has each one's line."""
    if symbol is None:
        return None
    bad = (code for code in lines if fault(symbol, code))
    if (first := next(bad, None)) is None:
        return None
    more = sum(1 for _ in bad)
    others = f" Nor can it hold {more:,} more of these codes." if more else ""
    return (
        f"{NAMES[symbol]} can't hold {quoted(first)} on line {lines[first]}: {fault(symbol, first)}.{others}"
    )


def check_digit(twelve: str) -> str:
    return str(-sum(int(digit) * (3 if place % 2 else 1) for place, digit in enumerate(twelve)) % 10)
