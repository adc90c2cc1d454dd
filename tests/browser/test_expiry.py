"""A prize past `expires`, on the phone's own referee."""

from tests.support.phone import DIALOG, PLAY

FAIR = """
title: Fair
timezone: Asia/Shanghai
prizes:
  tea: {name: Tea, expires: 2030-11-05, fallback: pen}
  jam: {name: Jam, expires: 2030-11-05}
  pen: {name: A pen}
pages: [{id: game, type: %s}]
"""
BOARD = FAIR % "dice, cells: {1: {prize: tea}, 2: {prize: jam}}"
BEFORE, AFTER = "2030-11-05T15:00:00Z", "2030-11-05T16:00:00Z"


def prizes_won(phone):
    return [win["prize"] for win in phone.record.get("wins", [])]


def test_an_expired_prize_gives_its_fallback_or_nothing(visit):
    for at, roll, won, words in (
        (BEFORE, 1, ["tea"], "Use by"),
        (AFTER, 1, ["pen"], "“Tea” has run out"),
        (AFTER, 2, [], "has run out"),
    ):
        phone = visit(BOARD, at=at)
        phone.roll(roll)
        assert prizes_won(phone) == won and words in phone.text(DIALOG)
        assert phone.page.locator(".square .gone:visible").count() == (2 if at == AFTER else 0)


def test_a_wheel_without_a_segment_for_the_fallback_still_announces_it(visit):
    phone = visit(FAIR % "wheel, draw: {tea: 100%}", at=AFTER)
    phone.page.click(PLAY)
    assert "A pen" in phone.text(DIALOG)
