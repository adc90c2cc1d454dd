from sqlalchemy import Connection, select

from funfair.backend import answers
from funfair.backend.routes import Call, route
from funfair.backend.tables import wins
from funfair.campaign import barcodes
from funfair.rules.turns import Refusal


@route("GET", "barcodes/{win}", answers.Barcode, refusals="rate_limited")
def barcode(call: Call) -> barcodes.Pattern:
    """Gives the barcode of a win whose prize has one. Like the win itself, it needs no token."""
    service, wanted = call.service, select(wins).filter_by(campaign=call.campaign, id=call.name)

    def work(connection: Connection) -> tuple[str, str | None]:
        config, win = service.config(connection, call.campaign), connection.execute(wanted).first()
        if win is None or win.prize not in config.get("barcodes", {}):
            raise Refusal("not_found")
        # A QR code takes as long to draw as several plays.
        most = config["gate"]["plays_per_minute"] and max(1, config["gate"]["plays_per_minute"] // 5)
        service.limiter.per_minute(f"barcodes {call.campaign}", most, service.now())
        return config["barcodes"][win.prize], win.code

    symbol, code = service.database.read(work)
    if (pattern := barcodes.of_win(symbol, call.name, code)) is None:
        raise Refusal("not_found")
    return pattern
