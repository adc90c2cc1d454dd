"""The games' short sounds. Web Audio, because an <audio> element starts late and can't be timed.

This service is fetched and started only once the page is ready.
"""

from typing import Any

from browser import aio, document, window

from funfair.player.app import App
from funfair.player.dom import feature, find, json_in
from funfair.player.motion import still
from funfair.player.sound import sound

# In milliseconds. A sound that the phone holds up for longer would seem to belong to something else.
LATEST = 250
# In seconds. One that is stopped at once would click.
FADE = 0.01
# Pentatonic, so that a run of any length is a tune.
SPEEDS = (1, 1.122, 1.26, 1.498, 1.682, 2, 2.245, 2.52)
# Under reduced motion a turn takes no time, so these would all fall on its result.
OF_MOTION = ("roll", "hop", "spin", "stop")


def _audio(name: str) -> Any:
    return feature(window, name) or feature(window, "webkit" + name)


class Service:
    def __init__(self, app: App) -> None:
        self._sound = sound(app)
        self._addresses: dict[str, str] = json_in("sounds")
        self._buffers: dict[str, Any] = {}
        self._voices: list[list[Any]] = []  # [name, start, end, gain], of those that are not over
        self._context: Any = None
        app.play_sound = self._play
        self._sound.watch(self._follow)
        # A scratch or a key is no click.
        for name in ("pointerdown", "touchend", "keydown"):
            document.addEventListener(name, lambda event: self._touched(), True)
        window.addEventListener("funfair:event", lambda event: self._heard(event.detail.name))
        window.MutationObserver.new(self._shown).observe(document.body, {"childList": True})
        self._fetch()

    def _touched(self) -> None:
        self._sound.allowed = True
        self._follow()

    def _follow(self) -> None:
        self._fetch()
        if not self._sound.audible:
            for voice in self._voices:
                voice[3].disconnect()
        elif self._context is not None or _audio("AudioContext"):
            self._context = self._context or _audio("AudioContext").new()
            if self._context.state != "running":
                self._context.resume().catch(lambda refusal: None)

    def _heard(self, event: str) -> None:
        if event == "view":
            # What the last page has timed is not for this one.
            for voice in self._voices:
                if voice[1] > self._context.currentTime + FADE:
                    voice[3].disconnect()
        elif event in ("points", "task") and find(".veil.won") is None:
            self._play("coins", 0, 0)

    def _shown(self, changes: Any, observer: Any) -> None:
        for change in changes:
            for node in change.addedNodes:
                if node.nodeType == 1 and node.matches(".veil.won, .veil.missed:not(.not-saved)"):
                    self._play("win" if node.matches(".won") else "lose", 0, 0)

    def _fetch(self) -> None:
        """What fails is asked for again at the next tap."""
        if not self._sound.muted:
            for name in self._addresses:
                if name not in self._buffers:
                    self._buffers[name] = None
                    aio.run(self._load(name))

    async def _load(self, name: str) -> None:
        def decode(resolve: Any, reject: Any) -> None:
            # This kind of context needs no tap. iOS 14.0 gives no promise; elsewhere it must be handled.
            decoding = _audio("OfflineAudioContext").new(1, 1, 44100).decodeAudioData(data, resolve, reject)
            window.Promise.resolve(decoding).catch(lambda refusal: None)

        try:
            data = await (await window.fetch(self._addresses[name])).arrayBuffer()
            self._buffers[name] = await window.Promise.new(decode)
        except Exception:
            del self._buffers[name]

    def _play(self, name: str, step: int, after: float) -> None:
        if self._buffers.get(name) is None or not self._sound.audible or (still() and name in OF_MOTION):
            return
        if self._context is None:
            self._follow()
        due = window.performance.now() + after

        def start(*_: Any) -> None:
            wait = due - window.performance.now()
            if wait > -LATEST and self._sound.audible:
                self._start(name, step, self._context.currentTime + max(wait, 0) / 1000)

        if self._context.state == "running":
            start()
        else:
            self._context.resume().then(start, lambda refusal: None)

    def _start(self, name: str, step: int, at: float) -> None:
        context, buffer = self._context, self._buffers[name]
        now = context.currentTime
        self._voices = [voice for voice in self._voices if voice[2] > now]
        for voice in self._voices:
            # It takes over from itself, so that a long recording does not pile up.
            if voice[0] == name and voice[1] <= at < voice[2]:
                voice[2] = at
                voice[3].gain.setTargetAtTime(0, at, FADE)
        source, gain = context.createBufferSource(), context.createGain()
        source.buffer = buffer
        source.playbackRate.value = SPEEDS[max(0, min(step, len(SPEEDS) - 1))]
        source.connect(gain).connect(context.destination)
        source.start(at)
        self._voices.append([name, at, at + buffer.duration, gain])
