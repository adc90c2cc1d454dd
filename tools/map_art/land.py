"""What lies flat: the sea, the coast, water, fields, roads and rails."""

from pen import (
    GRASS,
    INK,
    SAND,
    SEA,
    SHALLOW,
    STONE,
    WHITE,
    WOOD,
    curve,
    define,
    flat,
    line,
    moved,
    oval,
    rod,
    use,
    wash,
)

COAST, SHORE = curve(
    [
        (1150, 330),
        (1500, 340),
        (1740, 500),
        (2020, 620),
        (2190, 880),
        (2130, 1150),
        (2230, 1420),
        (2250, 1720),
        (2190, 1960),
        (2240, 2230),
        (2120, 2520),
        (1900, 2690),
        (1700, 2660),
        (1560, 2520),
        (1340, 2480),
        (1080, 2530),
        (880, 2620),
        (740, 2780),
        (560, 2900),
        (360, 2860),
        (320, 2700),
        (420, 2520),
        (300, 2300),
        (190, 2040),
        (240, 1800),
        (150, 1560),
        (170, 1260),
        (260, 1020),
        (210, 760),
        (360, 540),
        (620, 470),
        (860, 360),
    ],
    closed=True,
)
LAKE, LAKESIDE = curve(
    [(1040, 770), (960, 670), (1030, 580), (1200, 560), (1390, 590), (1450, 680), (1360, 775), (1200, 810)],
    closed=True,
)
RIVER, BANKS = curve(
    [
        (1200, 900),
        (1190, 1020),
        (1130, 1160),
        (1170, 1330),
        (1290, 1480),
        (1310, 1640),
        (1260, 1820),
        (1250, 1980),
        (1310, 2160),
        (1330, 2330),
        (1338, 2474),
    ]
)
RAILS, SLEEPERS = curve(
    [
        (285, 1585),
        (315, 1616),
        (420, 1625),
        (700, 1600),
        (1000, 1625),
        (1220, 1638),
        (1400, 1644),
        (1600, 1700),
        (1850, 1740),
        (2020, 1730),
        (2110, 1708),
        (2135, 1672),
    ]
)
ROADS = [
    curve(points)
    for points in (
        [
            (560, 2700),
            (605, 2610),
            (680, 2450),
            (900, 2370),
            (1150, 2335),
            (1330, 2330),
            (1520, 2345),
            (1700, 2420),
            (1900, 2440),
            (2010, 2410),
            (2010, 2270),
        ],
        [
            (680, 2450),
            (540, 2270),
            (430, 2080),
            (480, 1900),
            (640, 1790),
            (860, 1740),
            (900, 1560),
            (860, 1360),
            (880, 1200),
            (780, 1020),
            (600, 930),
        ],
        [
            (430, 2080),
            (600, 2070),
            (780, 2030),
            (1000, 2000),
            (1250, 1980),
            (1420, 1990),
            (1530, 2070),
            (1620, 2150),
        ],
        [(780, 2030), (900, 2180), (1000, 2355)],
        [(880, 1200), (1000, 1165), (1130, 1160), (1300, 1165), (1480, 1200), (1700, 1160), (1900, 1070)],
        [(1480, 1200), (1450, 1350), (1520, 1520), (1480, 1750), (1420, 1990)],
        [(1515, 1560), (1590, 1590), (1690, 1600)],
        [(860, 1740), (1040, 1830), (1080, 1990)],
    )
]
BRIDGES = ((1130, 1160), (1310, 1640), (1250, 1980), (1330, 2330))
FIELDS = (
    (480, 1300, "#ffd95e"),
    (355, 1362, "#c99a63"),
    (605, 1362, "#7cc956"),
    (480, 1425, "#b9a0ea"),
    (355, 1237, "#86cf68"),
    (730, 1425, "#ffd95e"),
    (605, 1487, "#ff9d8c"),
    (355, 1487, "#f6e27c"),
    (480, 1550, "#c99a63"),
)
ISLETS = ((2130, 2900, 1), (250, 300, 0.9))


def sea() -> str:
    define("coast", f'<path d="{COAST}"/>')

    def band(down: int, colour: str, width: int, more: str = "") -> str:
        return (
            f'<use href="#coast" y="{down}" fill="{colour}" stroke="{colour}" stroke-width="{width}"{more}/>'
        )

    define(
        "islet",
        wash(oval(0, 14, 165, 92), "#45bade"),
        wash(oval(0, 12, 132, 68), SHALLOW),
        wash(oval(0, 10, 108, 52), WHITE),
        wash(oval(0, 6, 102, 48), SAND),
        wash(oval(-10, -6, 70, 28), GRASS),
    )
    cracks = "".join(
        f"M{x:.0f} {y + 6 + index % 3 * 5:.0f}v{14 + index % 4 * 3}"
        for index, (x, y) in enumerate(SHORE[::3])
        if y > 1700
    )
    return "".join(
        [
            wash("M0 0H2400V3200H0Z", SEA),
            band(40, "#37aed9", 300),
            band(40, "#4cc0e0", 190),
            band(40, SHALLOW, 110),
            band(0, SHALLOW, 80),
            band(0, WHITE, 40),
            band(44, "#dcf8fa", 72, ' stroke-dasharray="140 110"'),
            band(44, SHALLOW, 64),
            band(44, WHITE, 46),
            band(0, SAND, 28),
            band(42, SAND, 34),
            band(38, "#a97553", 3),
            band(20, "#c99666", 3),
            line(cracks, "#8a5c47", 2),
            band(7, "#4f9f4c", 8),
            band(0, GRASS, 4),
            *(use("islet", *islet) for islet in ISLETS),
        ]
    )


def meadows() -> str:
    dark = (
        (1750, 680, 230, 110),
        (1020, 1400, 150, 150),
        (2020, 1280, 110, 150),
        (700, 600, 200, 80),
        (480, 2330, 90, 110),
        (1200, 480, 380, 120),
    )
    light = (
        (560, 860, 270, 150),
        (780, 2050, 430, 330),
        (1800, 1500, 330, 190),
        (1780, 1000, 300, 150),
        (540, 2740, 150, 100),
    )
    beach = "M1640 2610Q1700 2510 1880 2520T2150 2470Q2170 2540 2080 2630T1880 2745 1640 2610"
    return (
        wash("".join(oval(*each) for each in dark), "#8fd164")
        + wash("".join(oval(*each) for each in light), "#b2e377")
        + wash(beach, SAND)
    )


def fields() -> str:
    define("furrows", line("".join(f"M6 {b}H108" for b in range(10, 110, 12)), "#5b4a2a38", 4))
    return "".join(
        moved(
            f"translate({x} {y})",
            flat(
                wash("M0 0H114V114H0Z", colour),
                use("furrows", 114 * (index % 2), turn=90 * (index % 2)),
                line("M0 0H114V114H0Z", "#4fa552", 5),
            ),
        )
        for index, (x, y, colour) in enumerate(FIELDS)
    )


def water() -> str:
    river = "".join(
        line(RIVER, *each, "9999") for each in (("#5aab52", 92), (SAND, 82), (SHALLOW, 70), ("#4cc0e0", 46))
    )
    ripples = "".join(
        f"M{x - 16 + index % 3 * 7:.0f} {y:.0f}q5 5 9 0q5 5 9 0" for index, (x, y) in enumerate(BANKS[::5])
    )
    fall = wash("M1303 2474q35-8 70 0l4 56h-78Z", "#a9ecf7") + line(
        "M1314 2478v40M1330 2486v34M1346 2476v40M1362 2484v36", WHITE, 3
    )
    foam = wash("".join(oval(x, 2530 + x % 5, 14, 10) for x in range(1298, 1390, 16)), WHITE)
    rocks = use("rock", 1288, 2496) + use("rock", 1390, 2498, 0.9)
    return (
        river
        + line(ripples, "#c9f4fa", 2)
        + fall
        + foam
        + rocks
        + line(LAKE, SAND, 22)
        + wash(LAKE, "#4cc0e0")
        + line(LAKE, SHALLOW, 10)
    )


def roads() -> str:
    every = "".join(d for d, _ in ROADS)
    return line(every, "#cdb27f", 33) + line(every, "#fbf0d4", 28) + line(every, "#e6cf9f", 2, "10 12")


def rails() -> str:
    return (
        line(RAILS, "#d9cdbb", 24)
        + line(RAILS, "#8a5c47", 19, "4 7")
        + "".join(moved(f"translate(0 {y})", line(RAILS, "#5b6484", 2.2)) for y in (-5, 5))
    )


def harbour() -> str:
    def pier(x: int, y: int, length: int) -> str:
        d = f"M{x} {y}l{length // 2} {length}"
        return (
            line(f"M{x} {y + 12}l{length // 2} {length}", INK, 34, "4 22")
            + line(d, INK, 33, "999")
            + line(d, "#d9a468", 30, "999")
            + line(d, WOOD, 30, "1.500 6")
        )

    quay = "M900 2600Q1060 2510 1236 2488"
    return (
        line(quay, "#9b93a8", 44)
        + moved("translate(0 -16)", rod(quay, STONE, 36))
        + pier(960, 2570, 170)
        + pier(1140, 2510, 190)
        + pier(1480, 2490, 170)
    )
