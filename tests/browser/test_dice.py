import pytest
from playwright.sync_api import expect

from tests.support.campaigns import BOARD, flat
from tests.support.phone import CLOSE, DIALOG, PLAY, moment

LIVELY = {"reduced_motion": "no-preference"}


def paused(visit, campaign=BOARD):
    phone = visit(campaign, at="2030-05-01T04:00:00Z", **LIVELY)
    phone.page.clock.pause_at(moment("2030-05-01T05:00:00Z"))
    return phone


def tap_and_wait_for_the_referee(phone):
    plays = len(phone.events("play"))
    phone.page.click(PLAY)
    while len(phone.events("play")) == plays:
        pass


@pytest.mark.parametrize(("settings", "beat", "hop"), [("", 200, 500), ("beat: 50ms\n    hop: 1s", 50, 1000)])
def test_a_turn_keeps_its_beat(visit, settings, beat, hop):
    phone = paused(visit, BOARD.replace("type: dice", "type: dice\n    " + settings))
    clock, die = phone.page.clock, phone.page.locator("[data-die]")
    phone.load_dice(2)
    tap_and_wait_for_the_referee(phone)
    clock.run_for(6 * beat - 1)
    assert (die.get_attribute("data-face"), phone.cell) == (None, 0)
    clock.run_for(1)
    assert (die.get_attribute("data-face"), phone.cell) == ("2", 0)
    clock.run_for(beat)
    assert phone.cell == 1
    clock.run_for(hop - 1)
    assert phone.cell == 1
    clock.run_for(1)
    assert (phone.cell, phone.chances, phone.page.locator(DIALOG).count()) == (2, 3, 0)
    clock.run_for(hop)
    assert phone.chances == 2
    expect(phone.page.locator(f"{DIALOG} [data-prize=coupon]")).to_be_visible()


def test_the_shake_shows_each_rolling_frame_in_turn(visit):
    phone = paused(visit)
    tap_and_wait_for_the_referee(phone)
    frames = phone.page.evaluate(
        """() => [100, 300, 500, 700, 900, 1100].map((time) => {
          document.getAnimations().forEach((animation) => { animation.pause(); animation.currentTime = time });
          return [...document.querySelectorAll("[data-die] > *")]
            .flatMap((frame, index) => (getComputedStyle(frame).opacity == 1 ? [index] : []));
        })"""
    )
    assert frames == [[6], [7], [8], [6], [7], [8]]


@pytest.mark.parametrize(("columns", "rows"), [(3, 3), (6, 5), (12, 3), (3, 12), (12, 12)])
def test_the_pawn_goes_clockwise_round_any_board_and_the_controls_fit_inside(visit, columns, rows):
    size = 2 * (columns + rows) - 4
    phone = visit(
        f"{{title: Ring, chances: {{per_day: 20}}, pages: [{{id: b, type: dice, columns: {columns}, rows: {rows}}}]}}",
        viewport={"width": 320, "height": 568},
    )
    for turn in range(1, 10):
        phone.roll(5)
        assert phone.cell == phone.cell_under_pawn == turn * 5 % size
    boxes = [square.bounding_box() for square in phone.page.locator("[data-square]").all()]
    top_left, top_right, bottom_right = boxes[0], boxes[columns - 1], boxes[size // 2]
    assert top_left["x"] < top_right["x"] == bottom_right["x"]
    assert top_left["y"] == top_right["y"] < bottom_right["y"]
    for control in ("[data-die]", "[data-chances]", PLAY):
        box = phone.page.locator(control).bounding_box()
        assert top_left["x"] + top_left["width"] <= box["x"] < box["x"] + box["width"] <= bottom_right["x"]
        assert top_left["y"] + top_left["height"] <= box["y"] < box["y"] + box["height"] <= bottom_right["y"]


def test_a_painted_board_puts_the_pawn_on_its_own_pixels(visit):
    phone = visit(
        "{title: Park, pages: [{id: b, type: dice, board: park.png, positions: [[100, 100], [700, 200], [400, 900]]}]}",
        {"park.png": flat("green", (800, 1000))},
    )
    phone.roll(2)
    board, pawn = (phone.page.locator(part).bounding_box() for part in (".painting", "[data-pawn]"))
    assert (pawn["x"] + pawn["width"] / 2 - board["x"]) / board["width"] == pytest.approx(0.5, abs=0.003)
    assert (pawn["y"] + pawn["height"] / 2 - board["y"]) / board["height"] == pytest.approx(0.9, abs=0.003)


def test_frantic_tapping_is_one_turn_and_leaves_the_prize_open(visit):
    phone = visit(BOARD.replace("type: dice", "type: dice\n    beat: 50ms\n    hop: 100ms"), **LIVELY)
    phone.load_dice(2)
    phone.page.evaluate(f"() => {{ for (let i = 0; i < 50; i++) document.querySelector('{PLAY}').click() }}")
    phone.page.wait_for_selector(DIALOG)
    # Holds the shield near its end, whatever the machine's speed. A tap must wind it back, and do no more.
    shield = phone.page.evaluate_handle(
        """() => {
          const veil = document.querySelector(".veil");
          document.body.appendChild(veil);
          const shield = veil.getAnimations({ subtree: true }).find((each) => each.animationName == "shield");
          veil.querySelector("[role=dialog]").getAnimations().forEach((each) => each.finish());
          shield.pause();
          shield.currentTime = 450;
          return shield;
        }"""
    )
    box = phone.page.locator(CLOSE).bounding_box()
    phone.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert shield.evaluate("shield => shield.currentTime") == 0
    assert (phone.chances, phone.record["purse"]["plays"]) == (2, 1)
    expect(phone.page.locator("[data-prize]")).to_be_visible()


def test_cells_give_chances_and_jumps(visit):
    phone = visit()
    phone.roll(4)
    assert (phone.cell, phone.chances) == (4, 4)
    phone.roll(1)
    assert (phone.cell_under_pawn, phone.chances) == (2, 3)
    assert phone.text("[data-prize=coupon] h3") == "🎫 ¥5 off"
    assert [(event["roll"], event["position"]) for event in phone.events("play")] == [(4, 4), (1, 2)]
    assert phone.events("win") == [{"name": "win", "page": "board", "prize": "coupon"}]


def test_a_draw_that_wins_nothing_says_so(visit):
    phone = visit()
    phone.roll(3, 200_125)
    assert "Luck wasn’t on your side" in phone.text(DIALOG)
    assert phone.page.locator("[data-prize]").count() == 0


def test_a_prize_past_its_limit_gives_its_fallback_or_says_why_not(visit):
    phone = visit(
        BOARD.replace("type: dice", "type: dice\n    columns: 3\n    rows: 3") + "chances: {per_day: 9}"
    )
    shown = []
    for ticket in (0, 0, 200_000, 200_000):
        phone.roll(3 if not shown else 2, ticket)
        shown.append(phone.text(DIALOG))
        phone.page.click(CLOSE)
        phone.roll(6)
    assert [win["prize"] for win in phone.record["wins"]] == ["mug", "coupon", "pen"]
    assert "your share of this prize" in shown[-1]


def test_the_uneven_end_of_the_random_range_is_drawn_again(visit):
    phone = visit()
    phone.page.evaluate("luck.push(2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5)")
    phone.page.click(PLAY)
    phone.turn_over()
    assert phone.cell == 6


def test_a_reload_in_mid_turn_neither_refunds_the_chance_nor_loses_the_prize(visit):
    phone = paused(visit)
    phone.load_dice(2)
    tap_and_wait_for_the_referee(phone)
    assert phone.cell == 0
    phone.reload()
    assert (phone.cell_under_pawn, phone.chances) == (2, 2)
    expect(phone.page.locator(f"{DIALOG} [data-prize=coupon]")).to_be_visible()
    assert phone.reload().page.locator(DIALOG).count() == 0


def test_start_is_grey_until_midnight_in_the_campaigns_zone(visit):
    phone = visit(at="2030-05-01T15:50:00Z", timezone_id="Europe/Paris")
    for _ in range(3):
        phone.roll(6)
    expect(phone.page.locator(PLAY)).to_be_disabled()
    assert phone.text("[data-renewal]") == "Play again at 18:00"
    phone.page.dispatch_event(PLAY, "click")
    phone.page.clock.pause_at(moment("2030-05-01T15:59:59Z"))
    assert (phone.chances, phone.cell) == (0, 0)
    phone.page.clock.run_for(1000)
    assert (phone.chances, phone.text("[data-renewal]")) == (3, "")
    expect(phone.page.locator(PLAY)).to_be_enabled()


def test_two_tabs_share_the_chances(visit):
    one = visit()
    two = visit(beside=one)
    one.roll(1)
    expect(two.page.locator("[data-chances]")).to_have_text("2")
    two.roll(6)
    expect(one.page.locator("[data-pawn]")).to_have_attribute("data-cell", "7")
    assert (two.cell, one.chances) == (7, 1)


def test_two_boards_share_chances_and_keep_their_own_pawns(visit):
    phone = visit("{title: Two, pages: [{id: a, type: dice}, {id: b, type: dice, columns: 3, rows: 3}]}")
    phone.roll(4)
    phone.next("b")
    assert (phone.cell, phone.chances) == (0, 2)
    phone.roll(1)
    assert phone.cell_under_pawn == 1
    phone.page.go_back()
    phone.on("a")
    assert (phone.cell_under_pawn, phone.chances) == (4, 1)
