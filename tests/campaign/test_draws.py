import pytest

FAIR = """title: Fair
starts: 2030-11-01
ends: 2030-11-11
backend: {url: 'https://play.example.com'}
prizes:
  bike: {name: Bike, stock: 24}
  tea: {name: Tea}
draws:
  lucky:
    odds: {bike: moments, tea: 20%}
    periods:
      - {from: 2030-11-11, until: 2030-11-11, odds: {tea: 50%}}
    sure: {after: 5, prize: tea}
id: fair
pages:
  - {id: spin, type: wheel, draw: lucky}
  - {id: board, type: dice, cells: {3: {draw: {tea: 5%}}}}
"""


def test_a_period_may_repeat_its_draws_moments(folder):
    draw = folder.campaign(FAIR.replace("{tea: 50%}", "{tea: 50%, bike: Moments}")).draws["lucky"]
    assert draw.tables() == folder.campaign(FAIR).draws["lucky"].tables()


@pytest.mark.parametrize(
    ("old", "new", "line", "severity", "said"),
    [
        ("backend: {url: 'https://play.example.com'}", "#", 10, "error", "need a backend"),
        (", stock: 24", "", 10, "error", 'Add "stock" to the prize "bike"'),
        ("stock: 24", "stock: 100001", 10, "error", "limit for moments is 100,000"),
        ("ends: 2030-11-11", "#", 10, "error", 'Add "ends"'),
        ("{tea: 5%}", "{tea: moments}", 17, "error", '"tea" has no stock'),
        ("{tea: 50%}", "{tea: moments}", 12, "error", "not for a period"),
        ("bike: moments", "bike: momnets", 10, "error", 'Did you mean "moments"?'),
        ("draw: lucky", "draw: luky", 16, "error", 'Did you mean "lucky"?'),
        ("until: 2030-11-11", "until: 2030-11-09", 12, "error", "ends before it starts"),
        ("from: 2030-11-11, until: 2030-11-11, ", "", 12, "error", "has no dates"),
        ("{tea: 50%}", "{tea: 50%, bike: 51%}", 12, "error", "over 100%"),
        (
            "from: 2030-11-11, until: 2030-11-11",
            "from: 2031-11-11",
            12,
            "warning",
            "after the campaign's end",
        ),
        (
            "    sure",
            "      - {from: 2030-11-11 12:00, until: 2030-11-11, odds: {}}\n    sure",
            13,
            "warning",
            "never",
        ),
        ("draw: lucky", "draw: {tea: 1%}", 9, "warning", "Nothing uses"),
        ("{tea: 5%}", "{bike: 5%}", 6, "warning", "also given in another way"),
        ("stock: 24", "stock: 24, even_release: yes", 6, "warning", "spread the stock already"),
        ("stock: 24", "stock: 24, expires: 2030-11-05, fallback: tea", 6, "warning", "none can be won after"),
    ],
)
def test_each_slip_is_named_on_its_line(folder, old, new, line, severity, said):
    problems = folder.load(FAIR.replace(old, new)).problems
    assert [(each.line, each.severity) for each in problems if said in each.message] == [(line, severity)]


@pytest.mark.parametrize(
    ("times", "said"),
    [
        ("hours: 20:00-20:15", []),
        ("opens: 2030-11-11", []),
        ("closes: 2030-11-10", ["About 2 of the 24 winning moments", "This period never applies"]),
    ],
)
def test_moments_and_periods_that_come_while_their_pages_are_shut_are_warned_of(folder, times, said):
    found = folder.load(FAIR.replace("draw: lucky", f"draw: lucky, {times}")).problems
    assert [each.message[: len(start)] for each, start in zip(found, said, strict=True)] == said
