"""A round's inputs, sent one at a time and in order, however long the line or the backend is down."""

from typing import TYPE_CHECKING, Any

from browser import aio

from funfair.player.motion import sleep
from funfair.player.retry import Retry
from funfair.rules.turns import Refusal, Turn

if TYPE_CHECKING:
    from funfair.player.skill import SkillView

GLANCE = 40
# Sending the same input again would not help.
FINAL = ("round_over", "ended", "stale", "rules_failed", "unauthorized", "not_found")


class Inputs:
    def __init__(self, view: "SkillView") -> None:
        self._view = view
        self.waiting: list[Any] = []
        self._round = ""
        self._sending = False
        self._is_out = False  # the first has been handed to the referee, whose answer may come late
        self._refusal = ""

    def add(self, input: Any) -> None:
        if not self._view._drawn:
            return
        if self._round != self._view._drawn["round"]:
            self._round = self._view._drawn["round"]
            self._drop()
        self.waiting.append(input)
        if not self._sending:
            self._sending = True
            aio.run(self._send_all())

    def answered(self) -> None:
        if self._is_out:
            self._is_out = False
            self.waiting.pop(0)

    def _drop(self) -> None:
        self.waiting.clear()
        self._is_out = False

    async def _send_all(self) -> None:
        view, retry = self._view, Retry(1000, 8000)
        try:
            while self.waiting:
                referee = view.app.referee
                if not view._drawn or view._drawn["round"] != self._round:
                    return
                if view.playing:
                    await sleep(GLANCE)
                elif referee.record.part("pending", dict) or referee.standing()["paused"]:
                    await sleep(10 * GLANCE)
                elif self._is_out:
                    self._settled_unseen()
                else:
                    await view._take_turn(self._ask)
                    if self._refusal in FINAL:
                        view._phases.refused()
                        return
                    if self._refusal == "bad_input":
                        input = self.waiting.pop(0)
                        view._phases.refused()
                        view.refused(input)
                    elif self._refusal:
                        await sleep(retry.delay())
        finally:
            self._sending = False
            self._drop()

    def _settled_unseen(self) -> None:
        """Another tab or page had its answer, or it was refused, and is then sent again."""
        referee: Any = self._view.app.referee
        if referee.late_refusal is None:
            self.answered()
        self._is_out = False

    async def _ask(self) -> Turn:
        view = self._view
        self._is_out, self._refusal = True, ""
        try:
            return await view._rounds.act(self._round, self.waiting[0])
        except Refusal as refusal:
            self._refusal = refusal.reason
            # The referee keeps a request that had no answer, and sends it until it has one.
            self._is_out = refusal.reason == "offline" and bool(view.app.referee.record.part("pending", dict))
            raise
