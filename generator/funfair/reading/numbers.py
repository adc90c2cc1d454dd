"""Counts, money, odds and durations, from what was typed. Nothing passes through a float."""

import re
from decimal import ROUND_HALF_UP, Decimal

from funfair.reading.problems import Mistake, quoted
from funfair.reading.words import plain
from funfair.rules.draws import CERTAIN

MAX_DURATION = 60_000

DECIMAL = r"[0-9]{1,9}(?:[.,][0-9]{1,20})?|\.[0-9]{1,20}"
GROUPED = r"[0-9]{1,9}|[1-9][0-9]{0,2}(?:[, _'][0-9]{3}){1,2}"
MILLISECONDS = {"ms": 1, "毫秒": 1, "s": 1000, "sec": 1000, "second": 1000, "seconds": 1000, "秒": 1000}
MILLISECONDS |= dict.fromkeys(("min", "minute", "minutes", "分钟"), 60_000)


def whole(typed: str) -> int:
    number = re.fullmatch(rf"([+-]?)({GROUPED})(?:\.00?)?", plain(typed))
    if not number:
        fix = "It can have nine digits at most." if typed.isdecimal() else "Write digits only, such as 3."
        raise Mistake(f"{quoted(typed)} is not a whole number that can be used here.", fix)
    return int(number[1] + re.sub(r"\D", "", number[2]))


def pixels(typed: str) -> int:
    """As a design tool gives them, such as 120.5 or 120px, to the nearest one."""
    bare = re.sub(r"(?i)(?<=[0-9]) ?(?:px|像素)$", "", plain(typed))
    if re.fullmatch(r"[+-]?[0-9]{1,9}\.(?![0-9]{3}$)[0-9]{1,20}", bare):
        return int(Decimal(bare).to_integral_value(ROUND_HALF_UP))
    try:
        return whole(bare)
    except Mistake:
        raise Mistake(f"{quoted(typed)} is not a number of pixels.", "Write one such as 120.") from None


def money(typed: str) -> Decimal:
    amount = re.sub(r"^[$¥€£₹₩] ?| ?[$¥€£元]$", "", plain(typed))
    if re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", amount):
        thousands, fraction = re.sub(r"\D", "", amount), amount.replace(",", ".") + "0"
        raise Mistake(
            f"{quoted(typed)} means different amounts in different countries.",
            f"Write {thousands} or {fraction}.",
        )
    if re.fullmatch(DECIMAL, amount):
        return Decimal(amount.replace(",", "."))
    if re.fullmatch(rf"(?:{GROUPED})(?:\.[0-9]{{1,4}})?", amount):
        return Decimal(re.sub(r"[^0-9.]", "", amount))
    raise Mistake(f"{quoted(typed)} is not an amount of money.", "Write a number such as 5 or 12.50.")


def odds(typed: str) -> int:
    """In millionths."""
    spelling = plain(typed)
    number = re.fullmatch(rf"({DECIMAL}) ?(%?)", spelling)
    if not spelling:
        raise Mistake("This prize has no odds.", "Write them like coupon: 20%.")
    if not number:
        raise Mistake(f"{quoted(typed)} is not a percentage.", "Write odds like 20% or 0.05%.")
    share = Decimal(number[1].replace(",", "."))
    if not number[2]:
        either = f" or {percent(int(share * CERTAIN))}" if 0 < share <= 1 else ""
        raise Mistake('Odds need their "%".', f"Did you mean {share}%{either}?")
    millionths = share * 10_000
    if millionths != int(millionths):
        raise Mistake("Odds take four decimals at most.", "The smallest step is 0.0001%.")
    if millionths > CERTAIN:
        raise Mistake(f"Odds of {share}% are over 100%.", "100% always wins.")
    return int(millionths)


def percent(millionths: int) -> str:
    return f"{Decimal(millionths).scaleb(-4).normalize():f}%"


def duration(typed: str, most: int = MAX_DURATION) -> int:
    """In milliseconds."""
    number = re.fullmatch(rf"({DECIMAL}) ?(\D*)", plain(typed).lower())
    if number and not number[2]:
        raise Mistake("A duration needs its unit.", f"Did you mean {number[1]}ms or {number[1]}s?")
    if not number or number[2] not in MILLISECONDS or re.search(",[0-9]{3}", number[1]):
        raise Mistake(f"{quoted(typed)} is not a duration.", "Write one like 200ms or 1.5s.")
    milliseconds = round(Decimal(number[1].replace(",", ".")) * MILLISECONDS[number[2]])
    if not 1 <= milliseconds <= most:
        raise Mistake(f"{quoted(typed)} is out of range.", f"Choose from 1ms to {most // 1000}s.")
    return milliseconds
