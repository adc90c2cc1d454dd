"""Building a map of 12,000 x 12,000 pixels: time, cores and memory of the whole command."""

import os
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from PIL import ExifTags, Image, ImageCms

from funfair.build.images import open_picture
from funfair.resources import STARTERS
from tests.benchmarks.slow_phone import row
from tests.support import campaigns

SIDE = 12_000
DECODED = 3 * SIDE * SIDE
PATCH = 2000
CAMPAIGN = "title: {0}\nshare_image: {1}\npages:\n  - {{id: town, type: map, image: {1}}}"


def paint(path):
    """On its side, with a colour profile and, in a PNG, transparency, which is the most work."""
    patch = open_picture(STARTERS / "map" / "art" / "town.svg", (PATCH, PATCH), cover=True)
    picture = Image.new("RGB", (SIDE, SIDE))
    for x in range(0, SIDE, PATCH):
        for y in range(0, SIDE, PATCH):
            picture.paste(patch, (x, y))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    if path.suffix == ".png":
        picture.putalpha(250)
    picture.save(path, exif=exif, icc_profile=profile, quality=90, compress_level=1)


def build(source, folder):
    """Seconds, busy cores, and bytes of memory at the peak."""
    command = [sys.executable, "-m", "funfair", "build", source, "-o", folder / "out"]
    environment = {**os.environ, "FUNFAIR_CACHE": str(folder / "cache")}
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    seconds = time.perf_counter() - start
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return seconds, (usage.ru_utime + usage.ru_stime) / seconds, peak


def run(browser, folder):
    for name in ("town.jpg", "town.png"):
        source = campaigns.write(folder / "town", CAMPAIGN.format("Before", name))
        # Elsewhere, because a child's peak starts from that of its parent.
        with ProcessPoolExecutor(1, get_context("fork")) as painter:
            painter.submit(paint, source / name).result()
        seconds, cores, peak = build(source, folder / name)
        row(f"{name}, with an empty cache", seconds, " s")
        row(f"{name}, busy cores, of {os.cpu_count()}", cores)
        row(f"{name}, peak memory against 3 bytes a pixel", peak / DECODED, "x", 2)
        campaigns.write(source, CAMPAIGN.format("After", name))
        seconds, _, peak = build(source, folder / name)
        row(f"{name}, after a change of text", seconds, " s")
        row(f"{name}, peak memory of that", peak / DECODED, "x", 0.5)
