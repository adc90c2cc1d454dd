"""What lies between the stage and the eye: changes of colour, captions and the stamp."""

from typing import Any

from funfair.pages.scene.film.reel import Change, Reel, during, opacity
from funfair.pages.scene.model import ScenePage

CAPTION_FADE = 300
STAMP_BOX = 300


def washes(page: ScenePage, reel: Reel) -> list[str]:
    """Sheets of colour that only fade, so that nothing is painted again. One colour gives way to the next."""
    found = []
    for action in ("drain", "tint"):
        steps = page.doing(action)
        for colour in dict.fromkeys(wash.colour for _, wash in steps):
            fades = [during(step, action, opacity(wash.to * (wash.colour == colour))) for step, wash in steps]
            paint = reel.styled("background:" + colour)
            found.append(f"film-{action} {paint} {reel.track('opacity:0', fades)}")
    darkening = [during(step, "darken", opacity(amount)) for step, amount in page.doing("darken")]
    return found + ([f"film-dark {reel.track('opacity:0', darkening)}"] if darkening else [])


def greying(page: ScenePage, reel: Reel) -> str:
    """Half of a drain. One sheet blended by `color` would do it all, but old iPhones lack that mode."""
    drains = page.doing("drain")
    changes = [during(step, "drain", f"filter:grayscale({drain.to / 100})") for step, drain in drains]
    return reel.track("filter:grayscale(0)", changes) if changes else ""


def captions(page: ScenePage, reel: Reel) -> list[dict[str, str]]:
    """One that is still on show after the last step stays through the hold."""
    found = []
    for step, text in page.doing("caption"):
        end = step.end("caption")
        fade = min(CAPTION_FADE, (end - step.at) // 2)
        changes = [Change(step.at, step.at + fade, "opacity:1")]
        if end < page.length - page.hold:
            changes.append(Change(end - fade, end, "opacity:0"))
        found.append({"text": text, "classes": reel.track("opacity:0", changes)})
    return found


def stamp(page: ScenePage, reel: Reel) -> dict[str, Any] | None:
    for step, logo in page.doing("stamp"):
        lands = step.end("stamp")
        fall = [
            Change(step.at, lands, "opacity:1;transform:scale(.92) rotate(0deg)", "in"),
            Change(lands, lands + 110, "opacity:1;transform:scale(1.05) rotate(1deg)", "out"),
            Change(lands + 110, lands + 320, "opacity:1;transform:scale(1) rotate(0deg)"),
        ]
        ring = [
            Change(lands, lands, "opacity:.9;transform:scale(.6)"),
            Change(lands, lands + 650, "opacity:0;transform:scale(2.2)", "out"),
        ]
        # The picture only grows, because a shake would show its edges.
        jolt = [
            Change(lands, lands + 50, "transform:scale(1.035)", "out"),
            Change(lands + 50, lands + 380, "transform:scale(1)"),
        ]
        return {
            "picture": reel.assets.picture(logo.image, STAMP_BOX, STAMP_BOX),
            "box": reel.assets.style(_side=f"min({logo.size}vmin,{logo.size * 6}px)"),
            "fall": reel.track("opacity:0;transform:scale(3.2) rotate(-14deg)", fall),
            "ring": reel.track("opacity:0;transform:scale(.6)", ring),
            "jolt": reel.track("transform:scale(1)", jolt),
        }
    return None
