"""A page is rendered as it would be without a layout, and its parts are then taken to their boxes."""

from markupsafe import Markup, escape

from funfair.build.layout import lettering, room
from funfair.build.layout.elements import Element, Tree
from funfair.build.page_assets import PageAssets
from funfair.campaign.layout import COLUMN, Layout, LayoutBox
from funfair.campaign.layout_checks import is_small
from funfair.campaign.page import Page
from funfair.campaign.parts import BAR_PARTS

# In widths of a phone: about what a board and a button need.
BOARD, BUTTON = 1.15, 0.3
# The z-index of the first layer, on each side of the parts in layout.css.
BEHIND, IN_FRONT = 1, 300
# These come first, so they can go over the boxes when they have none.
HEAD = ("heading", "description", "wallet")


def arranged(html: str, drawn: str, page: Page, layout: Layout, assets: PageAssets) -> Markup:
    """`drawn` is the layout's own picture and layers."""
    return _Arrangement(html, page, layout, assets).finished(drawn)


class _Arrangement:
    def __init__(self, html: str, page: Page, layout: Layout, assets: PageAssets) -> None:
        self._page, self._layout, self._assets = page, layout, assets
        self._tree = Tree(html)
        self._width, self._height = layout.size
        self._unit = layout.phone_width
        self._stage = next(iter(self._tree.find(".scroll > .stage, .opening > .stage")), None)
        self._found = {
            name: found
            for name, part in page.layout_parts.items()
            if (found := self._outermost(part.selector))
        }
        self._boxes = {name: box for name, box in layout.boxes.items() if name in self._found}
        self._hidden = [name for name in layout.hidden if name in self._found]
        self._loose = [name for name in self._found if name not in (*self._boxes, *self._hidden)]
        # The bar has a place of its own, so moving its buttons alone leaves the page as it was.
        self._has_boxes = bool(self._boxes.keys() - BAR_PARTS.keys())
        self._rearranged = self._has_boxes or layout.image is not None
        self._taken = [
            *(box for name, box in self._boxes.items() if name not in BAR_PARTS),
            *(layer.box for layer in layout.layers if layer.text or layer.is_tapped),
        ]

    def finished(self, drawn: str) -> Markup:
        self._fit_board()
        for name in self._loose:
            self._found[name][0].add(f'data-part="{escape(name)}"')
        # All are taken out before any is written, since one may hold another.
        for name in (*self._boxes, *self._hidden):
            self._take_out(name)
        head = self._head()
        frame = self._frame(drawn, head)
        section = self._tree.root.elements[0]
        gone = " ".join((*self._boxes, *self._hidden))
        section.add(f'data-moved="{escape(gone)}"')
        widest = "var(--upright)" if self._layout.widest == COLUMN else f"{self._layout.widest}px"
        measures = self._assets.style(_widest=widest, _across=self._width, _down=self._height)
        if self._stage is None:
            section.children.append(f'<div class="sheet over {measures}">{frame}</div>')
        else:
            self._stage.replace(self._sheet(self._stage, frame, measures, bool(head)))
        return Markup(self._tree.root.inner)

    def _outermost(self, selector: str) -> list[Element]:
        found = self._tree.find(selector)
        return [each for each in found if not any(_holds(other, each) for other in found)]

    def _take_out(self, name: str) -> None:
        """What held nothing else goes too, or it would leave a gap."""
        parts = [each for found in self._found.values() for each in found]
        for element in self._found[name]:
            while parent := element.parent:
                element.replace()
                is_plain = parent.tag == "div" and parent.attributes.keys() == {"class"}
                is_kept = parent in parts or parent is self._stage or "bar" in _classes(parent)
                if not is_plain or is_kept or parent.inner.strip():
                    break
                element = parent

    def _fit_board(self) -> None:
        """A board with no box of its own takes the gap over the others, so that its button stays under it."""
        if not (self._has_boxes and "game" in self._loose and self._page.layout_parts["game"].fit == "board"):
            return
        start = self._start_of("game") or (room.BAR + room.HEADLINE * ("heading" in self._loose)) * self._unit
        if box := room.for_a_board(self._taken, start, self._width, self._unit):
            self._loose.remove("game")
            self._boxes["game"] = box
            self._taken.append(box)

    def _start_of(self, name: str) -> float:
        """The lowest edge of the boxes of the parts that come before it."""
        order = list(self._found)
        return max(
            (self._boxes[each].bottom for each in order[: order.index(name)] if each in self._boxes),
            default=0,
        )

    def _head(self) -> str:
        names = [name for name in HEAD if name in self._loose and self._is_on_stage(name)]
        band = room.for_the_head(self._taken, self._unit)
        if not (self._has_boxes and names and band):
            return ""
        height = band[1] - band[0]
        names = names[: 1 + max(0, int((height / self._unit - room.HEADLINE) / room.LINE))]
        for name in names:
            self._take_out(name)
        place = self._assets.style(
            top=self._down(band[0]), height=self._down(height), _h=round(height), _others=len(names) - 1
        )
        return f'<div class="layout-head masthead {place}">{"".join(map(self._markup, names))}</div>'

    def _frame(self, drawn: str, head: str) -> str:
        """In reading order: from the top, and along each row."""
        placed = [(box, self._part(name, box)) for name, box in self._boxes.items()]
        pictures = []
        for element in Tree(drawn).root.elements:
            if number := element.attributes.get("data-layer"):
                layer = self._layout.layers[int(number)]
                depth = (BEHIND if layer.behind else IN_FRONT) + int(number)
                self._assets.rule(f'.{self._assets.scope} [data-layer="{number}"].layer', f"z-index:{depth}")
                placed.append((layer.box, str(element)))
            else:
                pictures.append(str(element))
        # The view still looks for them, and a screen reader needs the heading.
        hiding = {"heading": 'class="unseen"'}
        unseen = "".join(
            f"<div {hiding.get(name, 'hidden')}>{self._markup(name)}</div>" for name in self._hidden
        )
        size = f'data-width="{self._width}" data-height="{self._height}"'
        inside = "".join([*pictures, unseen, head, *reading_order(placed)])
        return f'<div class="layout" data-layout {size}>{inside}</div>'

    def _part(self, name: str, box: LayoutBox) -> str:
        fit = self._page.layout_parts[name].fit
        words = lettering.line_widths(self._found[name][0]) if fit in ("words", "button") else {}
        place = self._assets.style(
            left=self._across(box.x),
            top=self._down(box.y),
            width=self._across(box.width),
            height=self._down(box.height),
            _w=box.width,
            _h=box.height,
            **words,
        )
        classes = ["part", f"fit-{fit}", place]
        classes += ["controls"] if self._page.is_game and name in ("play", "chances") else []
        classes += ["tiny"] if fit == "button" and is_small(box, self._layout, 44) else []
        placed = " data-placed" if name in self._layout.boxes else ""
        opening = f'<div class="{" ".join(classes)}" data-part="{escape(name)}"{placed}>'
        return f"{opening}{self._markup(name)}</div>"

    def _sheet(self, stage: Element, frame: str, measures: str, has_head: bool) -> str:
        assert stage.parent
        bars = [each for each in stage.parent.elements if "bar" in _classes(each)]
        for bar in bars:
            bar.replace()
        classes, top = ["sheet", measures], 0.0
        if self._rearranged:
            top = self._top_of_the_rest()
            classes += ["rearranged", self._assets.style(_rest=round(top))]
            classes += [] if self._has_boxes else ["spread"]
        if all(each.tag == "template" or "unseen" in _classes(each) for each in stage.elements):
            classes.append("bare")
        is_above = not has_head and all(top <= box.y for box in self._taken)
        inside = [*bars, stage, frame] if is_above else [*bars, frame, stage]
        return f'<div class="{" ".join(classes)}">{"".join(map(str, inside))}</div>'

    def _top_of_the_rest(self) -> float:
        """What the page is for goes in the first gap that it fits, and anything less under the picture."""
        main = [name for name in self._loose if self._is_on_stage(name) and self._is_main(name)]
        if not (main or self._has_boxes):
            return room.for_the_rest(self._taken, 0, BOARD * self._unit, self._unit)
        if not main:
            return room.for_the_rest(self._taken, self._height, float("inf"), self._unit)
        left = [self._page.layout_parts[name].fit for name in self._loose if self._is_on_stage(name)]
        height = sum(BUTTON if fit in ("button", "words") else BOARD for fit in left) * self._unit
        return room.for_the_rest(self._taken, self._start_of(main[0]), height, self._unit)

    def _is_main(self, name: str) -> bool:
        is_way_on = name == "next" and not (self._page.is_game or self._page.is_place)
        return is_way_on or self._page.layout_parts[name].needed

    def _is_on_stage(self, name: str) -> bool:
        return self._stage is not None and _holds(self._stage, self._found[name][0])

    def _markup(self, name: str) -> str:
        return "".join(map(str, self._found[name]))

    def _across(self, length: float) -> str:
        return f"{100 * length / self._width:.4f}%"

    def _down(self, length: float) -> str:
        return f"{100 * length / self._height:.4f}%"


def reading_order(placed: list[tuple[LayoutBox, str]]) -> list[str]:
    """Two boxes are in one row if the middle of each is level with the other."""

    def is_level(one: LayoutBox, other: LayoutBox) -> bool:
        return one.y <= other.y + other.height / 2 <= one.bottom

    rows: list[list[tuple[LayoutBox, str]]] = []
    for box, html in sorted(placed, key=lambda each: each[0].y):
        if rows and is_level(rows[-1][0][0], box) and is_level(box, rows[-1][0][0]):
            rows[-1].append((box, html))
        else:
            rows.append([(box, html)])
    return [html for row in rows for _, html in sorted(row, key=lambda each: each[0].x)]


def _holds(outer: Element, inner: Element) -> bool:
    return inner.parent is not None and (inner.parent is outer or _holds(outer, inner.parent))


def _classes(element: Element) -> list[str]:
    return element.attributes.get("class", "").split()
