"""The places worth a visit. Each stands on its own origin."""

import math
from itertools import pairwise

from pen import (
    BLUE,
    BRICK,
    BRIGHT,
    CREAM,
    GLASS,
    GOLD,
    INK,
    PINK,
    RED,
    SHALLOW,
    SLATE,
    STONE,
    TEAL,
    WHITE,
    Point,
    at,
    block,
    define,
    face,
    flat,
    gabled,
    iso,
    line,
    moved,
    n,
    oval,
    path,
    rod,
    shade,
    shape,
    spire,
    use,
    wash,
    windows,
)
from props import shadow

BEAM = (
    '<radialGradient id="beam"><stop offset=".2" stop-color="#fff7b8"/>'
    '<stop offset="1" stop-color="#fff7b8" stop-opacity="0"/></radialGradient>'
)


def crowd(*places: Point) -> str:
    return "".join(use(f"m{index % 5}", *place) for index, place in enumerate(places))


def bunting(start: Point, end: Point) -> str:
    count = int(math.dist(start, end) / 13)
    places = [
        (
            start[0] + (end[0] - start[0]) * i / count,
            start[1] + (end[1] - start[1]) * i / count + 14 * math.sin(math.pi * i / count),
        )
        for i in range(count + 1)
    ]
    flags = (
        "".join(f"M{x - 4:.0f} {y:.0f}h8l-4 10Z" for x, y in places[1 + first : -1 : 3]) for first in range(3)
    )
    return line(path(places)) + "".join(map(wash, flags, BRIGHT))


def lighthouse() -> None:
    def band(low: int, high: int, colour: str) -> str:
        wide, narrow = 38 - low * 0.08, 38 - high * 0.08
        return shape(
            f"M{n(-wide)} {-low}Q0 {18 - low} {n(wide)} {-low}L{n(narrow)} {-high}H{n(-narrow)}Z", colour
        )

    define(
        "lighthouse",
        BEAM,
        wash("M0-228-230-280V-176ZM0-228 230-280V-176Z", "url(#beam)"),
        shadow(56),
        use("h1", 66, -14),
        *(band(low, low + 40, WHITE if low % 80 else RED) for low in range(0, 200, 40)),
        wash("M38 0 22-200H10L16 7Z", INK, 0.17),
        shape("M-9 9v-20q9-12 18 0V9Z", TEAL),
        windows([-4], -60, -100, -140),
        shape("M-32-204H32l-8 12q-24 8-48 0Z", SLATE),
        shape("M-17-204v-40h34v40Z", "#ffe879"),
        wash(oval(0, -228, 9), WHITE),
        line("M-7-204v-40M7-204v-40M-32-204v-14H32v14"),
        line("M-32-211H32", INK, 14, "1 7"),
        shape("M-23-244Q-18-266 0-269Q18-266 23-244Z", RED),
        shape(oval(0, -273, 4), GOLD),
        crowd((-36, 24), (-22, 30)),
    )


def wind_farm() -> None:
    define("blade", shape("M-2 0C-14-18-6-50 0-92Q5-50 3 0Z", WHITE), wash("M-3-74 0-91l2 17Z", RED))
    for index, turn in enumerate((10, 48, 85)):
        blades = (use("blade", 0, -170, turn=turn + third) for third in (0, 120, 240))
        define(
            f"mill{index}",
            shadow(22),
            shape("M-8 0-3-170H3L8 0Q0 5-8 0", WHITE),
            wash("M8 0 3-170H1L2 2Z", SLATE, 0.3),
            line("M-6-14H6M-6-23H6", TEAL, 4),
            shape("M0-176l17-3v10L0-163Z", "#dfe5ee"),
            *blades,
            shape(oval(0, -170, 6), TEAL),
        )


def solar_field() -> None:
    grid = path([iso(0, 12, 17), iso(48, 12, 17)]) + "".join(
        path([iso(a, 0, 8), iso(a, 24, 26)]) for a in (12, 24, 36)
    )
    define(
        "panel",
        wash("M4 2 56-24 30-36-20-10Z", "#1d4a45", 0.2),
        line("M3-2v-8M45-22v-10M-20-14v-22", INK, 2),
        face("#2f5fc0", (0, 0, 8), (48, 0, 8), (48, 24, 26), (0, 24, 26)),
        wash("M8-12l14-7-4-40-14 7Z", WHITE, 0.22),
        line(grid, GLASS, 0.9),
    )
    panels = (use("panel", *iso(a, b)) for b in range(172, 0, -54) for a in range(168, 0, -52))
    bolt = shape("M17 23 8 11h6l-3-8 11 12h-7Z", GOLD)
    define(
        "solar",
        moved(
            "translate(0 110)",
            flat(wash("M-8-8H232V214H-8Z", "#d3ee8e"), line("M-8-8H232V214H-8Z", WHITE, 3, "9 3")),
            *panels,
            at(60, -48, 0, block(40, 28, 26, WHITE, bolt, line("M6 8h28M6 13h28M6 18h28", TEAL, 2))),
            use("sheep", -60, 2),
            use("sheep", -120, -22, -1),
            crowd((40, 16)),
        ),
    )


def dam() -> None:
    falls = "".join(
        shape(f"M{x - 11}-62h22l4 104h-30Z", "#a9ecf7")
        + line(f"M{x - 5}-56l-2 92M{x + 5}-44l2 80", WHITE, 2.5, "22 9")
        for x in (-34, 0, 34)
    )
    tower = block(22, 22, 40, CREAM, windows([8], 22), windows([8], 22)) + spire(22, 40, 24, TEAL)
    foam = "".join(oval(x, 46 + x % 7, 15, 11) for x in range(-52, 60, 17))
    define(
        "dam",
        shape("M-160-104Q0-56 160-104L112 24Q0 60-112 24Z", "#e4e2ea"),
        wash("M160-104 112 24 66 37 86-86Z", INK, 0.15),
        line(
            "M-125-92l32 120M-92-86l20 120M125-92 93 28M92-86 72 34M-143-58Q0-12 143-58M-128-18Q0 24 128-18",
            "#aaa6bf",
            1.6,
        ),
        falls,
        shape("M-164-116Q0-68 164-116v20Q0-46-164-96Z", CREAM),
        line("M-160-102Q0-54 160-102", SLATE, 7, "1.500 7"),
        crowd((-50, -82), (-36, -80), (44, -81)),
        moved("translate(-150 -90)", tower),
        moved("translate(150 -90)", tower),
        wash(foam, WHITE),
        use("rock", -128, 22, 1.6),
        use("rock", -156, -30, 1.7),
        use("rock", 154, -30, 1.7),
        moved(
            "translate(132 62)",
            gabled(
                58,
                40,
                34,
                WHITE,
                TEAL,
                shape("M24 36 12 18h8l-4-13 14 19h-8Z", GOLD),
                windows((8, 25, 42), 14),
            ),
        ),
    )


def museum() -> None:
    define(
        "arch",
        shape("M0 0v44q8 14 16 0V0Z", "#ffe9a3"),
        line("M8 0v50M0 12h16M0 24h16M0 36h16", INK, 0.7),
        line("M-2-1h20M-1 46q9 14 18 0", CREAM, 2),
    )
    define(
        "stack",
        shape("M-16 0-11-170H11L16 0Q0 9-16 0", BRICK),
        wash("M16 0 11-170H3L5 4Z", INK, 0.2),
        line("M-11-142q11 5 22 0M-12-130q12 5 24 0M-14-50q14 6 28 0", CREAM, 4),
        shape("M-14-174v9q14 8 28 0v-9Z", CREAM),
        shape(oval(0, -174, 14, 5), INK),
    )

    def courses(width: int) -> str:
        return line(
            "".join(f"M0 {z}h{width}" for z in range(6, 86, 8)), shade(BRICK, 0.3), 0.6, "9 5"
        ) + line(f"M1 80h{width - 2}M1 4h{width - 2}", CREAM, 4)

    front = (
        courses(100)
        + use("arch", 9, 16)
        + use("arch", 75, 16)
        + shape("M35 0v40q15 24 30 0V0Z", TEAL)
        + line("M50 0v52")
        + shape(oval(50, 100, 14), CREAM)
        + shape("M53 111 43 98h6l-3-9 11 13h-6Z", GOLD)
    )
    side = (
        courses(200)
        + "".join(use("arch", x, 16) for x in range(12, 190, 32))
        + "".join(
            shape(f"M{x} 74h9V36l-4.500 5-4.500-5Z", colour)
            for x, colour in zip(range(31, 170, 32), (GOLD, TEAL, WHITE, TEAL, GOLD), strict=True)
        )
    )
    skylights = "".join(
        face(GLASS, (a, 14, 101), (a + 28, 14, 101), (a + 28, 36, 121), (a, 36, 121))
        for a in range(16, 170, 46)
    )
    spokes = (
        line("M0-46V-2M-22-24H22M-16-40 16-8M16-40-16-8", INK, 2)
        + rod(oval(0, -24, 22), TEAL, 4)
        + shape("M-14 4 0-26 14 4Z", SLATE)
    )
    define(
        "museum",
        moved(
            "translate(-40 90)",
            flat(shape("M-60-62H235V135H-60Z", "#f3e5c6"), line("M-54-56H229V129H-54Z", "#dcc59c", 2)),
            *(use("stack", *iso(a, 112, 44)) for a in (190, 125, 60)),
            gabled(200, 100, 88, BRICK, SLATE, front, side),
            skylights,
            at(
                110,
                -40,
                0,
                block(
                    70,
                    40,
                    30,
                    GLASS,
                    line("M13 0v30M26 0v30", WHITE, 1.5),
                    line("M14 0v30M28 0v30M42 0v30M56 0v30", WHITE, 1.5),
                ),
                use("pv", 4, -38, 1.6),
            ),
            moved("translate(36 16)", spokes),
            use("c", -160, -30),
            use("lamp", -30, 38),
            use("lamp", 104, 4),
            crowd((-64, -12), (-76, -4), (-88, 2), (-46, 10), (0, 36), (76, 6), (-112, -18)),
        ),
    )


def funfair() -> None:
    rim = [
        (125 * math.sin(step * math.tau / 12), -165 - 125 * math.cos(step * math.tau / 12))
        for step in range(12)
    ]
    for index, colour in enumerate(BRIGHT):
        define(
            f"cab{index}",
            line("M-10 8v12M10 8v12"),
            use(f"m{(index + 2) % 5}", 0, 29),
            shape("M-14 8Q0-8 14 8ZM-14 19H14q0 13-14 13t-14-13", colour),
        )
    define(
        "wheel",
        shadow(90),
        rod("M-40-10 6-168 72-10", shade(TEAL), 6),
        rod("".join(path([(0, -165), place]) for place in rim), WHITE, 2),
        rod(oval(0, -165, 76), GOLD, 3),
        rod(oval(0, -165, 125), RED, 7),
        line(oval(0, -165, 125), "#fff7b8", 3.5, "3.500 9"),
        *(use(f"cab{index % 4}", *place) for index, place in enumerate(rim)),
        rod("M-62 6 0-165 62 6M-40-54H40", TEAL, 7),
        shape(oval(0, -165, 17), GOLD),
        shape(oval(0, -165, 7), RED),
        shape("M-78 2H78v12H-78Z", CREAM),
    )
    for name, colour in (("tent", RED), ("booth", BLUE)):
        edge = [(x, round(16 * math.sqrt(1 - (x / 70) ** 2))) for x in (-70, -60, -40, -14, 14, 40, 60, 70)]
        sides, top = "", ""
        for index, ((x, y), (u, v)) in enumerate(pairwise(edge)):
            sides += shape(f"M{x} {y}L{u} {v}v-42L{x} {y - 42}Z", CREAM if index % 2 == 0 else colour)
            top += shape(
                f"M0-108Q{x // 3}-66 {x} {y - 42}Q{(x + u) // 2} {max(y, v) - 30} {u} {v - 42}"
                f"Q{u // 3}-66 0-108",
                WHITE if index % 2 else colour,
            )
        define(
            name,
            shadow(76),
            sides,
            shape("M-13 16Q-3 0 0-18Q3 0 13 16Z", INK),
            top,
            shape("M0-108v-24l20 7-20 7", GOLD),
        )
    track = "M70-60C110-60 110-190 150-190S185-90 215-90 240-140 262-130 280-60 290-30"
    posts = line(
        "M100-98v70M124-160v135M150-190v168M176-156v138M200-98v82M226-96v84M252-132v124M276-98v92M100-60H282M124-110H190",
        WHITE,
        3,
    )
    define(
        "fair",
        shape(oval(20, 20, 300, 135), "#fbe9c0"),
        line(oval(20, 20, 290, 127), PINK, 4, "12 10"),
        posts,
        rod(track, BLUE, 5),
        use("car1", 150, -197),
        use("car0", 176, -166, turn=62),
        use("wheel", -70, -20),
        use("tent", 150, 62),
        use("booth", -195, 62, 0.62),
        use("stall2", -110, 108),
        use("stall4", 50, 128),
        use("stall1", 250, 62),
        line("M-130 40v-44M60 40v-44", INK, 2),
        bunting((-130, -4), (60, -4)),
        crowd(
            (-60, 50),
            (-44, 58),
            (0, 40),
            (20, 76),
            (34, 82),
            (-20, 108),
            (-6, 116),
            (120, 112),
            (136, 118),
            (200, 104),
            (-150, 98),
            (-40, 134),
            (64, 62),
        ),
        line("M-17 98l3-22M24 66l4-20"),
        shape(oval(-14, 72, 5, 6), RED),
        shape(oval(28, 42, 5, 6), TEAL),
    )


def market() -> None:
    clock = shape(oval(17, 112, 11), WHITE) + line("M17 120v-8h6", INK, 1.5) + windows([13], 50, 76)
    hall = gabled(
        110, 54, 56, "#ffe2a8", BRICK, windows((10, 24, 38), 12, 34), windows(range(8, 100, 15), 12, 34)
    )
    tower = (
        block(34, 34, 132, CREAM, clock + shape("M9 0v20q8 12 16 0V0Z", RED), clock)
        + spire(34, 132, 62, TEAL)
        + shape("M0-211v-22l20 6-20 6", RED)
    )
    fountain = (
        shape("M-32 0v7c8 18 56 18 64 0V0Z", STONE)
        + shape(oval(0, 0, 32, 15), CREAM)
        + shape(oval(0, 0, 26, 11), SHALLOW)
        + rod("M0 0v-20", CREAM, 4)
        + line("M0-22q-12-22-18 20M0-22q12-22 18 20M0-22v-16", WHITE, 2.5)
    )
    cobbles = line("".join(f"M0 {b}H200" for b in range(10, 200, 12)), "#e3cda6", 4, "8 6")
    stalls = (
        use(f"stall{index}", *place)
        for index, place in enumerate(((-140, 12), (124, 20), (-92, 40), (76, 46), (-44, 66)))
    )
    define(
        "market",
        moved("translate(0 100)", flat(shape("M0 0H200V200H0Z", "#f7e8c8"), cobbles)),
        moved("translate(12 -66)", hall),
        moved("translate(-34 -50)", tower),
        moved("translate(0 8)", fountain),
        *stalls,
        bunting((-165, -36), (-60, -112)),
        line("M-165-36V0", INK, 2),
        crowd(
            (-60, 0),
            (-74, -6),
            (50, -10),
            (64, -18),
            (10, 60),
            (24, 66),
            (0, 86),
            (96, -12),
            (-104, -16),
            (48, 30),
        ),
    )


def define_all() -> None:
    for draw in (lighthouse, wind_farm, solar_field, dam, museum, funfair, market):
        draw()
