"""What every game of skill shares, on both referees."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_remote_identity import signed
from tests.browser.test_rounds import pause
from tests.support.phone import DIALOG, PLAY
from tests.support.skill import CAMPAIGN, presses

# The lesson, the countdown and the pauses between retries pass ten times as fast.
HASTE = "{ const wait = setTimeout; window.setTimeout = (f, ms) => wait(f, ms < 3001 ? ms / 10 : ms); }"
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(autouse=True)
def own_types(monkeypatch):
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")


def reaches(phone, phase):
    phone.page.wait_for_selector(f"[data-current][data-phase={phase}]:not([data-turn])", state="attached")


def play(phone, keys=""):
    phone.page.click(PLAY)
    reaches(phone, "playing")
    phone.page.keyboard.type(keys)


def shows(phone, text):
    expect(phone.page.locator("output")).to_have_text(text)


def clock(phone):
    record = phone.record
    return record.get("account", record)["progress"]["game"]["clock"]


def lose_answers(phone, route_name):
    """They reach the backend. Gives the way to mend the line."""
    pattern = f"**/v1/fair/{route_name}"
    phone.page.route(pattern, lambda route: (route.fetch(), route.abort()))
    return lambda: phone.page.unroute_all(behavior="ignoreErrors")


@pytest.mark.parametrize("referee", ["visit", "visit_live"])
def test_a_round_pauses_for_back_a_hidden_tab_and_a_reload_and_ends_in_its_tier_and_a_best(request, referee):
    open_it = request.getfixturevalue(referee)
    phone = open_it(CAMPAIGN + "milestones: {1: {prize: pen}}", presses(), script=HASTE)
    page = phone.page
    play(phone, "1921")
    shows(phone, "[1, 2, 1]")
    assert (phone.record["lessons"], page.locator(DIALOG).count()) == (["game"], 0)
    assert (phone.text("[data-score]"), page.get_attribute(".skill-combo", "data-combo")) == ("4", "3")

    page.go_back()
    reaches(phone, "paused")
    first = clock(phone)
    play(phone)
    page.evaluate(HIDE, True)
    reaches(phone, "paused")
    expect(phone.reload().page.locator(f"{DIALOG} [data-prize=pen]")).to_be_visible()
    page.keyboard.press("Escape")
    play(phone)
    other = open_it(beside=phone)
    play(other)
    reaches(phone, "paused")
    assert 0 < first < clock(phone)
    other.page.close()

    play(phone, "e")
    reaches(phone, "result")
    result = "Well played! 4 Your best 4 For reaching 1 10 points 1 more to reach: A lucky draw"
    assert (phone.text(".skill-result"), phone.text("[data-points]"), phone.chances) == (result, "10", 2)
    play(phone, "333e")
    expect(page.locator(f"{DIALOG} [data-prize=mug]")).to_be_visible()
    assert phone.text(".skill-result").startswith("New record! 9 Your best 9")
    expect(phone.reload().page.locator(".skill-best")).to_have_attribute("data-best", "9")
    assert phone.chances == 1


def test_lost_answers_and_a_pause_lose_no_input_and_repeat_none(visit_live, live):
    phone = visit_live(CAMPAIGN, presses(), script=HASTE)
    mend = lose_answers(phone, "plays")
    phone.page.click(PLAY)
    reaches_backend = phone.page.locator("#refusal:not(:empty)")
    expect(reaches_backend).to_be_visible()
    mend()
    reaches(phone.reload(), "paused")

    play(phone)
    phone.page.context.set_offline(True)
    phone.page.keyboard.type("123")
    expect(reaches_backend).to_be_visible()
    phone.page.context.set_offline(False)
    shows(phone, "[1, 2, 3]")

    pause(live, True)
    with phone.page.expect_response(lambda answer: "actions" in answer.url and not answer.ok):
        phone.page.keyboard.type("2")
    pause(live, False)
    phone.page.evaluate(HIDE, False)
    shows(phone, "[1, 2, 3, 2]")

    mend = lose_answers(phone, "actions")
    phone.page.keyboard.type("1")
    expect(reaches_backend).to_be_visible()
    phone.page.keyboard.type("e")
    phone.page.wait_for_selector("[data-phase=counting]")
    mend()
    expect(phone.reload().page.locator(f"{DIALOG} [data-prize=mug]")).to_be_visible()
    assert (phone.text("[data-result-score]"), phone.chances) == ("9", 2)


def test_a_round_from_another_phone_can_only_be_ended_and_an_abandoned_one_expires(visit_live, live):
    phone = visit_live(CAMPAIGN, presses(), script=HASTE)
    play(phone)
    phone.page.goto(phone.host.url + "404")
    record = phone.record
    # The same player on a phone that has not heard of the round.
    phone.store({**record, "account": {"token": record["account"]["token"]}})
    reaches(phone.open(), "elsewhere")
    phone.page.click("[data-action=abandon]")
    reaches(phone, "result")
    assert (phone.text("[data-result-score]"), phone.chances) == ("0", 2)

    play(phone)
    now = live.service.clock()
    live.service.clock = lambda: now + 602
    phone.page.keyboard.type("1")
    reaches(phone, "idle")
    expect(phone.page.locator("#mention")).to_contain_text("expired")
    assert phone.chances == 1


def test_a_game_whose_time_runs_on_goes_straight_on_after_a_reload_until_it_expires(visit):
    phone = visit(CAMPAIGN, presses(pauses=False), script=HASTE)
    play(phone, "2")
    shows(phone, "[2]")
    reaches(phone.reload(), "playing")
    phone.page.context.add_init_script("{ const now = Date.now; Date.now = () => now() + 700000; }")
    reaches(phone.reload(), "idle")
    assert (phone.chances, phone.record["rounds"]) == (2, {})


def test_a_tap_before_python_starts_one_round_which_outlasts_the_campaigns_end(visit):
    phone = visit(CAMPAIGN + "ends: 2030-05-01 02:00", presses(), script=HASTE, opened=False)
    release = phone.hold_scripts()
    phone.open_without_waiting()
    phone.page.click(PLAY)
    release()
    reaches(phone, "playing")
    phone.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 120000; }")
    phone.page.keyboard.type("2")
    expect(phone.page.locator("html")).to_have_attribute("data-season", "ended")
    expect(phone.page.locator("[data-score]")).to_be_visible()
    phone.page.keyboard.type("e")
    expect(phone.page.locator("[data-result-score]")).to_have_text("2")
    assert phone.record["purse"]["plays"] == 1


def test_a_result_outlasts_its_pages_closing_and_its_best_and_rank_follow_a_sign_in(visit_live, live):
    live.set_time("2030-11-05T23:58:00Z")
    pages = "[{id: game, type: presses, leaderboard: day, hours: '23:00-23:59'}]"
    campaign = f"title: Quick\nchances: {{per_day: 3}}\npages: {pages}"
    phone = visit_live(campaign, presses(), script=HASTE)

    def wait(seconds):
        live.time += seconds
        skip = "ms => { const now = performance.now.bind(performance); performance.now = () => now() + ms; }"
        phone.page.evaluate(skip, 1000 * seconds)

    play(phone, "3e")
    reaches(phone, "result")
    phone.open("#jwt=" + signed(live, "ann"))
    expect(phone.page.locator(".skill-best")).to_have_attribute("data-best", "3")
    play(phone)
    wait(70)
    phone.page.keyboard.type("2e")
    reaches(phone, "result")
    phone.page.evaluate(HIDE, False)
    phone.page.wait_for_timeout(500)
    phone.page.click("[data-rank-of] [data-action=leaderboard]", timeout=2000)
    expect(phone.page.locator(".ranks-own .ranks-score")).to_have_text("3")
    wait(60)
    expect(phone.page.locator(DIALOG).get_by_text("No scores yet")).to_be_visible(timeout=10_000)


def test_a_milestone_that_waited_for_the_round_lets_its_result_be_read_first(visit):
    phone = visit(CAMPAIGN + "milestones: {1: {prize: pen}}", presses(), script=HASTE)
    phone.page.evaluate(
        """() => addEventListener("funfair:event", ({ detail }) => {
          if (detail.name == "score") window.covered = !!document.querySelector("[role=dialog]");
        })"""
    )
    play(phone, "e")
    expect(phone.page.locator(f"{DIALOG} [data-prize=pen]")).to_be_visible()
    assert phone.page.evaluate("covered") is False
