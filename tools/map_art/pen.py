"""Shapes as SVG text. Solids are isometric: `a` runs up to the right, `b` up to the left and `z` up."""

import re
from collections.abc import Iterable, Sequence

Point = tuple[float, float]

INK, WHITE, CREAM, STONE = "#4a3546", "#ffffff", "#fff3d9", "#e6d6b8"
RED, GOLD, TEAL, BLUE, PINK = "#ee5245", "#ffc93c", "#17b394", "#3f83d8", "#ff9fb5"
BRICK, SLATE, WOOD, GLASS = "#d9694a", "#62739b", "#b97c4b", "#aee6fa"
GRASS, LEAF, SEA, SHALLOW, SAND = "#a4dc6c", "#3fae5e", "#2ba3d4", "#6fd8e6", "#fbe7ae"
BRIGHT = (RED, GOLD, TEAL, BLUE, PINK)

DRAWINGS: dict[str, str] = {}


def n(value: float) -> str:
    return f"{round(value, 1) + 0:g}"


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()


def shade(colour: str, share: float = 0.22) -> str:
    return mix(colour, "#45306b", share)


def shape(d: str, fill: str) -> str:
    return f'<path d="{d}" fill="{fill}"/>'


def wash(d: str, fill: str, opacity: float = 1) -> str:
    """A shape with no outline."""
    return f'<path d="{d}" fill="{fill}" stroke="none"' + f' opacity="{opacity}"' * (opacity < 1) + "/>"


def line(d: str, colour: str = INK, width: float = 1, dash: str = "") -> str:
    dashes = f' stroke-dasharray="{dash}" stroke-linecap="butt"' * bool(dash)
    return f'<path d="{d}" fill="none" stroke="{colour}" stroke-width="{width}"{dashes}/>'


def rod(d: str, colour: str, width: float) -> str:
    return line(d, INK, width + 2) + line(d, colour, width)


def oval(x: float, y: float, across: float, down: float = 0) -> str:
    return f"M{n(x - across)} {n(y)}a{n(across)} {n(down or across)} 0 1 0 0-.1Z"


def path(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{n(x)} {n(y)}" for x, y in points).replace(" -", "-")


def moved(transform: str, *parts: str) -> str:
    return f'<g transform="{transform}">{"".join(parts)}</g>'


def define(name: str, *parts: str) -> None:
    DRAWINGS[name] = "".join(parts)


def use(name: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """A negative scale mirrors the drawing."""
    if scale == 1 and not turn:
        return f'<use href="#{name}" x="{x:.0f}" y="{y:.0f}"/>'
    change = f"rotate({turn:.0f})" * bool(turn) + f"scale({scale:g} {abs(scale):g})" * (scale != 1)
    return f'<use href="#{name}" transform="translate({x:.0f} {y:.0f}){change}"/>'


def iso(a: float, b: float, z: float = 0) -> Point:
    return a - b, -(a + b) / 2 - z


def face(fill: str, *corners: tuple[float, float, float]) -> str:
    return shape(path(iso(*corner) for corner in corners) + "Z", fill)


def at(a: float, b: float, z: float, *parts: str) -> str:
    return moved("translate({} {})".format(*map(n, iso(a, b, z))), *parts)


def flat(*parts: str) -> str:
    """Lays a drawing on the ground, with x along `a` and y along `b`."""
    return moved("matrix(1 -.5 -1 -.5 0 0)", *parts)


def walls(a: float, b: float, z: float, colour: str, left: str = "", right: str = "", peak: float = 0) -> str:
    """`left` and `right` are drawn on the walls, with x away from the near corner and y up."""
    gable = f"L{n(b / 2)} {n(z + peak)}" * bool(peak)
    return moved("matrix(-1 -.5 0 -1 0 0)", shape(f"M0 0H{b}V{z}{gable}L0 {z}Z", colour), left) + moved(
        "matrix(1 -.5 0 -1 0 0)", shape(f"M0 0H{a}V{z}H0Z", shade(colour, 0.17)), right
    )


def block(a: float, b: float, z: float, colour: str, left: str = "", right: str = "") -> str:
    top = face(mix(colour, WHITE, 0.25), (0, 0, z), (a, 0, z), (a, b, z), (0, b, z))
    return walls(a, b, z, colour, left, right) + top


def gabled(a: float, b: float, z: float, wall: str, roof: str, left: str = "", right: str = "") -> str:
    peak, middle = b * 0.45, b / 2
    ridge = ((a + 2, middle, z + peak), (-3, middle, z + peak))
    courses = "".join(
        path(iso(end, middle * step / 4, z + peak * step / 4) for end in (-2, a + 1)) for step in (1, 2, 3)
    )
    return (
        wash(path([(0, 3), (22, 5), (a + 24, 4 - a / 2), (a, -a / 2 - 10), (-b - 4, -b / 2)]), "#1d4a45", 0.2)
        + walls(a, b, z, wall, left, right, peak)
        + face(shade(roof), (-3, b + 3, z - 2), (a + 2, b + 3, z - 2), *ridge)
        + face(roof, (-3, -3, z - 2), (a + 2, -3, z - 2), *ridge)
        + line(courses, shade(roof), 0.8)
    )


def spire(side: float, z: float, height: float, colour: str) -> str:
    near, far, tip = (-3, -3, z), side + 3, (side / 2, side / 2, z + height)
    return face(colour, near, (-3, far, z), tip) + face(shade(colour), near, (far, -3, z), tip)


def windows(xs: Iterable[float], *ys: float) -> str:
    return "".join(use("w", x, y) for x in xs for y in ys)


def curve(points: Sequence[Point], closed: bool = False) -> tuple[str, list[Point]]:
    """A smooth line through the points, and many places along it."""
    padded = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    knots = [complex(*point) for point in padded]
    d, places = path(points[:1]), []
    for before, start, end, after in zip(knots, knots[1:], knots[2:], knots[3:], strict=False):
        out, into = start + (end - before) / 6, end - (after - start) / 6
        d += "C" + " ".join(f"{each.real:.0f} {each.imag:.0f}" for each in (out, into, end))
        steps = max(2, int(abs(end - start) / 10))
        for t in (step / steps for step in range(steps)):
            place = (1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * out + t * into) + t**3 * end
            places.append((place.real, place.imag))
    return d + "Z" * closed, places


def document(width: int, height: int, *parts: str) -> str:
    """With only the drawings that it uses."""
    body = "\n".join(parts)
    needed = list(dict.fromkeys(re.findall(r'href="#(\w+)', body)))
    for name in needed:
        needed += [
            inner
            for inner in dict.fromkeys(re.findall(r'href="#(\w+)', DRAWINGS[name]))
            if inner not in needed
        ]
    drawings = "\n".join(f'<g id="{name}">{DRAWINGS[name]}</g>' for name in needed)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
        f' width="{width}" height="{height}">\n'
        f"<defs>{drawings}</defs>\n"
        f'<g stroke="{INK}" stroke-linejoin="round" stroke-linecap="round">{body}</g>\n</svg>\n'
    )
