"""Laps and the exchange, on both referees."""

import pytest
from playwright.sync_api import expect

from tests.support.phone import CLOSE, DIALOG, PLAY

SHOP = """
title: Fair
chances: {per_day: 9}
prizes:
  mug: {name: A <b>mug</b>, code: MUG%s}
  sun: {name: Sun, icon: ☀️, card: yes}
  moon: {name: Moon, card: yes}
pages:
  - id: board
    type: dice
    columns: 3
    rows: 3
    lap: {points: 20}
    cells: {1: {points: 100}, 2: {prize: sun}, 3: {jump: -5}, 5: {prize: moon}}
  - id: shop
    type: exchange
    offers:
      mug: {price: {points: 60}, prize: mug}
      roll: {price: {points: 30}, chances: 1, limit: 2}
      set: {price: {cards: [sun, moon]}, points: 7}
"""


@pytest.fixture(params=["visit", "visit_live"])
def shop(request):
    return lambda **options: request.getfixturevalue(request.param)(SHOP % "", **options)


def roll(phone, face):
    if hasattr(phone, "backend"):
        phone.backend.luck[:] = [face - 1]
        phone.page.click(PLAY)
        phone.turn_over()
    else:
        phone.roll(face)


def here(phone, selector):
    return phone.page.locator("[data-current] " + selector)


def in_the_shop_with_100_points(phone):
    roll(phone, 1)
    phone.next("shop")
    expect(here(phone, "[data-points]")).to_have_text("100")
    return phone


def test_a_player_collects_a_set_and_spends_points(shop):
    phone = shop()
    roll(phone, 1)
    roll(phone, 1)
    phone.page.click(CLOSE)
    phone.next("shop")
    expect(here(phone, "[data-card=sun]")).to_have_attribute("data-count", "1")
    expect(here(phone, "[data-card=moon]")).to_have_attribute("data-count", "0")
    expect(here(phone, "[data-offer=set]")).to_be_disabled()
    expect(here(phone, "[data-tile=set]")).to_contain_text("1 card to go")

    here(phone, "[data-offer=mug]").click()
    expect(phone.page.locator(DIALOG)).to_contain_text("It’s yours!")
    expect(phone.page.locator(DIALOG)).to_contain_text("A <b>mug</b>")
    phone.page.go_back()
    expect(phone.page.locator(DIALOG)).to_have_count(0)
    phone.reload().on("shop")
    expect(here(phone, "[data-points]")).to_have_text("40")
    expect(here(phone, "[data-tile=mug]")).to_contain_text("20 points to go")

    here(phone, ".button[data-action=back]").click()
    phone.on("board")
    roll(phone, 3)
    phone.page.click(CLOSE)
    phone.next("shop")
    here(phone, "[data-offer=set]").click()
    expect(here(phone, "[data-points]")).to_have_text("47")
    expect(here(phone, '[data-card][data-count="0"]')).to_have_count(2)
    assert phone.events("exchange") == [{"name": "exchange", "page": "shop", "offer": "set"}]

    here(phone, "[data-action=rules]").click()
    sheet = phone.text(DIALOG)
    assert "1 chance: 30 points. Up to 2 times for each player. 7 points: Sun + Moon." in sheet
    assert "going forward, you get: 20 points. If you are sent back over cell 0" in sheet


def test_a_double_tap_buys_once_and_two_tabs_spend_the_points_once(shop):
    phone = in_the_shop_with_100_points(shop())
    here(phone, "[data-offer=roll]").dblclick()
    expect(here(phone, "[data-tile=roll]")).to_contain_text("1 left for you")
    expect(here(phone, "[data-offer=roll]")).to_be_enabled()
    expect(here(phone, "[data-points]")).to_have_text("70")

    other = shop(beside=phone, opened=False).open("#shop")
    other.on("shop")
    tap = "document.querySelector('[data-offer=mug]').click()"
    other.page.evaluate(f"(window.line = new BroadcastChannel('go')).onmessage = () => {tap}, 0")
    phone.page.evaluate(f"new BroadcastChannel('go').postMessage(0), {tap}")
    for tab in (phone, other):
        expect(here(tab, "[data-points]")).to_have_text("10")
        expect(here(tab, "[data-taking]")).to_have_count(0)
    phone.reload()
    expect(here(phone, "[data-points]")).to_have_text("10")
    # The win's own dialog may come first, if the reload cut it short.
    listed = phone.page.wait_for_function(
        """([close, prizes]) => document.querySelectorAll("[data-listed]").length
          || (document.querySelector(close) || document.querySelector(prizes)).click()""",
        arg=["[data-action=close]", "[data-current] [data-action=prizes]"],
        polling=500,
    )
    assert listed.json_value() == 1


def test_the_board_says_when_a_pass_only_makes_good(shop):
    phone = shop()
    expect(here(phone, '[data-square="0"] [data-lap]')).to_have_text("Lap 20")
    roll(phone, 3)
    expect(here(phone, "[data-lap-note]")).to_contain_text("won’t count as a lap")
    assert phone.reload().cell == 6
    roll(phone, 6)
    expect(here(phone, "[data-lap-note]")).to_contain_text("Back on track")
    expect(here(phone, "[data-points]")).to_have_text("0")
    roll(phone, 4)
    expect(here(phone, "[data-points]")).to_have_text("20")
    expect(here(phone, "[data-lap-note]")).to_be_empty()


def test_the_last_one_goes_to_somebody_else_and_nothing_is_taken(visit_live):
    phone = in_the_shop_with_100_points(visit_live(SHOP % ", stock: 1"))
    rival = phone.backend.player()
    rival.play(1)
    assert rival.post("rewards", {"id": "offer:shop:mug"}).is_success
    here(phone, "[data-offer=mug]").click()
    expect(phone.page.locator("#mention")).to_contain_text("Nothing was spent")
    expect(here(phone, "[data-tile=mug] .status")).to_have_text("All gone")
    expect(here(phone, "[data-offer=mug]")).to_be_disabled()
    expect(here(phone, "[data-points]")).to_have_text("100")


def test_an_exchange_whose_answer_is_lost_happens_once_and_is_shown_after_a_reload(visit_live):
    phone = in_the_shop_with_100_points(visit_live(SHOP % ""))

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    phone.page.route("**/rewards", lose_the_answer)
    here(phone, "[data-offer=mug]").click()
    expect(phone.page.locator("#refusal")).to_contain_text("No connection")
    phone.page.goto("about:blank")
    phone.page.unroute_all(behavior="ignoreErrors")
    phone.open("#shop")
    expect(phone.page.locator(DIALOG + " [data-prize=mug]")).to_be_visible()
    expect(here(phone, "[data-points]")).to_have_text("40")
