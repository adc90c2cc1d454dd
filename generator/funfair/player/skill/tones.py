"""A game's sounds. Unless the campaign has recorded ones, they are beeps that the phone makes."""

from typing import Any

from browser import window

from funfair.player.app import App
from funfair.player.dom import Element, feature, find
from funfair.player.sound import sound

# Each has a wave, the seconds that a note lasts, and its notes in semitones from C5.
TONES: dict[str, tuple[str, float, list[int]]] = {
    "tap": ("triangle", 0.06, [0]),
    "flip": ("triangle", 0.06, [0]),
    "good": ("sine", 0.09, [4, 9]),
    "bad": ("sawtooth", 0.11, [-17, -22]),
    "count": ("sine", 0.14, [0]),
    "go": ("sine", 0.35, [12]),
    "finish": ("triangle", 0.14, [7, 4, 7]),
    "cheer": ("triangle", 0.15, [0, 4, 7, 12, 16]),
}
STEPS = (0, 2, 4, 7, 9, 12, 14, 16)  # pentatonic, so that a run of any length is a tune


class Tones:
    def __init__(self, app: App, page: Element) -> None:
        self._app, self._sound = app, sound(app)
        self._kind = feature(window, "AudioContext") or feature(window, "webkitAudioContext")
        self._is_wanted = find(".skill-bar [data-action=mute]", page) is not None
        self._context: Any = None

    def play(self, name: str, step: int, after: float = 0) -> None:
        if not (self._is_wanted and self._kind and self._sound.audible):
            return
        if self._app.play_sound is not None:
            self._app.play_sound(name, step, after)
        elif name in TONES:
            self._beep(name, step, after)

    def _beep(self, name: str, step: int, after: float) -> None:
        wave, length, notes = TONES[name]
        context = self._context = self._context or self._kind.new()
        if context.state != "running":
            context.resume().catch(lambda refusal: None)
        at, raised = context.currentTime + after / 1000, STEPS[max(0, min(step, len(STEPS) - 1))]
        source, volume = context.createOscillator(), context.createGain()
        source.type = wave
        source.start(at)
        for note in notes:
            source.frequency.setValueAtTime(523.25 * 2 ** ((note + raised) / 12), at)
            volume.gain.setValueAtTime(0.05 if wave == "sawtooth" else 0.16, at)
            at += length
            volume.gain.exponentialRampToValueAtTime(0.01, at)
        source.connect(volume).connect(context.destination)
        source.stop(at)
