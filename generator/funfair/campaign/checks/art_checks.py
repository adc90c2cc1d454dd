"""Where a campaign's pictures and font won't look as their maker saw them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from funfair.campaign.model import Campaign
from funfair.campaign.schema import Finding, Findings, Keys, within
from funfair.reading import fonts
from funfair.reading.files import File
from funfair.reading.fonts import Face
from funfair.reading.images import pictures
from funfair.reading.images.picture_notes import Notes
from funfair.reading.problems import quoted

# So that a folder of exports with one habit can't stop the whole check.
MOST_WARNINGS = 40
MOST_FOR_A_PICTURE = 3
MOST_LETTERS_NAMED = 20

FONT = ("theme", "font")
OUTLINES = "convert the text to outlines (paths) and export it again."
# The keys whose text pages set in the campaign's font.
DISPLAYED = {"title", "heading", "button", "submit", "label", "name", "caption", "badge", "price"}


def findings(campaign: Campaign, used: Mapping[File, Keys]) -> Findings:
    """`used` has each picture, and the key that first leads to it."""
    font = campaign.theme.font
    face = fonts.face(font, campaign.language) if font else None
    if font and face:
        yield from _font_findings(campaign, quoted(font.name), face)
    warnings: list[Finding] = []
    for file, keys in used.items():
        notes, name = pictures.notes(file.path), quoted(file.name)
        causes = list(islice(notes.differences.items(), MOST_FOR_A_PICTURE))
        if notes.letters and face:
            causes += _text_differences(notes, face)
        elif notes.letters:
            cause = f"{name} has live text, and the build uses no system fonts."
            yield Finding(keys, cause, f'Give the campaign a font in "theme.font", or {OUTLINES}')
        warnings += [Finding(keys, f"{name} {cause}", fix, "warning") for cause, fix in causes]
    yield from warnings[:MOST_WARNINGS]


def _text_differences(notes: Notes, face: Face) -> Iterator[tuple[str, str]]:
    fix = f'Use a font that has it in "theme.font", or {OUTLINES}'
    if missing := sorted(letter for letter in notes.letters - face.letters if letter.isprintable()):
        cause = f"has live text with {_listed(missing)}, which the campaign's font lacks."
        yield cause, f"Choose another font, or {OUTLINES}"
    known = set(map(_folded, face.names))
    if others := sorted(family for family in notes.families if _folded(family) not in known):
        cause = f"has live text in {quoted(others[0])}, which is drawn in the campaign's font instead."
        yield cause, f'Make that font the "theme.font", or {OUTLINES}'
    elif styles := sorted(notes.styles - face.styles):
        yield f"has live text in {' and '.join(styles)}, which the campaign's font lacks.", fix


def _font_findings(campaign: Campaign, name: str, face: Face) -> Findings:
    if not face.suits_language:
        cause = f"{name} has no face for {campaign.language}, so {quoted(face.family)} is used."
        yield Finding(
            FONT, cause, "Some characters take other shapes in it. Use a font for the language.", "warning"
        )
    text = unicodedata.normalize("NFC", " ".join(_displayed(campaign)))
    if missing := [
        letter for letter in dict.fromkeys(text) if _is_letter(letter) and letter not in face.letters
    ]:
        cause = f"{name} lacks {_listed(missing)}, which will show in the phone's own font."
        yield Finding(
            FONT, cause, "Use a font that has every letter of the headlines and buttons.", "warning"
        )


def _displayed(campaign: Campaign) -> Iterator[str]:
    for owner, key, value in within(campaign):
        if (
            isinstance(value, str)
            and (key in DISPLAYED or key in owner.display_keys)
            and owner is not campaign.theme
        ):
            yield value


def _is_letter(character: str) -> bool:
    """Emoji and signs are expected to come from the phone."""
    category = unicodedata.category(character)
    return (category[0] == "L" or category in ("Nd", "Mn", "Mc")) and not "\ufe00" <= character <= "\ufe0f"


def _listed(letters: Iterable[str]) -> str:
    letters = list(letters)
    more = len(letters) - MOST_LETTERS_NAMED
    return quoted(" ".join(letters[:MOST_LETTERS_NAMED])) + (f" and {more:,} more" if more > 0 else "")


def _folded(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()
