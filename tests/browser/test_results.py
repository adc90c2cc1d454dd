"""Every result is told, once, in its turn, and truly."""

import pytest
from playwright.sync_api import expect
from sqlalchemy import update

from funfair.backend import tables
from tests.browser.test_remote import LINE, change, lose_answers, roll
from tests.support.campaigns import BOARD, flat
from tests.support.phone import CLOSE, DIALOG, NEXT, PLAY

MOVING = {"reduced_motion": "no-preference"}
TWO_GAMES = """
title: Two
prizes: {tea: {name: Tea}, jam: {name: Jam}}
pages:
  - {id: first, type: wheel, draw: {tea: 100%}}
  - {id: second, type: wheel, draw: {jam: 100%}}
"""
# While `window.frozen` is set, a turn's animation never ends.
FREEZE = """{
  const set = setTimeout;
  window.setTimeout = (call, wait, ...rest) => (window.frozen && wait > 1000 && wait < 7000 ? 0 : set(call, wait, ...rest));
}"""


@pytest.fixture(params=["device", "backend"])
def either(request):
    return request.getfixturevalue("visit" if request.param == "device" else "visit_live")


def play(phone):
    """Up to the referee's decision."""
    count = len(phone.events("play"))
    phone.page.dispatch_event(PLAY, "click")
    phone.page.wait_for_function(f"() => events.filter((event) => event.name === 'play').length > {count}")


def play_both(phone):
    phone.page.wait_for_selector("[data-page=second]", state="attached")
    play(phone)
    phone.page.dispatch_event(NEXT, "click")
    phone.on("second")
    play(phone)


def read(phone, count):
    """The prizes of so many dialogs, after which there is none."""
    prizes = []
    for _ in range(count):
        prizes.append(phone.page.get_attribute("[data-prize]", "data-prize"))
        phone.page.dispatch_event(CLOSE, "click")
    expect(phone.page.locator(DIALOG)).to_have_count(0)
    return prizes


def cast(phone, face, *tickets):
    if hasattr(phone, "backend"):
        phone.backend.luck[:] = [face - 1, *tickets]
    else:
        phone.load_dice(face, *tickets)
    play(phone)


def test_two_games_in_a_row_show_both_wins(either):
    phone = either(TWO_GAMES, **MOVING)
    play_both(phone)
    phone.turn_over()
    assert len(phone.events("win")) == 1
    assert sorted(read(phone, 2)) == ["jam", "tea"]


def test_a_reload_shows_every_unseen_win_and_a_second_one_those_still_unread(either):
    phone = either(TWO_GAMES, script=FREEZE, **MOVING)
    phone.page.evaluate("window.frozen = true")
    play_both(phone)
    assert phone.reload().page.get_attribute("[data-prize]", "data-prize") == "tea"
    assert read(phone.reload(), 1) == ["jam"]
    assert read(phone.reload(), 0) == []


def test_a_win_waits_until_the_rules_have_been_read(visit):
    phone = visit(TWO_GAMES, **MOVING)
    play(phone)
    phone.page.click("[data-current] [data-action=rules]")
    phone.turn_over()
    assert phone.text(DIALOG).startswith("Rules")
    phone.page.click(CLOSE)
    assert read(phone, 1) == ["tea"]


def test_a_losing_turn_is_told_after_a_reload_once(either):
    phone = either(TWO_GAMES.replace("tea: 100%", "tea: 0.0001%"), script=FREEZE, **MOVING)
    phone.page.evaluate("window.frozen = true, luck.push(5)")
    if hasattr(phone, "backend"):
        phone.backend.luck[:] = [5]
    play(phone)
    assert "Not this time" in phone.reload().text(DIALOG)
    assert phone.reload().page.locator(DIALOG).count() == 0


@pytest.mark.parametrize(
    ("face", "words"), [(6, "No luck on your last turn"), (4, "earned you 2 extra chances")]
)
def test_a_roll_that_drew_nothing_is_mentioned_after_a_reload(visit, face, words):
    phone = visit(BOARD, at="2030-11-05T04:00:00Z", **MOVING)
    phone.page.clock.pause_at("2030-11-05T04:01:00Z")
    cast(phone, face)
    assert words in phone.reload().text("#mention")
    assert phone.page.locator(DIALOG).count() == 0
    assert phone.reload().text("#mention") == ""


def test_a_turn_that_was_promised_for_later_and_met_a_pause_says_so(visit_live, live):
    phone = visit_live()
    phone.page.context.set_offline(True)
    roll(phone, 2)
    assert "Your turn will be shown" in phone.text(LINE)
    change(live, update(tables.campaigns).values(paused=True))
    phone.page.context.set_offline(False)
    expect(phone.page.locator("#mention")).to_contain_text("you still have that chance")
    expect(phone.page.locator(LINE)).to_contain_text("paused")
    assert phone.chances == 3


def test_a_losing_turn_whose_answer_came_after_a_pause_began_is_shown(visit_live, live):
    phone = visit_live()
    lose_answers(phone)
    roll(phone, 3, 999_999)
    change(live, update(tables.campaigns).values(paused=True))
    phone.page.context.set_offline(False)
    expect(phone.page.locator(DIALOG)).to_contain_text("Not this time")


def test_a_paused_campaign_looks_paused_and_opens_again_by_itself(visit_live, live):
    phone = visit_live(opened=False, at="2030-11-05T04:00:00Z")
    change(live, update(tables.campaigns).values(paused=True))
    phone.open()
    expect(phone.page.locator("[data-refusal=paused]")).to_be_visible()
    expect(phone.page.locator(PLAY)).to_be_disabled()
    strip, bar = (phone.page.locator(part).bounding_box() for part in (LINE, "[data-current] .bar"))
    assert strip["y"] + strip["height"] <= bar["y"] + 10

    change(live, update(tables.campaigns).values(paused=False))
    phone.page.clock.fast_forward(13_000)
    expect(phone.page.locator(PLAY)).to_be_enabled()
    assert phone.text(LINE) == phone.text("[data-renewal]") == ""


def test_a_fallback_says_which_limit_it_is_for(either):
    phone = either(BOARD.replace("3: {draw", "6: {prize: mug}\n      3: {draw"))
    cast(phone, 3, 0)
    assert phone.page.locator(".instead").count() == 0 and read(phone, 1) == ["mug"]
    cast(phone, 3, 0)
    expect(phone.page.locator(DIALOG)).to_contain_text("already won your share of “A mug”")
    assert read(phone, 1) == ["coupon"]


def test_a_fallback_says_that_the_prize_has_run_out(visit_live, live):
    phone = visit_live(BOARD.replace("per_player: 1, fallback", "stock: 1, fallback"))
    live.player().play(3, 0)
    roll(phone, 3, 0)
    assert "“A mug” has run out" in phone.text(DIALOG)


def test_chances_are_shown_only_as_far_as_total_allows(either):
    tasks = "\ntasks: {daily: {type: check_in, name: Hello, chances: 5}}"
    phone = either("chances: {per_day: 3, total: 4}" + tasks + BOARD)
    phone.page.click("[data-current] [data-action=tasks]")
    assert phone.text("[data-task=daily] b") == "+1 chance"
    phone.page.click(CLOSE)
    cast(phone, 4)
    phone.turn_over()
    assert (phone.page.text_content("[data-bonus]"), phone.chances) == ("+1", 3)
    phone.page.click("[data-current] [data-action=tasks]")
    assert "already have all your chances" in phone.text(DIALOG) and "+" not in phone.text(DIALOG)


@pytest.mark.parametrize("where", ["its dialog", "My prizes"])
def test_an_open_phone_shows_a_shared_codes_reference_and_then_that_it_was_used(visit_live, live, where):
    phone = visit_live(at="2030-11-05T04:00:00Z")
    roll(phone, 2)
    [win] = live.rows(tables.wins)
    if where == "My prizes":
        phone.page.click(CLOSE)
        with phone.page.expect_response("**/state"):
            phone.page.click("[data-current] [data-action=prizes]")
    assert f"Reference {win.id[:10]}" in phone.text(DIALOG) and "0089" in phone.text(DIALOG)
    change(live, update(tables.wins).values(redeemed_at=win.at))
    phone.page.clock.fast_forward(13_000)
    expect(phone.page.locator(".prize[data-used]")).to_contain_text("Used at")
    change(live, update(tables.wins).values(redeemed_at=None))
    phone.page.clock.fast_forward(13_000)
    expect(phone.page.locator(".prize[data-used]")).to_have_count(0)
    assert phone.page.locator(".veil .prize").count() == 1


def test_a_hunt_that_was_finished_during_a_pause_is_rewarded_after_it(visit_live, live):
    spots = "[{id: s, name: S, x: 60, y: 60}]"
    phone = visit_live(
        f"title: T\nprizes: {{tea: {{name: Tea}}}}\n"
        f"pages: [{{id: town, type: map, image: a.png, hunt: {{prize: tea}}, spots: {spots}}}]",
        {"a.png": flat("green")},
        at="2030-11-05T04:00:00Z",
    )
    change(live, update(tables.campaigns).values(paused=True))
    phone.page.click("[data-spot=s]")
    expect(phone.page.locator(LINE)).to_contain_text("paused")
    phone.page.click(CLOSE)
    change(live, update(tables.campaigns).values(paused=False))
    phone.page.clock.fast_forward(11_000)
    assert read(phone, 1) == ["tea"]
