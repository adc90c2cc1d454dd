"""A PSD, sorted into a picture, the boxes of a page's parts, and layers that can move."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image
from psd_tools.api.layers import AdjustmentLayer, Group, Layer
from psd_tools.constants import BlendMode

from funfair.reading.problems import Mistake
from funfair.reading.psd.document import Document, Edges, explained, overlap
from funfair.reading.psd.lettering import Lettering, lettering, words_of

Box = tuple[int, int, int, int]
"""x, y, width and height."""

PLAIN_BLENDS = (BlendMode.NORMAL, BlendMode.PASS_THROUGH)


@dataclass(frozen=True)
class Piece:
    name: str
    box: Box
    picture: Image.Image | None
    words: str = ""
    lettering: Lettering | None = None
    """Given if its words can be shown as text."""
    is_behind: bool = False
    """A part lies over it."""


@dataclass
class Design:
    size: tuple[int, int]
    picture: Image.Image | None = None
    parts: dict[str, Piece] = field(default_factory=dict)
    layers: list[Piece] = field(default_factory=list)
    """From back to front."""
    hidden: int = 0
    merged: int = 0
    """Layers that went into the picture because they mix with what is under them, or were too many."""
    other_artboards: int = 0


def read(path: Path, part_named: Callable[[str], str | None], max_layers: int) -> Design:
    """Raises a Mistake."""
    with explained():
        design = _Sorter(Document(path), part_named).design(max_layers)
    if not (design.picture or design.parts or design.layers):
        raise Mistake("Nothing in it is visible.", "Show the layers that the page should have.")
    return design


class _Sorter:
    def __init__(self, document: Document, part_named: Callable[[str], str | None]) -> None:
        self._document = document
        self._all = list(document.root.descendants())
        self._parts: dict[str, Layer] = {}
        # A group comes before what is in it, so "play" around a text "play" is placed by the group.
        for layer in self._all:
            if (name := part_named(layer.name)) and layer.is_visible() and self._within(layer.bbox):
                self._parts.setdefault(name, layer)
        self._placed = list(self._parts.values())
        self._reach: dict[int, Edges | None] = {}

    def design(self, max_layers: int) -> Design:
        document = self._document
        design = Design(document.size, other_artboards=max(0, len(document.artboards) - 1))
        design.hidden = sum(not layer.visible for layer in self._all)
        if not self._all:
            design.picture = document.draw([], document.edges)
            return design
        for depth in (64, 3, 2, 1, 0):
            stack = list(self._stack(document.root, depth))
            art = [layer for layer in stack if layer not in self._placed]
            ground = self._ground(art)
            fixed = self._with_those_under(art, [*ground, *filter(_mixes, art)])
            free = [layer for layer in art if layer not in fixed]
            if len(free) <= max_layers:
                break
        free = free[-max_layers:]
        fixed = [layer for layer in art if layer not in free]
        design.merged = len(fixed) - len(ground)
        if fixed:
            design.picture = document.draw(fixed, document.edges, self._placed)
        behind = self._with_those_under([each for each in stack if each not in fixed], self._placed)
        design.layers = [piece for layer in free if (piece := self._piece(layer, layer in behind))]
        design.parts = {name: self._part(layer) for name, layer in self._parts.items()}
        return design

    def _stack(self, layers: Iterable[Layer], depth: int) -> Iterator[Layer]:
        """What is drawn apart, from the bottom up. A group with a look of its own stays whole."""
        for layer in layers:
            if not layer.visible or (layer.clipping and layer not in self._placed):
                continue
            if isinstance(layer, Group) and depth and _only_holds(layer) and layer not in self._placed:
                yield from self._stack(layer, depth - 1)
            elif self._edges(layer):
                yield layer

    def _ground(self, art: list[Layer]) -> list[Layer]:
        """Those that span the page and have nothing narrower under them."""
        ground: list[Layer] = []
        others: list[Layer] = []
        for layer in art:
            edges = self._edges(layer)
            spans = edges is not None and edges[2] - edges[0] == self._document.size[0]
            is_ground = spans and not any(self._meet(layer, other) for other in others)
            # A banner or a garland may span the page too, and can still move.
            covers = edges is not None and 2 * (edges[3] - edges[1]) >= min(self._document.size)
            (ground if is_ground and (covers or not ground) else others).append(layer)
        return ground

    def _with_those_under(self, stack: list[Layer], chosen: list[Layer]) -> list[Layer]:
        found: list[Layer] = []
        for layer in reversed(stack):
            if layer in chosen or any(self._meet(layer, above) for above in found):
                found.append(layer)
        return found

    def _meet(self, one: Layer, other: Layer) -> bool:
        first, second = self._edges(one), self._edges(other)
        return bool(first and second and overlap(first, second))

    def _within(self, edges: Edges) -> Edges | None:
        return overlap(edges, self._document.edges)

    def _edges(self, layer: Layer) -> Edges | None:
        if id(layer) not in self._reach:
            is_everywhere = isinstance(layer, AdjustmentLayer)
            self._reach[id(layer)] = self._within(
                self._document.edges if is_everywhere else layer.effects_bbox
            )
        return self._reach[id(layer)]

    def _piece(
        self, layer: Layer, is_behind: bool = False, without: list[Layer] | None = None
    ) -> Piece | None:
        edges = self._edges(layer)
        assert edges
        drawn = self._document.draw([layer], edges, self._placed if without is None else without)
        if (inked := drawn.getchannel("A").getbbox()) is None:
            return None
        drawn = drawn.crop(inked)
        box = self._box((edges[0] + inked[0], edges[1] + inked[1], edges[0] + inked[2], edges[1] + inked[3]))
        letters = lettering(layer, drawn, self._document.size[0])
        return Piece(layer.name, box, drawn, words_of(layer), letters, is_behind)

    def _part(self, layer: Layer) -> Piece:
        """A layer that only marks the place may be wholly transparent."""
        edges = self._within(layer.bbox)
        assert edges
        others = [each for each in self._placed if each is not layer and layer not in _inside(each)]
        return self._piece(layer, without=others) or Piece(layer.name, self._box(edges), None)

    def _box(self, edges: Edges) -> Box:
        left, top = self._document.edges[:2]
        return edges[0] - left, edges[1] - top, edges[2] - edges[0], edges[3] - edges[1]


def _inside(layer: Layer) -> list[Layer]:
    return list(layer.descendants()) if isinstance(layer, Group) else []


def _mixes(layer: Layer) -> bool:
    """It can't be drawn without what is under it."""
    if isinstance(layer, Group) and layer.blend_mode == BlendMode.PASS_THROUGH:
        return any(_mixes(each) for each in layer if each.visible and not each.clipping)
    return isinstance(layer, AdjustmentLayer) or layer.blend_mode not in PLAIN_BLENDS


def _only_holds(group: Group) -> bool:
    is_dressed = group.has_mask() or group.has_vector_mask() or group.has_effects() or group.has_clip_layers()
    # Such a group keeps its layers' mixing to itself.
    shuts_in = group.blend_mode == BlendMode.NORMAL and any(map(_mixes, group))
    return group.opacity == 255 and group.blend_mode in PLAIN_BLENDS and not (is_dressed or shuts_in)
