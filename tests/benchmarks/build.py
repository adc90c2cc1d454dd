"""The build: after a change of text against a cold one, and a campaign ten times as large."""

import json
import random
import re
import shutil
import uuid
from functools import partial

from PIL import Image, ImageDraw

from funfair.build.cache import Cache
from funfair.resources import starter_folder
from tests.benchmarks.command import timed_build
from tests.benchmarks.slow_phone import medians, row
from tests.support import campaigns

RUNS = 3
PAGES = 10


class PythonOnly(Cache):
    def fetch(self, stage, inputs, make):
        return super().fetch(stage, inputs, make) if stage.startswith("python") else make()


def picture(seed):
    luck, image = random.Random(seed), Image.new("RGB", (900, 600), "#7ab56a")
    for _ in range(60):
        circle = (luck.randrange(900), luck.randrange(600), luck.randrange(10, 120))
        ImageDraw.Draw(image).regular_polygon(circle, luck.randrange(3, 7), fill=tuple(luck.randbytes(3)))
    return image


def album(folder, count):
    """Each page has a text and a picture of its own."""
    pages = [
        {
            "id": f"p{n}",
            "type": "text",
            "heading": f"Page {n}",
            "body": f"Story **{n}**.",
            "image": f"{n}.png",
        }
        for n in range(count)
    ]
    pictures = {f"{n}.png": picture(n) for n in range(count)}
    return campaigns.write(folder, json.dumps({"title": "Album", "pages": pages}), pictures)


def compiled_python(source, folder):
    campaigns.build(source, folder / "out", PythonOnly(folder / "cache"))
    assert any((folder / "cache").iterdir())
    return folder / "cache"


def first_build(source, folder, cache=None):
    shutil.rmtree(folder, ignore_errors=True)
    if cache:
        shutil.copytree(cache, folder / "cache")
    return timed_build(source, folder)


def rebuild(source, folder):
    file, title = source / "campaign.yaml", f"Lap {uuid.uuid4().hex[:6]}"
    text = re.sub(r"(?m)^title: .*", f"title: {title}", file.read_text(encoding="utf-8"))
    file.write_text(text, encoding="utf-8")
    figures = timed_build(source, folder)
    assert title in (folder / "out" / "dice" / "index.html").read_text(encoding="utf-8")
    return figures


def run(folder):
    dice, work = shutil.copytree(starter_folder("dice"), folder / "dice"), folder / "work"
    small, large = album(folder / "small", PAGES), album(folder / "large", 10 * PAGES)
    for_dice, for_albums = compiled_python(dice, folder / "a"), compiled_python(small, folder / "b")
    variants = {
        "small": partial(first_build, small, work),
        "large": partial(first_build, large, work),
        "small, compiled": partial(first_build, small, work, for_albums),
        "large, compiled": partial(first_build, large, work, for_albums),
        "dice, compiled": partial(first_build, dice, work, for_dice),
        "dice": partial(first_build, dice, work),
        "rebuild": partial(rebuild, dice, work),
    }
    found = medians(variants, RUNS)

    def ratio(one, other, figure="seconds"):
        return found[one][figure] / found[other][figure]

    row("dice starter, cold build", 1000 * found["dice"]["seconds"], " ms")
    row("  with only the compiled Python cached", 1000 * found["dice, compiled"]["seconds"], " ms")
    row("rebuild after a change of text", 1000 * found["rebuild"]["seconds"], " ms")
    row("  against the cold build", ratio("rebuild", "dice"), "x", 0.15)
    row("  the same in CPU time", ratio("rebuild", "dice", "cpu"), "x")
    row("  against the build with only the compiled Python cached", ratio("rebuild", "dice, compiled"), "x")
    for kind, words in (("", "cold"), (", compiled", "only the compiled Python cached")):
        row(f"{PAGES} pages and pictures, {words}", found["small" + kind]["seconds"], " s")
        row("  peak memory", found["small" + kind]["peak"] / 1e6, " MB")
        row("  ten times as many: time", ratio("large" + kind, "small" + kind), "x", 11)
        row("  ten times as many: CPU time", ratio("large" + kind, "small" + kind, "cpu"), "x")
        row("  ten times as many: peak memory", ratio("large" + kind, "small" + kind, "peak"), "x", 3)
