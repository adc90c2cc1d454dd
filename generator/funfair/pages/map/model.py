from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated

from pydantic import Field

from funfair.campaign.schema import repeated_ids
from funfair.campaign.values import END, PictureFile
from funfair.kit.model import (
    Campaign,
    Finding,
    Findings,
    Grant,
    Id,
    Link,
    Markdown,
    Model,
    Page,
    PageId,
    Part,
    Picture,
    Point,
    Text,
    Unread,
    Whole,
)
from funfair.pages.map.tiles import Tiles, stitched_size, tile_findings
from funfair.rules.turns import Reward

MAX_SPOTS = 1000


class Spot(Model):
    """A place on a map: a circle, or a polygon. Lengths are the picture's own pixels."""

    rarely_used = ("polygon", "page")

    id: Id
    """Its name in the player's saved visits."""
    name: Text
    """What it is called."""
    x: Whole | None = None
    """A circle's centre, from the left."""
    y: Whole | None = None
    """A circle's centre, from the top."""
    radius: Annotated[Whole, Field(ge=1)] = 40
    """A circle's radius. However small it looks, it takes taps over 44 px."""
    polygon: Annotated[tuple[Point, ...], Field(min_length=3, max_length=200)] | None = None
    """Its corners, in order, in place of a circle."""
    body: Markdown | None = None
    """The text on its card."""
    image: Picture | None = None
    """The picture on its card."""
    link: Link | None = None
    """Where the button on its card leads."""
    button: Text | None = None
    """The words on that button."""
    page: PageId | None = None
    """A page to open in place of a card. That page gets a button back to the map."""

    @classmethod
    def idle_keys(cls, given: Mapping[str, str]) -> set[str]:
        idle = {"x", "y", "radius"} if "polygon" in given else set()
        idle |= {"body", "image", "link", "button"} if "page" in given else set()
        return idle | (set() if "link" in given else {"button"})

    def check_shape(self, campaign: Campaign) -> Findings:
        circle = sorted(self.model_fields_set & {"x", "y", "radius"})
        if self.polygon and circle:
            cause = "A spot is a circle or a polygon, not both."
            yield Finding((circle[0],), cause, "Keep one.", on_key=True)
        elif not self.polygon and (self.x is None or self.y is None):
            yield Finding((), "This spot has no place.", 'Give it "x" and "y", or a "polygon".')
        elif self.polygon:
            first = self.polygon[0]
            arms = [(point.x - first.x, point.y - first.y) for point in self.polygon]
            if not any(x * other_y - y * other_x for x, y in arms for other_x, other_y in arms):
                cause = "These corners lie on one line."
                yield Finding(("polygon",), cause, "Go round the place.", on_key=True)

    def check_button_has_a_link(self, campaign: Campaign) -> Findings:
        if self.button and not (self.link or self.page):
            yield Finding(("button",), "This button leads nowhere.", 'Add "link".', "warning", on_key=True)

    def check_card_or_page(self, campaign: Campaign) -> Findings:
        if self.page == END:
            yield Finding(("page",), f'There is no page called "{END}".', "Name a page, or remove this.")
        if self.page and (on_card := sorted(self.model_fields_set & {"body", "image", "link", "button"})):
            cause = f'This spot opens a page, so its "{on_card[0]}" is never shown.'
            yield Finding((on_card[0],), cause, "Move it to that page.", "warning", on_key=True)


class Hunt(Grant):
    """A reward for visiting spots. A player gets it once."""

    first_keys = ("visit",)
    noun = "hunt"

    visit: Annotated[Whole, Field(ge=1)] | None = None
    """How many spots to visit. All of them if left out."""

    def check_prizes_need_no_proof(self, campaign: Campaign) -> Findings:
        return self.unproved_prizes(campaign, "a hunt was finished")


class MapPage(Page):
    """A picture to pan and zoom, with spots to visit."""

    layout_parts = Page.parts_with(
        game=Part(".map-frame", "board", needed=True),
        steering=Part(".steering"),
        places=Part("[data-action=places]", "button"),
    )
    is_place = True
    shows_title = True
    way_back = "back_to_map"
    rarely_used = ("tiles", "marker")
    exclusive = (("image", "tiles"),)

    image: Picture | None = None
    """The map as one picture, of any size and shape."""
    tiles: Tiles | None = None
    """The map as rows of pictures of one size, in place of `image`."""
    spots: Annotated[tuple[Spot, ...], Field(max_length=MAX_SPOTS)] = ()
    """The places to visit."""
    marker: Picture | None = None
    """A picture in place of the pin on a visited spot. The middle of its lower edge is on the spot."""
    hunt: Hunt | None = None
    """A reward for visiting spots."""

    @property
    def rows(self) -> tuple[tuple[PictureFile, ...], ...]:
        return self.tiles or (((self.image,),) if self.image else ())

    @property
    def size(self) -> tuple[int, int]:
        return stitched_size(self.rows)

    @property
    def side_trips(self) -> list[str]:
        return list(dict.fromkeys(spot.page for spot in self.spots if spot.page))

    def rewards(self) -> list[Reward]:
        return [self.hunt.as_reward("hunt:" + self.id, self.id)] if self.hunt else []

    def check_picture(self, campaign: Campaign) -> Findings:
        if self.image and self.tiles:
            yield Finding(("tiles",), 'A map takes "image" or "tiles", not both.', "Keep one.", on_key=True)
        elif not self.rows:
            yield Finding(("type",), "This map has no picture.", 'Add "image", or rows of "tiles".')
        else:
            yield from tile_findings(self.rows)
            yield from self._spots_outside()

    def check_spots(self, campaign: Campaign) -> Findings:
        yield from repeated_ids(self.spots, "spots", "spot")
        for index, spot in enumerate(self.spots):
            with suppress(Unread):
                if spot.page == self.id:
                    cause = "This spot leads to its own map."
                    yield Finding(("spots", index, "page"), cause, "Name another page.")

    def check_spots_are_apart(self, campaign: Campaign) -> Findings:
        first: dict[tuple[int | None, int | None], Spot] = {}
        for index, spot in enumerate(self.spots):
            if not spot.polygon and (other := first.setdefault((spot.x, spot.y), spot)) is not spot:
                cause = f'This spot lies exactly on "{other.id}", which takes the taps.'
                yield Finding(("spots", index), cause, "Move one of them.", "warning")

    def check_hunt_can_end(self, campaign: Campaign) -> Findings:
        if self.hunt and (self.hunt.visit or 1) > len(self.spots):
            cause = f"Nobody can finish this hunt: the map has {len(self.spots)} spots."
            yield Finding(("hunt", "visit"), cause, "Add spots, or ask for fewer.")

    def _spots_outside(self) -> Findings:
        width, height = self.size
        for index, spot in enumerate(self.spots):
            with suppress(Unread):
                places = [(point.x, point.y) for point in spot.polygon or ()] or [(spot.x or 0, spot.y or 0)]
                for x, y in [(x, y) for x, y in places if not (0 <= x <= width and 0 <= y <= height)][:1]:
                    fix = f"It is {width} pixels wide and {height} high."
                    yield Finding(("spots", index), f"[{x}, {y}] is outside the map.", fix)
