from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from funfair.campaign.terms import instant, offset_changes
from funfair.rules.zones import day_of, day_start


@pytest.mark.parametrize(
    "name", ["UTC", "Asia/Shanghai", "Europe/Berlin", "America/Santiago", "Australia/Lord_Howe"]
)
@pytest.mark.parametrize("year", [2025, 2069])
def test_every_midnight_is_where_the_zone_database_has_it(name, year):
    zone = offset_changes(name)
    first = (datetime(year, 1, 1) - datetime(1970, 1, 1)).days
    for day in range(first, first + 365):
        start, date = day_start(zone, day), (datetime(1970, 1, 1) + timedelta(day)).date()
        assert datetime.fromtimestamp(start, ZoneInfo(name)).date() == date
        assert datetime.fromtimestamp(start - 1, ZoneInfo(name)).date() == date - timedelta(1)
        assert day_of(zone, start) == day


def test_a_time_is_read_in_the_campaigns_zone():
    assert (
        instant(datetime(2030, 7, 1, 12), "Europe/Berlin") == datetime(2030, 7, 1, 10, tzinfo=UTC).timestamp()
    )
