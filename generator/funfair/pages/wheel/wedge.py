"""Fits words and a picture into a wheel's segment. Lengths are hundredths of the wheel's width."""

import math
import re
import unicodedata
from dataclasses import dataclass

from funfair.kit.model import width_in_ems

FACE = 43  # the radii, as in style.css
HUB = 13.5
LEADING = 1.1
LARGEST = 5.4
SMALLEST = 3.3  # 10 px on a screen that is 320 px wide
CONDENSED = 0.75  # of a letter's width, where a label fits no other way
MOST_ACROSS = 8  # narrower segments are lettered along the radius
LONGEST = 120  # characters: more than any segment holds
# Chinese may break anywhere but before closing punctuation.
WORDS = re.compile(r"[\u2e80-\ud7ff][，。！？、）]*\s*|[^\s\u2e80-\ud7ff-]+-?\s*|\S\s*")


@dataclass(frozen=True)
class Lettering:
    lines: list[str]
    size: float
    pictured: bool
    width: float = 1
    is_cut: bool = False


@dataclass(frozen=True)
class Wedge:
    """The shape of each of `count` segments."""

    count: int

    @property
    def along(self) -> bool:
        return self.count > MOST_ACROSS

    @property
    def top(self) -> float:
        """The radius at which the contents start. The pointer covers what is further out."""
        return 39.5 if self.along else 38

    @property
    def icon(self) -> float:
        return 8 if self.along else 12.5 if self.count > 6 else 13.5

    def outline(self) -> str:
        """A CSS polygon, for a segment that points up in a box as large as the face."""
        angles = [math.pi / self.count * step / 2 for step in range(-2, 3)]
        corners = [f"{50 + 60 * math.sin(angle):.2f}% {50 - 60 * math.cos(angle):.2f}%" for angle in angles]
        return f"polygon(50% 50%,{','.join(corners)})"

    def letter(self, labels: list[str]) -> list[Lettering]:
        """No label is much larger than the smallest, so that they look like a set."""
        smallest = min(self._fit(label, LARGEST).size for label in labels)
        return [self._fit(label, min(LARGEST, smallest * 1.2)) for label in labels]

    def cuts(self, label: str) -> bool:
        """Whether it loses its end, whatever the other labels are."""
        return self._fit(label, LARGEST).is_cut

    def _fit(self, label: str, largest: float) -> Lettering:
        """Gives up size first, then the picture, width, whole words, and last the label's end."""
        label = " ".join(label.split())[:LONGEST]
        words, letters = WORDS.findall(label), _letters(label)
        sizes = [tenths / 10 for tenths in range(round(largest * 10), round(SMALLEST * 10) - 1, -1)]
        ways = (words, True, 1), (words, False, 1), (words, False, CONDENSED), (letters, False, CONDENSED)
        for pieces, pictured, width in ways:
            for size in sizes:
                for widths in self._blocks(size, pictured):
                    lines, rest = _wrap(pieces, [ems / width for ems in widths])
                    if not rest:
                        return Lettering(lines, size, pictured, width)
        widths = [ems / CONDENSED for ems in max(self._blocks(SMALLEST, False), key=sum)]
        lines, rest = _wrap(words, widths[:-1])
        widths = widths[len(lines) :]
        ending, _ = _wrap(_letters("".join(rest)), [*widths[:-1], widths[-1] - 1])
        lines += ending
        return Lettering([*lines[:-1], "".join(lines[-1:]) + "…"], SMALLEST, False, CONDENSED, is_cut=True)

    def _blocks(self, size: float, pictured: bool) -> list[list[float]]:
        """For one line, two lines and so on: how many ems each line holds."""
        height, slope = size * LEADING, math.tan(min(math.pi / self.count, 1.5))
        icon = self.icon if pictured else 0
        if self.along:
            ends = [max(HUB, count * height / 2 / slope) for count in (1, 2, 3)]
            return [[(self.top - icon - end) / size] * count for count, end in enumerate(ends, 1)]
        widths = []
        for line in range(int((self.top - HUB - icon) / height)):
            outer = self.top - line * height
            half = min((outer - height) * slope, math.sqrt(FACE**2 - outer**2))
            widths.append((2 * half - 1.5) / size)
        return [widths[:count] for count in range(1, len(widths) + 1)]


def _wrap(pieces: list[str], widths: list[float]) -> tuple[list[str], list[str]]:
    """The lines, and the pieces that are left over."""
    lines, rest = [], list(pieces)
    for width in widths:
        line = ""
        while rest and width_in_ems((line + rest[0]).strip()) <= width:
            line += rest.pop(0)
        if not line:
            break
        lines.append(line.strip())
    return lines, rest


def _letters(text: str) -> list[str]:
    """Accents and the parts of an emoji stay together."""
    letters: list[str] = []
    for character in text:
        clings = character == "\u200d" or unicodedata.category(character) in ("Mn", "Mc", "Me", "Sk")
        if letters and (clings or letters[-1].endswith("\u200d")):
            letters[-1] += character
        else:
            letters.append(character)
    return letters
