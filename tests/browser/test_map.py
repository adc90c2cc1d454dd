import base64
import io
import math

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.support.maps import FRAMES, MAP, Hand, dotted
from tests.support.painting import paint
from tests.support.phone import CLOSE, DIALOG
from tests.support.screens import SIZES, serious

TOWN = """
title: Town
prizes: {mug: {name: A mug}}
pages:
  - id: town
    type: map
    image: town.png
    hunt: {visit: 3, prize: mug, chances: 2}
    spots:
      - {id: well, name: Well, x: 1500, y: 1000, radius: 5, body: Very **deep**., link: "https://example.com/well"}
      - {id: 塔, name: <Tower>, x: 2101, y: 1303, radius: 60}
      - {id: park, name: Park, polygon: [[100, 100], [400, 100], [400, 1500], [1000, 1500], [1000, 1900], [100, 1900]]}
      - {id: shop, name: Shop, x: 2800, y: 200, page: shop}
  - {id: board, type: dice, next: end}
  - {id: shop, type: text, heading: Shop}
"""
WIDTH, HEIGHT = 3001, 2001
FILES = {"town.png": dotted((WIDTH, HEIGHT), (1500, 1000), (2101, 1303))}
APART = math.dist((1500, 1000), (2101, 1303))

WATCH_IMAGES = """
window.made = [];
const create = document.createElement.bind(document);
document.createElement = (name) => { const part = create(name); if (name == "img") made.push(part); return part };
"""


@pytest.fixture
def town(visit):
    return lambda **options: visit(TOWN, FILES, has_touch=True, **options)


def centre(phone, selector):
    phone.page.evaluate(FRAMES)
    box = phone.page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def spot(phone, name="well"):
    return centre(phone, f"[data-spot={name}]")


def scale(phone):
    return math.dist(spot(phone), spot(phone, "塔")) / APART


def near(value, within=0.6):
    return pytest.approx(value, abs=within)


def zoom_in(phone, times):
    for _ in range(times):
        phone.page.click("[data-action=zoom-in]")


def tiles_asked(phone):
    return sorted(name.split("/", 2)[2] for name in phone.host.requests if name.count("/") == 3)


def shot(phone):
    return Image.open(io.BytesIO(phone.page.locator(MAP).screenshot())).convert("RGB")


def test_it_opens_on_the_whole_map_with_one_tile_even_without_the_runtime(town):
    phone = town(opened=False)
    release = phone.hold_scripts()
    phone.open_without_waiting()
    phone.page.evaluate("document.querySelector('[data-map] img').decode()")
    paint(phone.page)
    early = phone.page.context.new_cdp_session(phone.page).send("Page.captureScreenshot")
    release()
    box = phone.ready().page.locator(MAP).bounding_box()
    assert (scale(phone), spot(phone)) == (near(box["width"] / WIDTH, 0.002), near(centre(phone, MAP)))
    assert tiles_asked(phone) == ["0/0-0.webp"]
    red, green, _ = (
        Image.open(io.BytesIO(base64.b64decode(early["data"]))).convert("RGB").getpixel(spot(phone, "塔"))
    )
    assert red > 2 * green


def test_spots_stay_on_their_place_and_easy_to_hit_at_every_zoom_and_size(town):
    phone = town(script=WATCH_IMAGES)
    phone.page.evaluate("document.querySelector('.spots').style.opacity = 0")
    for width, height in SIZES[:3]:
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.page.keyboard.press("0")
        for _ in range(3):
            phone.page.mouse.move(*spot(phone, "塔"))
            phone.page.mouse.wheel(0, -190)
            phone.page.evaluate(FRAMES)
        # The page's timers run in order, so this one follows the map's own, which asks for sharper tiles.
        phone.page.evaluate("new Promise((done) => setTimeout(done, 150))")
        phone.page.wait_for_function("() => made.every((image) => image.complete)")
        box, (x, y) = phone.page.locator(MAP).bounding_box(), spot(phone, "塔")
        x, y = x - math.floor(box["x"]), y - math.floor(box["y"])
        left, top = int(x) - 50, int(y) - 50
        red, green, _ = shot(phone).crop((left, top, left + 100, top + 100)).split()
        dot = ImageChops.subtract(red, green).point(lambda value: 255 * (value > 80)).getbbox()
        assert (left + (dot[0] + dot[2]) / 2, top + (dot[1] + dot[3]) / 2) == near((x, y), 1.5)
        assert phone.page.locator("[data-spot=well]").bounding_box()["width"] == near(44, 0.1)


def test_only_tiles_in_view_are_fetched_a_failed_one_again_and_no_seam_shows(town):
    phone = town()
    failures = []
    phone.page.route("**/3/2-1.webp", lambda route: (failures.append(1), route.abort()), times=1)
    phone.page.evaluate("document.querySelector('.spots').hidden = true")
    phone.page.mouse.move(*centre(phone, MAP))
    phone.page.evaluate(
        """(map) => { const box = map.getBoundingClientRect();
          for (let i = 0; i < 3; i++) map.dispatchEvent(new WheelEvent("wheel", { deltaY: -227, clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 })) }""",
        phone.page.query_selector(MAP),
    )
    expect(phone.page.locator('img[src$="3/2-1.webp"]')).to_be_attached()
    for tile in ("2-2", "3-1", "3-2"):
        expect(phone.page.locator(f'img[src$="3/{tile}.webp"]')).to_be_attached()
    assert failures == [1]
    assert tiles_asked(phone) == ["0/0-0.webp", "3/2-1.webp", "3/2-2.webp", "3/3-1.webp", "3/3-2.webp"]
    # With nothing but magenta beneath, any gap between the tiles would show.
    phone.page.evaluate(
        "map => { map.style.background = '#f0f'; map.querySelector('.level').hidden = true }",
        phone.page.query_selector(MAP),
    )
    for _ in range(3):
        view = shot(phone)
        assert view.crop((2, 2, view.width - 2, view.height - 2)).getchannel("B").getextrema()[1] < 90
        phone.page.mouse.wheel(0, -11)
        phone.page.evaluate(FRAMES)


def test_a_drag_follows_the_finger_is_never_a_tap_and_cannot_lose_the_map(town):
    phone = town()
    hand, (x, y) = Hand(phone.page), spot(phone)
    hand.gesture([(x, y)], [(x - 60, y + 40)])
    assert spot(phone) == near((x - 60, y + 40))
    phone.page.mouse.move(x - 60, y + 40)
    phone.page.mouse.down()
    phone.page.mouse.move(x + 5000, y + 5000, steps=3)
    phone.page.mouse.move(x + 5000, y + 5001)
    phone.page.mouse.up()
    corner = (x + 1500 * scale(phone), y + 1000 * scale(phone))
    phone.page.mouse.move(x, y, steps=2)
    assert spot(phone) == near(corner, 2)
    assert phone.page.locator(f"{DIALOG}, [data-marked]").count() == 0


def test_a_flung_map_glides_on(town):
    phone = town(reduced_motion="no-preference")
    hand, (x, y) = Hand(phone.page), spot(phone)
    for step, kind in enumerate(("Start", "Move", "Move", "Move", "End")):
        points = [] if kind == "End" else [{"x": x, "y": y - 20 * step}]
        hand.session.send(
            "Input.dispatchTouchEvent",
            {"type": "touch" + kind, "touchPoints": points, "timestamp": 2e9 + step / 40},
        )
    phone.page.wait_for_function(
        f"() => document.querySelector('[data-spot=well]').getBoundingClientRect().y + 22 < {y - 90}"
    )


def test_a_pinch_zooms_about_the_fingers_and_extra_or_lost_fingers_leave_nothing_stuck(town):
    phone = town()
    hand, (x, y), before = Hand(phone.page), spot(phone, "塔"), scale(phone)
    starts, ends = [(x - 20, y - 20), (x + 20, y + 20)], [(x - 70, y - 60), (x + 50, y + 60)]
    hand.touch("Start", *starts)
    hand.slide(starts, ends)
    assert (scale(phone) / before, spot(phone, "塔")) == (near(3, 0.02), near((x - 10, y), 1))
    hand.touch("Start", *ends, (100, 300))
    hand.slide([*ends, (100, 300)], [*ends, (160, 380)])
    assert spot(phone, "塔") == near((x - 10, y), 1)
    hand.touch("Cancel")
    hand.gesture([(150, 400)], [(120, 430)])
    assert (scale(phone) / before, spot(phone, "塔")) == (near(3, 0.02), near((x - 40, y + 30), 1))


def test_wheel_double_tap_buttons_and_keys_all_steer(town):
    phone = town()
    home, (x, y) = scale(phone), spot(phone, "塔")
    phone.page.mouse.move(x, y)
    phone.page.mouse.wheel(0, -240)
    phone.page.evaluate(FRAMES)
    assert (scale(phone) / home, spot(phone, "塔")) == (near(2, 0.02), near((x, y), 1.1))
    phone.page.mouse.dblclick(x + 50, y + 60)
    assert (scale(phone) / home, spot(phone, "塔")) == (near(4, 0.04), near((x - 50, y - 60), 2.5))
    x, y = spot(phone)
    phone.page.click("[data-action=pan-right]")
    phone.page.keyboard.press("ArrowUp")
    moved_x, moved_y = spot(phone)
    assert x - moved_x == near(moved_y - y) and moved_y - y > 100
    phone.page.keyboard.press("-")
    phone.page.click("[data-action=zoom-out]")
    assert (scale(phone), spot(phone)) == (near(home, 0.002), near(centre(phone, MAP)))


def test_rotating_the_phone_keeps_the_centre(town):
    phone = town()
    zoom_in(phone, 2)
    (x, y), middle = spot(phone, "塔"), centre(phone, MAP)
    Hand(phone.page).gesture([(middle[0] + 100, middle[1])], [(2 * middle[0] + 100 - x, 2 * middle[1] - y)])
    phone.page.set_viewport_size({"width": 844, "height": 390})
    assert spot(phone, "塔") == near(centre(phone, MAP), 1)


def test_a_hunt_marks_spots_remembers_them_and_rewards_once(town):
    phone = town()
    phone.page.tap("[data-spot=well]")
    assert phone.text(DIALOG) == "Well Very deep. Find out more"
    assert serious(phone) == []
    phone.page.click(CLOSE)
    x, y = spot(phone)
    # In the foot of the L, far from its marker.
    phone.page.touchscreen.tap(x - 600 * scale(phone), y + 800 * scale(phone))
    assert phone.text(DIALOG) == "Park You found it!"
    phone.reload()
    assert phone.page.eval_on_selector_all("[data-marked]", "all => all.map(e => e.dataset.spot)") == [
        "well",
        "park",
    ]
    assert (phone.text("[data-action=places]"), serious(phone)) == ("Places 2 / 3", [])

    phone.page.click("[data-spot=塔]")
    assert "<Tower>" in phone.text(DIALOG)
    phone.page.click(CLOSE)
    expect(phone.page.locator("[data-prize=mug]")).to_be_visible()
    phone.page.click(CLOSE)
    expect(phone.page.locator(DIALOG)).to_contain_text("2 extra chances")
    phone.reload().page.click("[data-spot=塔]")
    phone.page.click(CLOSE)
    phone.next("board")
    assert (phone.chances, len(phone.record["wins"]), phone.page.locator(DIALOG).count()) == (5, 1, 0)


def test_a_spot_opens_a_page_and_the_way_back_keeps_the_view(town):
    phone = town()
    zoom_in(phone, 2)
    frame = phone.page.locator(MAP).bounding_box()

    def is_in_view():
        x, y = spot(phone, "shop")
        return 22 <= x - frame["x"] <= frame["width"] - 22 and 22 <= y - frame["y"] <= frame["height"] - 22

    def apart():
        return spot(phone, "shop")[0] - spot(phone, "well")[0]

    zoomed = apart()
    assert not is_in_view()
    phone.page.click("[data-action=places]")
    phone.page.click("[data-place=shop]")
    phone.on("shop")
    phone.page.click("[data-action=back]")
    phone.on("town")
    assert is_in_view() and apart() == pytest.approx(zoomed, abs=1)
    expect(phone.page.locator("[data-spot=shop]")).to_have_attribute("data-marked", "")


def test_the_keyboard_reaches_spots_that_are_out_of_view(town):
    phone = town()
    zoom_in(phone, 4)
    phone.page.focus(MAP)
    for _ in range(2):
        phone.page.keyboard.press("Tab")
    assert spot(phone, "塔") == near(centre(phone, MAP), 1)
    phone.page.keyboard.press("Enter")
    assert "<Tower>" in phone.text(DIALOG)


def test_a_quiz_behind_a_spot_leads_back_to_a_map_that_is_never_locked(visit):
    phone = visit(
        """
        title: Town
        pages:
          - {id: town, type: map, image: town.png, next: end, spots: [{id: inn, name: Inn, x: 9, y: 9, page: ask}]}
          - {id: ask, type: question, text: Tea?, options: [Yes, No], next: town}
        """,
        FILES,
        opened=False,
    ).open("#town")
    phone.page.click("[data-spot=inn]")
    phone.answer(0, "town")


def test_a_blurred_preview_stands_in_for_a_tile_that_has_not_come(visit):
    phone = visit(TOWN.replace("pages:", "pages:\n  - {id: home, type: cover}"), FILES, opened=False)
    held = []
    phone.page.route("**/0-0.webp", lambda route: held.append(route))
    phone.open().next("town")
    phone.page.evaluate("map => (map.style.background = '#f0f')", phone.page.query_selector(MAP))
    view = shot(phone)
    assert view.getpixel((view.width - 20, view.height // 2)) == near((40, 140, 60), 12)
    phone.page.click("[data-spot=well]")
    phone.page.evaluate("history.back()")
    expect(phone.page.locator(DIALOG)).to_have_count(0)
    expect(phone.page).to_have_url(phone.host.url + "#town")
    phone.page.unroute_all(behavior="ignoreErrors")


def test_pins_at_the_pictures_edges_are_whole_in_the_opening_view(visit):
    spots = "[{id: a, name: A, x: 0, y: 0}, {id: b, name: B, x: 599, y: 599}]"
    campaign = f"title: Town\npages: [{{id: town, type: map, image: town.png, spots: {spots}}}]"
    phone = visit(campaign, {"town.png": dotted((600, 600))})
    for width, height in SIZES[1:3]:
        phone.page.set_viewport_size({"width": width, "height": height})
        (left, top), (right, bottom) = spot(phone, "a"), spot(phone, "b")
        box = phone.page.locator(MAP).bounding_box()
        across = (left - box["x"], box["x"] + box["width"] - right)
        down = (top - box["y"] - 22, box["y"] + box["height"] - bottom)
        assert min(*across, *down) == near(20), "room for a pin, and no more"
