"""What the flow knows of a page."""

from typing import TYPE_CHECKING, Any, TypedDict

from funfair.player.dom import Element, attribute, find, flag
from funfair.player.layer import Layer
from funfair.player.motion import pause, still
from funfair.player.referee import BuiltGame
from funfair.player.words import Words
from funfair.rules.turns import Turn

if TYPE_CHECKING:
    from funfair.player.app import App

TEXT = ""
FADE = 300


def loaded(module: str) -> Any:
    """A module that the build has put in a bundle, which has arrived."""
    return __import__(module, fromlist=[""])


class BuiltPage(TypedDict):
    """A page as the build made it."""

    id: str
    html: str
    css: str
    images: list[str]
    files: list[str]  # scripts and stylesheets, shared between pages
    view: list[str]  # a module, and the class in it
    layers: list[list[Any]]  # [the module that has its class `Effect`, its data]
    transition: str
    later: dict[str, str]  # by module, the address of each script that the view fetches when it needs it
    moves_on_after: int | None
    next: str | None
    follows: list[str]  # every page that can come straight after it
    data: Any
    words: dict[str, Any]  # those of its type's messages that its Python asks for
    game: BuiltGame  # a game's only


class View:
    """A page with no behaviour of its own. Page types add theirs."""

    def __init__(self, app: "App", element: Element, built: BuiltPage) -> None:
        self.app = app
        self.element = element
        self.built = built
        self.id = built["id"]
        self.data = built["data"]
        self.words = Words({**app.words.messages, **built["words"]})
        self._layers: dict[str, Layer] = {
            module: loaded(module).Effect(app, element, data) for module, data in built["layers"]
        }
        self._running = False

    def prepare(self) -> None:
        """Called once, before the page is first shown: the place to find elements and set attributes."""

    async def load(self) -> None:
        for layer in self._layers.values():
            await layer.load()

    def mount(self) -> None:
        self.refresh()
        for layer in self._layers.values():
            layer.mount()

    def unmount(self) -> None:
        for layer in self._layers.values():
            layer.unmount()
        self.element.remove()

    def run(self, on: bool) -> None:
        if on != self._running:
            self._running = on
            for layer in self._layers.values():
                (layer.start if on else layer.stop)()

    async def transition(self) -> None:
        layer = self._layers.get("funfair.player.effects." + self.built["transition"])
        if layer is None or still():
            await pause(FADE)
        else:
            await layer.transition()

    def arrive(self) -> None:
        for layer in self._layers.values():
            layer.arrive()

    def marks(self) -> list[list[Any]]:
        """What differs between players, as `[selector, attribute or TEXT, value, true until]`.

        The first page's marks are stored, and the boot script applies them on the next visit.
        """
        return []

    def refresh(self) -> None:
        """Brings the page up to date with the clock and the stored record."""
        for selector, name, value, _ in self.marks() + self.app.results.marks(self.element):
            element = find(selector, self.element)
            if name == TEXT:
                element.textContent = value
            else:
                element.setAttribute(name, value)
            flag(element, "data-unknown", False)

    def replay(self, turn: Turn) -> bool:
        """Acts out a turn whose answer came late, if it can."""
        return False

    def enter(self) -> None:
        """The page has come on show."""

    def leave(self) -> None:
        """Another page has taken its place."""

    async def act(self, action: str, button: Element) -> None:
        following = attribute(button, "data-to") or self.built["next"]
        if action == "next" and following is not None:
            await self.go(following)

    def sound(self, name: str, step: int = 0, after: float = 0) -> None:
        """If the campaign has sounds. Each step raises it by a note, and `after` is in milliseconds."""
        if self.app.play_sound is not None and self.app.flow.current is self:
            self.app.play_sound(name, step, after)

    async def go(self, page: str) -> None:
        await self.app.flow.go(page)
