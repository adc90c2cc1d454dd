"""Which part of a round is on the screen, and whether play is live."""

from typing import TYPE_CHECKING, Any

from browser import aio, document, window

from funfair.player.dom import find, flag, mention, root, say
from funfair.player.motion import animate, sleep
from funfair.player.skill.inputs import Inputs
from funfair.player.skill.progress import Progress

if TYPE_CHECKING:
    from funfair.player.skill import SkillView

LESSON, BEAT = 3000, 700
# So that a thumb that is still drumming lands on nothing.
LAST_WORD = 900
# `waiting` follows a countdown that ended before the referee answered.
ARENA = ("lesson", "countdown", "waiting", "playing", "finished")
AT_REST = ("idle", "result")
BEAT_FRAMES: list[dict[str, Any]] = [
    {"transform": "scale(1.9)", "opacity": 0},
    {"transform": "scale(.94)", "opacity": 1, "offset": 0.25},
    {"transform": "none", "offset": 0.4},
    {"transform": "none"},
]


class Phases:
    def __init__(self, view: "SkillView", progress: Progress, inputs: Inputs) -> None:
        self._view, self._progress, self._inputs = view, progress, inputs
        self._element, self._app = view.element, view.app
        self.phase = "idle"
        self.live = False
        self._changes = 0
        self._is_on_show = self._is_asking = self._is_ending = False
        self._end_wait: Any = None
        self._finished_at = 0.0
        self._listeners = [
            (document, "keydown", self._key),
            (window, "pagehide", lambda event: self.pause()),
            (window, "resize", lambda event: self._measure()),
        ]

    def on_show(self, on: bool) -> None:
        """Not while the tab is hidden, or another page has taken this one's place."""
        if on == self._is_on_show:
            return
        self._is_on_show = on
        for target, name, listener in self._listeners:
            (target.addEventListener if on else target.removeEventListener)(name, listener)
        if not on:
            self.pause()
        elif self.phase == "paused" and not self._view.pauses:
            self._show("playing")
        self.follow()

    async def asked(self, action: str) -> None:
        view = self._view
        if not view.playing:
            # The boot script sets these for an early tap.
            flag(self._element, "data-playing", False)
            flag(self._element, "data-turn", False)
        if action == "pause":
            self.pause()
        elif action == "skip-lesson":
            if self.phase == "lesson":
                self._end_wait()
        elif action == "abandon":
            if self.phase == "elsewhere":
                self.conclude(view.abandon())
        elif self.phase == "paused":
            if view.pauses:
                self._progress.claim()
                await self._count_down()
            else:
                self._show("playing")
        elif self.phase in AT_REST and not view.playing:
            if action == "play":
                await self._begin()
            elif await self._teach():
                self._show("idle")

    def pause(self) -> None:
        if self.phase in ARENA:
            self._show("counting" if self.phase == "finished" else "paused" if self._view._drawn else "idle")

    def conclude(self, input: Any) -> None:
        self._show("finished" if self.phase == "playing" else "counting")
        self._progress.put({"last": [input]})
        self._inputs.add(input)
        if self.phase == "finished":
            self._finished_at = window.performance.now()
            self._view.sound("finish")
            aio.run(self._after_last_word())

    async def _after_last_word(self) -> None:
        if await self._wait(LAST_WORD) and not self._is_ending:
            self._show("counting")

    def refused(self) -> None:
        """A last input that the referee won't take is not sent again unasked."""
        if self._progress.get("last"):
            self._progress.put({"last": None})
            self._show("paused" if self._view._drawn else "idle")
            self.follow()
            if self.phase == "elsewhere":
                aio.run(mention(self._view.words("skill_too_soon")))

    def stop_play(self) -> None:
        """The round is over, and its result is to come."""
        self._is_ending = True
        self._set_live(False)

    async def show_result(self) -> None:
        if self.phase == "finished":
            await sleep(max(0, self._finished_at + LAST_WORD - window.performance.now()))
        self._is_ending = False
        self._show("result")

    def follow(self) -> None:
        """Brings the phase into line with the round, which a late answer or another tab may have changed."""
        view, phase = self._view, self.phase
        if self._is_ending and view.playing:
            return
        self._is_ending = False
        last = self._progress.get("last")
        if not view._drawn:
            if phase not in AT_REST and phase != "lesson" and not self._is_asking:
                self._show("idle")
                if self._is_on_show and phase in ("playing", "finished", "counting"):
                    aio.run(mention(view.words("skill_round_gone")))
        elif isinstance(last, list) and last:
            if phase != "finished":
                self._show("counting")
            if self._is_on_show and not self._inputs.waiting:
                self._inputs.add(last[0])
        elif view.pauses and view.progress is None:
            self._show("elsewhere")
        elif phase == "waiting":
            self._progress.claim()
            self._show("playing")
        elif phase in AT_REST or phase == "elsewhere":
            self._show("playing" if self._is_on_show and not view.pauses else "paused")
        elif phase in ("countdown", "playing") and view.pauses and not self._progress.is_claimed():
            self._show("paused")

    async def _begin(self) -> None:
        view, storage = self._view, self._app.storage
        view.sound("tap")
        if view.id not in storage.part("lessons", list):
            if not await self._teach():
                return
            storage.write({"lessons": [*storage.part("lessons", list), view.id]})
        view._score_bar.clear()
        view._shows_ending = False
        view.draw(None)
        self._is_asking = True
        aio.run(self._count_down())
        try:
            await view._take_turn(lambda: view._rounds.begin())
        finally:
            self._is_asking = False
            self.follow()

    async def _teach(self) -> bool:
        """False if the player left it."""
        self._show("lesson")
        say(find(".skill-lesson p", self._element).textContent)
        return await self._wait(LESSON)

    async def _count_down(self) -> None:
        self._show("countdown")
        figure = find(".skill-figure", self._element)
        for number in "321":
            figure.textContent = number
            animate(figure, BEAT_FRAMES, BEAT)
            say(number)
            self._view.sound("count")
            if not await self._wait(BEAT):
                return
        self._view.sound("go")
        self._show("waiting")
        self.follow()

    async def _wait(self, milliseconds: int) -> bool:
        """Says whether the phase has lasted."""
        changes = self._changes

        def start(resolve: Any, reject: Any) -> None:
            self._end_wait = resolve
            window.setTimeout(resolve, milliseconds)

        await window.Promise.new(start)
        return changes == self._changes

    def _show(self, phase: str) -> None:
        if phase == self.phase:
            return
        was_in_arena, in_arena = self.phase in ARENA, phase in ARENA
        self._set_live(False)
        self.phase, self._changes = phase, self._changes + 1
        self._element.setAttribute("data-phase", phase)
        if in_arena != was_in_arena:
            # First, since the strips below the page make way.
            flag(root, "data-full-screen", in_arena)
            self._measure()
            flag(self._element, "data-arena", in_arena)
            # News waits until play stops and its result has been read, and Back pauses.
            self._app.dialogs.postpone(in_arena or phase == "result")
            self._app.history.opened("round", 1 if in_arena else 0, self.pause)
        if self._is_on_show and (in_arena or was_in_arena) and find("[role=dialog]") is None:
            # Not the button, or a key that is still held would spend another chance.
            wanted = ".skill-field" if in_arena else ".skill-well"
            if not in_arena or not find(wanted, self._element).contains(document.activeElement):
                find(wanted, self._element).focus({"preventScroll": in_arena})
        self._set_live(phase == "playing")

    def _set_live(self, on: bool) -> None:
        if on == self.live:
            return
        self.live = on
        if not on:
            self._progress.stop()
            self._view.suspend()
            return
        self._progress.start()
        self._view.resume()
        if self._view.frame is not None:
            self._each_frame(self._changes)

    def _each_frame(self, changes: int) -> None:
        def tick(moment: float) -> None:
            if self.live and changes == self._changes:
                window.requestAnimationFrame(tick)
                self._view.frame(self._progress.clock())

        window.requestAnimationFrame(tick)

    def _measure(self) -> None:
        """On a phone, 100vh runs on beneath the browser's own bars."""
        self._element.style.setProperty("--screen", f"{self._element.clientHeight}px")

    def _key(self, event: Any) -> None:
        if self.phase not in ARENA or event.ctrlKey or event.metaKey or event.altKey:
            return
        if event.key == "Escape":
            self.pause()
        elif event.key in (" ", "Enter") and event.target.closest(".skill-tool, .skill-lesson"):
            return
        elif self.live and self._view.key(event.key):
            event.preventDefault()
