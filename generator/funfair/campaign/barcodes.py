"""The symbols in which a win is shown to a till, and what each can hold."""

import re
from collections.abc import Mapping
from typing import Literal, TypedDict

from funfair.campaign import qr
from funfair.reading.problems import quoted

Symbol = Literal["qr", "code128", "ean13"]

NAMES = {"qr": "A QR code", "code128": "Code 128", "ean13": "EAN-13"}
# What is still read from a phone that is 320 px wide.
MOST_CODE128, MOST_CODE128_DIGITS, MOST_QR_BYTES = 20, 40, 200
REFERENCE_LENGTH = 10
BARS_MARGIN = 11
_CODE128 = re.compile(rf"[ -~]{{1,{MOST_CODE128}}}|[0-9]{{1,{MOST_CODE128_DIGITS}}}")


class Pattern(TypedDict):
    rows: list[str]  # of 1 for dark and 0 for light. Bars are one row
    margin: int  # the blank border that scanners need, in dots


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


def of_win(symbol: str, win: str, code: str | None) -> Pattern | None:
    """With no code, it holds the win's id or its start. An older code may need a QR code."""
    text = code or (win if symbol == "qr" else win[:REFERENCE_LENGTH])
    return next((pattern(each, text) for each in (symbol, "qr") if not fault(each, text)), None)


def pattern(symbol: str, text: str) -> Pattern:
    # These are slow to load, and most campaigns have no barcode.
    import barcode
    import segno

    if symbol == "qr":
        # Without the mark of its encoding, scanners guess at anything but ASCII.
        code = segno.make_qr(text, error="m", encoding="utf-8", eci=not text.isascii())
        return {"rows": ["".join(map(str, row)) for row in code.matrix], "margin": qr.MARGIN}
    bars = barcode.get(symbol, text)
    if symbol == "code128" and text.startswith("99"):
        # The library takes these two digits for a needless change of code set, and drops them.
        bars._try_to_optimize = list
    return {"rows": bars.build(), "margin": BARS_MARGIN}


def example(symbol: str | None, prefix: str, number: int) -> str:
    """A code that is not real. GS1 keeps the numbers that begin with 952 for examples."""
    if symbol == "ean13":
        return f"952{number:09}" + check_digit(f"952{number:09}")
    return f"{prefix}-{number:06}"
