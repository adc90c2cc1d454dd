"""What must hold of a page's layout, and what a designer would want to be told of."""

from collections.abc import Iterator
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from funfair.campaign.layout import Layout, LayoutBox
from funfair.campaign.schema import Finding, Findings, Keys
from funfair.reading.problems import quoted, suggest

if TYPE_CHECKING:
    from funfair.campaign.page import Page

# In CSS pixels: the narrowest phone, and the least target of WCAG 2.2.
NARROWEST, LEAST_TARGET = 320, 24
# The same, for a board and for the button that a page is there for.
LEAST_BOARD, LEAST_MAIN = 160, 34
# Of the play button's area. Less is a corner that touches it.
COVERED = 0.1
# Of a board that has kept its button.
COVERED_BOARD = 0.5


class _Placed(NamedTuple):
    at: Keys
    called: str
    box: LayoutBox
    is_tapped: bool
    is_in_front: bool  # of the play button


def is_small(box: LayoutBox, layout: Layout, least: int) -> bool:
    """On the narrowest phone."""
    return min(box.width, box.height) * NARROWEST / layout.size[0] < least


def names(page: "Page", layout: Layout) -> Findings:
    for name, place in layout.parts.items():
        at = ("layout", "parts", name)
        if name not in page.layout_parts:
            fix = suggest(name, page.layout_parts) if page.layout_parts else "It has only layers."
            yield Finding(at, f"This page has no part called {quoted(name)}.", fix, on_key=True)
        elif page.layout_parts[name].needed and not place.shown:
            cause = f"The page can't be used without {quoted(name)}, so it can't be hidden."
            yield Finding(at, cause, "Give it a box, or leave it out.")


def own_links(page: "Page", layout: Layout) -> Findings:
    for index, layer in enumerate(layout.layers):
        if layer.page == page.id:
            cause = "This layer leads to the page that it is on."
            yield Finding(("layout", "layers", index, "page"), cause, "Name another page.")


def off_the_picture(page: "Page", layout: Layout) -> Findings:
    width, height = layout.size
    for each in _placed(page, layout):
        box = each.box
        if box.x < 0 or box.y < 0 or box.right > width or box.bottom > height:
            is_out = box.right <= 0 or box.bottom <= 0 or box.x >= width or box.y >= height
            whole = "picture" if layout.image else "layout"
            cause = f"{each.called} is {'off' if is_out else 'partly off'} the {whole}."
            yield Finding(each.at, cause, f"Keep its box within {width} by {height} pixels.", "warning")


def covered_button(page: "Page", layout: Layout) -> Findings:
    name = "play" if "play" in page.layout_parts else "next"
    called, least = ("play button" if name == "play" else "button that leads on"), COVERED
    if page.is_game and name not in layout.boxes:
        name, called, least = "game", "game, with its play button", COVERED_BOARD
    if (button := layout.boxes.get(name)) is None:
        return
    for each in _placed(page, layout):
        box = each.box
        across = min(box.right, button.right) - max(box.x, button.x)
        down = min(box.bottom, button.bottom) - max(box.y, button.y)
        shared = max(across, 0) * max(down, 0) / (button.width * button.height)
        if each.is_in_front and each.at[-1] != name and shared >= least:
            cause = f"{each.called} covers the {called}."
            fix = "Move one of them" + (
                ", or put the layer behind the parts." if "layers" in each.at else "."
            )
            yield Finding(each.at, cause, fix, "warning")


def too_small(page: "Page", layout: Layout) -> Findings:
    width = layout.size[0]
    for each in _placed(page, layout):
        part = page.layout_parts.get(str(each.at[-1])) if "parts" in each.at else None
        if part and part.fit == "board" and part.needed:
            least = ceil(LEAST_BOARD * width / NARROWEST)
        elif part and part.needed:
            least = ceil(LEAST_MAIN * width / NARROWEST)
        else:
            least = ceil(LEAST_TARGET * width / NARROWEST) if each.is_tapped else 0
        if min(each.box.width, each.box.height) < least:
            cause = f"{each.called} is too small to tap on a small phone."
            yield Finding(each.at, cause, f"Make its box at least {least} pixels each way.", "warning")


def hidden_motion(page: "Page", layout: Layout) -> Findings:
    if layout.image and layout.image.path.suffix.lower() in (".jpg", ".jpeg"):
        for key in ("effect", "video"):
            if getattr(page, key):
                cause = f"The mock-up hides the {key}, which is behind it."
                yield Finding((key,), cause, "Use a mock-up with transparent areas.", "warning")


CHECKS = (names, own_links, off_the_picture, covered_button, too_small, hidden_motion)


def _placed(page: "Page", layout: Layout) -> Iterator[_Placed]:
    for name, box in layout.boxes.items():
        if part := page.layout_parts.get(name):
            # A button is meant to stand on a board, a picture or a panel.
            is_in_front = part.fit in ("button", "words") or not (part.needed or part.fit == "picture")
            called = f"The part {quoted(name)}"
            yield _Placed(("layout", "parts", name), called, box, part.fit == "button", is_in_front)
    for index, layer in enumerate(layout.layers):
        at = ("layout", "layers", index, "box")
        if layer.shown:
            yield _Placed(at, "This layer", layer.box, layer.is_tapped, not layer.behind)
