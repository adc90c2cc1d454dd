"""How much room a part's words need, from which the stylesheet works out their size in any box."""

import re

from funfair.build.layout.elements import Element
from funfair.campaign.widths import width_in_ems

WORD = re.compile(r"[\u2e80-\uffff]\s*|[^\s\u2e80-\uffff]+\s*")
MOST_LINES = 4
# Fonts differ, and the build knows none.
SPARE = 1.06


def line_widths(element: Element) -> dict[str, float]:
    """`_line_N` is how many ems wide it must be to need no more than N lines."""
    # Only one of a button's labels shows at a time.
    labels = [each.text for each in element.elements if each.tag == "span" and element.tag == "button"]
    words = [width_in_ems(word) for word in WORD.findall(max(labels, key=len, default="") or element.text)]
    return {f"_line_{n}": round(SPARE * narrowest(words or [1], n), 2) for n in range(1, MOST_LINES + 1)}


def narrowest(words: list[float], lines: int) -> float:
    width = max(sum(words) / lines, *words, 0.5)
    while _lines(words, width) > lines:
        width *= 1.03
    return width


def _lines(words: list[float], room: float) -> int:
    count, used = 1, 0.0
    for word in words:
        count, used = (count + 1, word) if used + word > room + 1e-6 else (count, used + word)
    return count
