"""A marketer's fonts, cut down to the characters in use."""

import html
import re
import string
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from funfair.build import images
from funfair.build.cache import Cache
from funfair.build.errors import BuildError
from funfair.build.site import Site
from funfair.campaign.model import Campaign
from funfair.campaign.schema import within
from funfair.campaign.values import File, TextFile
from funfair.reading import faces
from funfair.reading.fonts import EXPORT

FAMILY = "Funfair Campaign"
# Numbers, times and odds are put together later, and the poster cuts long text short.
ALWAYS = string.digits + " \u00a0.:%+-…"
KHMER_E = "\u17c1"


def font_css(site: Site) -> str:
    font = site.campaign.theme.font
    if font is None:
        return ""
    # It claims every weight, or browsers would thicken it for our heavy headlines.
    return (
        f'@font-face{{font-family:"{FAMILY}";src:url({publish(font, site)}) format("woff2");'
        f'font-weight:1 1000;font-display:swap}}:root{{--own-font:"{FAMILY}"}}'
    )


def publish(font: File, site: Site) -> str:
    return site.publish("font", subset(font, site), ".woff2", font.path)


def subset(font: File, site: Site) -> bytes:
    return _cut(font, site.campaign.language, site.cache, characters(site))


def _cut(font: File, language: str, cache: Cache, text: str) -> bytes:
    data, text = images.content(font.path), _with_shaped_forms(text)

    def make() -> bytes:
        from fontTools.subset import Options, Subsetter

        try:
            face = faces.opened(data, language)
            # Names 13 and 14 are the licence, which many fonts require to stay with them.
            subsetter = Subsetter(Options(hinting=False, name_IDs=[*range(7), 13, 14], notdef_outline=True))
            subsetter.populate(text=text)
            subsetter.subset(face)
            return faces.saved(face, "woff2")
        except Exception as error:
            # fontTools has no one error for a damaged file.
            raise BuildError(f"The font {font.name} is damaged. {EXPORT}") from error

    return cache.fetch("font", [data, text, language], make)


def _with_shaped_forms(text: str) -> str:
    """Some vowels of South and South-East Asia are drawn as two other characters, which nobody typed."""
    parts = unicodedata.normalize("NFKD", "".join(re.findall("[\u0900-\u17ff]", text)))
    return text + parts + KHMER_E * bool(re.search("[\u17be-\u17c5]", text))


@contextmanager
def lettering(campaign: Campaign | None, cache: Cache) -> Iterator[None]:
    """Meanwhile, live text in pictures is drawn in the campaign's font."""
    font = campaign.theme.font if campaign else None
    token = images.font_for.set(partial(_cut, font, campaign.language, cache) if campaign and font else None)
    try:
        yield
    finally:
        images.font_for.reset(token)


def covered(font: File, site: Site) -> str:
    """The characters that the published font can draw."""
    return "".join(sorted(faces.letters(faces.opened(subset(font, site)))))


def characters(site: Site) -> str:
    text = "".join([ALWAYS, *_texts(site.campaign), *site.words.every_text()])
    # Before they are sorted: a letter and its accent are drawn as one character, where the font has that.
    text += unicodedata.normalize("NFC", html.unescape(text))
    if sheet := site.campaign.theme.stylesheet:
        # An icon font's characters are written as escapes.
        codes = [int(code, 16) for code in re.findall(r"\\([0-9a-fA-F]{1,6})", sheet.text)]
        text += "".join(chr(code) for code in codes if code <= sys.maxunicode and not 0xD800 <= code < 0xE000)
        if "text-transform" in sheet.text:
            text += text.upper() + text.lower()
    return "".join(sorted(set(text)))


def _texts(campaign: Campaign) -> Iterator[str]:
    yield from (page.added_characters for page in campaign.pages)
    for _, _, value in within(campaign):
        if isinstance(value, str | TextFile):
            yield value if isinstance(value, str) else value.text
