"""Every type of page on a mock-up: its parts are in their boxes, and it can be played."""

import json

import pytest

from tests.browser.test_effects_on_every_page import use
from tests.support import every_page, layouts
from tests.support.campaigns import flat
from tests.support.phone import PLAY
from tests.support.screens import SIZES, serious

# What each part shows, in the layout's pixels. The part itself would be right even if it were empty.
BOXES = """() => {
  const frame = document.querySelector("[data-current] [data-layout]");
  const whole = frame.getBoundingClientRect(), scale = whole.width / frame.dataset.width;
  const boxes = [...frame.querySelectorAll("[data-placed]")].map((part) => {
    const { x, y, width, height } = part.firstElementChild.getBoundingClientRect();
    return [part.dataset.part, [x - whole.x, y - whole.y, width, height].map((side) => side / scale)];
  });
  return { scale, width: whole.width, boxes: Object.fromEntries(boxes) };
}"""
KEEP_THEIR_SHAPE = {("wheel", "game"), ("calendar", "game")}


def campaign(*kinds):
    return f"""
    title: Fair
    chances: {{per_day: 9}}
    prizes: {{mug: {{name: A mug}}}}
    pages: {json.dumps([layouts.page(kind) for kind in kinds])}
    {"results: [{id: sunny, title: Sunny, traits: [a]}]" * ("result" in kinds)}
    """


def check_boxes(page, kind, sizes):
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        found = page.evaluate(BOXES)
        assert found["width"] == width or 320 <= found["width"] <= 480 < width
        assert found["boxes"].keys() == layouts.BOXES[kind].keys()
        for name, wanted in layouts.BOXES[kind].items():
            box, leeway = found["boxes"][name], 2 / found["scale"]
            if (kind, name) in KEEP_THEIR_SHAPE:
                assert box[3] == pytest.approx(wanted[3], rel=0.03) and box[2] <= wanted[2], (kind, width)
            else:
                assert box == pytest.approx(wanted, abs=leeway), (kind, name, width)


def check_foil_comes_off_under_the_finger(page):
    foil = page.locator("[data-current] canvas")
    box = foil.bounding_box()
    foil.click(position={"x": box["width"] * 0.3, "y": box["height"] * 0.6})
    paint = """(foil, down) =>
      foil.getContext("2d").getImageData(foil.width * 0.3, foil.height * down, 1, 1).data[3]"""
    assert [foil.evaluate(paint, down) for down in (0.6, 0.85)] == [0, 255]


def test_every_type_sits_in_its_boxes_and_can_be_played(visit_live):
    kinds = [kind for kind in every_page.PAGES if kind in layouts.BOXES]
    files = {
        **every_page.files(),
        **dict.fromkeys(layouts.files(), layouts.mock_up({})),
        "green.png": flat("green"),
    }
    phone = visit_live(campaign(*kinds), files)
    for kind in kinds:
        phone.page.evaluate("(id) => { location.hash = id; }", kind)
        phone.on(kind)
        check_boxes(phone.page, kind, [SIZES[-1], SIZES[0]])
        if kind == "scratch":
            check_foil_comes_off_under_the_finger(phone.page)
        use(phone, kind)


def test_the_first_screen_is_in_place_and_holds_a_tap_before_python(visit):
    phone = visit(campaign("dice"), {"dice.png": layouts.mock_up({})}, opened=False)
    release = phone.hold_scripts()
    phone.open_without_waiting()
    check_boxes(phone.page, "dice", SIZES[::-1])
    assert serious(phone) == []
    phone.page.click(PLAY)
    release()
    phone.page.wait_for_selector("[role=dialog] [data-prize=mug]")
    assert phone.text("[data-part=chances] [data-chances]") == "8"
