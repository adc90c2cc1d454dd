"""A screen in a shop, which one shopper after another plays on."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from funfair.campaign.schema import Finding, Findings, Kind
from funfair.campaign.values import Model
from funfair.reading import numbers
from funfair.reading.problems import Mistake, quoted

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign

SHORTEST_IDLE, BRIEF_IDLE, LONGEST_IDLE = 1000, 10_000, 1_800_000


def _idle(typed: str, folder: Path) -> int:
    if typed.lower() in ("yes", "no", "true", "false", "on", "off"):
        cause = f"{quoted(typed)} does not say how long the screen waits."
        raise Mistake(cause, 'Write "kiosk: {idle: 30s}". For no kiosk, take the key out.')
    try:
        milliseconds = numbers.duration(typed, LONGEST_IDLE)
    except Mistake:
        cause = f"{quoted(typed)} is not a time from 1s to 30min."
        raise Mistake(cause, "Write one with its unit, like 30s or 2min.") from None
    if milliseconds < SHORTEST_IDLE:
        raise Mistake(f"{quoted(typed)} is less than a second.", "Write one like 30s or 2min.")
    return milliseconds


class Kiosk(Model):
    """A shop's screen that starts afresh for each shopper. It applies where the address has `?kiosk`."""

    bare_text = "idle"

    idle: Annotated[int, Kind("duration", _idle)] = 30_000
    """How long without a touch before it starts afresh. Twice that while a prize is still to be scanned."""

    def check_idle(self, campaign: "Campaign") -> Findings:
        if self.idle < BRIEF_IDLE:
            cause = "The screen would start afresh while a shopper is still reading it."
            yield Finding(("idle",), cause, "Give at least 10s.", "warning")


def kiosk_findings(campaign: "Campaign") -> Findings:
    if campaign.kiosk is None:
        return
    if campaign.backend is None:
        cause = "Without a backend no device can be enrolled, so any browser with no saved play is a kiosk."
        yield Finding(("kiosk",), cause, 'Add "backend" if the prizes cost money.', "warning")
        return
    for name, prize in campaign.prizes.items():
        is_capped = prize.stock is not None or prize.per_day or prize.codes
        if prize.per_player and not is_capped and not prize.is_in_wallet:
            cause = "On a kiosk a shopper can start afresh as a new player, and win this again."
            fix = 'Give it "stock" or "per_day" too.'
            yield Finding(("prizes", name, "per_player"), cause, fix, "warning")
