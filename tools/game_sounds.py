"""Makes the games' sounds in assets/sounds: `python tools/game_sounds.py`, with the `media` extra.

A phone's speaker has no bass, so everything lies between 300 Hz and 8 kHz. Tunes share C major.
"""

import subprocess
from collections.abc import Callable
from pathlib import Path

import imageio_ffmpeg
import numpy as np
from numpy.typing import NDArray

FOLDER = Path(__file__).parents[1] / "assets" / "sounds"
RATE = 24_000
Wave = NDArray[np.float64]
# Each partial's multiple of the pitch, and its share. Higher ones die away sooner.
BELL = ((1, 1), (2, 0.35), (3.01, 0.18), (4.2, 0.08))
WOOD = ((1, 1), (2.76, 0.4), (5.4, 0.15))
MARIMBA = ((1, 1), (4, 0.25))
Partials = tuple[tuple[float, float], ...]


def pitch(semitones: float) -> float:
    """From C5."""
    return float(523.25 * 2 ** (semitones / 12))


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def edged(wave: Wave) -> Wave:
    """It starts and ends at nothing, or it would click."""
    at = np.arange(len(wave))
    return wave * np.minimum(1, at / (0.001 * RATE)) * np.minimum(1, at[::-1] / (0.008 * RATE))


def struck(hertz: float, seconds: float, partials: Partials, glide: float = 1) -> Wave:
    """`glide` is the last pitch over the first."""
    at = times(seconds)
    phase = 2 * np.pi * np.cumsum(hertz * glide ** (at / seconds)) / RATE
    heard = [(multiple, share) for multiple, share in partials if hertz * multiple * max(glide, 1) < 9000]
    parts = [share * np.sin(n * phase) * np.exp(-5 * n**0.5 * at / seconds) for n, share in heard]
    return edged(np.sum(parts, axis=0))


def hiss(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    count = len(times(seconds))
    spectrum = np.fft.rfft(np.random.default_rng(seed).normal(size=count))
    hertz = np.fft.rfftfreq(count, 1 / RATE) + 1
    wave = np.fft.irfft(spectrum / (1 + (low / hertz) ** 4) / (1 + (hertz / high) ** 4), count)
    return wave / float(np.abs(wave).max())


def swish(seconds: float, low: float, high: float, crest: float = 0.5) -> Wave:
    """`crest` is how far along it is loudest."""
    return hiss(seconds, low, high) * np.interp(times(seconds) / seconds, [0, crest, 1], [0, 1, 0]) ** 2


def knock(hertz: float, seconds: float) -> Wave:
    snap = edged(hiss(0.015, 1500, 6000, int(hertz)) * np.exp(-times(0.015) * 250))
    return mixed((0, struck(hertz, seconds, WOOD)), (0, 0.6 * snap))


def mixed(*parts: tuple[float, Wave]) -> Wave:
    """Each starts at its time."""
    whole = np.zeros(max(round(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        whole[round(start * RATE) :][: len(wave)] += wave
    return whole


def tune(notes: list[int], gap: float, ring: float, partials: Partials = BELL) -> Wave:
    return mixed(*((at * gap, struck(pitch(note), ring, partials)) for at, note in enumerate(notes)))


def roll() -> Wave:
    chance = np.random.default_rng(6)
    moments = np.cumsum(chance.uniform(0.035, 0.085, 17))
    rattle = [chance.uniform(0.4, 1) * knock(chance.uniform(900, 1900), 0.05) for _ in moments]
    return mixed(*zip(moments - moments[0], rattle, strict=True))


def scratch() -> Wave:
    grain = 0.6 + 0.4 * np.sin(2 * np.pi * 70 * times(0.17))
    return hiss(0.17, 1800, 6500) * grain * np.sin(np.pi * times(0.17) / 0.17) ** 0.7


def win() -> Wave:
    chord = tune([0, 7, 12, 16], 0.012, 1.1)
    sparkle = tune([24, 28, 31, 28, 31, 36], 0.07, 0.3)
    return mixed((0, tune([-5, 0, 4, 7], 0.1, 0.35)), (0.44, 0.6 * chord), (0.55, 0.2 * sparkle))


# With its peak in decibels: what is heard many times a turn is quieter than what is heard once.
SOUNDS: dict[str, tuple[Callable[[], Wave], int]] = {
    "roll": (roll, -9),
    "land": (lambda: mixed((0, knock(520, 0.12)), (0.1, 0.45 * knock(600, 0.09))), -7),
    "hop": (lambda: struck(440, 0.14, MARIMBA, 1.8), -11),
    "spin": (lambda: swish(0.55, 500, 2200, 0.35), -13),
    "tick": (lambda: knock(1500, 0.04), -13),
    "blip": (lambda: struck(pitch(12), 0.07, ((1, 1), (3, 0.25), (5, 0.1))), -16),
    "stop": (lambda: tune([7, 12], 0.07, 0.5), -9),
    "scratch": (scratch, -15),
    "flip": (lambda: mixed((0, swish(0.08, 1200, 5000, 0.8)), (0.07, 0.5 * knock(800, 0.04))), -12),
    "open": (lambda: mixed((0, 0.4 * swish(0.3, 600, 3000)), (0.08, tune([7, 9, 12, 16], 0.06, 0.4))), -10),
    "tap": (lambda: struck(pitch(2), 0.08, MARIMBA, 1.25), -12),
    "good": (lambda: tune([4, 9], 0.07, 0.28), -9),
    "bad": (lambda: tune([-3, -8], 0.11, 0.22, ((1, 1), (2, 0.5), (3, 0.5), (5, 0.2))), -10),
    "count": (lambda: struck(pitch(0), 0.25, MARIMBA), -10),
    "go": (lambda: tune([12, 19], 0.005, 0.55), -8),
    "finish": (lambda: tune([7, 4, 7], 0.13, 0.35, MARIMBA), -9),
    "cheer": (lambda: tune([0, 4, 7, 12, 16], 0.08, 0.5), -7),
    "coins": (lambda: tune([19, 24, 19, 28], 0.06, 0.26), -12),
    "win": (win, -4),
    "lose": (lambda: tune([4, 2, -3], 0.16, 0.4, MARIMBA), -12),
}


def main() -> None:
    for name, (make, peak) in SOUNDS.items():
        wave = edged(make())
        wave *= 10 ** (peak / 20) / np.abs(wave).max()
        command = [imageio_ffmpeg.get_ffmpeg_exe(), *f"-v error -y -f f64le -ar {RATE} -ac 1 -i -".split()]
        command += ["-b:a", "40k", "-id3v2_version", "0", "-bitexact", str(FOLDER / f"{name}.mp3")]
        subprocess.run(command, input=wave.tobytes(), check=True)


if __name__ == "__main__":
    main()
