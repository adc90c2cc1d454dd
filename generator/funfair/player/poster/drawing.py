"""A poster, to the design that the build made."""

from typing import Any

from browser import document, window

from funfair.player import network
from funfair.player.dom import Element, root
from funfair.player.poster.brush import Box, Brush

ON_THE_CARD = ("nickname", "title", "score", "text")
GAP = 12
MOST_GROWTH = 170


def fetch_pictures(design: dict[str, Any], picture: str) -> dict[str, Element]:
    addresses = dict(design["pictures"])
    if "picture" in design["parts"]:
        addresses["picture"] = picture
    return {name: network.canvas_image(address) for name, address in addresses.items()}


async def draw(design: dict[str, Any], picture: str, texts: dict[str, str]) -> str:
    """`picture` is an address, and `texts` are by the name of their part."""
    pictures = fetch_pictures(design, picture)
    for each in pictures.values():
        await _arrival(each)
    await _font_arrival(design["font"])

    brush = Brush(design["size"], design["unit"], design["colours"])
    blocks = {
        name: brush.set_in_lines(text, design["parts"][name], _family(design["font"], name, text))
        for name, text in {**design["words"], **texts}.items()
        if text and name in design["parts"]
    }
    boxes = {name: list(part["box"]) for name, part in design["parts"].items()}
    if design["is_default"]:
        _close_up(boxes, blocks, design["unit"])

    brush.background(pictures["background"])
    if "garland" in pictures:
        if "picture" in boxes:
            brush.rays(boxes["picture"])
        brush.garland(pictures["garland"])
    if "card" in boxes:
        brush.card(boxes["card"])
    if "picture" in pictures:
        brush.picture(pictures["picture"], boxes["picture"], 44)
    if "logo" in pictures:
        brush.picture(pictures["logo"], boxes["logo"])
    for name, block in blocks.items():
        brush.words(block, boxes[name])
    # Last, so that nothing can cover it.
    if "qr" in boxes:
        brush.qr(design["qr"], boxes["qr"], design["is_default"])
    return brush.finish()


async def _font_arrival(font: Any) -> None:
    if font:
        try:
            await network.in_time(document.fonts.load(f'16px "{font["family"]}"'))
        except network.Unavailable:
            # The phone's own font is better than no poster.
            return


def _family(font: Any, name: str, text: str) -> str:
    # A name with some letters from each of two fonts would look like a ransom note.
    if name == "nickname" and font and any(letter not in font["characters"] for letter in text):
        return str(window.getComputedStyle(document.body).fontFamily)
    return str(window.getComputedStyle(root).getPropertyValue("--display"))


async def _arrival(picture: Element) -> None:
    """Not decode(), which old Safari refuses for SVG."""

    def watch(resolve: Any, reject: Any) -> None:
        picture.onload, picture.onerror = resolve, reject

    if not picture.complete:
        await network.in_time(window.Promise.new(watch))
    if not picture.naturalWidth:
        raise network.Unavailable(picture.src)


def _close_up(boxes: dict[str, Box], blocks: dict[str, Any], unit: float) -> None:
    """Shrinks the card round its words, and gives the room to the picture."""
    names = [name for name in ON_THE_CARD if name in blocks]
    if "card" not in boxes or not names:
        return
    card = boxes["card"]
    above, below = (100 if "picture" in boxes else 50) * unit, 40 * unit
    words = sum(blocks[name]["height"] for name in names)
    gap = min(GAP * unit, (card[3] - above - below - words) / len(names))
    spare = card[3] - (above + words + gap * len(names) + below)
    growth = min(spare * 0.5, MOST_GROWTH * unit) if "picture" in boxes else 0
    drop = (spare - growth) * 0.3
    if "picture" in boxes:
        x, y, width, height = boxes["picture"]
        boxes["picture"] = [x - growth * 0.7, y + drop, width + growth * 1.4, height + growth]
    boxes["card"] = [card[0], card[1] + growth + drop, card[2], card[3] - spare]
    y = boxes["card"][1] + above
    for name in names:
        boxes[name] = [boxes[name][0], y, boxes[name][2], blocks[name]["height"]]
        y += blocks[name]["height"] + gap
