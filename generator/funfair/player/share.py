from typing import TYPE_CHECKING, Any, TypedDict

from funfair.player.dom import Element

if TYPE_CHECKING:
    from funfair.player.app import App


class Shown(TypedDict):
    """The result on show."""

    id: str
    title: str
    text: str  # this player's wording
    score: str  # such as "4 of 5 right", or empty
    image: str | None  # an address
    colors: list[str]


class Sharing:
    def __init__(self, app: "App", page: Element, data: Any) -> None:
        pass

    def enter(self, shown: Shown) -> None:
        """The result page has come on show."""

    def leave(self) -> None:
        pass

    async def act(self, action: str, button: Element) -> None:
        pass
