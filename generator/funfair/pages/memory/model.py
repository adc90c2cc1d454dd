from typing import Annotated, Any

from pydantic import Field

from funfair.kit.model import Campaign, Finding, Findings, Model, Picture, SkillPage, Text, Whole
from funfair.pages.memory import scoring

# Ours, in art/. A small board takes the first, which differ most in colour and shape.
OWN_FACES = (
    *("apple", "star", "fish", "clover", "grapes", "ice_cream", "carrot", "umbrella", "teddy"),
    *("rocket", "moon", "flower", "crown", "boat", "mushroom", "gem", "bee", "melon"),
)
FEWEST, USUAL, MOST = 2, 6, len(OWN_FACES)


class Face(Model):
    """What a pair of cards shows."""

    bare_text = "image"

    image: Picture
    """Its picture, which is fitted inside a square."""
    name: Text | None = None
    """What screen readers call it. A number if left out."""


class MemoryPage(SkillPage):
    """Cards lie face down, and the player finds the pairs in as few moves and seconds as they can."""

    pairs: Annotated[Whole, Field(ge=FEWEST, le=MOST)] | None = None
    """How many pairs a round has. If left out, one for each of `faces`, or 6 without those."""
    faces: Annotated[tuple[Face, ...], Field(max_length=2 * MOST)] = ()
    """Your own pictures, in place of ours. With more than `pairs`, each round takes some at random."""
    back: Picture | None = None
    """A picture for the back of every card. It is cropped to fill the card, so keep a logo to its middle."""

    @property
    def pair_count(self) -> int:
        return self.pairs or max(FEWEST, min(len(self.faces), MOST) or USUAL)

    @property
    def face_ids(self) -> list[str]:
        if self.faces:
            return [f"face-{number:02}" for number in range(1, len(self.faces) + 1)]
        return list(OWN_FACES[: self.pair_count])

    def setup(self, campaign: Campaign) -> dict[str, Any]:
        return {**super().setup(campaign), "pairs": self.pair_count, "faces": self.face_ids}

    def top_score(self, campaign: Campaign) -> int:
        return scoring.top_score(self.pair_count)

    def check_enough_faces(self, campaign: Campaign) -> Findings:
        given, pairs = len(self.faces), self.pair_count
        if 0 < given < pairs:
            other = f'write "pairs: {given}"' if given >= FEWEST else 'remove "faces" to use ours'
            cause = f"{pairs} pairs need {pairs} pictures, and there {'is' if given == 1 else 'are'} {given}."
            yield Finding(("faces",), cause, f"Add {pairs - given} more, or {other}.", on_key=True)

    def check_faces_differ(self, campaign: Campaign) -> Findings:
        pictures: dict[int, int] = {}
        for index, face in enumerate(self.faces):
            first = pictures.setdefault(hash(face.image.path.read_bytes()), index)
            if first != index:
                cause = (
                    f"This is the same picture as face {first + 1}, so cards that look alike would not match."
                )
                yield Finding(("faces", index), cause, "List each picture once. It is put on two cards.")
