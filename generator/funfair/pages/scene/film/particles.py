"""Streams of particles. Each is one small picture on a path of its own, which it repeats."""

import math
import random
from dataclasses import dataclass

from funfair.pages.scene.film.reel import Change, Reel, number, units
from funfair.pages.scene.timeline import Particles, Step


@dataclass(frozen=True)
class Nature:
    """Lengths are shares of the stage's width. Tuples run from birth to death, in equal times."""

    colour: str
    life: int
    size: float
    spread: float
    pixels: int
    spin: int
    variety: float  # the smallest particle, against the largest
    way: tuple[float, ...]
    fan: tuple[float, ...]
    scale: tuple[float, ...]
    opacity: tuple[float, ...]


NATURES = {
    "smoke": Nature(
        "#8a8499", 4200, 0.18, 0.12, 86, 70, 0.75,
        way=(0, 0.07, 0.17, 0.3, 0.46, 0.63, 0.81, 1),
        fan=(0, 0.02, 0.1, 0.22, 0.4, 0.6, 0.8, 1),
        scale=(0.1, 0.27, 0.41, 0.55, 0.68, 0.8, 0.9, 1),
        opacity=(0, 1, 1, 0.97, 0.92, 0.85, 0.6, 0),
    ),
    "sparks": Nature(
        "#ffb02e", 1300, 0.014, 0.12, 20, 180, 0.5,
        way=(0, 0.45, 0.75, 0.93, 1),
        fan=(0, 0.25, 0.5, 0.75, 1),
        scale=(0.6, 1, 0.9, 0.7, 0.3),
        opacity=(0, 1, 1, 0.8, 0),
    ),
    "snow": Nature(
        "#ffffff", 6000, 0.014, 1, 20, 0, 0.4,
        way=(0, 0.2, 0.4, 0.6, 0.8, 1),
        fan=(1, 0.96, 1.02, 0.95, 1.03, 1),
        scale=(1, 1, 1, 1, 1, 1),
        opacity=(0, 1, 1, 1, 1, 0),
    ),
}  # fmt: skip

Pose = tuple[float, ...]  # x, y, turn, scale, opacity


def stream(reel: Reel, step: Step, particles: Particles, stage_width: int) -> list[dict[str, str]]:
    """The address and the classes of each particle."""
    nature = NATURES[particles.kind]
    drawing = reel.assets.default(f"./{particles.kind}", colour=particles.colour or nature.colour)
    address = reel.assets.picture(drawing, nature.pixels, nature.pixels).address
    size = particles.size or nature.size * stage_width
    box = reel.box(particles.place.x - size / 2, particles.place.y - size / 2, size, size)
    chance = random.Random(repr((step.at, particles)))
    last_birth = reel.length if step.duration is None else step.end("particles")
    found = []
    for index in range(particles.count):
        born = step.at + round(nature.life * (index + chance.random() * 0.5) / particles.count)
        if born >= last_birth:
            break
        path = _path(nature, particles, particles.spread or nature.spread * stage_width, chance)
        # It goes round from the first frame, unseen until its birth. With a delay in place of that,
        # every birth would need the main thread, where Python may be busy.
        lead = -born % nature.life
        lives = (lead + reel.length) / nature.life
        name = reel.keyframes({at / (len(path) - 1): _style(pose) for at, pose in enumerate(path)})
        timing = f"{nature.life}ms linear {-lead}ms {number(lives, 4)} both"
        own = reel.styled(f"{_style(_pose_at(path, lives % 1))};animation:{name} {timing}")
        gone = born + math.ceil((last_birth - born) / nature.life) * nature.life
        cuts = [(born, "opacity:1"), (gone, "opacity:0")]
        seen = [Change(time, time, style, "steady") for time, style in cuts if time < reel.length]
        found.append({"address": address, "classes": f"{box} {own}", "holder": reel.track("opacity:0", seen)})
    return found


def _path(nature: Nature, particles: Particles, spread: float, chance: random.Random) -> list[Pose]:
    across, down = particles.to.x - particles.place.x, particles.to.y - particles.place.y
    heading = math.atan2(down, across)
    aside, reach = (chance.random() - 0.5) * spread, 0.88 + 0.12 * chance.random()
    turn, spin = (chance.random() - 0.5) * 60, (chance.random() - 0.5) * 2 * nature.spin
    size = 1 - chance.random() * (1 - nature.variety)
    stages = zip(nature.way, nature.fan, nature.scale, nature.opacity, strict=True)
    return [
        (
            across * way * reach - math.sin(heading) * aside * fan,
            down * way * reach + math.cos(heading) * aside * fan,
            turn + spin * way,
            scale * size,
            opacity,
        )
        for way, fan, scale, opacity in stages
    ]


def _pose_at(path: list[Pose], share: float) -> Pose:
    index, part = divmod(share * (len(path) - 1), 1)
    return tuple(a + (b - a) * part for a, b in zip(path[int(index)], path[int(index) + 1], strict=True))


def _style(pose: Pose) -> str:
    x, y, turn, scale, opacity = pose
    shift = f"translate({units(round(x))},{units(round(y))})"
    turned = f"rotate({round(turn)}deg) scale({number(scale, 2)})"
    return f"transform:{shift} {turned};opacity:{number(opacity, 2)}"
