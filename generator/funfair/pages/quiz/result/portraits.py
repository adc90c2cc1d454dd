"""What stands for a result away from its page: its portrait, and the picture on its shared link."""

import io
import unicodedata
from functools import cached_property
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from funfair.build import art, fonts, images
from funfair.build.encode import save
from funfair.build.page_assets import Shown, source
from funfair.kit.plan import PageAssets, Site
from funfair.pages.quiz.results import Result
from funfair.reading import faces

ON_PAGE = (260, 220)
SPHERE = (640, 460)
CARD = (800, 420)
# Narrower than the card is high, because WeChat crops a card to its middle.
PORTRAIT = (420, 350)
PORTRAIT_OVER_TITLE = (420, 280)
TITLE_SIZES = range(56, 23, -4)
# What invitation.css gives the title, for the axes of a variable font: its weight and its size.
TITLE_AXES = {"wght": 900, "opsz": 32}
# Between these lie the scripts whose letters join or reorder, which needs a shaping engine.
SHAPED = ("\u0590", "\u1cff")


def sphere(result: Result, site: Site) -> str:
    tints = result.colors or (site.colours["frame_light"], site.colours["accent"])
    return art.draw(
        Path(__file__).parent / "art" / "sphere.svg",
        site.colours,
        tints=tints * 2 if len(tints) == 1 else tints,
    )


def publish(result: Result, site: Site, assets: PageAssets) -> Shown:
    if result.image:
        return assets.picture(result.image, *ON_PAGE)
    return Shown(site.publish("sphere", sphere(result, site), ".svg"), *SPHERE)


class Cards:
    """The scene and the font are prepared once for all results, and only if a card is not cached."""

    def __init__(self, site: Site, background: images.Source) -> None:
        font = site.campaign.theme.font
        self._site = site
        self._background = background
        self._background_data = images.content(background)
        self._font = fonts.subset(font, site) if font else b""
        self._covered = set(fonts.covered(font, site) if font else "")

    def publish(self, result: Result) -> str:
        portrait = source(result.image or sphere(result, self._site))
        data, colours = images.content(portrait), self._site.colours
        title = unicodedata.normalize("NFC", " ".join(result.title.split()))
        fill, edge = colours["headline"], colours["headline_edge"]

        def make() -> bytes:
            card, face = self._scene.copy(), self._face_for(title)
            picture = images.draw(portrait, data, PORTRAIT_OVER_TITLE if face else PORTRAIT)
            middle = 168 if face else CARD[1] // 2
            card.alpha_composite(picture, ((CARD[0] - picture.width) // 2, middle - picture.height // 2))
            if face:
                at = (CARD[0] // 2, 358)
                ImageDraw.Draw(card).text(at, title, fill, face, "mm", stroke_width=6, stroke_fill=edge)
            return save(card.convert("RGB"), "JPEG", quality=72, optimize=True)

        inputs: list[bytes | str] = [self._background_data, data, self._font, title, fill, edge]
        return self._site.publish("share", self._site.cache.fetch("result card", inputs, make), ".jpg")

    @cached_property
    def _scene(self) -> Image.Image:
        scene = images.draw(self._background, self._background_data, CARD, cover=True).resize(CARD)
        return Image.alpha_composite(Image.new("RGBA", CARD, "white"), scene)

    @cached_property
    def _plain_font(self) -> bytes:
        """Not every build of Pillow reads WOFF2."""
        return faces.saved(faces.opened(self._font), None)

    @cached_property
    def _axes(self) -> list[float]:
        axes = faces.axes(faces.opened(self._plain_font)).items()
        return [min(max(TITLE_AXES.get(tag, usual), least), most) for tag, (least, usual, most) in axes]

    def _face_for(self, title: str) -> ImageFont.FreeTypeFont | None:
        """None if the campaign's font can't set it on one line."""
        if not self._font or any(c not in self._covered or SHAPED[0] <= c <= SHAPED[1] for c in title):
            return None
        for size in TITLE_SIZES:
            try:
                # The basic engine is the one that every installation has.
                face = ImageFont.truetype(
                    io.BytesIO(self._plain_font), size, layout_engine=ImageFont.Layout.BASIC
                )
            except OSError:
                # A font of bitmaps comes in its own sizes only.
                return None
            if self._axes:
                face.set_variation_by_axes(self._axes)
            if face.getlength(title) <= CARD[0] - 60:
                return face
        return None
