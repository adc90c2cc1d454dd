"""Pictures and fonts as marketers bring them, from `check` to the built folder."""

import io
import re
import string
import sys

import pytest
from fontTools.ttLib import TTCollection, TTFont
from fontTools.varLib.instancer import instantiateVariableFont
from PIL import ExifTags, Image

from funfair.build import fonts, images
from funfair.build.cache import Cache
from funfair.build.mosaic import Piece
from funfair.build.site import Site
from funfair.campaign.load import load
from funfair.campaign.wording import headline_scale
from funfair.pages.quiz.shared_pages import render_pages
from funfair.reading import faces
from funfair.reading.images import raster
from funfair.reading.images.svg import read_svg
from tests.support import campaigns
from tests.support.drawings import DIFFERENT, box, drawing, halves, moving, styled, swapped_profile
from tests.support.fonts import block_font
from tests.support.pictures import brought, data_url, exif, heic, near, open_picture, saved

COVER = "title: Fair\npages: [{id: home, type: cover}]\n"
QUIZ = """title: I
pages:
  - {id: q, type: question, text: I, options: [{text: I, scores: a}]}
  - {id: result, type: result}
results: [{id: a, title: IIII, traits: a}]
"""
BLOCKS = block_font(string.ascii_letters + " ")


@pytest.fixture
def check(tmp_path):
    return lambda text, files: load(campaigns.write(tmp_path / "fair", text, files))


@pytest.fixture
def site(check):
    def site(text, files):
        loaded = check(text, files)
        return Site(loaded.campaign, loaded.folder, Cache(None))

    return site


def icon_of(folder):
    (path,) = folder.rglob("icon.*.png")
    return Image.open(path).convert("RGBA")


def ink(image):
    return sum(image.getchannel("A").histogram()[128:])


def words(attributes="", text="Fair"):
    return drawing(f'<text x="5" y="55" font-size="30" {attributes}>{text}</text>')


@pytest.mark.parametrize(
    ("name", "colour"),
    [
        ("logo-p3.svg", (224, 32, 112)),
        ("logo-variable.svg", (224, 32, 112)),
        ("logo-gradient.svg", (26, 0, 228)),
    ],
)
def test_a_logo_has_the_colour_that_browsers_give_it(file, name, colour):
    assert near(open_picture(file(brought(name)), (100, 100)).getpixel((50, 10)), colour, 2)


def test_an_avif_is_a_prizes_picture(check):
    loaded = check(COVER + "theme: {logo: prize.avif}", {"prize.avif": brought("prize.avif")})
    assert loaded.problems == ()
    stored = Image.open(io.BytesIO(brought("prize.avif")))
    assert near(
        open_picture(loaded.campaign.theme.logo.path, (9, 9)).getpixel((4, 4)), stored.getpixel((4, 4))
    )


@pytest.mark.parametrize("write", [heic, lambda image, **options: saved(image, "AVIF", **options)])
def test_a_phones_photo_is_upright_in_srgb_and_tells_no_place(file, write):
    tags = exif(6)
    tags.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSAreaInformation] = b"Our warehouse"
    data = write(halves().resize((200, 100)), exif=tags.tobytes(), icc_profile=swapped_profile())
    assert b"Our warehouse" in data
    path = file(data)
    published = images.picture(path, (400, 400), Cache(None))
    assert b"Our warehouse" not in published.data
    assert not Image.open(io.BytesIO(published.data)).getexif()
    for shown in (Image.open(io.BytesIO(published.data)), Piece.read(path, data).part((0, 0, 100, 200))):
        assert shown.size == raster.measure(data) == (100, 200)
        assert near(shown.getpixel((90, 100)), (160, 40, 90))
        assert near(shown.getpixel((10, 100)), (60, 200, 90))


def tagged_avif(primaries, curve):
    data = saved(halves(), "AVIF", quality=95)
    return re.sub(rb"(?s)(?<=colrnclx)....", lambda _: bytes([0, primaries, 0, curve]), data)


def test_display_p3_without_a_profile_is_converted(file):
    photo = heic(halves(), color_primaries=12, transfer_characteristics=13, matrix_coefficients=6)
    for data in (photo, tagged_avif(12, 13)):
        assert near(open_picture(file(data), (100, 100)).getpixel((50, 80)), (217, 41, 89), 3)


def test_a_heic_cut_short_is_refused_though_its_thumbnail_is_whole():
    data = heic(halves().resize((600, 600)), thumbnails=[64])
    with pytest.raises(ValueError, match="HEIC file is damaged or cut short"):
        raster.measure(data[: len(data) // 2])


def test_without_the_media_extra_a_heic_says_how_to_get_it(monkeypatch):
    data = heic(halves())
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    raster._load_heic_plugin.cache_clear()
    with pytest.raises(ValueError, match=r"HEIC photo.*install.*media.*JPEG"):
        raster.measure(data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (moving("GIF"), "is animated"),
        (moving("WEBP"), "is animated"),
        (tagged_avif(9, 16), "is an HDR picture"),
        (DIFFERENT["Figma's angular gradient"][0], "holds HTML"),
    ],
    ids=["GIF", "WebP", "HDR", "SVG"],
)
def test_a_picture_that_will_look_different_gets_a_warning_at_its_line(check, data, cause):
    (problem,) = check(COVER + "theme: {logo: art/a.img}", {"art/a.img": data}).problems
    assert (problem.severity, problem.line, problem.column) == ("warning", 3, 15)
    assert problem.message.startswith(f'"art/a.img" {cause}')
    assert problem.suggestion.startswith("Export")


@pytest.mark.parametrize(
    "keys",
    [
        "rules: rules.md",
        "theme: {stylesheet: brand.css}",
        "  - {id: more, type: text, body: '![](a.gif)'}",
        "  - {id: map, type: map, tiles: [[a.gif, a.gif]]}",
    ],
)
def test_the_warning_comes_once_wherever_the_picture_is_named(check, keys):
    files = {"a.gif": moving("GIF"), "rules.md": "![](a.gif)", "brand.css": "p{background:url(a.gif)}"}
    problems = check(f"title: Fair\npages:\n  - {{id: home, type: cover}}\n{keys}", files).problems
    assert [each.line for each in problems if '"a.gif" is animated' in each.message] == [4]


def test_live_text_is_drawn_in_the_campaigns_font_and_follows_it(built, check):
    text, logo = COVER + "theme: {logo: a.svg, font: a.ttf}", brought("logo-words.svg")
    assert check(text, {"a.svg": logo, "a.ttf": BLOCKS}).problems == ()
    # Four blocks of 0.6 x 0.7 em at 16 px, in an icon of 96 for 100.
    assert icon_of(built(text)).getbbox() == pytest.approx((4, 42, 42, 53), abs=1)
    narrow = TTFont(io.BytesIO(BLOCKS))
    narrow["hmtx"].metrics = dict.fromkeys(narrow["hmtx"].metrics, (300, 0))
    folder = built(text, {"a.ttf": faces.saved(narrow, "woff2")})
    assert min(Image.open(path).getbbox()[2] for path in folder.rglob("icon.*.png")) == pytest.approx(
        29, abs=1
    )


def test_live_text_without_a_font_is_an_error_that_says_so(check):
    (problem,) = check(COVER + "theme: {logo: a.svg}", {"a.svg": brought("logo-words.svg")}).problems
    assert (problem.severity, problem.line) == ("error", 3)
    assert re.fullmatch(r'"a.svg" has live text.*"theme.font".*outlines.*', problem.message)


def test_a_font_inside_an_svg_is_used_at_the_weight_asked_for(check, file):
    rule = f"@font-face{{font-family:Own;font-weight:100 900;src:url({data_url(brought('font-variable.ttf'), 'font/ttf')})}}"
    thin, heavy = (
        drawing(styled(f"{rule}text{{font:{weight} 40px Own}}", '<text y="55">IIII</text>')).encode()
        for weight in (100, 900)
    )
    assert check(COVER + "theme: {logo: a.svg}", {"a.svg": heavy}).problems == ()
    assert 0 < 2 * ink(open_picture(file(thin), (200, 200))) < ink(open_picture(file(heavy), (200, 200)))


@pytest.mark.parametrize(
    ("logo", "cause"),
    [
        (words('font-family="Blocks, serif"'), None),
        (words("font-family=\"'Gill Sans'\""), 'in "Gill Sans", which is drawn in the campaign\'s font'),
        (words('style="font-weight:700"'), "in bold"),
        (words(text="Fair<tspan>双11</tspan>"), 'with "1 双"'),
    ],
    ids=["its font", "another font", "bold", "letters"],
)
def test_live_text_that_the_campaigns_font_changes_gets_a_warning(check, logo, cause):
    problems = check(COVER + "theme: {logo: a.svg, font: a.ttf}", {"a.svg": logo, "a.ttf": BLOCKS}).problems
    assert [f'"a.svg" has live text {cause}' in each.message for each in problems] == [True] * bool(cause)


def test_styles_cannot_name_a_file_or_swell(file):
    photo = file(saved(halves()))
    linked = styled(f"image{{href:{photo}}}", '<image width="99" height="99"/>')
    assert open_picture(file(drawing(linked).encode()), (9, 9)).getbbox() is None
    doubling = "".join(f"--v{n + 1}:var(--v{n}) var(--v{n});" for n in range(60))
    swollen = box(f'style="--v0:red;{doubling}fill:var(--v60, blue)"')
    assert open_picture(file(drawing(swollen).encode()), (10, 10)).getpixel((5, 4)) == (0, 0, 255, 255)
    with pytest.raises(ValueError, match="nested too deep"):
        read_svg(drawing(box(f'style="fill:{"var(--a," * 5000}"')).encode())


def test_a_variable_font_has_the_pages_weight_on_a_shared_links_picture(site):
    def card(font):
        made = site(QUIZ + "theme: {font: a.ttf}", {"a.ttf": font})
        name = re.search(r'og:image" content="([^"]+)', render_pages(made)["result-a.html"].decode())[1]
        return Image.open(io.BytesIO(made.files[name])).convert("L").crop((200, 320, 600, 400))

    def fixed(weight):
        return faces.saved(instantiateVariableFont(faces.opened(variable), {"wght": weight}), None)

    def light(image):
        return sum(image.histogram()[200:])

    variable = brought("font-variable.ttf")
    assert light(card(variable)) == pytest.approx(light(card(fixed(900))), rel=0.1)
    assert light(card(variable)) != pytest.approx(light(card(fixed(100))), rel=0.1)


def collection(*families):
    made = TTCollection()
    for name, code_page in families:
        face = faces.opened(block_font("直"))
        faces.rename(face, name, 400, False)
        face["OS/2"].ulCodePageRange1 = 1 << code_page
        made.fonts.append(face)
    output = io.BytesIO()
    made.save(output)
    return output.getvalue()


@pytest.mark.parametrize(
    ("font", "language", "family", "warned"),
    [
        (brought("font-collection.ttc"), "zh-CN", "Bars CJK SC", False),
        (brought("font-collection.ttc"), "ja", "Bars CJK JP", False),
        (brought("font-collection.ttc"), "en", "Bars CJK JP", False),
        (brought("font-collection.ttc"), "zh-TW", "Bars CJK JP", True),
        (collection(("A SC", 18), ("A TC", 18), ("A HK", 18)), "zh-Hant-HK", "A HK", False),
        (collection(("A SC", 18), ("A TC", 18), ("A HK", 18)), "zh-Hant", "A TC", False),
        (collection(("Gothic", 17), ("Hei", 18)), "zh", "Hei", False),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_collection_gives_the_face_for_the_language(check, font, language, family, warned):
    loaded = check(
        COVER.replace("Fair", "直") + f"language: {language}\ntheme: {{font: a.ttc}}", {"a.ttc": font}
    )
    published = fonts.subset(loaded.campaign.theme.font, Site(loaded.campaign, loaded.folder, Cache(None)))
    assert faces.family(faces.opened(published)) == family
    assert [f"no face for {language}" in each.message for each in loaded.problems] == [True] * warned


def test_a_font_that_lacks_letters_of_a_headline_gets_a_warning_that_names_them(check):
    text = "title: Fair łő! 🎁\ndescription: Xyz\npages: [{id: home, type: cover, heading: Go 1}]\ntheme: {font: a.ttf}"
    (problem,) = check(text, {"a.ttf": brought("font-no-letters.ttf")}).problems
    assert (problem.severity, problem.line) == ("warning", 4)
    assert problem.message.startswith('"a.ttf" lacks "F a i r G o 1", which')


@pytest.mark.parametrize(("typed", "drawn"), [("e\u0301", "é"), ("นำ", "\u0e4d\u0e32"), ("កោ", "\u17c1")])
def test_a_cut_font_keeps_the_characters_that_typed_ones_are_drawn_with(site, typed, drawn):
    made = site(COVER.replace("Fair", typed) + "theme: {font: a.ttf}", {"a.ttf": block_font(typed + drawn)})
    assert set(drawn) <= set(fonts.covered(made.campaign.theme.font, made))


def test_a_thai_headline_is_not_shrunk_as_if_it_were_one_word():
    assert headline_scale("ลุ้นรับรางวัลใหญ่ทุกวันที่นี่") > 0.08
