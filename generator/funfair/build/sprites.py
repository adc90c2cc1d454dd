"""Many small pictures in few files, each shown by CSS at any size without its neighbours' edges."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from PIL import Image

from funfair.build.cache import Cache
from funfair.build.encode import Encoded, encode
from funfair.build.images import Size, Source, content, draw

DENSITY = 3
MAX_SHEET = 2048
# Lossy WebP mixes colours within a block, so no block holds two pieces.
BLOCK = 16
# Copies of a frame's edge around it. A browser that shrinks a sheet samples this far outside a frame.
GUTTER = 8
# Trimming leaves a clear rim, where a soft edge can fade out when the frame snaps to device pixels.
RIM = 3

Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class Piece:
    """A picture, fitted and centred in a box of CSS pixels."""

    source: Source
    width: float
    height: float


@dataclass(frozen=True)
class Frame:
    sheet: int
    sheet_size: Size
    stored: tuple[int, int, int, int]
    """The trimmed picture's x, y, width and height in the sheet's pixels."""
    shown: Box
    """The same, as fractions of the piece's box."""

    def css(self) -> str:
        """For an absolutely positioned ::before, in an element of the piece's shape and any size."""
        x, y, width, height = self.stored
        across, down = self.sheet_size
        declarations = {
            "left": [self.shown[0]],
            "top": [self.shown[1]],
            "width": [self.shown[2]],
            "height": [self.shown[3]],
            "background-size": [across / width, down / height],
            "background-position": [x / (across - width), y / (down - height)],
        }
        return "".join(f"{name}:{' '.join(map(_percent, values))};" for name, values in declarations.items())


@dataclass(frozen=True)
class Sprites:
    sheets: list[Encoded]
    frames: dict[str, Frame]


def pack(pieces: Mapping[str, Piece], cache: Cache) -> Sprites:
    names = sorted(pieces)
    contents = {piece.source: content(piece.source) for piece in pieces.values()}
    ordered = [pieces[name] for name in names]

    sizes = repr([(piece.width, piece.height) for piece in ordered])
    drawn = [contents[piece.source] for piece in ordered]
    sheets, frames = cache.value("sprites", [sizes, *drawn], lambda: _pack(ordered, contents))
    named = {name: Frame(*frame) for name, frame in zip(names, frames, strict=True)}
    return Sprites([Encoded.read(sheet) for sheet in sheets], named)


def _pack(pieces: Sequence[Piece], contents: Mapping[Source, bytes]) -> tuple[list[bytes], list[Any]]:
    """The sheets, and the fields of each piece's `Frame`."""
    trimmed = {piece: _trim(piece, contents[piece.source]) for piece in dict.fromkeys(pieces)}
    pixels = {piece: (image.size, image.tobytes()) for piece, (image, _) in trimmed.items()}
    tiles = {pixels[piece]: _extrude(image) for piece, (image, _) in trimmed.items()}
    sizes, corners = _arrange([tile.size for tile in tiles.values()])
    places = dict(zip(tiles, corners, strict=True))
    sheets = [Image.new("RGBA", size) for size in sizes]
    for key, (sheet, x, y) in places.items():
        sheets[sheet].paste(tiles[key], (x, y))
    frames = []
    for piece in pieces:
        image, shown = trimmed[piece]
        sheet, x, y = places[pixels[piece]]
        frames.append((sheet, sizes[sheet], (x + GUTTER, y + GUTTER, *image.size), shown))
    return [encode(sheet, "webp", dense=True) for sheet in sheets], frames


def _trim(piece: Piece, data: bytes) -> tuple[Image.Image, Box]:
    density = min(DENSITY, (MAX_SHEET - 2 * GUTTER) / max(piece.width, piece.height))
    box = (max(1, round(piece.width * density)), max(1, round(piece.height * density)))
    image = draw(piece.source, data, box)
    if 2 * image.width <= box[0] and 2 * image.height <= box[1]:
        # Lossy WebP halves the resolution of colour, which would show when the browser enlarges this.
        image = image.resize((2 * image.width, 2 * image.height), Image.Resampling.BILINEAR)
    visible = image.getchannel("A").getbbox()
    if visible is None:
        return Image.new("RGBA", (1, 1)), (0, 0, 1, 1)
    left, top = max(0, visible[0] - RIM), max(0, visible[1] - RIM)
    right, bottom = min(image.width, visible[2] + RIM), min(image.height, visible[3] + RIM)
    # A small picture is stored small, and the browser enlarges it to the box.
    scale = min(box[0] / image.width, box[1] / image.height)
    across, down = scale / box[0], scale / box[1]
    return image.crop((left, top, right, bottom)), (
        0.5 + (left - image.width / 2) * across,
        0.5 + (top - image.height / 2) * down,
        (right - left) * across,
        (bottom - top) * down,
    )


def _extrude(image: Image.Image) -> Image.Image:
    """The picture, with its edges drawn out over the gutter and on to whole blocks."""
    width, height = (-(-(side + 2 * GUTTER) // BLOCK) * BLOCK for side in image.size)
    tile = Image.new("RGBA", (width, height))
    tile.paste(image, (GUTTER, GUTTER))
    right, bottom = GUTTER + image.width, GUTTER + image.height
    for edge, gutter in (
        ((GUTTER, 0, GUTTER + 1, height), (0, 0, GUTTER, height)),
        ((right - 1, 0, right, height), (right, 0, width, height)),
        ((0, GUTTER, width, GUTTER + 1), (0, 0, width, GUTTER)),
        ((0, bottom - 1, width, bottom), (0, bottom, width, height)),
    ):
        size = (gutter[2] - gutter[0], gutter[3] - gutter[1])
        tile.paste(tile.crop(edge).resize(size, Image.Resampling.NEAREST), gutter)
    return tile


def _arrange(tiles: Sequence[Size]) -> tuple[list[Size], list[tuple[int, int, int]]]:
    """The sheets' sizes, and each tile's sheet, x and y. A phone holds every pixel in memory, used or not."""
    narrowest = max((width for width, _ in tiles), default=BLOCK)
    layouts = (_shelve(tiles, width) for width in range(narrowest, MAX_SHEET + 1, BLOCK))
    return min(layouts, key=lambda layout: (len(layout[0]), sum(w * h + 64 * (w + h) for w, h in layout[0])))


def _shelve(tiles: Sequence[Size], limit: int) -> tuple[list[Size], list[tuple[int, int, int]]]:
    """Rows no wider than `limit`, filled with the tallest tiles first."""
    sheets: list[Size] = []
    places = [(0, 0, 0)] * len(tiles)
    x = y = 0
    for index in sorted(range(len(tiles)), key=lambda index: tiles[index][::-1], reverse=True):
        width, height = tiles[index]
        if x + width > limit:
            x, y = 0, sheets[-1][1]
        if not sheets or y + height > MAX_SHEET:
            sheets.append((0, 0))
            x = y = 0
        places[index] = (len(sheets) - 1, x, y)
        x += width
        sheets[-1] = (max(sheets[-1][0], x), max(sheets[-1][1], y + height))
    return sheets, places


def _percent(fraction: float) -> str:
    return f"{round(fraction * 100, 3) + 0.0:.3f}".rstrip("0").rstrip(".") + "%"
