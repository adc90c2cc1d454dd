"""The life of something that is added to a page: a video, an effect or a transition."""

from typing import TYPE_CHECKING, Any

from funfair.player.dom import Element

if TYPE_CHECKING:
    from funfair.player.app import App


class Layer:
    def __init__(self, app: "App", page: Element, data: Any) -> None:
        self.app = app
        self.page = page
        self.data = data

    async def load(self) -> None:
        """Fetches what it needs, once, while its page is preloaded. The page must work even if that fails."""

    def mount(self) -> None:
        """Its page is in the document, hidden or not."""

    def unmount(self) -> None:
        """Its page is about to leave the document. It may come back."""

    def start(self) -> None:
        """Its page has come on show, within the tap that turned it; or the tab is visible again."""

    def arrive(self) -> None:
        """The transition to its page is over."""

    def stop(self) -> None:
        """Its page has given way to another, or the tab is hidden."""

    async def transition(self) -> None:
        """For the layer that the page's `data-entering` names: lasts as long as the way in."""
