"""A part of a picture as a new file, which remembers where it was cut from."""

import io
import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from PIL import Image, PngImagePlugin
from pydantic import TypeAdapter

from funfair.build import images
from funfair.editor.fields import Field
from funfair.reading import files
from funfair.reading.images.pictures import is_svg
from funfair.reading.images.raster import raster_format
from funfair.reading.problems import Mistake
from funfair.studio.type_files import is_among_types

Box = tuple[int, int, int, int]
"""Left, top, width and height, in the upright picture's pixels."""

# A drawing has no pixels of its own. The part is given this many along its longer side,
DRAWN_SIDE = 1600
# unless the whole would then have more than this.
MOST_DRAWN = 6000
_ORIGIN = TypeAdapter(tuple[str, Box])


def can_crop(field: Field) -> bool:
    """Not a picture that things are placed on: they would no longer be where they were put."""
    page = field.page
    is_ground = page is not None and any(field.text in row for row in page.editor.ground(page))
    return field.kind == "picture" and not is_ground and field.path[-2:] != ("layout", "image")


@dataclass(frozen=True)
class Crop:
    source: files.PictureFile
    box: Box

    @classmethod
    def whole(cls, name: str, folder: Path) -> "Crop":
        source = files.picture(name, folder)
        if is_among_types(source.path, folder):
            raise Mistake("It belongs to a page type.", "Upload a copy, and crop that.")
        return cls(source, (0, 0, *source.size))

    @classmethod
    def behind(cls, name: str, folder: Path) -> "Crop":
        """How a picture was cut, so that a second crop can take back what the first left out."""
        shown = cls.whole(name, folder)
        with suppress(Mistake, ValueError, OSError, Image.DecompressionBombError):
            with Image.open(shown.source.path) as picture:
                source, box = _ORIGIN.validate_json(picture.info.get("comment", ""))
            if (earlier := cls(cls.whole(source, folder).source, box)).is_inside:
                return earlier
        return shown

    @property
    def is_inside(self) -> bool:
        (left, top, width, height), size = self.box, self.source.size
        return 0 <= left < left + width <= size[0] and 0 <= top < top + height <= size[1]

    @property
    def is_whole(self) -> bool:
        return self.box == (0, 0, *self.source.size)

    def placed(self, earlier: "Crop", room: Box) -> Box:
        """Where this part lies on a page that shows the earlier part fitted in `room`."""
        (x, y, across, down), (left, top, width, height) = room, earlier.box
        scale = min(across / width, down / height)
        return (
            round(x + across / 2 + (self.box[0] - left - width / 2) * scale),
            round(y + down / 2 + (self.box[1] - top - height / 2) * scale),
            max(1, round(self.box[2] * scale)),
            max(1, round(self.box[3] * scale)),
        )

    def cut(self) -> tuple[str, bytes]:
        """The new file's name and content. A photo stays a JPEG; anything else loses nothing, as a PNG."""
        (left, top, width, height), size = self.box, self.source.size
        data = images.content(self.source.path)
        scale = min(DRAWN_SIDE / max(width, height), MOST_DRAWN / max(size)) if is_svg(data) else 1
        whole = images.draw(
            self.source.path, data, (round(size[0] * scale) or 1, round(size[1] * scale) or 1)
        )
        x, y = int(left * scale), int(top * scale)
        right, bottom = x + max(1, round(width * scale)), y + max(1, round(height * scale))
        part = whole.crop((x, y, min(right, whole.width), min(bottom, whole.height)))
        origin, stored = json.dumps([self.source.name, self.box]), io.BytesIO()
        stem = PurePosixPath(self.source.name).stem[:40] + "-cropped"
        if raster_format(data) == "JPEG":
            part.convert("RGB").save(stored, "JPEG", quality=95, subsampling=0, comment=origin)
            return stem + ".jpg", stored.getvalue()
        notes = PngImagePlugin.PngInfo()
        notes.add_text("comment", origin)
        part.save(stored, "PNG", pnginfo=notes, compress_level=3)
        return stem + ".png", stored.getvalue()
