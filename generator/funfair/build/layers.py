"""What partials/layers.html draws: a layout's picture in strips, and its layers."""

import re
from dataclasses import dataclass
from math import ceil

from PIL import Image

from funfair.build import images, strips
from funfair.build.page_assets import BLANK, PageAssets, Shown
from funfair.build.site import Site
from funfair.campaign.layout import Layer, Layout, LayoutBox, layout_of
from funfair.campaign.page import Page
from funfair.campaign.palette import contrast
from funfair.campaign.widths import width_in_ems

# A picture is encoded for a layout that is this many points wide, and is never larger than the last two.
PHONE, DESKTOP, LARGEST = 400, 640, (640, 2560)
LINE_HEIGHT = 1.25
# Of a button's box, what its words may take.
BUTTON_ROOM = (0.8, 0.52)
# In milliseconds, between entrances that have no delay of their own, and the longest that one waits.
STAGGER, LAST_ENTRANCE = 150, 1500
THUMBNAIL = (48, 960)
WORD = re.compile(r"[\u2e80-\uffff]\s*|[^\s\u2e80-\uffff]+\s*")


@dataclass(frozen=True)
class Drawn:
    number: int
    layer: Layer
    classes: str
    picture: Shown | None


@dataclass(frozen=True)
class Laid:
    strips: list[tuple[Shown, str]]
    """Each with its class."""
    layers: list[Drawn]


def laid(page: Page, site: Site, assets: PageAssets) -> Laid | None:
    if (layout := layout_of(page)) is None:
        return None
    cut = _strips(layout, site, assets)
    drawn, entered = [], 0
    for number, layer in enumerate(layout.layers):
        if not layer.shown:
            continue
        style = _box(layer.box, layout.size)
        if layer.text or layer.button:
            style["_size"] = layer.size or fitting_size(layer)
        if layer.text and layer.size and _is_set_line_by_line(layer.text, layer.size, layer.box):
            style["_wrap"] = "pre"
        if layer.size and _has_too_long_a_word(layer.text or layer.button or "", layer.size, layer.box):
            style["word_break"] = "break-word"
        if colour := layer.color or (layer.text and _readable_on(layer.box, page, layout, site)):
            style["_words"] = colour
        if layer.entrance:
            wait = min(entered * STAGGER, LAST_ENTRANCE) if layer.delay is None else layer.delay
            style["_wait"] = f"{wait}ms"
            entered += 1
        drawn.append(Drawn(number, layer, assets.style(**style), _picture(layer, layout, assets)))
    return Laid(cut, drawn)


def fitting_size(layer: Layer) -> int:
    """The largest letters whose lines stay in the box."""
    across, down = BUTTON_ROOM if layer.button else (1, 1)
    width, height = layer.box.width * across, layer.box.height * down
    text = layer.text or layer.button or ""
    paragraphs = [[width_in_ems(word) for word in WORD.findall(line)] for line in text.splitlines()]
    widest = max([0.1, *(word for words in paragraphs for word in words)])
    size = max(1, int(min(height / LINE_HEIGHT, width / widest)))
    while size > 1 and sum(_lines(words, width / size) for words in paragraphs) * LINE_HEIGHT * size > height:
        size -= ceil(size / 50)
    return size


def _is_set_line_by_line(text: str, size: int, box: LayoutBox) -> bool:
    """Its lines about fit, with no room for another, so a wider font had better stick out than wrap."""
    lines = text.splitlines()
    is_full = (len(lines) + 1) * LINE_HEIGHT * size > box.height
    return is_full and max(map(width_in_ems, lines)) * size <= 1.1 * box.width


def _has_too_long_a_word(text: str, size: int, box: LayoutBox) -> bool:
    """Such as an address. One that is only a little too wide had better stick out than break."""
    return any(width_in_ems(word.strip()) * size > 1.3 * box.width for word in WORD.findall(text))


def _lines(words: list[float], room: float) -> int:
    count, used = 1, 0.0
    for word in words:
        count, used = (count + 1, word) if used and used + word > room else (count, used + word)
    return count


def _percent(share: float) -> str:
    return f"{100 * share:.5f}".rstrip("0").rstrip(".") + "%"


def _box(box: LayoutBox, size: images.Size) -> dict[str, object]:
    across, down = size
    return {
        "left": _percent(box.x / across),
        "top": _percent(box.y / down),
        "width": _percent(box.width / across),
        "height": _percent(box.height / down),
    }


def _strips(layout: Layout, site: Site, assets: PageAssets) -> list[tuple[Shown, str]]:
    if layout.image is None:
        return []
    shown = []
    for strip in strips.strips(layout.image.path, layout.image.size, site.cache):
        picture = strip.picture
        address = site.publish_picture("picture", picture, layout.image.path)
        blank = BLANK.format(picture.width, picture.height) if strip.top else ""
        place = {"top": _percent(strip.top), "height": _percent(strip.height)}
        style = assets.style(**place, background=strip.colour or "none")
        address = address if blank else assets.preloaded(address)
        shown.append((Shown(address, picture.width, picture.height, blank), style))
    return shown


def _picture(layer: Layer, layout: Layout, assets: PageAssets) -> Shown | None:
    if layer.image is None:
        return None
    (across, down), box = layout.size, layer.box
    scale = (DESKTOP if across > down else PHONE) / across
    scale = min(scale, LARGEST[0] / box.width, LARGEST[1] / box.height)
    is_below = strips.FIRST_SCREEN * across < box.y < down
    return assets.picture(layer.image, ceil(box.width * scale), ceil(box.height * scale), lazy=is_below)


def _readable_on(box: LayoutBox, page: Page, layout: Layout, site: Site) -> str:
    """White or the theme's ink, whichever stands out more from what is under the box."""
    under = layout.color or site.colours["sky_top"]
    if layout.image and box.y < layout.size[1]:
        under = _colour_at(box, layout, site)
    elif not layout.color and (background := page.background or site.campaign.theme.background):
        under = images.average_colour(background.path, site.cache)
    return max("#ffffff", site.colours["ink"], key=lambda colour: contrast(colour, under))


def _colour_at(box: LayoutBox, layout: Layout, site: Site) -> str:
    assert layout.image
    file, data = layout.image.path, images.content(layout.image.path)

    def make() -> bytes:
        small = images.draw(file, data, (THUMBNAIL[0] * 4, THUMBNAIL[1] * 4)).resize(THUMBNAIL)
        return Image.alpha_composite(Image.new("RGBA", THUMBNAIL, "white"), small).convert("RGB").tobytes()

    small = Image.frombytes("RGB", THUMBNAIL, site.cache.fetch("thumbnail", [data], make))
    part = []
    for start, end, whole, side in zip(
        (box.x, box.y), (box.right, box.bottom), layout.size, THUMBNAIL, strict=True
    ):
        first = min(max(start * side // whole, 0), side - 1)
        part.append((first, min(max(end * side // whole, first + 1), side)))
    (left, right), (top, bottom) = part
    return "#" + small.resize((1, 1), Image.Resampling.BOX, (left, top, right, bottom)).tobytes().hex()
