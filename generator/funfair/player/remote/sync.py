"""Keeps what the phone knows of the player in step with the backend."""

from collections.abc import Callable

from browser import aio, document, window

from funfair.player.app import App
from funfair.player.dom import find
from funfair.player.motion import wait_at_most
from funfair.player.network import Unavailable
from funfair.player.remote.account import Account, Replaced
from funfair.player.remote.busy import Busy, when_not_busy
from funfair.player.remote.earlier_wins import EarlierWins
from funfair.player.remote.notice import notice
from funfair.player.remote.pending import PendingRequests
from funfair.player.remote.polling import Polling
from funfair.player.remote.state import KnownState
from funfair.player.remote.view_counts import ViewCounts
from funfair.player.retry import Retry
from funfair.rules.turns import Refusal

READY_WITHIN = 3000
# While a request is stored, somebody is waiting for its answer.
PENDING_RETRY = (2500, 5000)
# In seconds. A browser's timer overflows after 24 days.
LONGEST_WAIT = 86_400
# Every phone has the same dates, and at a venue the same network. Each asks at a moment between these.
AFTER_A_DATE = (5000, 60_000)
ONLINE_AND_WAITING, ONLINE = (0, 2000), (0, 15_000)


class Sync:
    def __init__(
        self,
        app: App,
        account: Account,
        state: KnownState,
        requests: PendingRequests,
        view_counts: ViewCounts,
    ) -> None:
        self._app = app
        self._account = account
        self._state = state
        self._requests = requests
        self._view_counts = view_counts
        self.polling = Polling(app, state, self._look)
        self.earlier_wins = EarlierWins(app, account, state)
        # What the record holds can be shown only once it is known whose it is.
        self._catch_up_due = account.is_proving
        self._is_following_link = False
        self._is_owed = False  # a call is being tried again
        self._timer, self._retry = 0, Retry(1000, 15_000)

    async def start(self) -> None:
        self._app.actions["reload"] = lambda button: window.location.reload()
        self._app.actions["prizes"] = lambda button: self._show_prizes()
        self._app.card_extras.append(lambda card, win: self.polling.watch_cards())
        window.addEventListener("online", lambda event: self._back_online())
        window.addEventListener("offline", lambda event: self._requests.say_offline())
        document.addEventListener(
            "visibilitychange", lambda event: None if document.hidden else self.after(0)
        )
        self.polling.watch_cards()
        aio.run(self.polling.watch_pause())
        await wait_at_most(READY_WITHIN, self._look)

    @property
    def _is_awaited(self) -> bool:
        """Otherwise the player has all that they need, and a call only looks for news."""
        return self._state.adoptions == 0 or self._requests.pending() is not None

    def _back_online(self) -> None:
        if not self._is_awaited:
            notice.clear("offline")
        self.after(_between(ONLINE_AND_WAITING if self._is_awaited else ONLINE))

    async def _look(self, synced: Callable[[], None] = lambda: None) -> None:
        await self.now()
        synced()
        try:
            await self._state.recover_again()
        except Unavailable:
            return
        self._app.refresh()

    def _show_prizes(self) -> None:
        self._app.prizes.show_all()
        self.earlier_wins.offer()
        aio.run(self._look())

    async def now(self) -> None:
        """Settles a lost request, fetches the state and redraws. If it can't, it tries again later."""
        try:
            await self._fetch_state()
            self._is_owed = False
            notice.clear("busy", "offline", "offline_turn", "rate_limited")
            self._tell_news()
            self._retry.reset()
            self.await_change()
        except Replaced:
            await self.now()
            return
        except Busy as busy:
            notice.clear("offline", "offline_turn")
            if self._is_awaited:
                notice.tell("busy")
            self.after(busy.wait)
        except Unavailable:
            self.retry()
        except Refusal as refusal:
            notice.tell(refusal.reason, otherwise="error")
        self._app.keep_time()
        await self._follow_link()

    async def _fetch_state(self) -> None:
        had_token, adoptions = self._account.part("token", str), self._state.adoptions
        await self._requests.idle()
        await self._requests.settle()
        await self._account.token()
        if not had_token and adoptions != self._state.adoptions:
            # It came with the token.
            return
        while True:
            changes = self._state.changes
            state = await self._account.ask("state", expect="chances")
            # If a turn was answered meanwhile, this may be from before it.
            if changes == self._state.changes:
                self._state.adopt(state)
                return

    def _tell_news(self) -> None:
        if self._state.standing()["paused"]:
            notice.tell("paused")
            aio.run(self.polling.watch_pause())
        else:
            notice.clear("paused")
        if self._account.proof_failed:
            self._account.proof_failed = False
            notice.tell("sign_in_failed")
        gifts, self._state.gifts = self._state.gifts, []
        for win_id in gifts:
            self._app.results.head(win_id, self._app.words("gift_for_you"))
        if self._catch_up_due or gifts:
            self._catch_up_due = False
            self._app.results.catch_up()

    async def _follow_link(self) -> None:
        """It needs no token, so it works for someone who is not signed in."""
        wanted = self._account.arrival.get("win")
        if not wanted or self._is_following_link:
            return
        self._is_following_link = True
        try:
            win = await when_not_busy(lambda: self._state.recover(wanted))
        except Unavailable:
            self.retry()
            return
        finally:
            self._is_following_link = False
        self._account.used("win")
        if win is None:
            notice.tell("no_such_win")
        else:
            self._app.results.show_win(win, "recover")

    def await_change(self) -> None:
        """The phone shows what a date brings by itself, and asks a while later in case it was moved."""
        self._view_counts.send_soon()
        if self._is_owed:
            return
        standing, terms = self._state.standing(), self._app.terms
        moments = [standing["renews"], terms["ends"]]
        if standing["season"] == "not_started":
            # The opening is the busiest minute, and brings no news unless prizes were held back.
            opens = terms["starts"] or 0
            moments = [opens] if standing["gone"] else [each for each in moments if each and each > opens]
        waits = [moment - standing["now"] for moment in moments if moment and moment > standing["now"]]
        if self._requests.pending() is None:
            self._set_timer(1000 * min([LONGEST_WAIT, *waits]) + _between(AFTER_A_DATE))
        else:
            self.after(_between(PENDING_RETRY))
        if standing["season"] != "open" and find(".season." + standing["season"]) is None:
            # The dates were added after this page was built, so it has no screen for them.
            notice.tell(standing["season"])

    def retry(self) -> None:
        self._requests.say_offline()
        delay = self._retry.delay()
        if self._requests.pending():
            delay = min(delay, _between(PENDING_RETRY))
        self.after(delay)

    def after(self, milliseconds: float) -> None:
        self._is_owed = True
        self._set_timer(milliseconds)

    def _set_timer(self, milliseconds: float) -> None:
        window.clearTimeout(self._timer)
        self._timer = window.setTimeout(lambda: aio.run(self.now()), milliseconds)


def _between(span: tuple[int, int]) -> float:
    return float(span[0] + (span[1] - span[0]) * window.Math.random())
