"""The campaign's music, which loops from the first tap."""

from browser import document, window

from funfair.player.app import App
from funfair.player.dom import flag, given, json_in, root
from funfair.player.network import load_with_cors
from funfair.player.sound import sound

# The next page has the network to itself for this long.
HEAD_START = 1500


class Service:
    def __init__(self, app: App) -> None:
        self._sound = sound(app)
        self._audio = document.createElement("audio")
        self._audio.loop, self._audio.preload = True, "none"
        load_with_cors(self._audio, json_in("music")["address"])
        self._audio.addEventListener("playing", lambda event: flag(root, "data-music", True))
        self._audio.addEventListener("pause", lambda event: flag(root, "data-music", False))
        document.body.appendChild(self._audio)
        self._sound.watch(self._follow)
        # Not at once: an early tap on the mute button is still to be acted on.
        window.setTimeout(self._follow, 0)
        window.setTimeout(self._buffer, HEAD_START)

    def _buffer(self) -> None:
        if not self._sound.muted:
            self._audio.preload = "auto"

    def _follow(self) -> None:
        if not self._sound.audible or self._sound.soloist is not None:
            self._audio.pause()
            return
        if given(self._audio.error) is not None:
            self._audio.load()
        if self._audio.paused:
            # After a refusal, the next tap tries again.
            self._audio.play().catch(lambda refusal: None)
