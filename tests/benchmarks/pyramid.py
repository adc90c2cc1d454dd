"""Building a map of 12,000 x 12,000 pixels: time, cores and memory of the whole command."""

import os

from PIL import ExifTags, Image, ImageCms

from funfair.resources import starter_folder
from tests.benchmarks.command import timed_build
from tests.benchmarks.slow_phone import row
from tests.support import campaigns
from tests.support.pictures import open_picture

SIDE = 12_000
DECODED = 3 * SIDE * SIDE
PATCH = 2000
CAMPAIGN = "title: {0}\nshare_image: {1}\npages:\n  - {{id: town, type: map, image: {1}}}"


def paint(path):
    """On its side, with a colour profile and, in a PNG, transparency, which is the most work."""
    patch = open_picture(starter_folder("map") / "art" / "town.svg", (PATCH, PATCH), cover=True)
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


def run(folder):
    for name in ("town.jpg", "town.png"):
        source = campaigns.write(folder / "town", CAMPAIGN.format("Before", name))
        paint(source / name)
        first = timed_build(source, folder / name)
        row(f"{name}, with an empty cache", first["seconds"], " s")
        row(f"{name}, busy cores, of {os.cpu_count()}", first["cpu"] / first["seconds"])
        row(f"{name}, peak memory against 3 bytes a pixel", first["peak"] / DECODED, "x", 2)
        campaigns.write(source, CAMPAIGN.format("After", name))
        second = timed_build(source, folder / name)
        row(f"{name}, after a change of text", second["seconds"], " s")
        row(f"{name}, peak memory of that", second["peak"] / DECODED, "x", 0.5)
