import io
import re

import pytest
from PIL import Image, ImageChops

from funfair.build.cache import Cache
from funfair.build.sprites import Piece, Sprites, pack
from tests.support.pictures import decoded, near, photo, saved, svg


def square(colour):
    return svg(f'<rect width="10" height="10" fill="{colour}"/>')


def test_a_piece_is_drawn_at_3x_and_trimmed():
    frame = pack({"a": Piece(svg('<rect x="2" y="5" width="3" height="4"/>'), 100, 100)}, Cache(None)).frames[
        "a"
    ]
    assert frame.stored[2:] == (96, 126)
    assert frame.css().startswith("left:19%;top:49%;width:32%;height:42%;background-size:")
    assert re.fullmatch(r"([a-z-]+:[\d.]+%( [\d.]+%)?;){6}", frame.css())


def test_edges_are_extruded_to_the_end_of_the_gutter():
    (sheet,) = pack({"a": Piece(square("red"), 7, 7)}, Cache(None)).sheets
    assert decoded(sheet).getcolors() == [(48 * 48, (255, 0, 0, 255))]


def test_identical_pictures_are_stored_once(tmp_path):
    (tmp_path / "a.svg").write_text(square("#f00"))
    one = {"a": Piece(square("red"), 20, 20)}
    sprites = pack({**one, "b": one["a"], "c": Piece(tmp_path / "a.svg", 40, 20)}, Cache(None))
    assert sprites.sheets == pack(one, Cache(None)).sheets
    assert sprites.frames["c"].css().startswith("left:25%;top:0%;width:50%;height:100%;")


def test_nothing_and_an_invisible_piece_can_be_packed():
    assert pack({}, Cache(None)) == Sprites([], {})
    sprites = pack({"a": Piece(svg(), 40, 40)}, Cache(None))
    assert decoded(sprites.sheets[sprites.frames["a"].sheet]).getchannel("A").getbbox() is None


def test_what_does_not_fit_goes_on_more_sheets():
    colours = {"a": (255, 0, 0), "b": (0, 0, 255), "c": (0, 255, 0)}
    sizes = {"a": 5000, "b": 100, "c": 30}
    sprites = pack({n: Piece(square(f"rgb{colours[n]}"), sizes[n], sizes[n]) for n in sizes}, Cache(None))
    assert [max(sheet.width, sheet.height) <= 2048 for sheet in sprites.sheets] == [True, True]
    for name, frame in sprites.frames.items():
        assert near(decoded(sprites.sheets[frame.sheet]).getpixel(frame.stored[:2]), colours[name])


def test_order_and_cache_change_nothing(tmp_path):
    pieces = {colour: Piece(square(colour), 20, 20) for colour in ("red", "blue", "lime")}
    first = pack(pieces, Cache(tmp_path))
    assert pack(pieces, Cache(tmp_path)) == first == pack(dict(reversed(pieces.items())), Cache(None))
    assert pack({**pieces, "red": Piece(square("pink"), 20, 20)}, Cache(tmp_path)) != first


SOLID = {"red": (255, 0, 0), "lime": (0, 255, 0), "blue": (0, 0, 255), "yellow": (255, 255, 0)}
WIDTHS = (17.3, 40, 61.7, 150)


@pytest.fixture(scope="module", params=["lossless", "lossy"])
def sprites(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("art")
    (folder / "small.png").write_bytes(saved(Image.new("RGB", (5, 5), "yellow")))
    pieces = {name: Piece(square(name), 37 + index, 37 + index) for index, name in enumerate(SOLID)}
    pieces["yellow"] = Piece(folder / "small.png", 40, 40)
    pieces["clear"] = Piece(svg(), 40, 40)
    pieces["mark"] = Piece(svg('<rect x="2" y="1" width="8" height="6"/>', 'viewBox="0 0 20 10"'), 40, 40)
    if request.param == "lossy":
        (folder / "photo.png").write_bytes(saved(photo((200, 200))))
        pieces["photo"] = Piece(folder / "photo.png", 66, 66)
    sprites = pack(pieces, Cache(None))
    assert (b"VP8L" in sprites.sheets[0].data[:64]) == (request.param == "lossless")
    return sprites


@pytest.mark.parametrize("density", [1, 1.5, 2.625, 3])
def test_a_browser_shows_each_frame_in_place_without_its_neighbours(
    browser, host, tmp_path, sprites, density
):
    (tmp_path / "sheet.webp").write_bytes(sprites.sheets[0].data)
    html = "<style>i,i::before{position:absolute}i::before{content:'';background:url(sheet.webp) no-repeat}"
    html += (
        "".join(f"i.{name}::before{{{frame.css()}}}" for name, frame in sprites.frames.items()) + "</style>"
    )
    places = [
        (name, 10.3 + 170 * column, 10.6 + sum(WIDTHS[:line]) + 20 * line, width)
        for column, name in enumerate([*SOLID, "clear", "mark"])
        for line, width in enumerate(WIDTHS)
    ]
    for name, x, y, width in places:
        html += f'<i class="{name}" style="left:{x}px;top:{y}px;width:{width}px;height:{width}px"></i>'
    (tmp_path / "index.html").write_text(f'<!doctype html>{html}<body style="background:white">')
    with browser.new_context(viewport={"width": 1030, "height": 360}, device_scale_factor=density) as context:
        page = context.new_page()
        page.goto(host(tmp_path).url)
        screen = Image.open(io.BytesIO(page.screenshot())).convert("RGB")

    for name, x, y, width in places:
        left, top = round((x - 5) * density), round((y - 5) * density)
        shot = screen.crop((left, top, round((x + width + 5) * density), round((y + width + 5) * density)))
        ink = ImageChops.invert(shot)
        if name == "clear":
            assert ink.getbbox() is None
            continue
        # Each pixel is the piece's colour, the page's white, or a mix of those two.
        colour = SOLID.get(name, (0, 0, 0))
        for _, pixel in shot.getcolors(100_000):
            white = min(pixel)
            assert near(pixel, [max(channel, white) for channel in colour], 16), (name, width, pixel)
        box = (0.1, 0.3, 0.5, 0.6) if name == "mark" else (0, 0, 1, 1)
        wanted = [((x, y)[i % 2] + box[i] * width) * density - (left, top)[i % 2] for i in range(4)]
        # Browsers snap boxes to whole CSS pixels.
        assert near(ink.point(lambda value: 255 * (value > 127)).getbbox(), wanted, max(1, density)), (
            name,
            width,
        )
