"""The lists that can be exported, for the dashboard and the command alike."""

from collections.abc import Generator

from funfair.backend.config import CampaignConfig
from funfair.backend.dashboard import leaderboards, lists, moments, parcels, plays, sheets
from funfair.backend.database import Database

LISTS = {
    "winners": lists.winners,
    "leads": lists.leads,
    "parcels": parcels.exported,
    "to-post": parcels.still_to_post,
    "plays": plays.plays,
    "moments": moments.listed,
    "scores": leaderboards.exported,
}
FORMATS = {
    "csv": (sheets.as_csv, "text/csv"),
    "xlsx": (sheets.as_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


def chunks(
    database: Database, config: CampaignConfig, name: str, suffix: str
) -> Generator[bytes, None, None]:
    write, _ = FORMATS[suffix]
    with database.engine.connect() as connection:
        yield from write(LISTS[name](connection.execution_options(yield_per=1000), config))
