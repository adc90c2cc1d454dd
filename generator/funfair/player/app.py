"""The player, put together."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from browser import aio, document, window

from funfair.player.dialogs import Dialogs
from funfair.player.dom import Element, attribute, copy_of, find, flag, given, root
from funfair.player.flow import Flow
from funfair.player.history import History, page_in
from funfair.player.network import attach
from funfair.player.page_loader import PageLoader
from funfair.player.prizes import Prizes
from funfair.player.referee import Referee
from funfair.player.results import Results
from funfair.player.storage import Storage
from funfair.player.view import BuiltPage, View, loaded
from funfair.player.words import Words
from funfair.rules.prizes import Win
from funfair.rules.wallet import Terms

T = TypeVar("T")

# A phone that sleeps stops its timers, so even a distant midnight is looked for this often.
LONGEST_WAIT = 30


class TaskKind(Protocol):
    """A task that is done on a page. The service of that page's type supplies it."""

    async def lead_to(self, page: str) -> None: ...

    def is_done_by(self, event: Any, page: str) -> bool:
        """`event` is the detail of a `funfair:event`."""


class Inviter(Protocol):
    """In a campaign with invitations, whatever a player passes on carries their code."""

    @property
    def link(self) -> str:
        """The personal one."""

    def personal(self, address: str) -> str:
        """As it is, until the backend has told the code."""

    async def qr_code(self) -> Any:
        """Of the personal link, for a poster. Raises Unavailable."""


class App:
    def __init__(self, campaign: dict[str, Any]) -> None:
        self.terms: Terms = campaign["terms"]
        self.dialog_images: list[str] = campaign["dialog_images"]
        self.words = Words(campaign["strings"])
        self.storage = Storage(campaign["id"] + (":test" if root.hasAttribute("data-test") else ""))
        self.watchers: list[Callable[[], None]] = []  # called after each refresh
        self.card_extras: list[Callable[[Element, Win], None]] = []  # each adds to the card of a win
        self.task_kinds: dict[str, TaskKind] = {}  # by the task's `type`
        self.inviter: Inviter | None = None
        self.play_sound: Callable[[str, int, float], None] | None = None  # if the campaign has sounds
        # Buttons that mean the same on every page.
        self.actions: dict[str, Callable[[Element], None]] = {
            "close": lambda button: self.dialogs.close(),
            "rules": lambda button: self.dialogs.show(copy_of("rules")),
            "prizes": lambda button: self.prizes.show_all(),
            "back": lambda button: aio.run(self.flow.back_to(attribute(button, "data-to").split())),
            "copy": lambda button: aio.run(self.prizes.copy(button)),
        }
        services = campaign["services"]
        self.referee: Referee
        if "remote" in services:
            self.referee = loaded(services.pop("remote")).RemoteReferee(self)
        else:
            device = loaded("funfair.player.device")
            self.referee = device.DeviceReferee(self.storage, self.terms, campaign["prizes"])
        self.history = History()
        self.dialogs = Dialogs(self.history)
        self.prizes = Prizes(self.referee, self.dialogs, self.words, self.card_extras)
        self.results = Results(self.referee, self.storage, self.dialogs, self.prizes, self.words)
        self._stamp: str = campaign["stamp"]
        self._first = self._view(find("[data-page]"), campaign["first"])
        loader = PageLoader(campaign["pages"], self._first, self._view)
        self.flow = Flow(loader, self._first, self.history, self.words)
        self._timer = 0
        self._late: list[str] | None = campaign["late"]  # a service's script and its module
        self._services: dict[type, Any] = {}
        for module in services.values():
            kind = loaded(module).Service
            self._services[kind] = kind(self)
        self._first.prepare()

    def service(self, kind: type[T]) -> T:
        """The campaign's one object of a `Service` class."""
        found: T = self._services[kind]
        return found

    async def start(self) -> None:
        self.history.watchers += [lambda direction: self.dialogs.dismiss(), self.flow.follow]
        await self.flow.start()
        document.addEventListener("click", self._tapped)
        document.addEventListener("visibilitychange", lambda event: self.refresh())
        window.addEventListener("pageshow", lambda event: self.refresh())
        # Only a redraw: were it to store anything, two tabs could answer each other for ever.
        window.addEventListener("storage", lambda event: self.flow.refresh())
        self.keep_time()

        unseen = self.results.catch_up()
        queued = find("[data-queued]")
        if queued is not None:
            if unseen:
                # No new turn behind the last one's prize.
                flag(self._first.element, "data-playing", False)
                flag(self._first.element, "data-turn", False)
            else:
                aio.run(self._act(queued))
            flag(queued, "data-queued", False)
        # Taps are ours from here on, however long the referee takes.
        flag(root, "data-running", True)
        await self.referee.start()
        flag(root, "data-ready", True)
        late = self._late
        if late:
            attach(late[0]).then(lambda event: loaded(late[1]).Service(self), lambda failure: None)

    def refresh(self) -> None:
        standing = self.referee.standing()
        # A backend can have dates that this page was built without.
        has_screen = find(".season." + standing["season"]) is not None
        root.setAttribute("data-season", standing["season"] if has_screen else "open")
        flag(root, "data-paused", standing["paused"])
        self.flow.refresh()
        self.prizes.refresh()
        for watcher in self.watchers:
            watcher()

    def keep_snapshot(self) -> None:
        standing = self.referee.standing()
        marks = self._first.marks() + self.results.marks(self._first.element)
        snapshot = {"stamp": self._stamp, "marks": marks}
        lasting = standing["known"] and not standing["paused"]
        if lasting and snapshot["marks"] and self.storage.read().get("snapshot") != snapshot:
            self.storage.write({"snapshot": snapshot})

    def keep_time(self) -> None:
        """Starts afresh from what the referee says now."""
        self.keep_snapshot()
        self._tick()

    def _tick(self) -> None:
        self.refresh()
        standing = self.referee.standing()
        changes = [moment - standing["now"] for moment in (standing["renews"], self.terms["ends"]) if moment]
        wait = min([LONGEST_WAIT, *[change for change in changes if change > 0]])
        delay = 1000 * (1 if standing["season"] == "not_started" else wait) - window.Date.now() % 1000
        window.clearTimeout(self._timer)
        self._timer = window.setTimeout(lambda: self._tick(), delay)

    def _view(self, element: Element, built: BuiltPage) -> View:
        module, name = built["view"]
        view: View = getattr(loaded(module), name)(self, element, built)
        return view

    def _tapped(self, event: Any) -> None:
        button = given(event.target.closest("[data-action]"))
        if button is not None and attribute(button, "aria-disabled") != "true":
            aio.run(self._act(button))
        link = given(event.target.closest('a[href^="#"]'))
        if link is not None and not (event.ctrlKey or event.metaKey or event.shiftKey):
            page = page_in(attribute(link, "href"))
            if page is not None and self.flow.has(page):
                event.preventDefault()
                self.dialogs.close()
                aio.run(self.flow.go(page))

    async def _act(self, button: Element) -> None:
        action, page = attribute(button, "data-action"), self.flow.current
        if action in self.actions:
            self.actions[action](button)
        elif page is not None and (page.element.contains(button) or button.matches("[role=dialog] *")):
            await page.act(action, button)
