import re
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import Field

from funfair.kit.model import (
    Campaign,
    Duration,
    Finding,
    Findings,
    Kind,
    Mistake,
    Model,
    Picture,
    SkillPage,
    Text,
    Whole,
    plain,
    quoted,
)
from funfair.pages.catch.tally import MOST_THINGS, perfect

SHORTEST, LONGEST = 5_000, 60_000
QUICKEST_FALL, SLOWEST_FALL = 1_000, 10_000
# No hand is quicker, and more would hide each other.
QUICKEST_THING = 700
MOST_IN_AIR = 40
LEAST_SPEED, MOST_SPEED = 50, 300


def _speed(typed: str, folder: Path) -> int:
    number = re.fullmatch(r"([0-9]{1,3})(?:[.,]0+)? ?%?", plain(typed))
    if not number or not LEAST_SPEED <= int(number[1]) <= MOST_SPEED:
        cause = f"{quoted(typed)} is not a whole percentage from {LEAST_SPEED}% to {MOST_SPEED}%."
        raise Mistake(cause, "Write one like 140%.")
    return int(number[1])


class Thing(Model):
    """Something that falls."""

    noun: ClassVar[str] = "thing"

    worth: Annotated[Whole, Field(ge=-10_000, le=10_000, examples=[10])]
    """What catching it adds to the score. Below 0, it costs that much and ends a combo."""
    image: Picture | None = None
    """A square picture with a clear background. Without one it is an envelope, an ingot or a bomb."""
    name: Text | None = None
    """What screen readers call it."""
    share: Annotated[Whole, Field(ge=1, le=100)] = 1
    """How often it falls beside the others: a share of 6 falls three times as often as one of 2."""
    speed: Annotated[int, Kind("percentage", _speed)] = 100
    """Its speed, from 50% to 300% of the usual one."""


USUAL = (
    Thing.model_construct(worth=10, share=15),
    Thing.model_construct(worth=50, share=2, speed=140),
    Thing.model_construct(worth=-30, share=3, speed=90),
)


class CatchPage(SkillPage):
    """Things fall for a set time, and the player taps them."""

    rarely_used = ("sky",)

    duration: Duration = 20_000
    """How long a round is, from 5s to 60s."""
    per_second: Annotated[Whole, Field(ge=1, le=12)] = 3
    """How many things start to fall each second, on average."""
    fall: Duration = 3_000
    """How long a thing takes from top to bottom, from 1s to 10s."""
    things: Annotated[tuple[Thing, ...], Field(min_length=1, max_length=8)] | None = None
    """What falls. If left out: red envelopes worth 10, quick gold ingots worth 50, and bombs that cost 30."""
    sky: Picture | None = None
    """A picture behind the rain, in place of the town at night. It is cropped to fill the screen."""

    @property
    def falling(self) -> tuple[Thing, ...]:
        return self.things or USUAL

    def look(self, thing: Thing) -> str:
        """The default art for it."""
        return "bomb" if thing.worth < 0 else "envelope" if thing.worth == self._least_worth() else "ingot"

    def setup(self, campaign: Campaign) -> dict[str, Any]:
        things = [
            {"worth": thing.worth, "count": count, "takes": self.fall * 100 // thing.speed}
            for thing, count in zip(self.falling, self._counts(), strict=True)
        ]
        own = {"duration": self.duration, "things": things, "bonus": self._least_worth()}
        return {**super().setup(campaign), **own}

    def top_score(self, campaign: Campaign) -> int:
        return perfect(self.setup(campaign))

    def _least_worth(self) -> int:
        return min((thing.worth for thing in self.falling if thing.worth > 0), default=0)

    def _total(self) -> int:
        return self.per_second * self.duration // 1000

    def _counts(self) -> list[int]:
        """How many of each fall in a round. The largest remainders are rounded up."""
        whole = sum(thing.share for thing in self.falling)
        parts = [divmod(self._total() * thing.share, whole) for thing in self.falling]
        left = self._total() - sum(count for count, _ in parts)
        rounded_up = sorted(range(len(parts)), key=lambda index: -parts[index][1])[:left]
        return [count + (index in rounded_up) for index, (count, _) in enumerate(parts)]

    def check_pace(self, campaign: Campaign) -> Findings:
        if not SHORTEST <= self.duration <= LONGEST:
            yield Finding(("duration",), "A round lasts from 5 to 60 seconds.", "Write a time like 20s.")
        elif not QUICKEST_FALL <= self.fall <= SLOWEST_FALL:
            yield Finding(("fall",), "A fall takes from 1 to 10 seconds.", "Write a time like 3s.")
        elif self._total() > MOST_THINGS:
            cause = f"{self._total()} things would fall in a round, and the most is {MOST_THINGS}."
            yield Finding(("per_second",), cause, 'Lower it, or shorten "duration".')
        else:
            yield from self._pace_of_things(self.setup(campaign)["things"])

    def _pace_of_things(self, things: list[dict[str, int]]) -> Findings:
        in_air = sum(thing["count"] * thing["takes"] for thing in things) // self.duration
        if in_air > MOST_IN_AIR:
            cause = f"About {in_air} things would be in the air at once, and {MOST_IN_AIR} fill the screen."
            yield Finding(("per_second",), cause, 'Lower it, or shorten "fall".')
        for index, thing in enumerate(things if self.things else ()):
            if thing["takes"] < QUICKEST_THING:
                cause = f"It would cross the screen in {thing['takes']} ms, which is too quick to tap."
                yield Finding(("things", index, "speed"), cause, 'Lower it, or lengthen "fall".')
            if not thing["count"]:
                cause = (
                    f"It would never fall: its share of a round's {self._total()} things is less than one."
                )
                yield Finding(("things", index), cause, 'Raise its "share".')

    def check_worth(self, campaign: Campaign) -> Findings:
        for index, thing in enumerate(self.falling):
            if not thing.worth:
                fix = "Write a number above 0, or one below 0 for a thing to avoid."
                yield Finding(("things", index, "worth"), "A thing can't be worth 0.", fix)
        if all(thing.worth < 0 for thing in self.falling):
            cause = "Everything costs points, so nobody could score."
            yield Finding(("things",), cause, 'Give one a "worth" above 0.', on_key=True)

    def check_looks_differ(self, campaign: Campaign) -> Findings:
        seen: dict[object, int] = {}
        for index, thing in enumerate(self.falling):
            worth = seen.setdefault(thing.image.path if thing.image else self.look(thing), thing.worth)
            if worth != thing.worth:
                cause = f"It looks the same as the thing worth {worth}, so players can't tell them apart."
                yield Finding(("things", index), cause, 'Give it an "image" of its own.', "warning")
