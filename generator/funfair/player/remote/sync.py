"""Keeps what the phone knows of the player in step with the backend."""

from collections.abc import Callable

from browser import aio, document, window

from funfair.player.app import App
from funfair.player.dom import find
from funfair.player.motion import sleep, wait_at_most
from funfair.player.network import Unavailable
from funfair.player.remote.account import Account, Replaced
from funfair.player.remote.cards import UNUSED
from funfair.player.remote.notice import notice
from funfair.player.remote.pending import PendingRequests
from funfair.player.remote.state import KnownState
from funfair.player.remote.view_counts import ViewCounts
from funfair.player.retry import Retry
from funfair.rules.turns import Refusal

READY_WITHIN = 3000
# While a request is stored, somebody is waiting for its answer.
LONGEST_PENDING_RETRY = 5000
# In seconds. A browser's timer overflows after 24 days.
LONGEST_WAIT = 86_400


class Sync:
    def __init__(self, app: App, account: Account, state: KnownState, requests: PendingRequests) -> None:
        self._app = app
        self._account = account
        self._state = state
        self._requests = requests
        self._is_polling = False
        self.view_counts = ViewCounts(account)
        # What the record holds can be shown only once it is known whose it is.
        self._catch_up_due = account.is_proving
        self._timer, self._retry = 0, Retry(1000, 15_000)

    async def start(self) -> None:
        self._app.actions["reload"] = lambda button: window.location.reload()
        self._app.actions["prizes"] = lambda button: self._show_prizes()
        self._app.card_extras.append(lambda card, win: aio.run(self.poll()))
        window.addEventListener("online", lambda event: self.after(0))
        window.addEventListener("offline", lambda event: self._requests.say_offline())
        document.addEventListener(
            "visibilitychange", lambda event: None if document.hidden else self.after(0)
        )
        aio.run(self.poll())
        await wait_at_most(READY_WITHIN, self._look)

    async def _look(self, synced: Callable[[], None] = lambda: None) -> None:
        await self.now()
        synced()
        try:
            await self._state.recover_again()
        except Unavailable:
            return
        self._app.refresh()

    async def poll(self) -> None:
        """Keeps asking while the screen shows what somebody else can change: a pause, or an unused win."""
        if self._is_polling:
            return
        self._is_polling, retry = True, Retry(5000, 12_000)
        try:
            await sleep(retry.delay())
            while self._state.standing()["paused"] or notice.reason == "paused" or find(UNUSED) is not None:
                if not document.hidden:
                    await self._look()
                await sleep(retry.delay())
        finally:
            self._is_polling = False

    def _show_prizes(self) -> None:
        self._app.prizes.show_all()
        aio.run(self._look())

    async def now(self) -> None:
        """Settles a lost request, fetches the state and redraws. If it can't, it tries again later."""
        try:
            await self._requests.settle()
            changes = self._state.changes
            state = await self._account.ask("state", expect="chances")
            if changes != self._state.changes:
                # A turn was answered meanwhile, so this may be from before it.
                await self.now()
                return
            self._state.adopt(state)
            notice.clear("offline", "offline_turn", "rate_limited")
            self._tell_news()
            self.view_counts.send_soon()
            self._await_change()
        except Replaced:
            await self.now()
            return
        except Unavailable:
            self.retry()
        except Refusal as refusal:
            notice.tell(refusal.reason, otherwise="error")
        self._app.keep_time()
        await self._follow_link()

    def _tell_news(self) -> None:
        if self._state.standing()["paused"]:
            notice.tell("paused")
            aio.run(self.poll())
        else:
            notice.clear("paused")
        if self._account.proof_failed:
            self._account.proof_failed = False
            notice.tell("sign_in_failed")
        if self._catch_up_due:
            self._catch_up_due = False
            self._app.results.catch_up()

    async def _follow_link(self) -> None:
        """It needs no token, so it works for someone who is not signed in."""
        wanted = self._account.arrival.get("win")
        if not wanted:
            return
        try:
            win = await self._state.recover(wanted)
        except Unavailable:
            self.retry()
            return
        if "win" in self._account.arrival:
            self._account.used("win")
            if win is None:
                notice.tell("no_such_win")
            else:
                self._app.results.show_win(win, "recover")

    def _await_change(self) -> None:
        standing, terms = self._state.standing(), self._app.terms
        moments = (standing["renews"], terms["starts"], terms["ends"])
        waits = [moment - standing["now"] for moment in moments if moment and moment > standing["now"]]
        self._retry.reset()
        if self._requests.pending() is None:
            self.after(1000 * min([LONGEST_WAIT, *waits]))
        else:
            self.after(LONGEST_PENDING_RETRY)
        if standing["season"] != "open" and find(".season." + standing["season"]) is None:
            # The dates were added after this page was built, so it has no screen for them.
            notice.tell(standing["season"])

    def retry(self) -> None:
        self._requests.say_offline()
        delay = self._retry.delay()
        self.after(min(delay, LONGEST_PENDING_RETRY) if self._requests.pending() else delay)

    def after(self, milliseconds: float) -> None:
        window.clearTimeout(self._timer)
        self._timer = window.setTimeout(lambda: aio.run(self.now()), milliseconds)
