import pytest

from funfair.reading.hours import DailyHours, hours
from funfair.reading.problems import Mistake

DATED = "title: Fair\nstarts: 2030-12-01\nends: 2030-12-24\npages:\n"


@pytest.mark.parametrize(
    "typed", ["20:00-21:30", "20.00 – 21.30", "２０：００～２１：３０", "8pm to 9:30 PM", "8-9:30pm"]
)
def test_hours_read_alike_however_they_are_typed(typed):
    assert hours(typed) == DailyHours(72_000, 77_400)


@pytest.mark.parametrize(
    "typed", ["20:00", "9-5", "20:00-20:00", "20:00-25:00", "9:00-12:00, 14:00-17:00", ""]
)
def test_hours_that_are_unclear_are_refused(typed):
    with pytest.raises(Mistake):
        hours(typed)


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ("opens: 2030-12-25", "the campaign has ended by then"),
        ("closes: 2030-11-30", "it closes before the campaign starts"),
        ("opens: 2030-12-09, closes: 2030-12-08", "it closes before it opens"),
        ("opens: 2030-12-24 21:00, hours: 20:00-20:15", "its hours don't come between its dates"),
    ],
)
def test_a_page_that_is_never_open_gets_a_warning(folder, keys, why):
    problem = folder.problem(DATED + f"  - {{id: a, type: cover, {keys}}}")
    assert (problem.line, problem.severity) == (5, "warning")
    assert problem.message.startswith(f'The page "a" is never open: {why}')


def test_doors_that_never_open_and_the_pages_behind_them_get_warnings(folder):
    found = folder.problems(
        DATED
        + "  - id: days\n    type: calendar\n    doors:\n"
        + "      - {date: 2030-12-01, page: a}\n      - {date: 2030-12-25, body: Late}\n"
        + "  - {id: a, type: text, body: Hi, opens: 2030-12-02}"
    )
    assert [(line, message.partition(":")[0]) for line, _, message in found] == [
        (9, "This door never opens"),
        (10, 'The page "a" is never open'),
    ]


def test_a_calendar_holds_31_doors(folder):
    doors = ", ".join(["{date: 2030-12-01, body: Hi}"] * 32)
    assert "31" in folder.problem(DATED + f"  - {{id: days, type: calendar, doors: [{doors}]}}").message


def test_doors_that_keep_last_years_dates_are_warned_of(folder):
    doors = "[{date: 2029-12-01, body: Hi}, {date: 2029-12-02, body: Ho}]"
    text = DATED + f"  - {{id: days, type: calendar, catch_up: yes, doors: {doors}}}"
    assert "Every door is open from the first day, 2030-12-01" in folder.problem(text).message
    assert not folder.load(text.replace("2029", "2030")).problems
