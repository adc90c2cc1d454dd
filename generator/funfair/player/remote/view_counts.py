"""Tells the backend which pages were seen, the player's result, and games begun on the phone alone.

They go with a new player or a play where the backend takes that, and else in a request of their own.
"""

from typing import Any

from browser import aio, document, window

from funfair.player.network import Unavailable
from funfair.player.remote.account import Account
from funfair.player.remote.busy import Busy
from funfair.player.remote.state import KnownState
from funfair.player.retry import Retry
from funfair.rules.turns import Refusal

Seen = dict[str, Any]  # pages, result, games

GATHERING = 2000
# Long enough to gather the pages that follow the last turn.
AFTER_PLAYING = 20_000
MOST_GAMES = 20  # that the backend takes at once


class ViewCounts:
    """The account has the pages that have been `counted`, and what is `uncounted` for the next visit."""

    def __init__(self, account: Account, state: KnownState, has_game: bool) -> None:
        self._account = account
        self._state = state
        self._has_game = has_game
        left = account.part("uncounted", dict)
        self._pages: list[str] = _only(str, left.get("pages"))
        self._games: list[int] = _only(int, left.get("games"))
        self._result: list[str] = _only(str, left.get("result"))  # with its page before it
        self._on_its_way: Seen | None = None
        self._timer, self._retry = 0, Retry(10_000, 60_000)
        window.addEventListener("funfair:event", lambda event: self._note(event.detail))
        window.addEventListener("pagehide", lambda event: aio.run(self._send(True)))
        document.addEventListener(
            "visibilitychange", lambda event: aio.run(self._send(True)) if document.hidden else None
        )

    def _note(self, detail: Any) -> None:
        if detail.name == "result":
            self._result = [detail.page, detail.result]
        elif detail.name == "view" and detail.page not in self._pages:
            self._pages.append(detail.page)
            self._account.page = detail.page
        else:
            return
        self.send_soon()

    def count_game(self, game: int) -> None:
        self._games = [*self._games, game][-MOST_GAMES:]
        self._send_in(GATHERING)

    def _uncounted(self) -> Seen | None:
        counted = self._account.part("counted", list)
        pages = [page for page in self._pages if page not in counted and page not in self._result[:1]]
        # The backend puts a result on the last of these pages that shows one.
        pages += self._result[:1]
        seen = {"pages": pages, "result": self._result[-1] if self._result else None, "games": self._games}
        return seen if pages or self._games else None

    def for_a_play(self) -> Seen | None:
        return self._uncounted() if self._state.has_feature("seen") else None

    def counted(self, seen: Seen) -> None:
        self._games = [game for game in self._games if game not in seen["games"]]
        if seen["result"] in self._result[-1:]:
            self._result = []
        counted = self._account.part("counted", list)
        self._account.write({"counted": counted + [page for page in seen["pages"] if page not in counted]})
        self._store()

    def _store(self) -> None:
        seen = self._uncounted()
        left = seen and {**seen, "result": self._result}
        if self._account.part("token", str) and (left or {}) != self._account.part("uncounted", dict):
            self._account.write({"uncounted": left})

    def send_soon(self) -> None:
        self._store()
        if self._timer or self._uncounted() is None or self._state.state() is None:
            return
        standing = self._state.standing()
        if self._games or not (self._has_game and self._state.has_feature("seen")):
            self._send_in(GATHERING)
        elif standing["chances"] == 0 or standing["season"] == "ended":
            self._send_in(AFTER_PLAYING)

    def _send_in(self, milliseconds: float) -> None:
        window.clearTimeout(self._timer)
        self._timer = window.setTimeout(lambda: aio.run(self._send(False)), milliseconds)

    async def _send(self, is_leaving: bool) -> None:
        window.clearTimeout(self._timer)
        self._timer = 0
        self._store()
        seen, token = self._uncounted(), self._account.part("token", str)
        if seen is None or seen == self._on_its_way or not token or not window.navigator.onLine:
            return
        self._on_its_way = seen
        try:
            await self._account.connection.mention(
                "views", seen, token, plainly=self._state.has_feature("seen"), is_leaving=is_leaving
            )
        except Unavailable as error:
            self._send_in(self._retry.delay() + (error.wait if isinstance(error, Busy) else 0))
            return
        except Refusal:
            return
        finally:
            self._on_its_way = None
        self._retry.reset()
        if token == self._account.part("token", str):
            self.counted(seen)


def _only(kind: type, stored: Any) -> list[Any]:
    return [each for each in stored if type(each) is kind] if isinstance(stored, list) else []
