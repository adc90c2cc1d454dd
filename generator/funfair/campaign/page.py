from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from pydantic import Field

from funfair.campaign import layout_checks
from funfair.campaign.blocks import Block, Blocks, ButtonBlock
from funfair.campaign.layout import Layout, layout_of
from funfair.campaign.page_hooks import PageHooks
from funfair.campaign.page_types import PageType, page_types, type_of
from funfair.campaign.parts import GAME_PARTS
from funfair.campaign.props import Prop
from funfair.campaign.schema import Finding, Findings, Types, Unread, found_by
from funfair.campaign.values import END, End, Hours, Id, PageId, Picture, Start, Text, Video

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign


class Page(PageHooks):
    """Keys that every page takes."""

    rarely_used: ClassVar[tuple[str, ...]] = (
        "heading_image",
        "next",
        "opens",
        "closes",
        "hours",
        "transition",
        "video",
        "effect",
        "props",
        "layout",
    )

    id: Id
    """The page's name. Its address is `#<id>`."""
    type: str
    """What kind of page this is."""
    heading: Text | None = None
    """The headline. Covers and games show the campaign's title if there is none."""
    heading_image: Picture | None = None
    """A picture shown in place of the headline. Screen readers still get the words."""
    background: Picture | None = None
    """A picture that fills the screen behind this page."""
    button: Text | None = None
    """The words on the button that leads to the next page."""
    next: PageId | None = None
    """The page that follows, or `end` for none. The next in the list if left out."""
    opens: Start | None = None
    """When this page opens. Until then it shows a countdown."""
    closes: End | None = None
    """Its last minute, or its last day."""
    hours: Hours | None = None
    """When it is open each day, such as `20:00-20:15`, which shuts at 20:15 sharp."""
    transition: Literal["fade", "curtain"] = "fade"
    """How this page comes on."""
    video: Video | None = None
    """A silent video that loops behind this page."""
    effect: Literal["clouds", "drop"] | None = None
    """A flight through clouds behind the page, or its options and `props` falling into a pile."""
    props: Annotated[tuple[Prop, ...], Field(max_length=12)] = ()
    """Other things that fall under `effect: drop`."""
    layout: Layout | None = None
    """A designer's mock-up, with a box on it for each of the page's parts, and layers."""
    above: Blocks = ()
    """Banners, text, products and buttons over the page's own content."""
    below: Blocks = ()
    """Banners, text, products and buttons under it. The page scrolls to show them."""

    @classmethod
    def idle_keys(cls, given: Mapping[str, str]) -> set[str]:
        return super().idle_keys(given) | (set() if given.get("effect") == "drop" else {"props"})

    @property
    def blocks(self) -> tuple[Block, ...]:
        return self.above + self.below

    @property
    def effects(self) -> list[str]:
        """The names of all its moving parts that need code, from back to front."""
        names = ["video" if self.video else None, self.effect, self.transition]
        return [name for name in names if name and name != "fade"]

    def part_shape(self, name: str) -> float | None:
        """The height over the width of the box that its layout gives a part."""
        layout = layout_of(self)
        box = layout.boxes.get(name) if layout else None
        return box.height / box.width if box else None

    def part_is_moved(self, name: str) -> bool:
        """Whether its layout takes a part from its usual place, or hides it."""
        layout = layout_of(self)
        return layout is not None and name in (*layout.boxes, *layout.hidden)

    @classmethod
    def types(cls, folder: Path | None = None) -> Types:
        return {name: each.model for name, each in page_types(folder).items()}

    @classmethod
    def page_type(cls) -> PageType:
        if cls is Page:
            raise Unread("type")
        return type_of(cls)

    @classmethod
    def rules_module(cls) -> str | None:
        """For a game: what the browser calls the module of its rules."""
        return cls.page_type().module("rules")

    @classmethod
    def game_rules(cls) -> Any:
        """That module itself."""
        return cls.page_type().part("rules")

    def check_props_fall(self, campaign: "Campaign") -> Findings:
        if self.props and self.effect != "drop":
            yield Finding(
                ("props",), "Props are never shown on this page.", 'Add "effect: drop".', "warning", True
            )

    def check_opening(self, campaign: "Campaign") -> Findings:
        if self.opens and self.closes and self.closes <= self.opens:
            cause = f'The page "{self.id}" is never open: it closes before it opens.'
            yield Finding(("closes",), cause, f"It opens on {self.opens:%Y-%m-%d at %H:%M}.", "warning")

    def check_id(self, campaign: "Campaign") -> Findings:
        if self.id == END:
            cause = f'A page can\'t be called "{END}", because "next: {END}" means that no page follows.'
            yield Finding(("id",), cause, 'Try "ending".')

    def check_buttons_lead_away(self, campaign: "Campaign") -> Findings:
        for side in ("above", "below"):
            for index, block in enumerate(getattr(self, side)):
                if isinstance(block, ButtonBlock) and block.page == self.id:
                    cause = "This button leads to the page that it is on."
                    yield Finding((side, index, "page"), cause, "Name another page.")

    def check_layout_boxes(self, campaign: "Campaign") -> Findings:
        # A misspelt type leaves its parts unknown.
        if self.type and (layout := layout_of(self)):
            yield from found_by(layout_checks.CHECKS, self, layout)

    def check_next(self, campaign: "Campaign") -> Findings:
        if self.next == self.id != END:
            yield Finding(("next",), "This page leads to itself.", f'Name another page, or "{END}".')


class GamePage(Page):
    """A page on which a turn costs a chance. Its folder has `rules.py`, and it overrides `setup`."""

    layout_parts = GAME_PARTS
    is_game = True
    shows_title = True
    shows_description = True
