from funfair.rules.openings import is_open, next_edge, opening
from funfair.rules.zones import DAY

HOUR = 3600
# At 02:00 on day 10 the clocks go on to 03:00, and at 03:00 on day 20 back to 02:00.
ZONE = [[0, 0], [10 * DAY + 2 * HOUR, HOUR], [20 * DAY + 2 * HOUR, 0]]


def daily(first, after):
    return [{"starts": None, "ends": None, "hours": [int(first * HOUR), int(after * HOUR)]}]


def test_hours_shut_sharp_and_may_pass_midnight():
    found = [is_open(daily(22, 1), ZONE, second) for second in (22 * HOUR - 1, 22 * HOUR, DAY, DAY + HOUR)]
    assert found == [False, True, True, False]


def test_hours_that_the_clocks_skip_wait_a_day_and_those_that_they_repeat_come_twice():
    assert opening(daily(2, 2.5), ZONE, 10 * DAY) == 11 * DAY + HOUR
    assert opening(daily(2.5, 4), ZONE, 10 * DAY) == 10 * DAY + 2 * HOUR
    assert opening(daily(2, 2.5), ZONE, 20 * DAY) == 20 * DAY + HOUR
    assert opening(daily(2, 2.5), ZONE, 20 * DAY + HOUR + 1800) == 20 * DAY + 2 * HOUR


def test_nothing_opens_or_shuts_between_edges():
    windows = [{**daily(1.5, 2.5)[0], "starts": 9 * DAY + 2 * HOUR, "ends": 20 * DAY + 2 * HOUR + 600}]
    now, edge = 0, next_edge(windows, ZONE, 0)
    while edge is not None:
        assert len({is_open(windows, ZONE, second) for second in (now, (now + edge) // 2, edge - 1)}) == 1
        now, edge = edge, next_edge(windows, ZONE, edge)
    assert now == windows[0]["ends"] and opening(windows, ZONE, now) is None
