from funfair.rules.zones import DAY, day_of, day_start

HOUR = 3600
SHANGHAI = [[0, 8 * HOUR]]
# Day 100 has no 00:00 to 00:59. Day 199 has 23:00 to 23:59 twice.
SANTIAGO = [[0, -4 * HOUR], [100 * DAY + 4 * HOUR, -3 * HOUR], [200 * DAY + 3 * HOUR, -4 * HOUR]]
# Day 200 has 00:00 to 00:59 twice.
HAVANA = [[0, -4 * HOUR], [200 * DAY + 5 * HOUR, -5 * HOUR]]


def test_the_day_changes_at_local_midnight():
    assert day_of(SHANGHAI, 16 * HOUR - 1) == 0
    assert day_of(SHANGHAI, 16 * HOUR) == 1
    assert day_start(SHANGHAI, 1) == 16 * HOUR


def test_a_day_with_no_midnight_starts_when_the_clocks_change():
    assert day_start(SANTIAGO, 100) == 100 * DAY + 4 * HOUR
    assert day_start(SANTIAGO, 101) == 101 * DAY + 3 * HOUR


def test_a_repeated_hour_does_not_repeat_a_day():
    assert day_start(SANTIAGO, 200) == 200 * DAY + 4 * HOUR
    assert day_start(HAVANA, 200) == 200 * DAY + 4 * HOUR


def test_each_day_starts_one_second_after_the_last_one_ends():
    for zone in (SHANGHAI, SANTIAGO, HAVANA):
        for day in [*range(98, 103), *range(198, 203), 30_000]:
            assert day_of(zone, day_start(zone, day)) == day
            assert day_of(zone, day_start(zone, day) - 1) == day - 1
