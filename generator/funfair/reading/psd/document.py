"""Opening a PSD within limits, and drawing some of its layers."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import Image
from psd_tools import PSDImage
from psd_tools.api.layers import Artboard, Group, Layer
from psd_tools.composite import composite
from psd_tools.constants import ColorMode, Resource

from funfair.reading.images.colour import to_srgb
from funfair.reading.problems import Mistake
from funfair.reading.psd.psd_limits import MAX_HEIGHT, MAX_LAYERS, MAX_MEMORY, MAX_PAINTED, MAX_PIXELS, WIDTHS

Edges = tuple[int, int, int, int]
"""Left, top, right and bottom."""

# psd-tools blends each layer over all that it is asked for, so it is asked for a band at a time.
BAND = 750_000
MODES = {ColorMode.RGB: "RGB", ColorMode.GRAYSCALE: "L", ColorMode.CMYK: "CMYK"}

# It reports each block that it doesn't know, which would fill the editor's terminal.
logging.getLogger("psd_tools").setLevel(logging.CRITICAL)


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except Mistake:
        raise
    except MemoryError:
        raise Mistake("It does not fit in this computer's memory.", "Save a smaller copy.") from None
    except ImportError:
        cause = "It has an outlined shape that was saved without its pixels."
        raise Mistake(cause, "Rasterise its shape layers, and save it again.") from None
    except Exception as error:
        # A parser of binary files raises many kinds, from AssertionError to struct.error.
        raise Mistake("It is damaged or cut short.", "Open it in Photoshop and save it again.") from error


def overlap(one: Edges, other: Edges) -> Edges | None:
    left, top = max(one[0], other[0]), max(one[1], other[1])
    right, bottom = min(one[2], other[2]), min(one[3], other[3])
    return (left, top, right, bottom) if left < right and top < bottom else None


def area(edges: Edges | None) -> int:
    return (edges[2] - edges[0]) * (edges[3] - edges[1]) if edges else 0


class Document:
    """With artboards, only the first that is visible."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            if file.read(4) != b"8BPS":
                raise Mistake("This is not a Photoshop document.", "Save it as a PSD with its layers.")
        self._psd = psd = PSDImage.open(path, max_alloc_bytes=MAX_MEMORY)
        if psd.color_mode not in MODES:
            cause = f"Its colours are in {psd.color_mode.name.capitalize()} mode, which can't be used."
            raise Mistake(cause, "Choose Image > Mode > RGB Color, and save it again.")
        self.artboards = [each for each in psd if isinstance(each, Artboard) and each.visible]
        # Photoshop lists first the one that is stored last, but people read from the top left.
        board = min(self.artboards, key=lambda each: (each.top, each.left), default=None)
        self.root: PSDImage | Artboard = psd if board is None else board
        self.edges: Edges = psd.viewbox if board is None else board.bbox
        self.size = self.edges[2] - self.edges[0], self.edges[3] - self.edges[1]
        self._check_size()

    def _check_size(self) -> None:
        width, height = self.size
        if width not in WIDTHS or not 0 < height <= MAX_HEIGHT or width * height > MAX_PIXELS:
            limits = f"{WIDTHS[0]} to {WIDTHS[-1]:,} wide, {MAX_HEIGHT:,} high and {MAX_PIXELS:,} in all"
            cause = f"It is {width:,} x {height:,} pixels; the limits are {limits}."
            raise Mistake(cause, "Save a copy that is 750 or 1,125 pixels wide.")
        layers = list(self.root.descendants())
        if len(layers) > MAX_LAYERS:
            raise Mistake(
                f"It has {len(layers):,} layers; the limit is {MAX_LAYERS:,}.", "Merge some of them."
            )
        if sum(area(each.bbox) for each in layers if each.is_visible() and not each.is_group()) > MAX_PAINTED:
            cause = f"Its layers are over {MAX_PAINTED:,} pixels together."
            raise Mistake(cause, "Merge the largest, or crop them to the canvas.")

    def draw(self, layers: Sequence[Layer], edges: Edges, without: Sequence[Layer] = ()) -> Image.Image:
        """In sRGB with transparency, with their masks and effects and whatever is clipped to them."""
        wanted = {id(each) for layer in layers for each in _family(layer)} | {id(self.root)}
        wanted -= {id(layer) for layer in without}
        left, top, right, bottom = edges
        whole = Image.new("RGBA", (right - left, bottom - top))
        rows = max(1, BAND // whole.width)
        for start in range(top, bottom, rows):
            colour, _, alpha = composite(
                self._psd,
                viewport=(left, start, right, min(start + rows, bottom)),
                layer_filter=lambda layer: id(layer) in wanted and layer.visible,
            )
            whole.paste(self._in_srgb(colour, alpha), (0, start - top))
        return whole

    def _in_srgb(self, colour: np.ndarray, alpha: np.ndarray) -> Image.Image:
        def plane(values: np.ndarray) -> Image.Image:
            return Image.fromarray(np.rint(np.clip(values, 0, 1) * 255).astype(np.uint8))

        mode = MODES[self._psd.color_mode]
        # A PSD stores the ink that is left out.
        colour = 1 - colour if mode == "CMYK" else colour
        image = Image.merge(
            mode, [plane(colour[..., min(at, colour.shape[2] - 1)]) for at in range(len(mode))]
        )
        image = to_srgb(image, self._psd.image_resources.get_data(Resource.ICC_PROFILE))
        image.putalpha(plane(alpha[..., 0]))
        return image


def _family(layer: Layer) -> Iterator[object]:
    for member in (layer, *layer.clip_layers):
        yield member
        if isinstance(member, Group):
            yield from member.descendants()
    parent = layer.parent
    while isinstance(parent, Layer):
        yield parent
        parent = parent.parent
