import colorsys
import math
import re

import pytest

from funfair.campaign.palette import TILES, Oklch, contrast, mix, palette

THEMES = ["festival", "night", "fresh", "autumn"]
PRIMARIES = [None, "#000000", "#ffffff", "#808080", "#ffff00", "#0000ff", "#0b1f4d", "#f8c8dc", "#fffdd0"] + [
    "#" + bytes(round(255 * part) for part in colorsys.hls_to_rgb(hue / 360, lightness, saturation)).hex()
    for hue in range(0, 360, 20)
    for lightness, saturation in [(0.2, 0.9), (0.5, 1), (0.5, 0.3), (0.85, 0.9)]
]
TEXT_ON = {
    "on_sky": ["sky_top", "sky_bottom", "ground"],
    "headline": ["headline_edge"],
    "ink": ["paper", "paper_shade"],
    "ink_soft": ["paper", "paper_shade"],
    "brand_ink": ["paper", "paper_shade"],
    "on_frame": ["frame", "frame_dark"],
    "on_well": ["well", "well_dark"],
    "on_accent": ["accent", "accent_light"],
    "tile_ink": [f"tile_{kind}" for kind in TILES],
}


@pytest.fixture(scope="module", params=THEMES)
def palettes(request):
    return [palette(request.param, primary) for primary in PRIMARIES]


def distance(one, other):
    def lab(colour):
        lightness, chroma, hue = Oklch.of(colour)
        return lightness, chroma * math.cos(math.radians(hue)), chroma * math.sin(math.radians(hue))

    return math.dist(lab(one), lab(other))


def test_contrast_matches_the_wcag_figures():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.005)


def test_colours_survive_the_trip_through_oklch():
    assert Oklch.of("#ff0000") == pytest.approx((0.628, 0.2577, 29.234), abs=0.001)
    assert [Oklch.of(colour).hex() for colour in PRIMARIES[1:]] == PRIMARIES[1:]


def test_mixing_paints_a_share_of_one_colour_over_another():
    assert mix("#000000", "#ff8040", 0.25) == "#402010"


def test_each_theme_has_a_primary_of_its_own():
    assert [palette(theme, None)["primary"] for theme in THEMES] == [
        "#e4393c",
        "#7c4dff",
        "#12b48b",
        "#d9481c",
    ]


def test_every_primary_gives_the_same_names_as_hex_colours(palettes):
    for colours in palettes:
        assert colours.keys() == palettes[0].keys()
        assert all(re.fullmatch("#[0-9a-f]{6}", colour) for colour in colours.values())


def test_text_is_readable_whatever_the_primary(palettes):
    unreadable = [
        (colours["primary"], text, surface)
        for colours in palettes
        for text, surfaces in TEXT_ON.items()
        for surface in surfaces
        if contrast(colours[text], colours[surface]) < 4.5
    ]
    assert unreadable == []


def test_the_button_stands_out_from_the_board_and_from_paper(palettes):
    lost = [
        (colours["primary"], surface)
        for colours in palettes
        for surface in ("well", "paper")
        if distance(colours["accent"], colours[surface]) < 0.14
    ]
    assert lost == []


def test_paper_is_light_and_the_frame_is_lit_from_above(palettes):
    for colours in palettes:
        lightness = {name: Oklch.of(colour).lightness for name, colour in colours.items()}
        assert lightness["paper"] > lightness["paper_shade"] > 0.9
        assert lightness["frame_light"] > lightness["frame"] > lightness["frame_dark"]


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("primary", ["#e4393c", "#1877f2", "#00704a", "#ffd400", "#f8c8dc"])
def test_the_frame_takes_the_hue_of_the_brand(theme, primary):
    assert Oklch.of(palette(theme, primary)["frame"]).hue == pytest.approx(Oklch.of(primary).hue, abs=10)


def test_night_stays_dark_and_fresh_stays_light():
    for primary in PRIMARIES:
        assert Oklch.of(palette("night", primary)["sky_top"]).lightness < 0.25
        assert Oklch.of(palette("fresh", primary)["sky_top"]).lightness > 0.78
