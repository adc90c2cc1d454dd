"""What stands on the island, drawn from back to front."""

import math
import random
from itertools import pairwise

import land
from pen import (
    BRICK,
    CREAM,
    STONE,
    TEAL,
    WHITE,
    Point,
    define,
    document,
    line,
    moved,
    oval,
    shape,
    use,
    windows,
)

SIZE = (2400, 3200)
# A name, a place, a scale, and how far to each side other things keep away.
SIGHTS = [
    ("peak", 900, 520, 0.95, 170),
    ("peak", 1160, 470, 1.35, 230),
    ("peak", 1450, 520, 1.05, 190),
    ("peak", 1640, 580, 0.6, 110),
    ("dam", 1200, 875, 1.1, 210),
    ("solar", 1790, 930, 1.1, 280),
    ("museum", 1820, 1500, 1.15, 280),
    ("fair", 1840, 2160, 1.1, 350),
    ("market", 770, 2030, 1.15, 240),
    ("lighthouse", 500, 2790, 1.25, 130),
    ("mill0", 400, 740, 1.1, 90),
    ("mill1", 590, 660, 1, 90),
    ("mill2", 770, 770, 1.1, 90),
    ("mill1", 400, 1000, 1.15, 90),
    ("mill0", 610, 900, 1.25, 90),
    ("barn", 660, 1240, 1, 100),
    ("h2", 560, 1150, 1, 50),
    ("tunnel", 290, 1582, 1, 100),
    ("tunnel", 2133, 1672, 0.9, 90),
    ("station", 690, 1582, 1, 110),
    ("tractor", 372, 1310, 1.2, 0),
    ("hay", 470, 1250, 1, 0),
    ("hay", 520, 1236, 1, 0),
    ("hay", 730, 1372, 1, 0),
    ("hay", 690, 1362, 1, 0),
    ("sail0", 1120, 690, 0.7, 0),
    ("sail2", 1310, 670, -0.6, 0),
    ("boat1", 1268, 1830, 0.6, 0),
    ("boat3", 1090, 2680, 1.1, 0),
    ("boat1", 1290, 2640, -1.1, 0),
    ("sail4", 1450, 2660, 1.1, 0),
    ("sail0", 1240, 2810, 1.3, 0),
    ("boat3", 1620, 2760, -1, 0),
    ("sail2", 930, 2800, -1.1, 0),
    ("crane", 1050, 2520, 1, 0),
    ("crate", 930, 2572, 1, 0),
    ("crate", 952, 2558, 1, 0),
    ("crate", 1200, 2484, 1, 0),
    ("lamp", 1160, 2478, 1, 0),
    ("lamp", 990, 2528, 1, 0),
    *(
        ("pq"[x % 2], x, y, 0.8, 0)
        for x, y in (
            (730, 545),
            (765, 560),
            (850, 570),
            (887, 580),
            (930, 572),
            (1050, 540),
            (1083, 528),
            (1290, 532),
            (1325, 545),
            (1440, 580),
            (1477, 600),
            (1510, 575),
            (1545, 612),
            (1500, 650),
            (915, 640),
            (1600, 612),
        )
    ),
    ("ferry", 1480, 3010, 1.4, 0),
    ("whale", 760, 3090, 1.2, 0),
    ("sail2", 150, 2520, 1.2, 0),
    ("sail4", 2300, 1140, -1, 0),
    ("boat1", 640, 260, 1.2, 0),
    ("buoy", 1090, 2900, 1.2, 0),
    ("buoy", 1760, 2880, 1.2, 0),
    ("mill0", 1930, 330, 0.8, 0),
    ("mill2", 2110, 420, 0.8, 0),
    ("mill1", 2280, 540, 0.8, 0),
    ("mill1", 2230, 270, 0.7, 0),
    ("b", 2100, 2890, 1.2, 0),
    ("chest", 2165, 2922, 0.42, 0),
    ("rock", 2060, 2915, 0.8, 0),
    ("h0", 235, 285, 0.9, 0),
    ("p", 290, 305, 1, 0),
    ("rock", 300, 2900, 1.6, 0),
    ("rock", 350, 2945, 1, 0),
    ("rock", 690, 2920, 1.3, 0),
    ("rock", 120, 1000, 1.3, 0),
    *(
        (f"shade{index % 5}", *place, 1.1, 60)
        for index, place in enumerate(
            ((1730, 2600), (1810, 2650), (1880, 2585), (1920, 2680), (2000, 2610), (2070, 2550))
        )
    ),
    *(
        (f"m{index % 5}", *place, 1, 0)
        for index, place in enumerate(
            (
                (1770, 2630),
                (1860, 2700),
                (1960, 2570),
                (1020, 2690),
                (1210, 2650),
                (1180, 2590),
                (1540, 2610),
                (1010, 2535),
                (1100, 2502),
            )
        )
    ),
    *(
        ("e", 975 + 52 * column - 14 * row, 1270 + 52 * row + 10 * column, 1, 30)
        for row in range(3)
        for column in range(3)
    ),
]
PYLONS = (
    [(1400, 990), (1390, 1130), (1340, 1290), (1420, 1450), (1400, 1600), (1370, 1800)],
    [(860, 880), (960, 1010), (1060, 1110), (1340, 1290)],
    [(1400, 990), (1540, 1090), (1600, 1260)],
)
WATERSIDE = land.BANKS + land.LAKESIDE
STREETS = [place for _, places in land.ROADS for place in places]


def on_land(x: float, y: float) -> bool:
    edges = pairwise([*land.SHORE, land.SHORE[0]])
    return (
        sum((b > y) != (d > y) and x < a + (y - b) * (c - a) / (d - b) for (a, b), (c, d) in edges) % 2 == 1
    )


def distance(place: Point, others: list[Point]) -> float:
    return min(math.dist(place, other) for other in others)


class Town:
    def __init__(self) -> None:
        self.random = random.Random(7)
        self.things: list[tuple[float, str]] = []
        self.taken: list[tuple[float, float, float]] = [
            (1200, 690, 270),
            (1080, 2540, 130),
            (1080, 2460, 70),
            (760, 1900, 90),
            (1760, 1930, 200),
            (1880, 2620, 240),
            (1620, 490, 100),
            (1330, 430, 90),
            (1800, 1300, 130),
            (500, 2560, 90),
        ]
        self.taken += [(x, y - 50, 115) for x, y, _ in land.FIELDS] + [
            (x, y + 20, 100) for x, y in land.BRIDGES
        ]

    def put(self, name: str, x: float, y: float, scale: float = 1, room: float = 0, turn: float = 0) -> None:
        self.things.append((y, use(name, x, y, scale, turn)))
        if room:
            self.taken.append((x, y, room))

    def is_free(self, x: float, y: float, room: float) -> bool:
        return (
            all(
                math.hypot(x - u, (y - v) * (1.6 if other > 80 else 1.15)) > room + other
                for u, v, other in self.taken
            )
            and distance((x, y - 8), STREETS) > 16 + room
            and distance((x, y), WATERSIDE) > 46 + room
            and distance((x, y - 18), land.SLEEPERS) > 26 + room
            and distance((x, y), land.SHORE) > 16 + room
            and on_land(x, y)
        )

    def scatter(self, names: list[str], area: tuple[int, int, int, int], count: int, room: float) -> None:
        """In an oval, given by its middle and its radii."""
        for _ in range(count * 25):
            angle, reach = self.random.uniform(0, math.tau), math.sqrt(self.random.random())
            x, y = area[0] + area[2] * reach * math.cos(angle), area[1] + area[3] * reach * math.sin(angle)
            if count and self.is_free(x, y, room):
                self.put(self.random.choice(names), x, y, room=room)
                count -= 1

    def settle(self) -> None:
        homes = [f"h{index}" for index in range(6)]
        for area, count in (
            ((800, 2100, 560, 450), 100),
            ((1450, 2250, 130, 260), 10),
            ((1800, 2440, 300, 80), 7),
            ((1500, 1860, 200, 110), 6),
            ((900, 1130, 140, 90), 3),
            ((1060, 1530, 150, 70), 4),
            ((1620, 1200, 150, 60), 3),
        ):
            self.scatter(homes, area, count, 35)
        self.scatter(["sheep"], (560, 850, 280, 220), 18, 16)
        self.scatter(["cow"], (750, 1130, 110, 150), 6, 20)
        for area, count in (
            ((1800, 660, 300, 140), 65),
            ((860, 640, 130, 120), 18),
            ((1520, 800, 110, 190), 22),
            ((2070, 1230, 140, 260), 45),
            ((960, 900, 130, 130), 18),
        ):
            self.scatter(list("ppqqa"), area, count, 16)
        for area, count in (
            ((1290, 1250, 130, 260), 22),
            ((330, 1850, 140, 200), 22),
            ((1950, 1850, 280, 90), 26),
            ((560, 2560, 220, 140), 18),
            ((800, 2100, 560, 450), 50),
            ((1200, 1600, 1150, 1300), 90),
        ):
            self.scatter(list("aaabbbcd"), area, count, 18)
        self.scatter([*"ggggffh"], (1200, 1600, 1150, 1350), 230, 9)

    def traffic(self) -> None:
        for index, ((x, y), (u, v)) in enumerate(zip(STREETS[9::13], STREETS[10::13], strict=False)):
            if any(math.hypot(x - a, (y - b) * 1.6) < room for a, b, room in self.taken if room > 95):
                continue
            if index % 2 and abs(v - y) < abs(u - x) * 0.6:
                self.put(f"car{index % 5}", x, y + 3, 1.1, turn=math.degrees(math.atan((v - y) / (u - x))))
            else:
                self.put(f"m{index % 5}", x + 5, y + 4)
        for index in range(4):
            (x, y), (u, v) = land.SLEEPERS[53 + 7 * index], land.SLEEPERS[55 + 7 * index]
            self.put("coach" if index else "engine", x, y + 3, turn=math.degrees(math.atan2(v - y, u - x)))


def waves(chance: random.Random) -> str:
    places = [
        (x + chance.uniform(-55, 55) + y % 260 / 2, y + chance.uniform(-40, 40))
        for x in range(20, 2400, 170)
        for y in range(50, 3200, 130)
    ]
    busy = [(float(x), y - 30.0) for _, x, y, _, _ in SIGHTS]
    return "".join(
        use("v", *place)
        for place in places
        if distance(place, land.SHORE) > 125 and distance(place, busy) > 110 and not on_land(*place)
    )


def draw() -> str:
    define(
        "station",
        shape("M-110 0H110v8H-110Z", STONE),
        shape("M-70 0v-40H70V0Z", CREAM),
        shape("M-82-36l16-26H66l16 26Z", TEAL),
        shape("M-22 0v-56L0-76l22 20V0Z", BRICK),
        shape(oval(0, -50, 9), WHITE),
        line("M0-56v6h5"),
        shape("M-9 0v-22q9-10 18 0V0Z", TEAL),
        windows((-60, -46, -34, 28, 41, 54), -26),
        use("m0", -88, 3),
        use("m3", 84, 3),
        use("lamp", 102, 2),
    )
    town = Town()
    for sight in SIGHTS:
        town.put(*sight)
    for x, y in dict.fromkeys(place for run in PYLONS for place in run):
        town.put("pylon", x, y, room=24)
    town.traffic()
    town.settle()
    wires = "".join(
        f"M{x + side} {y - 66}Q{(x + u) // 2 + side} {(y + v) // 2 - 36} {u + side} {v - 66}"
        for run in PYLONS
        for (x, y), (u, v) in pairwise(run)
        for side in (-21, 21)
    )
    footings = "".join(
        oval(x, y, 26, 10) for name, x, y, _, room in SIGHTS if name.startswith("mill") and not room
    )
    gulls = (
        (760, 2560),
        (800, 2860),
        (840, 2890),
        (1400, 2780),
        (1440, 2810),
        (230, 2720),
        (1700, 250),
        (1745, 280),
        (2300, 2420),
        (2330, 2460),
    )
    return document(
        *SIZE,
        land.sea(),
        waves(town.random),
        line(footings, WHITE, 3),
        land.meadows(),
        use("hill", 420, 790),
        use("hill", 740, 820, 0.9),
        use("hill", 560, 960, 1.1),
        land.fields(),
        land.water(),
        land.roads(),
        land.harbour(),
        *(use("bridge", *place) for place in land.BRIDGES),
        moved("translate(0 -2)", land.rails()),
        "".join(thing for _, thing in sorted(town.things)),
        line(wires, "#5b6484", 1.1),
        use("balloon", 2060, 700, 1.2),
        use("balloon", 130, 620, 0.8),
        use("cloud", 860, 210, 1.3),
        use("cloud", 1520, 190, -1),
        use("cloud", 2290, 2700, 0.9),
        use("cloud", 110, 1800, -0.8),
        *(use("gull", *place) for place in gulls),
        use("compass", 220, 3040),
    )
