"""A page whose turns the backend decides."""

import pytest
from playwright.sync_api import expect
from sqlalchemy import delete, update

from funfair.backend import tables
from tests.support.campaigns import BOARD, flat
from tests.support.phone import CLOSE, DIALOG, PLAY

LINE = "#refusal"
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, {get() { throw new DOMException("blocked", "SecurityError") }});"""


def roll(phone, face, *tickets):
    phone.backend.luck[:] = [face - 1, *tickets]
    phone.page.click(PLAY)
    phone.turn_over()


def change(live, statement):
    live.database.run(lambda connection: connection.execute(statement))


def lose_answers(phone):
    """Plays reach the backend, but then the line drops."""

    def lose(route):
        route.fetch()
        phone.page.context.set_offline(True)
        route.abort()

    phone.page.route("**/plays", lose, times=1)


def test_the_backend_decides_and_a_reload_shows_the_same_before_the_runtime(visit_live, live):
    phone = visit_live()
    roll(phone, 2)
    assert (phone.cell, phone.chances) == (2, 2)
    assert "0089" in phone.text("[data-prize=coupon]")
    assert phone.events("play") == [{"name": "play", "page": "board", "start": 0, "roll": 2, "position": 2}]

    release = phone.hold_scripts()
    phone.open_without_waiting()
    assert (phone.cell, phone.chances) == (2, 2)
    live.luck[:] = [0, 999_999]
    phone.page.dblclick(PLAY)
    release()
    phone.ready().turn_over()
    assert (phone.cell, phone.chances, len(live.rows(tables.answers))) == (3, 1, 2)


def test_bad_answers_are_retried_with_one_key_even_with_storage_blocked(visit_live, live):
    phone, keys = visit_live(script=NO_STORAGE), []
    bad = [{"status": 502, "json": {"error": "unavailable"}}, {"status": 200, "body": "<h1>Hotel Wi-Fi</h1>"}]

    def spoil(route):
        keys.append(route.request.headers["idempotency-key"])
        real = route.fetch()
        route.fulfill(**bad.pop(), headers={"Access-Control-Allow-Origin": "*"}) if bad else route.fulfill(
            response=real
        )

    phone.page.route("**/plays", spoil)
    roll(phone, 1)
    assert (len(keys), len(set(keys))) == (3, 1)
    assert (phone.cell, phone.chances, phone.text(LINE)) == (1, 2, "")


@pytest.mark.parametrize("then", ["the line returns", "another tab opens"])
def test_a_turn_whose_answer_was_lost_is_shown_later(visit_live, live, then):
    phone = visit_live()
    lose_answers(phone)
    roll(phone, 2)
    assert "Your turn will be shown" in phone.text(LINE)
    context = phone.page.context
    if then == "another tab opens":
        phone.page.goto("about:blank")
    context.set_offline(False)
    if then == "another tab opens":
        phone = visit_live(beside=phone)
    phone.page.wait_for_selector("[data-prize=coupon]")
    expect(phone.page.locator(LINE)).to_be_empty()
    assert (phone.cell, phone.chances, len(live.rows(tables.answers))) == (2, 2, 1)


def test_a_second_tab_settles_the_first_ones_turn_before_it_plays(visit_live, live):
    first = visit_live()
    second, held = visit_live(beside=first), []
    first.page.route("**/plays", lambda route: held.append(route))
    with first.page.expect_request("**/plays"):
        first.page.click(PLAY)
    roll(second, 1)
    roll(second, 3)
    assert (second.cell, len(live.rows(tables.answers))) == (4, 2)
    held[0].continue_()
    first.turn_over()
    assert (first.cell, first.chances, len(live.rows(tables.answers))) == (4, 3, 2)


def test_a_silent_backend_holds_up_neither_the_page_nor_the_die_for_ever(visit_live):
    phone = visit_live(opened=False, at="2030-11-05T04:00:00Z")
    held = []
    phone.page.route("**/v1/**", lambda route: held.append(route))
    phone.open_without_waiting()
    phone.page.wait_for_selector("[data-running]", state="attached")
    phone.page.clock.fast_forward(3000)
    phone.ready().page.click(PLAY)
    phone.page.wait_for_selector("[data-playing]")
    phone.page.clock.fast_forward(8000)
    phone.turn_over()
    assert "No connection" in phone.text(LINE)


def test_refusals_say_why_and_spend_nothing(visit_live, live):
    phone = visit_live()
    change(live, update(tables.campaigns).values(paused=True))
    roll(phone, 1)
    assert "paused" in phone.text(LINE)

    change(live, update(tables.campaigns).values(paused=False))
    live.load(f"id: fair\nbackend: {{url: '{live.address}'}}" + BOARD.replace("20%", "30%"))
    roll(phone, 1)
    assert "updated" in phone.text(LINE)
    with phone.page.expect_navigation():
        phone.page.click(LINE + " button")
    assert (phone.ready().cell, phone.chances) == (0, 3)


def test_an_unknown_token_is_replaced_once(visit_live, live):
    phone = visit_live()
    phone.page.route("**/views", lambda route: route.abort())
    change(live, delete(tables.players))
    roll(phone, 1)
    assert (phone.cell, phone.chances) == (1, 2)

    refusal = {
        "status": 401,
        "json": {"error": "unauthorized"},
        "headers": {"Access-Control-Allow-Origin": "*"},
    }
    phone.page.route("**/plays", lambda route: route.fulfill(**refusal))
    roll(phone, 1)
    assert "Reload" in phone.text(LINE)
    assert len(live.rows(tables.players)) == 1


def test_the_backends_clock_sets_the_season_and_renews_chances(visit_live, live):
    dates = "starts: 2030-11-01\nends: 2030-11-30\nchances: {per_day: 1}"
    phone = visit_live(dates + BOARD, at="2040-01-01T00:00:00Z")
    roll(phone, 1)
    assert phone.chances == 0
    live.set_time("2030-11-05T16:00:01Z")
    phone.page.clock.fast_forward("12:00:01")
    expect(phone.page.locator("[data-chances]")).to_have_text("1")

    live.set_time("2030-10-29T15:00:00Z")
    phone.reload()
    assert phone.text(".countdown").startswith("02 days")


def test_a_prize_that_has_run_out_shows_as_gone(visit_live, live):
    phone = visit_live(BOARD.replace("icon: 🎫", "stock: 1"))
    expect(phone.page.locator(".gone:visible")).to_have_count(0)
    live.player().play(2)
    roll(phone, 2)
    assert "has run out" in phone.text(DIALOG)
    expect(phone.page.locator('[data-square="2"] .gone')).to_be_visible()
    expect(phone.page.locator(".shelf li:has(.gone:visible) .name")).to_have_text("🎫 ¥5 off")


def test_a_board_with_its_prizes_gone_is_open_only_for_a_fallback_or_chances(visit_live, live):
    phone = visit_live(
        """
        title: Fair
        prizes: {mug: {name: Mug, stock: 1}, hat: {name: Hat, stock: 1, fallback: pen}, pen: {name: Pen}}
        pages:
          - {id: board, type: dice, cells: {2: {prize: mug}}}
          - {id: chances, type: dice, cells: {2: {prize: mug}, 4: {chances: 1}}}
          - {id: fallback, type: dice, cells: {2: {prize: hat}}}
        """
    )

    def is_open_and_says_gone():
        expect(phone.page.locator('[data-current] [data-square="2"] .gone')).to_be_visible()
        return phone.page.is_enabled(PLAY), phone.page.is_visible("[data-current] .all-gone")

    roll(phone, 2)
    phone.page.click(CLOSE)
    assert is_open_and_says_gone() == (False, True)
    phone.next("chances")
    assert is_open_and_says_gone() == (True, True)
    phone.next("fallback")
    roll(phone, 2)
    phone.page.click(CLOSE)
    assert is_open_and_says_gone() == (True, False)


def test_a_private_link_brings_a_used_win_to_another_phone_after_the_end(visit_live, live):
    text = "ends: 2030-11-30" + BOARD
    phone = visit_live(text, permissions=["clipboard-read", "clipboard-write"])
    roll(phone, 3, 0)
    [win] = live.rows(tables.wins)
    assert f"Reference {win.id[:10]}" in phone.text(DIALOG)
    phone.page.click("[data-action=keep]")
    expect(phone.page.locator("[data-action=keep]")).to_contain_text("Copied")
    assert phone.page.evaluate("navigator.clipboard.readText()") == f"{phone.host.url}#win={win.id}"

    change(live, update(tables.wins).values(redeemed_at=win.at))
    live.set_time("2031-01-01T00:00:00Z")
    other = visit_live(text, opened=False).open("#win=" + win.id)
    assert "Used at" in other.text("[data-prize=mug]")
    assert (other.page.url, other.events("win")) == (other.host.url, [])
    other.reload().page.click(".season.ended .button")
    assert "A mug" in other.text(DIALOG)


def test_the_channel_and_the_first_page_reach_the_backend_at_once(visit_live, live):
    visit_live(opened=False).open("?utm_source=news%20letter")
    assert [player.channel for player in live.rows(tables.players)] == ["news letter"]
    assert [view.page for view in live.rows(tables.views)] == ["board"]


def test_a_treasure_hunt_claims_its_unique_code_through_the_backend(visit_live, live):
    phone = visit_live(
        """
        title: Town
        prizes: {tea: {name: Tea, codes: tea.txt}}
        pages: [{id: town, type: map, image: a.png, hunt: {prize: tea}, spots: [{id: s, name: S, x: 60, y: 60}]}]
        """,
        {"a.png": flat("green"), "tea.txt": "TEA-0001\nTEA-0002"},
    )
    phone.page.click("[data-spot=s]")
    phone.page.click(CLOSE)
    expect(phone.page.locator("[data-prize=tea]")).to_contain_text("TEA-0001")
    assert phone.reload().page.locator(DIALOG).count() == 0
    assert [win.code for win in live.rows(tables.wins)] == ["TEA-0001"]


def test_a_prize_that_comes_back_tomorrow_shows_as_not_today(visit_live, live):
    phone = visit_live(BOARD.replace("icon: 🎫", "per_day: 1"))
    live.player().play(2)
    roll(phone, 2)
    expect(phone.page.locator('[data-square="2"] .gone span:visible')).to_have_text("Not today")
