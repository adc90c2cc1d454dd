"""Points, cards and milestones on the page."""

from playwright.sync_api import expect

from tests.backend.test_grants import grant
from tests.backend.test_tasks import call
from tests.browser import test_rounds
from tests.browser.test_remote import lose_answers, roll
from tests.browser.test_remote_identity import signed
from tests.browser.test_results import MOVING, cast, either, read  # noqa: F401
from tests.support import maps
from tests.support.phone import CLOSE, DIALOG, PLAY

POINTS = "[data-current] [data-points]"
LUCK = "[data-current] [data-card=luck]"
BAR = "[data-current] [data-milestones]"
BOARD = """
title: Collect them
chances: {per_day: 9}
prizes:
  coins: {name: 10 points, points: 10, per_player: 1}
  luck: {name: Luck, card: yes, icon: 🍀}
  joy: {name: Joy, card: yes}
  mug: {name: A mug, code: MUG}
milestones:
  2: {prize: mug, points: 7}
  4: {points: 100, chances: 1}
pages:
  - id: board
    type: dice
    cells: {1: {prize: coins, points: 5}, 2: {prize: luck}, 3: {prize: luck}, 4: {prize: coins}}
"""


def test_the_counters_and_the_bar_follow_play_and_are_right_before_python(either):  # noqa: F811
    phone = either(BOARD)
    assert (phone.text(POINTS), phone.text(BAR)) == ("0", "Play 2 times for: A mug + 7 points 0/2")
    cast(phone, 1)
    expect(phone.page.locator(POINTS)).to_have_text("15")
    assert (phone.text(".gain"), phone.page.locator(DIALOG).count()) == ("+15 points", 0)
    cast(phone, 1)
    assert phone.text(DIALOG).endswith("Luck New 1 of 2 collected Collect")
    phone.page.click(CLOSE)
    assert phone.text("#dialog-title") == "Milestone reached!" and "+7 points" in phone.text(DIALOG)
    assert read(phone, 1) == ["mug"]
    cast(phone, 1)
    phone.page.dblclick("[data-action=collect]", position={"x": 150, "y": 5})
    assert (phone.page.locator(DIALOG).count(), len(phone.events("play"))) == (0, 3)
    assert [event["points"] for event in phone.events("points")] == [15, 7]
    phone.page.click("[data-action=prizes]")
    assert phone.text(".holdings") == "22 points 🍀 Luck ×2"
    phone.page.click(CLOSE)
    phone.page.click("[data-action=rules]")
    assert "Play 2: A mug + 7 points Play 4: 100 points + 1 chance" in phone.text(DIALOG)

    release = phone.hold_scripts()
    phone.open_without_waiting()
    assert (phone.text(POINTS), phone.page.get_attribute(LUCK, "data-count")) == ("22", "2")
    assert phone.text(BAR) == "Play 4 times for: 100 points + 1 chance 3/4"
    release()
    phone.ready()


def test_a_limit_holds_for_points_and_each_result_outlives_a_reload_and_back(either):  # noqa: F811
    phone = either(BOARD)
    cast(phone, 1)
    cast(phone, 3)
    assert "your share of this prize" in phone.text(DIALOG)
    phone.reload()
    assert phone.text("#dialog-title") == "Milestone reached!"
    phone.page.go_back()
    expect(phone.page.locator(DIALOG)).to_have_count(0)
    assert (phone.reload().text(POINTS), phone.page.locator(DIALOG).count()) == ("22", 0)


def test_a_lost_answer_is_told_whole_and_another_tab_follows(visit_live, live):
    phone = visit_live(BOARD)
    other = visit_live(BOARD, beside=phone)
    cast(phone, 1)
    expect(other.page.locator(POINTS)).to_have_text("15")
    other.page.close()
    lose_answers(phone)
    roll(phone, 1)
    phone.page.goto("about:blank")
    phone.page.context.set_offline(False)
    assert read(phone.open(), 2) == ["luck", "mug"]
    assert (phone.text(POINTS), phone.page.get_attribute(LUCK, "data-count")) == ("22", "1")


def test_a_round_pays_points_that_only_its_rules_name_and_keeps_a_milestone_for_its_end(visit, monkeypatch):
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")
    rules = test_rounds.ROUND.replace("WINS if over else []", '[{"points": 3}]')
    phone = visit(test_rounds.CAMPAIGN + "milestones: {1: {prize: pen}}", test_rounds.boxes(rules))
    for button in (PLAY, "#pick-1"):
        test_rounds.tap(phone, button)
    assert (phone.text(".gain"), phone.page.locator(DIALOG).count()) == ("+3 points", 0)
    test_rounds.tap(phone, "#pick-2")
    assert (read(phone, 1), phone.record["purse"]["points"]) == (["pen"], 6)


def test_points_fly_and_the_counter_waits_for_them(visit):
    prizes = "title: Fly\nprizes: {coins: {name: Ten points, points: 10}}\n"
    phone = visit(prizes + "pages: [{id: card, type: scratch, draw: {coins: 100%}}]", **MOVING)
    phone.page.click(PLAY)
    seen = phone.page.wait_for_function(
        """() => document.querySelector(".flying") &&
          ["[data-points]", ".scratch-face .name"].map((each) => document.querySelector(each).textContent)"""
    )
    assert seen.json_value() == ["0", "Ten points"]
    expect(phone.page.locator(POINTS)).to_have_text("10")
    expect(phone.page.locator(".flying, .gain")).to_have_count(0)


def test_each_card_is_counted_as_it_is_shown_and_no_chip_covers_it(visit):
    phone = visit(
        """
        title: Two cards
        prizes: {luck: {name: Luck, card: yes}, joy: {name: Joy, card: yes}}
        milestones: {1: {prize: joy}}
        pages:
          - {id: board, type: dice, columns: 3, rows: 3, lap: {points: 5}, cells: {5: {jump: 4}, 1: {prize: luck}}}
          - {id: about, type: text, body: Hello}
          - {id: shop, type: exchange}
        """
    )
    phone.roll(5)
    assert phone.text(DIALOG).endswith("L Luck New 1 of 2 collected Collect")
    assert phone.page.evaluate(
        """() => [...document.querySelectorAll(".gains .gain")].every((chip) =>
          chip.getBoundingClientRect().bottom < document.querySelector("[role=dialog]").getBoundingClientRect().top)"""
    )
    phone.page.click(CLOSE)
    assert phone.text(DIALOG).endswith("J Joy New You have the whole set! Collect")
    phone.page.click(CLOSE)
    phone.next("about")
    phone.page.go_back()
    phone.page.click("[data-current] [data-action=wallet]")
    phone.on("shop")


def test_points_from_a_hunt_wait_for_its_last_card_and_are_in_my_prizes_and_the_rules(visit):
    spot = "{id: well, name: Well, x: 400, y: 300, body: Deep.}"
    phone = visit(
        f"title: Hunt\npages: [{{id: town, type: map, image: town.png, hunt: {{points: 30}}, spots: [{spot}]}}]",
        {"town.png": maps.dotted((800, 600))},
    )
    phone.page.click("[data-spot=well]")
    phone.page.wait_for_function("() => events.some((event) => event.name === 'hunt')")
    assert phone.events("points") == []
    phone.page.click(CLOSE)
    phone.page.wait_for_function("() => events.some((event) => event.name === 'points')")
    phone.page.click("[data-action=prizes]")
    assert phone.text(".holdings") == "30 points"
    phone.page.click(CLOSE)
    phone.page.click("[data-action=rules]")
    assert "For finishing the hunt, once: 30 points." in phone.text(DIALOG)


def test_what_the_teams_server_gives_is_told_once_and_says_where_it_came_from(visit_live, live):
    phone = visit_live(BOARD + "tasks: {order: {type: shop, name: Buy, prize: luck, limit: 5}}", opened=False)
    grant(live, prize="mug", points=50)
    call(live, "1")
    phone.open("#jwt=" + signed(live, "ann"))
    told = []
    for _ in range(3):
        told.append(phone.text(DIALOG))
        phone.page.click(CLOSE)
    points, mug, card = sorted(told)
    assert mug.startswith("A gift for you! A mug") and points == "A gift for you! +50 points Collect"
    assert card.startswith("Thanks for your order! 🍀 Luck New")
    assert (phone.reload().text(POINTS), phone.page.locator(DIALOG).count()) == ("50", 0)


def test_many_cards_keep_to_one_row_and_a_long_column_leaves_the_board_in_sight(visit):
    cards = ", ".join(f"c{number}: {{name: Card {number}, card: yes}}" for number in range(1, 13))
    odds = ", ".join(f"c{number}: 5%" for number in range(1, 13))
    phone = visit(
        f"title: Stickers\nprizes: {{{cards}}}\nmilestones: {{9: {{points: 5}}}}\n"
        f"pages: [{{id: spin, type: wheel, draw: {{{odds}}}}}]",
        viewport={"width": 320, "height": 568},
    )
    box = phone.page.locator(".wallet").bounding_box()
    assert box["height"] < 50 and box["x"] >= 0 and box["x"] + box["width"] <= 320
    assert phone.page.text_content("[data-card=c12] .initial") == "12"
    phone.page.set_viewport_size({"width": 667, "height": 375})
    expect(phone.page.locator(".board")).to_be_in_viewport(ratio=0.99)
