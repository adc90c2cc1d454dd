"""Paints clouds: a texture of four, and a still view across a sea of them."""

import math
from random import Random

from PIL import Image, ImageChops, ImageFilter, ImageOps

WIDTH, HEIGHT = 512, 256  # of one cloud
STILL = (1120, 700)


def texture(light: str, shade: str) -> Image.Image:
    """Two by two, with sides that are powers of two, as WebGL 1 needs for mipmaps."""
    sheet = Image.new("RGBA", (2 * WIDTH, 2 * HEIGHT))
    for number in range(4):
        brightness, cover = _cloud(Random(number))
        cloud = ImageOps.colorize(brightness, shade, light, blackpoint=50, whitepoint=225)
        cloud.putalpha(cover)
        sheet.paste(cloud, _cell(number)[:2])
    return sheet


def still(clouds: Image.Image, haze: str) -> Image.Image:
    """Seen as assets/shaders/clouds.vert sees them."""
    chance, view, count = Random(0), Image.new("RGBA", STILL), 260
    unit = STILL[1] / 2
    for number in range(count):
        depth = 9 - 8 * number / count
        across = (number * 0.618034 + chance.random() * 0.1) % 1 * 2 - 1
        x, y = across * 13.8 / depth, chance.uniform(0.85, 1.75) / depth
        half = chance.uniform(0.95, 1.6) / depth
        if abs(x) - half > STILL[0] / STILL[1]:
            continue
        cloud = clouds.crop(_cell(chance.randrange(4))).resize((round(2 * half * unit), round(half * unit)))
        misted = Image.blend(cloud.convert("RGB"), Image.new("RGB", cloud.size, haze), 0.8 * (depth / 9) ** 2)
        misted.putalpha(_scaled(cloud.getchannel("A"), min(1, (9 - depth) / 2)))
        corner = (round(STILL[0] / 2 + (x - half) * unit), round((1 + y - half / 2) * unit))
        view.alpha_composite(misted, corner)
    return view


def _cell(number: int) -> tuple[int, int, int, int]:
    left, top = number % 2 * WIDTH, number // 2 * HEIGHT
    return left, top, left + WIDTH, top + HEIGHT


def _cloud(chance: Random) -> tuple[Image.Image, Image.Image]:
    """Its brightness and its cover: a heap of puffs, each lit from above, roughened by noise."""
    size = (WIDTH, HEIGHT)
    brightness, cover = Image.new("L", size, 235), Image.new("L", size)
    distance = Image.radial_gradient("L")
    ball = distance.point(lambda value: min(255, max(0, (178 - value) * 6)))
    lit = distance.crop((40, 100, 256, 256)).point(lambda value: 255 - value * value // 330)
    for x, y, radius in _puffs(chance):
        box, corner = (2 * radius, 2 * radius), (x - radius, y - radius)
        mask = ball.resize(box)
        brightness.paste(lit.resize(box), corner, _scaled(mask, 0.75))
        cover.paste(255, corner, mask)

    downwards = Image.linear_gradient("L").resize(size)
    noise = _noise(chance)
    brightness = brightness.filter(ImageFilter.GaussianBlur(2))
    brightness = ImageChops.multiply(brightness, downwards.point(lambda value: min(255, 345 - value)))
    brightness = ImageChops.add(brightness, _scaled(noise, 0.3), offset=-38)
    cover = ImageChops.subtract(cover.filter(ImageFilter.GaussianBlur(5)), _scaled(noise, 0.7))
    underside = downwards.point(lambda value: min(255, max(0, (246 - value) * 3)))
    return brightness, ImageChops.multiply(_scaled(cover, 1.8), underside)


def _puffs(chance: Random) -> list[tuple[int, int, int]]:
    """From back to front. Small ones bud from the tops of large ones."""
    puffs = []
    for row, reach, count in ((105, 70, 3), (145, 135, 5), (185, 170, 6)):
        for number in chance.sample(range(count), count):
            x = WIDTH / 2 + reach * (2 * number / (count - 1) - 1) + chance.uniform(-16, 16)
            y, radius = row + chance.uniform(-16, 16), chance.uniform(38, 62)
            puffs.append((round(x), round(y), round(radius)))
            for _ in range(6):
                angle, out = chance.uniform(-0.2, math.pi + 0.2), radius * 0.68
                bud_x, bud_y = x + out * math.cos(angle), y - out * math.sin(angle)
                puffs.append((round(bud_x), round(bud_y), round(radius * chance.uniform(0.25, 0.5))))
    return puffs


def _noise(chance: Random) -> Image.Image:
    noise = Image.new("L", (WIDTH, HEIGHT), 128)
    for rows in (64, 32, 16, 8):
        octave = Image.frombytes("L", (2 * rows, rows), chance.randbytes(2 * rows * rows))
        noise = Image.blend(noise, octave.resize(noise.size, Image.Resampling.BICUBIC), 0.35)
    return noise


def _scaled(channel: Image.Image, factor: float) -> Image.Image:
    return channel.point(lambda value: min(255, round(value * factor)))
