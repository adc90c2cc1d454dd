"""Where on a layout the parts go that have no box. Lengths are the layout's pixels."""

from collections.abc import Sequence

from funfair.campaign.layout import LayoutBox

# In widths of a phone.
BAR, HEAD, GAP, LEAST_BOARD = 0.15, 0.12, 0.02, 0.6
# What a headline would like, and each thing under it.
HEADLINE, LINE = 0.24, 0.17


def for_the_head(boxes: Sequence[LayoutBox], unit: float) -> tuple[float, float] | None:
    """The top and the bottom of the room for a headline, between the bar and the highest box."""
    top = BAR * unit
    bottom = min((box.y for box in boxes if box.bottom > top), default=0)
    return (top, bottom) if bottom - top >= HEAD * unit else None


def for_the_rest(boxes: Sequence[LayoutBox], start: float, height: float, unit: float) -> float:
    """The top of the first band from `start` down that is this high, and that no box reaches into."""
    top = max(start, BAR * unit)
    for box in sorted(boxes, key=lambda box: box.y):
        if box.y - top >= height:
            break
        top = max(top, box.bottom + GAP * unit)
    return top


def for_a_board(boxes: Sequence[LayoutBox], start: float, width: int, unit: float) -> LayoutBox | None:
    """The first gap that it can be played in, if a box ends that gap."""
    top = for_the_rest(boxes, start, (LEAST_BOARD + GAP) * unit, unit)
    ends = [box.y - GAP * unit for box in boxes if box.y > top]
    across = round(unit * (1 - 2 * GAP))
    return (
        LayoutBox(x=(width - across) // 2, y=round(top), width=across, height=round(min(ends) - top))
        if ends
        else None
    )
