"""Short films for tests: a red stage with a green square in its middle."""

import io
import wave

from tests.support.campaigns import flat

HOME = "{id: home, type: cover}"
AFTER = "{id: after, type: text, body: The end}"


def film(*steps, keys="", depth=1):
    return (
        "{id: film, type: scene, description: A green square., "
        f"layers: [{{image: red.png, size: [1000, 1000], depth: {depth}}}, "
        "{id: square, image: green.png, place: [450, 450], size: [100, 100]}], "
        f"timeline: [{', '.join(steps)}], {keys}}}"
    )


def campaign(*pages, keys=""):
    return f"title: Films\n{keys}\npages:\n" + "".join(f"  - {page}\n" for page in pages)


def files():
    sound = io.BytesIO()
    with wave.open(sound, "wb") as writer:
        writer.setparams((1, 1, 8000, 0, "NONE", ""))
        writer.writeframes(bytes([100, 150]) * 4000)
    pictures = {"red.png": flat("#ff0000"), "green.png": flat("#00ff00"), "logo.png": flat("#ffff00")}
    return {**pictures, "hum.wav": sound.getvalue()}
