"""A layout for a page of every type, on a mock-up that shows where the boxes are."""

from PIL import Image, ImageDraw

from tests.support.every_page import PAGES

SIZE = (750, 1500)
HEADING, BUTTON = [60, 110, 630, 200], [190, 1140, 370, 120]
BOARD, PANEL = [20, 400, 710, 700], [60, 360, 630, 740]
GAME = {"heading": HEADING, "game": BOARD, "play": BUTTON, "chances": [575, 1170, 155, 70]}
SHELF = [30, 1300, 690, 190]
BOXES = {
    **dict.fromkeys(("dice", "wheel", "marquee", "scratch"), GAME | {"shelf": SHELF}),
    **dict.fromkeys(("catch", "memory"), GAME | {"scores": SHELF}),
    "cover": {"heading": HEADING, "picture": BOARD, "next": BUTTON, "rules": [20, 20, 120, 56]},
    "text": {"heading": HEADING, "body": PANEL, "next": BUTTON},
    "canvas": {"heading": HEADING, "next": BUTTON},
    "exchange": {"heading": HEADING, "offers": PANEL, "next": BUTTON},
    "calendar": {"heading": HEADING, "game": BOARD, "play": BUTTON},
    "map": {"heading": HEADING, "game": BOARD, "places": BUTTON, "steering": [60, 1290, 630, 110]},
    "scene": {"next": BUTTON},
    "form": {"form": PANEL, "next": BUTTON},
    "question": {"heading": HEADING, "options": [60, 700, 630, 400]},
    "result": {"heading": HEADING, "card": PANEL, "poster": BUTTON, "again": [250, 1300, 250, 90]},
    "table": {"heading": HEADING, "picture": [60, 330, 630, 400], "game": [60, 760, 630, 500]},
}


def mock_up(boxes):
    picture = Image.linear_gradient("L").resize(SIZE)
    picture = Image.composite(Image.new("RGB", SIZE, "#6e0a14"), Image.new("RGB", SIZE, "#d4281e"), picture)
    for x, y, width, height in boxes.values():
        ImageDraw.Draw(picture).rectangle((x, y, x + width, y + height), outline="#ffd76a", width=2)
    return picture


def page(kind, boxes=None):
    """Its keys. The picture is `KIND.png`."""
    layout = {"parts": BOXES[kind] if boxes is None else boxes}
    layout |= {"height": SIZE[1]} if kind == "scene" else {"image": f"{kind}.png"}
    return {"id": kind, "type": kind, **PAGES[kind], "layout": layout}


def files():
    return {f"{kind}.png": mock_up(boxes) for kind, boxes in BOXES.items()}
