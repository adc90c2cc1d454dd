"""Where on a layout the parts go that have no box. Lengths are the layout's pixels."""

from collections.abc import Iterable

from funfair.campaign.layout import LayoutBox

# In widths of a phone.
BAR, HEAD, GAP = 0.15, 0.3, 0.02


def for_the_head(boxes: Iterable[LayoutBox], unit: float) -> tuple[float, float] | None:
    """The top and the bottom of the room for a headline, between the bar and the highest box."""
    top = BAR * unit
    bottom = min((box.y for box in boxes if box.bottom > top), default=0)
    return (top, bottom) if bottom - top >= HEAD * unit else None


def for_the_rest(boxes: Iterable[LayoutBox], start: float, height: float, unit: float) -> float:
    """The top of the first band from `start` down that is this high, and that no box reaches into."""
    top = max(start, BAR * unit)
    for box in sorted(boxes, key=lambda box: box.y):
        if box.y - top >= height:
            break
        top = max(top, box.bottom + GAP * unit)
    return top
