"""Requests that must happen once. Each is stored with its key, and sent until it is answered."""

from collections.abc import Callable
from typing import Any

from browser import window

from funfair.player.motion import sleep
from funfair.player.network import Unavailable
from funfair.player.remote.account import Account, Replaced
from funfair.player.remote.busy import Busy
from funfair.player.remote.connection import Answer, is_request, new_key
from funfair.player.remote.notice import notice
from funfair.player.remote.state import KnownState
from funfair.player.remote.view_counts import ViewCounts
from funfair.player.retry import Retry
from funfair.rules.turns import Refusal

Request = dict[str, Any]  # key, route, body, and for a play perhaps `seen`

# No new attempt starts after this long. The request stays stored, and is settled later.
PATIENCE = 7000
STEPS = ("plays", "actions")  # the routes that play a game
GLANCE = 50


class PendingRequests:
    def __init__(
        self,
        account: Account,
        state: KnownState,
        view_counts: ViewCounts,
        show_late: Callable[[Request, Answer], None],
        refused_late: Callable[[Request, Refusal], None],
    ) -> None:
        self._account = account
        self._state = state
        self._view_counts = view_counts
        self._show_late = show_late
        self._refused_late = refused_late
        self._awaited: list[str] = []  # the keys whose answers a caller will show

    def pending(self) -> Request | None:
        request: Request = self._account.part("pending", dict)
        return request if is_request(request) else None

    def say_offline(self) -> None:
        request = self.pending()
        notice.tell("offline_turn" if request and request["route"] in STEPS else "offline")

    async def idle(self) -> None:
        """Waits for those that this tab is sending, so that a tap has the backend to itself."""
        while self._awaited:
            await sleep(GLANCE)

    async def send(self, route: str, body: dict[str, Any]) -> Answer:
        mine: Request = {"key": new_key(), "route": route, "body": body}
        began, retry = window.performance.now(), Retry(300, PATIENCE)
        claimed, change_overs = [mine["key"]], self._account.change_overs
        overtaken = False
        self._awaited.append(mine["key"])
        try:
            while True:
                try:
                    await self._account.token()
                    if route == "rewards" and change_overs != self._account.change_overs:
                        # The deed was done by whoever had the phone before.
                        raise Refusal("unauthorized")
                    earlier = self.pending()
                    if overtaken and earlier is None:
                        # The player chose this input before they could see what a lost one did.
                        raise Refusal("overtaken")
                    if earlier is None or (_is_same_form(earlier, body) and earlier["body"] != body):
                        if route == "plays" and "seen" not in mine:
                            mine["seen"] = self._view_counts.for_a_play()
                        self._account.write({"pending": mine})
                    elif earlier["route"] != route or earlier["body"] != body:
                        overtaken = route == "actions" and earlier["body"].get("round") == body["round"]
                        await self.settle()
                        continue
                    elif earlier["key"] != mine["key"]:
                        # Asked for again, a lost turn is that turn, and not a second one.
                        mine = earlier
                        claimed.append(mine["key"])
                        self._awaited.append(mine["key"])
                    return await self._attempt(mine)
                except Replaced:
                    continue
                except Busy as busy:
                    # However long this lasts, the line is sound.
                    notice.tell("busy")
                    delay = busy.wait
                    began = window.performance.now() + delay
                except Unavailable:
                    delay = retry.delay()
                    if not window.navigator.onLine or window.performance.now() + delay - began > PATIENCE:
                        raise Refusal("offline") from None
                    self.say_offline()
                await sleep(delay)
        finally:
            for key in claimed:
                self._awaited.remove(key)

    def withdraw(self, form: dict[str, Any]) -> None:
        request = self.pending()
        if request is not None and _is_same_form(request, form) and request["key"] not in self._awaited:
            self._forget(request["key"])

    async def settle(self) -> None:
        """One attempt at the stored request, if there is one. Raises Unavailable."""
        request = self.pending()
        if request is None:
            return
        try:
            answer = await self._attempt(request, late=True)
        except (Refusal, Replaced):
            return
        if answer:
            self._show_late(request, answer)

    async def _attempt(self, request: Request, late: bool = False) -> Answer:
        """A late answer is empty if it is somebody else's to show."""
        key, route, seen = request["key"], request["route"], request.get("seen")
        body = {**request["body"], "seen": seen} if seen else request["body"]
        try:
            answer = await self._account.ask(route, body, key, "chances" if route in STEPS else "")
        except Refusal as refusal:
            if late and self._is_stored(key) and key not in self._awaited:
                self._refused_late(request, refusal)
            self._forget(key)
            raise
        # Another tab may have settled it, and played on.
        first = self._is_stored(key)
        if first:
            self._state.keep(request, answer)
            self._forget(key)
            if seen:
                self._view_counts.counted(seen)
        return {} if late and (key in self._awaited or not first) else answer

    def _is_stored(self, key: str) -> bool:
        return bool(self._account.part("pending", dict).get("key") == key)

    def _forget(self, key: str) -> None:
        if self._is_stored(key):
            self._account.write({"pending": None})


def _is_same_form(request: Request, body: dict[str, Any]) -> bool:
    stored = request["body"]
    return request["route"] == "forms" and all(stored.get(key) == body.get(key) for key in ("page", "win"))
