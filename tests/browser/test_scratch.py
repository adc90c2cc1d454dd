"""The scratch card, judged by the pixels on show."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect
from sqlalchemy import update

from funfair.backend import tables
from funfair.campaign.load import load
from tests.browser.test_assets_url import Bucket
from tests.support.campaigns import flat, write
from tests.support.phone import CLOSE, DIALOG, PLAY
from tests.support.pictures import near
from tests.support.screens import serious

CARD = """
title: Fair
theme: {no_win: blank.png}
chances: {per_day: 3}
prizes:
  cake: {name: A cake, image: cake.png, per_player: 1, fallback: bun}
  bun: {name: "A <b>bun</b>", image: bun.png}
pages:
  - {id: card, type: scratch, draw: {cake: 50%}, foil: foil.png, threshold: 60%}
  - {id: bye, type: text, body: Bye}
"""
COLOURS = {"foil": (0, 0, 255), "cake": (255, 0, 0), "bun": (0, 160, 0), "blank": (0, 0, 0)}
FILES = {f"{name}.png": flat(colour) for name, colour in COLOURS.items()}
CAKE, NOTHING = 0, 999_999
MIDDLE, CORNER = (0.5, 0.42), (0.92, 0.12)
ACROSS = [(0.05, 0.42), (0.95, 0.42)]
ALL_OVER = [(x, y) for y in (0.25, 0.42, 0.59, 0.76, 0.93) for x in (0.02, 0.98)]
HIDE = """Object.defineProperty(document, "hidden", {value: true});
  window.requestAnimationFrame = () => 0;
  document.dispatchEvent(new Event("visibilitychange"))"""


def stroke(phone, points):
    """A real finger, with one event for each point, however far apart they are."""
    box = phone.page.locator("canvas").bounding_box()
    screen = phone.page.context.new_cdp_session(phone.page)
    for number, (x, y) in enumerate(points):
        at = {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}
        kind = "touchMove" if number else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [at]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def seen(phone, *points):
    """The picture that shows at each point of the window, with any dialog out of the way."""
    veils = "how => document.querySelectorAll('.veil').forEach(veil => veil.style.filter = how)"
    phone.page.evaluate(veils, "opacity(0)")
    shot = phone.page.screenshot(clip=phone.page.locator(".scratch-window").bounding_box(), scale="css")
    phone.page.evaluate(veils, "")
    shot = Image.open(io.BytesIO(shot)).convert("RGB")
    pixels = [shot.getpixel((x * shot.width, y * shot.height)) for x, y in points]
    return [next((name for name in COLOURS if near(each, COLOURS[name], 20)), "paper") for each in pixels]


def draw(phone, ticket):
    phone.page.evaluate("ticket => luck.push(ticket)", ticket)


def test_three_cards_by_finger_button_and_mouse_then_a_locked_one(visit):
    phone = visit(CARD, FILES, has_touch=True, device_scale_factor=2, viewport={"width": 320, "height": 480})
    page = phone.page
    assert (seen(phone, MIDDLE), phone.text(".scratch-face")) == (["foil"], "")
    assert serious(phone) == []
    draw(phone, CAKE)
    stroke(phone, [(0.3, 0.9), (0.3, 0.1)])
    expect(page.locator("[data-chances]")).to_have_text("2")
    assert [win["prize"] for win in phone.record["wins"]] == ["cake"]
    assert page.evaluate("document.querySelector('.scroll').scrollTop") == 0
    stroke(phone, ACROSS)
    line = [(x / 20, 0.42) for x in range(1, 20)]
    assert "foil" not in seen(phone, *line)

    page.set_viewport_size({"width": 844, "height": 390})
    page.wait_for_function(
        "() => (c => c.clientWidth > 260 && c.width === 2 * c.clientWidth)(document.querySelector('canvas'))"
    )
    assert seen(phone, MIDDLE, CORNER) == ["cake", "foil"]
    stroke(phone, ALL_OVER[:4])
    assert page.locator(DIALOG).count() == 0
    stroke(phone, ALL_OVER)
    page.wait_for_selector("[data-prize=cake]")
    assert seen(phone, MIDDLE, CORNER) == ["cake", "paper"]
    page.click(CLOSE)
    assert seen(phone, MIDDLE, CORNER) == ["foil", "foil"]

    draw(phone, CAKE)
    page.press(PLAY, "Enter")
    page.wait_for_selector("[data-prize=bun]")
    assert seen(phone, MIDDLE) == ["bun"]
    assert page.text_content("#spoken") == "Under the foil: A <b>bun</b>. Chances left: 1"
    page.click(CLOSE)

    draw(phone, NOTHING)
    page.click("canvas")
    expect(page.locator("[data-chances]")).to_have_text("0")
    assert seen(phone, (0.5, 0.48), CORNER) == ["blank", "foil"]
    page.click(PLAY)
    assert "Not this time" in phone.text(DIALOG)
    page.click(CLOSE)

    locked = page.locator(".scratch-window").screenshot()
    stroke(phone, ALL_OVER[:4])
    assert page.locator(".scratch-window").screenshot() == locked
    expect(page.get_by_text("No cards left")).to_be_visible()
    assert phone.text("[data-renewal]") == "Come back tomorrow for more"
    assert len(phone.events("play")) == 3


def test_a_stroke_before_python_is_kept_and_no_win_is_lost_by_reloading_or_leaving(visit, host, tmp_path):
    # The foil comes from another origin, so the canvas can't be read.
    bucket = host(tmp_path / "dist" / "fair")
    bucket.RequestHandlerClass = Bucket
    phone = visit(f"{CARD}assets_url: {bucket.url}", FILES, has_touch=True, opened=False)
    page, release = phone.page, phone.hold_scripts()
    phone.open_without_waiting()
    draw(phone, CAKE)
    stroke(phone, ACROSS)
    release()
    phone.ready()
    expect(page.locator("[data-chances]")).to_have_text("2")
    assert seen(phone, MIDDLE, (0.9, 0.42), CORNER) == ["cake", "paper", "foil"]

    phone.reload()
    page.wait_for_selector("[data-prize=cake]")
    page.click(CLOSE)
    assert (phone.chances, seen(phone, MIDDLE)) == (2, ["foil"])

    draw(phone, CAKE)
    stroke(phone, ACROSS)
    phone.next("bye")
    page.wait_for_selector("[data-prize=bun]")
    assert [win["prize"] for win in phone.record["wins"]] == ["cake", "bun"]


def test_a_slow_a_refused_and_a_lost_answer_in_a_tab_that_is_then_hidden(visit_live, live):
    phone, held = visit_live(CARD, FILES, has_touch=True), []
    page = phone.page
    page.route("**/plays", lambda route: held.append(route))

    def scratch_while_waiting():
        with page.expect_request("**/plays"):
            stroke(phone, ACROSS)
        assert seen(phone, (0.5, 0.37), CORNER) == ["paper", "foil"]
        return held.pop()

    def pause(on):
        live.database.run(lambda connection: connection.execute(update(tables.campaigns).values(paused=on)))

    pause(True)
    scratch_while_waiting().continue_()
    phone.turn_over()
    assert "paused" in phone.text("#refusal")
    assert (phone.chances, seen(phone, MIDDLE)) == (3, ["foil"])
    pause(False)

    live.luck[:] = [CAKE]
    request = scratch_while_waiting()
    stroke(phone, ALL_OVER)
    assert seen(phone, (0.5, 0.3), CORNER) == ["paper", "paper"]
    request.continue_()
    page.wait_for_selector("[data-prize=cake]")
    assert seen(phone, MIDDLE) == ["cake"]
    page.click(CLOSE)

    live.luck[:] = [CAKE]
    request = scratch_while_waiting()
    request.fetch()
    page.context.set_offline(True)
    request.abort()
    phone.turn_over()
    assert seen(phone, MIDDLE) == ["foil"]

    page.unroute("**/plays")
    page.emulate_media(reduced_motion="no-preference")
    page.evaluate(HIDE)
    page.context.set_offline(False)
    page.wait_for_selector("[data-prize=bun]", state="attached")
    assert seen(phone, MIDDLE, CORNER) == ["bun", "paper"]
    assert (phone.chances, len(live.rows(tables.answers))) == (1, 2)


@pytest.mark.parametrize(("typed", "percent"), [("10%", 10), ("90 %", 90), ("60", 60), ("６０％", 60)])
def test_a_threshold_is_read_as_people_type_it(tmp_path, typed, percent):
    folder = write(tmp_path / "fair", CARD.replace("60%", typed), FILES)
    assert load(folder).campaign.pages[0].threshold == percent


@pytest.mark.parametrize("typed", ["9%", "100%", "0.6", "half"])
def test_a_threshold_out_of_range_is_refused_with_the_range(tmp_path, typed):
    (problem,) = load(write(tmp_path / "fair", CARD.replace("60%", typed), FILES)).problems
    assert "from 10% to 90%" in problem.message
