"""What the flow knows of a page."""

from typing import TYPE_CHECKING, Any, TypedDict

from funfair.player.dom import Element, find, flag
from funfair.player.referee import Standing

if TYPE_CHECKING:
    from funfair.player.app import App

TEXT = ""


class Parcel(TypedDict):
    """A page as the build made it."""

    id: str
    html: str
    css: str
    images: list[str]
    files: list[str]  # scripts and stylesheets, shared between pages
    module: str | None  # holds its view, as `Page`
    next: str | None
    follows: list[str]  # every page that can come straight after it
    data: Any


class View:
    """A page with no behaviour of its own. Page types add theirs."""

    def __init__(self, app: "App", element: Element, parcel: Parcel) -> None:
        self.app = app
        self.element = element
        self.parcel = parcel
        self.id = parcel["id"]

    def marks(self, standing: Standing) -> list[list[Any]]:
        """What differs between players, as `[selector, attribute or TEXT, value, true until]`.

        The first page's marks are stored, and the boot script applies them on the next visit.
        """
        return []

    def refresh(self) -> None:
        """Brings the page up to date with the clock and the stored record."""
        for selector, name, value, _ in self.marks(self.app.referee.standing()):
            element = find(selector, self.element)
            if name == TEXT:
                element.textContent = value
            else:
                element.setAttribute(name, value)
            flag(element, "data-unknown", False)

    def enter(self) -> None:
        """The page has come on show."""

    def leave(self) -> None:
        """Another page has taken its place."""

    async def act(self, action: str, button: Element) -> None:
        following = self.parcel["next"]
        if action == "next" and following is not None:
            await self.app.flow.go(following)
