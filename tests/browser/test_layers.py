"""Layers, the strips of a tall mock-up, and the canvas that a swipe turns."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

STORY = """
title: Story
rules: rules.md
pages:
  - id: one
    type: canvas
    layout:
      height: 1334
      layers:
        - {text: "<b>Hello</b>", box: [75, 300, 600, 100], entrance: rise, motion: float}
        - {text: Secret, box: [75, 500, 600, 100], shown: no}
        - {button: Skip, box: [175, 700, 400, 120], page: side, entrance: pop}
        - {box: [0, 900, 750, 300], link: "https://example.com/sale", alt: The sale}
  - id: tall
    type: canvas
    layout:
      image: tall.png
      layers:
        - {text: Dark on light, box: [20, 100, 300, 40]}
  - id: side
    type: canvas
    swipe: left
    heading: Sideways
  - {id: last, type: canvas, swipe: none, heading: The end}
"""
FILES = {"rules.md": "Be kind.", "tall.png": Image.new("RGB", (375, 4000), "#ffe0c0")}
SCROLL = "[data-current] .scroll"


@pytest.fixture
def story(visit):
    return lambda **options: visit(STORY, FILES, has_touch=True, **options)


def swipe(phone, across, down):
    touch, x, y = phone.page.context.new_cdp_session(phone.page), 195 - across / 2, 420 - down / 2
    for step, kind in enumerate(["touchStart", "touchMove", "touchMove"]):
        point = {"x": x + across * step / 2, "y": y + down * step / 2}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def shown(phone):
    return [event["page"] for event in phone.events("view")]


def test_a_swipe_turns_the_page_only_where_it_cannot_scroll_and_back_undoes_it(story):
    phone = story()
    for across, down in [(0, -30), (-200, -60), (0, 200), (0, -200)]:
        swipe(phone, across, down)
    phone.on("tall")
    # For a moment, a new page is shielded from the second half of a double tap.
    phone.page.wait_for_function("() => document.elementFromPoint(195, 420).closest('.scroll')")
    swipe(phone, 0, -200)
    phone.page.wait_for_function(f"() => document.querySelector('{SCROLL}').scrollTop > 0")
    phone.page.eval_on_selector(SCROLL, "(scroll) => scroll.scrollTo(0, 1e5)")
    swipe(phone, 0, -200)
    phone.on("side")
    swipe(phone, 200, 0)
    phone.on("tall")
    phone.page.go_back()
    phone.on("one")
    assert shown(phone) == ["one", "tall", "side", "tall", "one"]


def test_keys_the_mouse_and_the_arrow_turn_one_page_each_but_not_under_a_dialog(story):
    phone = story()
    keys, mouse = phone.page.keyboard, phone.page.mouse
    phone.page.click("[data-current] [data-action=rules]")
    keys.press("ArrowDown")
    keys.press("Escape")
    keys.press("ArrowRight")
    phone.on("tall")
    keys.press("ArrowLeft")
    phone.on("one")
    # All of this drag is on the link.
    link = phone.page.get_by_role("link", name="The sale")
    link.hover(position={"x": 100, "y": 140})
    mouse.down()
    link.hover(position={"x": 100, "y": 10})
    mouse.up()
    phone.on("tall")
    phone.next("side")
    mouse.move(200, 400)
    mouse.wheel(0, 120)
    phone.on("last")
    assert (shown(phone), phone.events("link")) == (["one", "tall", "one", "tall", "side", "last"], [])


def test_the_first_screen_moves_and_holds_a_swipe_before_python_has_come(story):
    phone = story(opened=False, reduced_motion="no-preference")
    release = phone.hold_scripts()
    phone.open_without_waiting()
    layers = phone.page.locator("[data-layer]")
    assert layers.evaluate_all("all => all.map((each) => each.dataset.layer)") == ["0", "2", "3"]
    expect(layers.first).to_have_text("<b>Hello</b>")
    moving = "(layer) => [...layer.querySelectorAll('*')].map((each) => getComputedStyle(each).animationName)"
    assert layers.first.evaluate(moving) == ["enter-rise", "loop-float", "none"]
    box = layers.first.bounding_box()
    assert [box["x"], box["y"], box["width"]] == pytest.approx([39, 156 + (844 - 694) / 2, 312], abs=1)
    phone.page.emulate_media(reduced_motion="reduce")
    assert set(layers.first.evaluate(moving)) == {"none"}
    swipe(phone, 0, -200)
    release()
    phone.on("tall")


def test_strips_come_as_they_near_and_show_no_seam(story):
    phone = story(opened=False, device_scale_factor=1.37, viewport={"width": 361, "height": 700})
    phone.open("#tall").on("tall")
    waiting = phone.page.locator("[data-current] .mock-up[data-src]")
    expect(phone.page.locator("[data-current] .mock-up").last).to_have_attribute(
        "data-src", re.compile("webp$")
    )
    assert (
        phone.page.eval_on_selector("[data-current] .layer-text", "(e) => getComputedStyle(e).color")
        != "rgb(255, 255, 255)"
    )
    # So that a gap would show.
    phone.page.eval_on_selector("[data-current] .layout", "(frame) => (frame.style.background = 'black')")
    for top in (700, 1900, 3100):
        phone.page.eval_on_selector(SCROLL, "(scroll, top) => scroll.scrollTo(0, top)", top)
        column = Image.open(io.BytesIO(phone.page.screenshot())).convert("L").crop((30, 0, 31, 950))
        assert column.getextrema()[0] > 220
    expect(waiting).to_have_count(0)


def test_a_layout_meets_a_long_address_and_the_brands_own_button(visit):
    text = """
    title: Fair
    theme: {button: button.png, button_text: "#fffffe"}
    pages:
      - id: one
        type: canvas
        layout:
          layers:
            - {text: "https://example.com/a/long/address/without/a/space", box: [175, 99, 400, 200], size: 40}
            - {button: Go, box: [175, 700, 400, 120], link: "https://example.com"}
    """
    page = visit(text, {"button.png": Image.new("RGB", (780, 240), "navy")}).page
    layer = page.locator("[data-layer='0']")
    assert layer.locator("[data-words]").bounding_box()["width"] <= layer.bounding_box()["width"] + 1
    expect(page.locator(".layer-button")).to_have_css("color", "rgb(255, 255, 254)")
    on_badges = page.evaluate("getComputedStyle(document.body).getPropertyValue('--on-accent')")
    assert on_badges not in ("", "#fffffe")


def test_a_countdown_stands_on_its_layouts_colour(visit):
    page = visit("""
    title: Fair
    pages: [{id: one, type: cover, opens: 2039-01-01, layout: {color: "#1a1450"}}]
    """).page
    expect(page.locator(".shut[data-current] .scene")).to_have_css("background-color", "rgb(26, 20, 80)")


def test_the_bar_and_the_pills_have_room_on_a_small_phone(visit_live):
    text = """
    title: Fair
    language: zh-CN
    sounds: yes
    theme: {logo: logo.png}
    chances: {per_day: 0}
    tasks: {daily: {type: check_in, name: Hello}}
    prizes: {mug: {name: Mug}}
    pages:
      - {id: one, type: wheel, draw: {mug: 50%}, layout: {parts: {game: [20, 200, 710, 700]}}}
      - {id: two, type: cover}
    """
    files, backend = (
        {"logo.png": Image.new("RGB", (99, 99))},
        "mail: {from: a@example.com}, sign_in: {email: yes}",
    )
    page = visit_live(text, files, backend=backend, viewport={"width": 320, "height": 844}).page
    page.wait_for_selector("[data-tasks-urgent]", state="attached")
    rules, prizes, earn, onward = (
        page.locator(f"[data-current] [data-action={name}]").bounding_box()
        for name in ("rules", "prizes", "tasks", "next")
    )
    assert rules["height"] == prizes["height"]
    assert earn["x"] + earn["width"] + 4 < onward["x"]
