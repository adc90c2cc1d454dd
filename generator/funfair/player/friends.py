"""Tells a player that friends have played, and what that gave."""

from typing import Any

from browser import aio, document

from funfair.player.app import App
from funfair.player.backend import backend_of
from funfair.player.dom import copy_of, emit, find, flag
from funfair.player.motion import sleep
from funfair.player.network import Unavailable
from funfair.player.referee import is_count
from funfair.player.remote.account import Replaced
from funfair.player.retry import Retry
from funfair.rules.tasks import PREFIX
from funfair.rules.turns import Refusal

# For about five minutes after a link was passed on.
LOOKS = 15
TURN_OVER = 400


class Friends:
    def __init__(self, app: App, task: str) -> None:
        self._app, self._task, self._backend = app, task, backend_of(app.referee)
        self._is_greeting = False
        self._confirmed: list[int] = []
        self._looks, self._retry = 0, Retry(6000, 30_000)

    def count(self) -> int:
        prefix = f"{PREFIX}{self._task}:"
        return len([each for each in self._app.referee.listed("rewards") if str(each).startswith(prefix)])

    def expect(self) -> None:
        """A friend who has just been asked may play while this page is still on show."""
        is_looking, self._looks = self._looks > 0, LOOKS
        self._retry.reset()
        if not is_looking:
            aio.run(self._look())

    async def _look(self) -> None:
        while self._looks:
            await sleep(self._retry.delay())
            if not document.hidden:
                await self._app.referee.sync()
            self._looks -= 1

    def _listed(self) -> list[Any]:
        listed = self._app.referee.listed("friends")
        return [each for each in listed if isinstance(each, dict) and is_count(each.get("number"))]

    def greet(self) -> None:
        if not self._is_greeting and any(each["number"] not in self._confirmed for each in self._listed()):
            self._is_greeting = True
            aio.run(self._greet())

    async def _greet(self) -> None:
        try:
            while find("[data-turn], .veil.poster") is not None or document.hidden:
                await sleep(TURN_OVER)
            # The record is shared with other tabs, and outlasts a confirmation that is lost.
            record, listed = self._app.referee.record, self._listed()
            greeted, numbers = record.part("greeted", list), [each["number"] for each in listed]
            record.write({"greeted": sorted({*greeted, *numbers})})
            self._confirmed = numbers
            new = [each for each in listed if each["number"] not in greeted]
            if new:
                aio.run(self._show(new))
            await self._backend.ask("friends", {"numbers": numbers})
        except (Refusal, Replaced, Unavailable):
            return
        finally:
            self._is_greeting = False

    async def _show(self, friends: list[Any]) -> None:
        app, veil = self._app, copy_of("friend")
        turns = [self._backend.turn_of(each) for each in friends]
        # Chances are told in this dialog. Held too, they would pass for a turn's after a reload.
        drew = [turn for turn in turns if turn["win"] or turn["missed"] or "given" in turn]
        tellings = [app.results.hold({**turn, "extra": 0}) for turn in drew]
        chances = sum([turn["extra"] for turn in turns])
        points = sum([gift.get("points", 0) for turn in turns for gift in turn.get("given", [])])
        words = app.words("friends_played" if turns[1:] else "friend_played", count=len(turns))
        find("[data-slot=who]", veil).textContent = words
        find("[data-slot=chances]", veil).textContent = app.words("cell_chances", count=chances)
        find("[data-slot=points]", veil).textContent = app.words("task_points", count=points)
        flag(find("[data-slot=chances]", veil), "hidden", not chances)
        flag(find("[data-slot=points]", veil), "hidden", not points)
        if find(".veil.invite, .veil.tasks, .veil.link, .veil.wechat") is not None:
            app.dialogs.dismiss()
        app.dialogs.queue(lambda: app.dialogs.show(veil))
        for turn in turns:
            emit("task", {"task": self._task, "chances": turn["extra"]})
        await app.dialogs.closed()
        for tell in tellings:
            tell()
