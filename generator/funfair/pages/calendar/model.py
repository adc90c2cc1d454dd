from contextlib import suppress
from datetime import datetime, time, timedelta
from typing import Annotated

from pydantic import Field

from funfair.campaign.page_hooks import Dates
from funfair.campaign.values import Start
from funfair.kit.model import (
    Campaign,
    Finding,
    Findings,
    Grant,
    Markdown,
    Model,
    Page,
    PageId,
    Part,
    Picture,
    Text,
    Unread,
    Whole,
    YesOrNo,
)
from funfair.rules.turns import Reward

MAX_DOORS = 31


class Box(Model):
    """A door's place on the calendar's picture, in the picture's own pixels."""

    bare_list = ("x", "y", "width", "height")

    x: Whole
    """Its left edge."""
    y: Whole
    """Its top edge."""
    width: Annotated[Whole, Field(ge=1)]
    """How wide it is."""
    height: Annotated[Whole, Field(ge=1)]
    """How high it is."""


class Door(Grant):
    """A door of a calendar. What it gives costs no chance, and a player gets it once."""

    first_keys = ("date", "body", "image")
    rarely_used = ("label", "box")
    noun = "door"
    may_be_empty = True

    date: Start
    """The day on which it opens. With a time, it opens then."""
    body: Markdown | None = None
    """The text behind it."""
    image: Picture | None = None
    """The picture behind it."""
    page: PageId | None = None
    """A page that it leads to. That page is open only while a door to it is."""
    label: Text | None = None
    """What stands on it. Its day of the month if left out."""
    box: Box | None = None
    """Its place on the calendar's `image`, as `[x, y, width, height]`."""

    @property
    def shown(self) -> str:
        return self.label or str(self.date.day)

    @property
    def midnight(self) -> datetime:
        """The end of its day."""
        return datetime.combine(self.date.date(), time.min) + timedelta(days=1)

    def check_something_is_behind(self, campaign: Campaign) -> Findings:
        if self.is_empty and not (self.body or self.image or self.page):
            fix = 'Add "body", "image", "page", or something that it gives, such as "prize".'
            yield Finding(("date",), "There is nothing behind this door.", fix, "warning")


class CalendarPage(Page):
    """Doors that each open on their day."""

    layout_parts = Page.parts_with(
        game=Part(".doors", "board", needed=True),
        play=Part("[data-action=today]", "button"),
        raffle=Part(".ticket"),
        wallet=Part(".wallet"),
        tasks=Part(".earn", "button"),
    )
    is_place = True
    shows_title = True
    shows_description = True
    way_back = "back_to_calendar"
    how_often = "once_a_door"

    doors: Annotated[tuple[Door, ...], Field(min_length=1, max_length=MAX_DOORS)]
    """The doors. Each is known by its place in this list, so keep the order once you are live."""
    catch_up: YesOrNo = False
    """Whether a door stays open after its day."""
    shuffle: YesOrNo = False
    """Whether the doors are mixed up, in place of standing in order. The last stays last."""
    image: Picture | None = None
    """A painted calendar, in place of the house. Each door is cut out of it by its `box`."""

    @property
    def side_trips(self) -> list[str]:
        return list(dict.fromkeys(door.page for door in self.doors if door.page))

    @property
    def gives_prizes(self) -> bool:
        """Points and chances count too: the rules sheet says how they are given."""
        return not all(door.is_empty for door in self.doors)

    @property
    def named_doors(self) -> dict[str, Door]:
        """By the id of its reward. Every door is one, so that the referee knows which were opened."""
        return {f"door:{self.id}:{number}": door for number, door in enumerate(self.doors, 1)}

    def rewards(self) -> list[Reward]:
        return [door.as_reward(name, self.id) for name, door in self.named_doors.items()]

    def dates(self) -> list[Dates]:
        return [
            Dates(name, door.date, None if self.catch_up else door.midnight, door.page)
            for name, door in self.named_doors.items()
        ]

    def check_doors_come(self, campaign: Campaign) -> Findings:
        for index, door in enumerate(self.doors):
            with suppress(Unread):
                ends = [campaign.ends, self.closes, None if self.catch_up else door.midnight]
                starts = max(each for each in (campaign.starts, self.opens, door.date) if each)
                if any(end and end <= starts for end in ends):
                    cause = "This door never opens: the campaign or the calendar is not open on its day."
                    yield Finding(("doors", index, "date"), cause, "Change the dates.", "warning")

    def check_doors_wait(self, campaign: Campaign) -> Findings:
        """As when a campaign is given new dates, and its doors keep last year's."""
        starts = max(filter(None, (campaign.starts, self.opens)), default=None)
        if starts and self.catch_up and self.doors[1:] and all(door.date <= starts for door in self.doors):
            cause = f"Every door is open from the first day, {starts:%Y-%m-%d}: none has a later date."
            fix = 'Change the dates, or use "Move doors" in the editor.'
            yield Finding(("doors", 0, "date"), cause, fix, "warning")

    def check_doors_lead_away(self, campaign: Campaign) -> Findings:
        for index, door in enumerate(self.doors):
            with suppress(Unread):
                if door.page in (self.id, "end"):
                    cause = "A door can lead only to another page."
                    yield Finding(("doors", index, "page"), cause, "Name one, or remove this.")

    def check_boxes(self, campaign: Campaign) -> Findings:
        for index, door in enumerate(self.doors):
            with suppress(Unread):
                yield from self._box_findings(index, door.box)

    def _box_findings(self, index: int, box: Box | None) -> Findings:
        room = self.image.size if self.image else None
        if room is None:
            if box and not any(door.box for door in self.doors[:index]):
                cause = 'This calendar has no "image" to place its doors on.'
                yield Finding(("doors", index, "box"), cause, "Add one, or remove the boxes.", "warning")
        elif box is None:
            if any(door.box for door in self.doors):
                fix = 'Give it a "box" like the others: [x, y, width, height].'
                yield Finding(("doors", index, "date"), "This door has no place on the picture.", fix)
        elif not (0 <= box.x <= room[0] - box.width and 0 <= box.y <= room[1] - box.height):
            fix = f"That is {room[0]} pixels wide and {room[1]} high."
            yield Finding(("doors", index, "box"), "This door is not wholly on the picture.", fix)
        elif covered := [n for n, other in enumerate(self.doors[:index], 1) if _overlap(box, other.box)]:
            cause = f"This door overlaps door {covered[0]}."
            yield Finding(("doors", index, "box"), cause, "Move one of them.", "warning")


def _overlap(one: Box, two: Box | None) -> bool:
    return (
        two is not None
        and -one.width < one.x - two.x < two.width
        and -one.height < one.y - two.y < two.height
    )
