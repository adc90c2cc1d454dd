"""A storm's size and campaign, and what it leaves for the audit."""

import time
from collections import Counter
from dataclasses import dataclass, field

from tests.stress import rig
from tests.support import campaigns

CHANCES = 10


@dataclass(frozen=True)
class Size:
    plays: int
    clients: int  # outside the rush
    workers: int
    patience: float  # in seconds
    webhook_patience: float = 0
    pace: float = 1  # by which a page's waits are multiplied
    # A few hundred taps are past capacity only if the database stalls under them.
    stalls: bool = False

    @property
    def limits(self):
        """Each but the phone is drawn in 18% of plays. So the mugs run out among the faults, and the rest in the rush."""
        percent = {"mug": 4, "voucher": 10, "ticket": 9, "daily": 8, "card": 9.5}
        return {"phone": 3} | {prize: int(self.plays * share / 100) + 1 for prize, share in percent.items()}


@dataclass
class Record:
    """What the clients saw, and what the database held afterwards. A play is a player and a key."""

    size: Size
    heard: dict = field(default_factory=dict)  # by play: each (status, body)
    asked: dict = field(default_factory=dict)  # by play: its body
    times: dict = field(default_factory=dict)  # by play: when it was first sent, and first answered
    retried: Counter = field(default_factory=Counter)  # by the latest fault, and what was wrong
    rush: int = 0  # taps
    exit_status: int | None = None  # of the backend that was restarted
    unanswered: set = field(
        default_factory=set
    )  # plays that it carried out, though their clients waited in vain
    tables: dict = field(default_factory=dict)
    delivered: list = field(default_factory=list)
    recovered: bool = False
    seconds: float = 0


def campaign(folder, limits, webhook):
    draw = "{draw: {phone: 10%, mug: 18%, voucher: 18%, ticket: 18%, daily: 18%, card: 18%}}"
    # It is about noon there, so no day ends during the storm.
    text = f"""
    id: fair
    title: Stress
    timezone: Etc/GMT{time.gmtime().tm_hour - 12:+}
    chances: {{per_day: {CHANCES}, total: {CHANCES}}}
    backend: {{url: 'http://127.0.0.1:1', webhooks: '{webhook}', {rig.LIMITS}}}
    prizes:
      phone: {{name: Phone, stock: {limits["phone"]}, per_player: 1}}
      mug: {{name: Mug, stock: {limits["mug"]}, fallback: sticker}}
      voucher: {{name: Voucher, codes: voucher.txt}}
      ticket: {{name: Ticket, stock: {limits["ticket"]}, codes: ticket.txt}}
      daily: {{name: Daily, per_day: {limits["daily"]}}}
      card: {{name: Card, per_day: {limits["card"]}, codes: card.txt}}
      sticker: {{name: Sticker, per_player: 1}}
    pages:
      - {{id: board, type: dice, columns: 3, rows: 3, cells: {{{", ".join(f"{cell}: {draw}" for cell in range(8))}}}}}
    """
    codes = {"voucher": limits["voucher"], "ticket": 2 * limits["ticket"], "card": 2 * limits["card"]}
    files = {
        f"{prize}.txt": "".join(f"{prize}{n:06}\n" for n in range(count)) for prize, count in codes.items()
    }
    return campaigns.write(folder, text, files)
