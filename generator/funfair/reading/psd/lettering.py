"""Which of a PSD's text layers a page can show as text, and how."""

import re
from dataclasses import dataclass

import numpy as np
from PIL import Image
from psd_tools.api.layers import Layer, TypeLayer
from psd_tools.constants import WritingDirection

from funfair.reading.files import CONTROL

# As a share of the page's width. Larger letters are a design, which another font would spoil.
LARGEST = 1 / 12
BOLD = re.compile(r"bold|black|heavy|demi|-W[6-9]", re.IGNORECASE)
SERIF = re.compile(r"(?<!sans)(?<!sans-)serif|times|georgia|garamond|song|simsun|ming|mincho", re.IGNORECASE)


@dataclass(frozen=True)
class Lettering:
    size: int
    colour: str
    align: str
    is_bold: bool
    is_serif: bool


def words_of(layer: Layer) -> str:
    """Of a text layer, or of those in a group from the top down."""
    inside = layer.descendants() if hasattr(layer, "descendants") else [layer]
    texts = [each for each in inside if isinstance(each, TypeLayer) and each.is_visible()]
    text = "\n".join(each.text for each in sorted(texts, key=lambda each: (each.top, each.left)))
    # Photoshop ends a paragraph with the first, and a line with the second.
    return CONTROL.sub("", re.sub("[\r\x03]", "\n", text)).strip()


def lettering(layer: Layer, drawn: Image.Image, page_width: int) -> Lettering | None:
    """None unless it is upright, in one style and without effects."""
    if not isinstance(layer, TypeLayer) or not _is_plain(layer):
        return None
    setting = layer.typesetting
    styles = [run.style for run in setting.runs if run.text.strip()]
    looks = {(style.font_name, style.font_size, style.fill_color) for style in styles}
    if len(looks) != 1 or setting.writing_direction not in (None, WritingDirection.HORIZONTAL_TB):
        return None
    style = styles[0]
    size = round(style.font_size * layer.transform[3])
    if not 1 <= size <= LARGEST * page_width:
        return None
    side = setting.paragraphs[0].style.justification.name
    align = {"RIGHT": "right", "CENTER": "center"}.get(side, "left")
    # From its pixels, which are in sRGB whatever the document is in.
    pixels = np.asarray(drawn).reshape(-1, 4)
    colour = "#" + pixels[pixels[:, 3].argmax(), :3].tobytes().hex()
    is_bold = style.faux_bold or bool(BOLD.search(style.font_name))
    return Lettering(size, colour, align, is_bold, bool(SERIF.search(style.font_name)))


def _is_plain(layer: TypeLayer) -> bool:
    across, skew, slant, down = layer.transform[:4]
    is_upright = abs(skew) + abs(slant) < 0.01 and abs(across - down) < 0.05 * down
    warp = layer.warp and layer.warp.get(b"warpStyle")
    is_warped = bool(warp and warp.enum != b"warpNone")
    is_dressed = layer.has_effects() or layer.has_mask() or layer.has_clip_layers() or layer.opacity < 255
    return is_upright and not (is_warped or is_dressed)
