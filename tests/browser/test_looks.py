"""Themes, brands, languages, sizes and assistive technology."""

import io

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from funfair.build import art
from tests.support.campaigns import BOARD, flat
from tests.support.phone import CLOSE, DIALOG, PLAY, moment
from tests.support.screens import serious

WHOLE = (
    BOARD.replace("pages:", "pages:\n  - {id: home, type: cover}") + "starts: 2030-01-01\nends: 2030-12-31\n"
)

BRANDED = """
title: Acme
starts: 2020-01-01
ends: 2060-01-01
theme:
  {logo: a.png, background: b.png, button: live.png, button_disabled: grey.png, button_text: "#ffffff",
   dialog: frame.png, no_win: a.png, countdown: a.png, closing: a.png, stylesheet: brand.css}
chances: {per_day: 1}
prizes: {mug: {name: A mug, image: a.png}}
pages:
  - {id: home, type: cover, heading_image: a.png, image: a.png, background: home.png}
  - id: board
    type: dice
    heading_image: a.png
    tile: b.png
    pawn: a.png
    die: {faces: [a.png, a.png, a.png, a.png, a.png, a.png], rolling: [b.png, b.png, b.png]}
    cells: {0: {image: a.png}, 1: {prize: mug}, 2: {jump: 2, image: a.png, tile: a.png}}
"""
BRAND = {
    "a.png": flat("#ff00ff"),
    "b.png": flat("#0000ff"),
    "home.png": flat("#00ffff"),
    "live.png": flat("#00aa00"),
    "grey.png": flat("#333333"),
    "frame.png": flat("#ffff00"),
    "brand.css": ".pill { border-radius: 0; background: url(home.png) } .page-dice .stage { gap: 7px }",
}


def shows(phone, selector, colour, across=0.06, down=0.5):
    box = phone.page.locator(selector).first.bounding_box()
    shot = Image.open(io.BytesIO(phone.page.screenshot())).convert("RGB")
    pixel = shot.getpixel((box["x"] + box["width"] * across, box["y"] + box["height"] * down))
    return max(ImageChops.difference(flat(pixel, (1, 1)), flat(colour, (1, 1))).getpixel((0, 0))) < 8


@pytest.mark.parametrize(("theme", "language"), [("festival", "en"), ("night", "zh-CN"), ("fresh", "en")])
def test_axe_finds_nothing_serious_on_any_screen(visit, theme, language):
    phone = visit(WHOLE + f"theme: {{name: {theme}}}\nlanguage: {language}", at="2029-12-31T00:00:00Z")
    steps = [
        lambda: None,
        lambda: phone.page.clock.fast_forward("24:00:00"),
        lambda: phone.next("board"),
        lambda: phone.roll(2),
        lambda: (phone.page.click(CLOSE), phone.page.click("[data-current] [data-action=rules]")),
        lambda: (phone.page.click(CLOSE), phone.page.click("[data-current] [data-action=prizes]")),
        lambda: (phone.page.click(CLOSE), phone.next("thanks")),
        lambda: (phone.page.clock.set_system_time(moment("2031-06-01T00:00:00Z")), phone.reload()),
    ]
    for step in steps:
        step()
        assert serious(phone) == []


def test_a_whole_turn_by_keyboard(visit):
    phone = visit()
    keys = phone.page.keyboard
    for _ in range(3):
        keys.press("Tab")
    expect(phone.page.locator(PLAY)).to_be_focused()
    phone.load_dice(2)
    keys.press("Enter")
    expect(phone.page.locator(DIALOG)).to_be_focused()
    assert (
        phone.page.text_content("#spoken") == "You rolled 2 and stopped on Cell 2, 🎫 ¥5 off. Chances left: 2"
    )
    stops = []
    for key in ["Tab"] * 5 + ["Shift+Tab"]:
        keys.press(key)
        stops.append(phone.page.evaluate("document.activeElement.className"))
    assert stops == ["dialog-body", "voucher", "button", "close", "dialog-body", "close"]
    keys.press("Escape")
    expect(phone.page.locator(PLAY)).to_be_focused()


def test_the_interface_is_in_chinese_and_any_string_can_be_replaced(visit):
    phone = visit(
        BOARD + "language: zh-CN\nstrings: {more_chances: '{time} 再来'}", at="2030-05-01T04:00:00Z"
    )
    assert (phone.text(PLAY), phone.page.get_attribute("html", "lang")) == ("开始", "zh-CN")
    for roll in (6, 6):
        phone.roll(roll)
    phone.roll(1)
    assert phone.text("[data-renewal]") == "5月1日 16:00 再来"


def test_the_theme_follows_the_primary_colour(visit):
    phone = visit(BOARD + "theme: {primary: '#1030d0'}")
    shot = Image.open(io.BytesIO(phone.page.screenshot())).convert("RGB").crop((0, 90, 390, 200))
    red, green, blue = shot.resize((1, 1), Image.Resampling.BOX).getpixel((0, 0))
    assert blue > 1.5 * max(red, green)


def test_a_brand_can_replace_all_of_the_default_art(visit, monkeypatch):
    monkeypatch.setattr(art, "draw", lambda name, *_, **__: pytest.fail(f"The default {name} was drawn"))
    phone = visit(BRANDED, BRAND)
    assert shows(phone, "[data-current]", "#00ffff", across=0.01)
    phone.next("board")
    assert shows(phone, "[data-current]", "#0000ff", across=0.005, down=0.1)
    assert shows(phone, PLAY, "#00aa00")
    assert shows(phone, "[data-current] .pill", "#00ffff")
    assert shows(phone, "[data-die]", "#ff00ff", across=0.5)
    expect(phone.page.locator("[data-current] .stage")).to_have_css("gap", "7px")
    phone.roll(1)
    assert shows(phone, DIALOG, "#ffff00", across=0.02)
    phone.page.click(CLOSE)
    assert shows(phone, PLAY, "#333333")


def test_a_page_asks_only_its_own_folder_for_anything(visit):
    phone = visit(WHOLE, opened=False, at="2030-05-01T04:00:00Z")
    asked = []
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.open("?utm_source=x").next("board")
    phone.roll(2)
    assert asked and all(url.startswith(phone.host.url) for url in asked)
    assert all((phone.host.folder / name).exists() for name in phone.host.requests)


def test_the_ends_of_a_brands_button_keep_their_shape_in_the_task_list(visit):
    button = flat("#00aa00", (400, 100))
    button.paste("#ff00ff", (0, 0, 50, 100))
    tasks = "theme: {button: b.png}\ntasks: {daily: {type: check_in, name: Hello}}"
    phone = visit(BOARD + tasks, {"b.png": button})
    phone.page.click("[data-action=tasks]")
    box = phone.page.locator(".tasks .button").bounding_box()
    end = box["height"] / 2
    assert shows(phone, ".tasks .button", "#ff00ff", across=(end - 3) / box["width"], down=0.1)
    assert shows(phone, ".tasks .button", "#00aa00", across=(end + 3) / box["width"], down=0.1)


def test_a_covers_photo_floats_without_tilting(visit):
    phone = visit(BRANDED, BRAND, reduced_motion="no-preference")
    halfway = """(photo) => {
      photo.getAnimations()[0].currentTime = 2500;
      const { b: tilt, f: lift } = new DOMMatrix(getComputedStyle(photo).transform);
      return [tilt, lift < 0];
    }"""
    assert phone.page.locator(".hero img").evaluate(halfway) == [0, True]
