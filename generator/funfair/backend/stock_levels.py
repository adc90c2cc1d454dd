"""What is left to give."""

from dataclasses import dataclass

from sqlalchemy import Connection

from funfair.backend import stock
from funfair.backend.codes import codes_left
from funfair.backend.config import CampaignConfig
from funfair.rules.prizes import is_in_wallet


@dataclass
class StockLevel:
    id: str
    name: str
    won: int
    stock: int | None
    codes: int | None  # not given yet
    on_offer: bool
    expired: bool

    @property
    def left(self) -> int | None:
        in_stock = None if self.stock is None else max(0, self.stock - self.won)
        return min((limit for limit in (in_stock, self.codes) if limit is not None), default=None)


def levels(connection: Connection, config: CampaignConfig, now: int) -> list[StockLevel]:
    won = {prize: row.won for prize, row in stock.totals(connection, config["id"]).items()}
    gone, expired = stock.gone(connection, config, now), stock.expired(config, now)
    # Points and cards come last, since an album would bury the prizes that cost money.
    listed = sorted(config["limits"].items(), key=lambda each: is_in_wallet(config["prizes"][each[0]]))
    return [
        StockLevel(
            prize,
            config["prizes"][prize]["name"],
            won.get(prize, 0),
            limits["stock"],
            codes_left.count(connection, config["id"], prize) if limits["has_codes"] else None,
            prize not in gone,
            prize in expired,
        )
        for prize, limits in listed
    ]
