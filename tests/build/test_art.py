import gzip
import io
import re
from xml.etree import ElementTree

import pytest
import resvg_py
from jinja2 import UndefinedError
from PIL import Image

from funfair.build.art import die_sides, draw
from funfair.campaign.palette import TILES, contrast, palette
from funfair.resources import ASSETS, PACKAGE, starter_folder

THEMES = ["festival", "night", "fresh", "autumn"]
COLOURS = palette("festival", None)
DICE, QUIZ = PACKAGE / "pages" / "dice" / "art", PACKAGE / "pages" / "quiz" / "art"
SPRITES = [
    *[(DICE / "face.svg", {"face": face}) for face in range(1, 7)],
    *[(DICE / "rolling.svg", {"frame": frame}) for frame in range(3)],
    ("pawn", {}),
    *[(DICE / f"{name}.svg", {}) for name in ("back", "draw", "forward", "sparkle", "star", "start")],
    *[(path, {}) for name in ("task", "pin") for path in sorted(PACKAGE.glob(f"pages/*/art/{name}.svg"))],
    *[(f"icons/{path.stem}", {}) for path in sorted((ASSETS / "art" / "icons").glob("*.svg"))],
]


def picture(svg, width):
    png = resvg_py.svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def hex_at(image, x, y):
    return "#" + bytes(image.getpixel((x, y))[:3]).hex()


def assert_self_contained(svg):
    elements = list(ElementTree.fromstring(svg).iter())
    ids = [element.get("id") for element in elements if element.get("id")]
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()([^")]*)', svg)) <= {f"#{name}" for name in ids}
    assert not re.search("<(text|image|script|style)", svg)


@pytest.mark.parametrize(("name", "values"), SPRITES)
def test_a_sprite_fills_its_square_without_being_cut_off(name, values):
    svg = draw(name, COLOURS, **values)
    assert_self_contained(svg)
    solid = picture(svg, 200).getchannel("A").point(lambda alpha: 255 * (alpha > 100))
    left, top, right, bottom = solid.getbbox()
    assert solid.size == (200, 200)
    assert min(left, top) > 0 and max(right, bottom) < 200
    assert max(right - left, bottom - top) > 140


@pytest.mark.parametrize("theme", THEMES)
def test_art_shipped_as_svg_is_small_and_cheap_to_paint(theme):
    budgets = {f"scenes/{theme}": 6000, f"garlands/{theme}": 1500, "hero": 5000, QUIZ / "hero.svg": 5000}
    for name, budget in budgets.items():
        svg = draw(name, palette(theme, None))
        assert_self_contained(svg)
        assert not re.search("<(filter|mask)", svg)
        assert len(gzip.compress(svg.encode())) < budget


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("primary", [None, "#ffd400", "#000000", "#ffffff"])
def test_a_scene_is_opaque_and_text_reads_where_the_headline_goes(theme, primary):
    colours = palette(theme, primary)
    scene = picture(draw(f"scenes/{theme}", colours), 160)
    assert scene.size == (160, 100)
    assert scene.getchannel("A").getextrema() == (255, 255)
    behind = [hex_at(scene, x, y) for x in range(66, 94) for y in range(8, 25)]
    readable = [colour for colour in behind if contrast(colour, colours["on_sky"]) >= 4.5]
    assert len(readable) > 0.95 * len(behind)


@pytest.mark.parametrize("theme", THEMES)
def test_a_garland_meets_itself_at_the_seam(theme):
    alpha = picture(draw(f"garlands/{theme}", palette(theme, None)), 1600).getchannel("A")
    steps = [abs(alpha.getpixel((0, y)) - alpha.getpixel((1599, y))) for y in range(alpha.height)]
    assert sum(steps) / len(steps) < 3


@pytest.mark.parametrize("face", range(1, 7))
def test_the_die_shows_as_many_pips_as_its_face(face):
    groups = ElementTree.fromstring(draw(DICE / "face.svg", COLOURS, face=face)).findall(".//{*}g[{*}circle]")
    top, right, front = map(len, groups)
    assert front == face
    assert len({min(number, 7 - number) for number in (top, right, front)}) == 3


def test_every_face_is_a_view_of_the_same_die():
    # Read round a corner, the numbers of a mirrored die would run the other way.
    corners = {(1, 2, 3), (1, 3, 5), (1, 5, 4), (1, 4, 2), (2, 6, 3), (3, 6, 5), (4, 5, 6), (2, 4, 6)}
    for face in range(1, 7):
        top, right, front = (side.number for side in die_sides(face, 20, 20))
        assert corners & {(top, front, right), (front, right, top), (right, top, front)}


@pytest.mark.parametrize("kind", TILES)
@pytest.mark.parametrize(("width", "height"), [(60, 78), (78, 60)])
def test_a_tile_fills_its_box_and_keeps_a_label_readable(kind, width, height):
    tile = picture(draw(DICE / "tile.svg", COLOURS, width=width, height=height, kind=kind), width)
    assert tile.getbbox() == (0, 0, width, height)
    assert all(contrast(hex_at(tile, width // 2, y), COLOURS["tile_ink"]) >= 4.5 for y in range(height - 8))


def test_art_is_painted_in_the_colour_of_the_brand():
    red, green, blue, _ = picture(draw("icons/gift", palette("festival", "#1877f2")), 100).getpixel((33, 70))
    assert blue > 200 and red < 80 and green < 150


def test_a_missing_value_is_an_error():
    with pytest.raises(UndefinedError):
        draw("icons/gift", {})


@pytest.mark.parametrize("name", ["coupon", "delivery", "coffee", "tote", "headphones", "logo"])
def test_the_dice_starter_has_plain_svg_pictures(name):
    svg = (starter_folder("dice") / "art" / f"{name}.svg").read_text(encoding="utf-8")
    assert_self_contained(svg)
    assert picture(svg, 100).getpixel((50, 50))[3] == 255


def test_the_quiz_cover_picture_takes_the_same_room_as_the_usual_one():
    assert picture(draw(QUIZ / "hero.svg", COLOURS), 150).size == picture(draw("hero", COLOURS), 150).size
