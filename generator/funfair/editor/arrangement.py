"""The parts and layers of a page, as things that can be moved on the preview."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from funfair.campaign.layout import SIDES, USUAL_WIDTH, Layer, Layout, layout_of
from funfair.campaign.page import Page
from funfair.campaign.parts import Part
from funfair.editor.fields import Field, whole
from funfair.editor.forms import controls, names
from funfair.editor.words import Words
from funfair.reading import files
from funfair.reading.problems import Mistake
from funfair.studio.texts import clipped

Box = tuple[int, int, int, int]
CONTENTS = ("image", "text", "button")


@dataclass(frozen=True)
class Item:
    field: Field
    part: Part | None = None

    @property
    def key(self) -> str | int:
        """A part's name, or a layer's number."""
        return self.field.path[-1]

    @property
    def kind(self) -> str:
        return "part" if self.part else next((key for key in CONTENTS if names.said(self.field, key)), "area")

    @property
    def sides(self) -> Field:
        return self.field if self.part else self.field.child("box")

    @property
    def box(self) -> Box | None:
        """None for a part that keeps its own place, and while a number is half typed."""
        x, y, width, height = (_signed(self.sides.child(side).text) for side in SIDES)
        return None if x is None or y is None or not width or not height else (x, y, width, height)

    @property
    def is_shown(self) -> bool:
        return controls.is_on(self.field.child("shown"))

    @property
    def is_behind(self) -> bool:
        return not self.part and controls.is_on(self.field.child("behind"))

    @property
    def is_needed(self) -> bool:
        return bool(self.part and self.part.needed)

    def name(self, words: Words) -> str:
        if self.part:
            return names.title(self.field, words)
        said = " ".join(names.said(self.field, self.kind).split())
        said = PurePosixPath(said).name if self.kind == "image" else said
        return clipped(said or names.said(self.field, "alt") or words("arrange_area"), names.LONGEST)


def _signed(typed: str) -> int | None:
    number = whole(typed.strip().removeprefix("-"))
    return -number if number and typed.strip().startswith("-") else number


def can_be_arranged(page: Field) -> bool:
    """A type of one's own may have a `layout` key that means something else."""
    return page.page is page and bool(page.value) and page.child("layout").model is Layout


def parts_of(page: Field) -> list[Item]:
    declared: dict[str, Part] = getattr(page.model, "layout_parts", {})
    return [Item(page.at(("layout", "parts", name)), part) for name, part in declared.items()]


def layers_of(page: Field) -> list[Item]:
    return [Item(layer) for layer in page.at(("layout", "layers")).children()]


def picture_size(name: str, folder: Path) -> tuple[int, int] | None:
    with suppress(Mistake):
        return files.picture(name, folder).size if name else None
    return None


def width_of(page: Field, folder: Path) -> int:
    """In the pixels that its boxes are in."""
    layout = page.child("layout")
    size = picture_size(layout.child("image").text, folder)
    return whole(layout.child("width").text) or (size[0] if size else USUAL_WIDTH)


def _content(layer: Layer) -> list[str]:
    return [layer.image.name if layer.image else "", layer.text or "", layer.button or ""]


def built_numbers(page: Field, built: Page) -> dict[int, int]:
    """For each layer of the file, its number on the page that was last built."""
    layout = layout_of(built)
    free = dict(enumerate(map(_content, layout.layers if layout else ())))
    layers, found = page.at(("layout", "layers")).children(), {}
    for layer in layers:
        content = [names.said(layer, key).strip() for key in CONTENTS]
        if (number := next((number for number in free if free[number] == content), None)) is not None:
            found[layer.index] = number
            del free[number]
    # What is left was reworded where it stood.
    return {layer.index: layer.index for layer in layers if layer.index in free} | found


def described(page: Field, built: Page, folder: Path, words: Words) -> dict[str, object]:
    """For the preview's script. Boxes are the file's, so that they are right before the next build."""
    if not can_be_arranged(page):
        return {}
    numbers = built_numbers(page, built)

    def selector(item: Item) -> str | None:
        if item.part:
            return f'[data-part="{item.key}"]' if layout_of(built) else item.part.selector
        return f'[data-layer="{numbers[int(item.key)]}"]' if item.key in numbers else None

    items = [
        {
            "key": item.key,
            "path": item.field.path,
            "name": item.name(words),
            "kind": item.kind,
            "fit": item.part and item.part.fit,
            "selector": selector(item),
            "box": item.box,
            "isBehind": item.is_behind,
            "isNeeded": item.is_needed,
        }
        for item in (*parts_of(page), *layers_of(page))
        if item.is_shown
    ]
    layout = page.child("layout")
    return {
        "id": built.id,
        "path": page.path,
        "width": width_of(page, folder),
        "hasLayout": bool(layout.value),
        "hasMockUp": bool(layout.child("image").text),
        "items": items,
    }
