"""The small things that fill the island. Each stands on its own origin."""

from pen import (
    BLUE,
    BRICK,
    BRIGHT,
    CREAM,
    GLASS,
    GOLD,
    INK,
    LEAF,
    PINK,
    RED,
    SLATE,
    STONE,
    TEAL,
    WHITE,
    WOOD,
    block,
    define,
    face,
    gabled,
    iso,
    line,
    mix,
    moved,
    oval,
    rod,
    shape,
    use,
    wash,
    windows,
)

HOMES = (
    (CREAM, RED),
    (WHITE, BLUE),
    ("#ffd98a", BRICK),
    ("#ffc4c4", SLATE),
    ("#c8f0e4", "#f58a3c"),
    (CREAM, TEAL),
)


def shadow(across: float) -> str:
    return wash(oval(across / 3, 0, across, across / 2.6), "#1d4a45", 0.2)


def nature() -> None:
    crown = "M-13-12C-27-13-27-31-17-35C-19-53 5-58 12-44C27-43 29-24 19-20C18-8 3-8 0-12Q-7-8-13-12Z"
    for name, colour in zip("abcde", (LEAF, "#6cc24f", "#ffb3c9", "#f7b23b", "#54b84e"), strict=True):
        fruit = line("M-12-22h.1M2-36h.1M13-25h.1M-9-39h.1M1-20h.1", RED, 5) * (name == "e")
        define(
            name,
            shadow(20),
            shape("M-4 0l2-16h4L4 0Z", WOOD),
            shape(crown, colour),
            wash("M12-43C26-42 28-25 18-20C17-9 3-9 0-13Q-7-9-13-13Q18-16 12-43", "#1d4a45", 0.2),
            line("M-12-37q1-10 11-10M-19-25q0-4 3-6", mix(colour, "#ffffcc", 0.55), 3),
            fruit,
        )
    for name, colour in zip("pq", ("#23906a", "#35a873"), strict=True):
        define(
            name,
            shadow(17),
            shape("M-3 0v-10h6V0Z", WOOD),
            shape("M0-66 12-44H7L17-26H11L21-9Q0-2-21-9L-11-26H-17L-7-44H-12Z", colour),
            wash("M0-65 11-44H6L16-26H10L20-9Q11-6 2-6Z", "#123c4a", 0.28),
        )
    define("g", line("M-5 0l-2-5M0 0v-8M5 0l2-5", "#6db94f", 1.8))
    for name, colour in zip("fh", (WHITE, "#ff7f96"), strict=True):
        define(name, line("M0 0h.1M11 5h.1M-7 8h.1", colour, 5.5), line("M0 0h.1M11 5h.1M-7 8h.1", GOLD, 2))
    define("v", line("M-22 0q8 1 11-6q4 7 11 6q8 1 11-6q4 7 11 6", "#8fdcf2", 3))
    define(
        "rock",
        shape("M-22 0l5-16 15-8 16 7 9 17q-22 8-45 0Z", "#b9b4c6"),
        wash("M-2-24l16 7 9 17L4 4l2-16Z", INK, 0.25),
    )
    define(
        "peak",
        shape("M-190 0L-105-130l22 12L0-260 62-160l24-12L195 0Q0 60-190 0Z", "#aeb3d4"),
        wash("M0-260 62-160l24-12L195 0Q110 26 30 29L-8-60 22-120-8-180Z", "#4b4a8c", 0.35),
        shape("M0-260 56-170 30-182 16-152-8-182-34-156-36-184-53-170Z", WHITE),
        wash("M0-259 54-172 30-182 16-153-6-182Z", BLUE, 0.22),
        line("M-105-130l14 50-24 40M-50-90l-14 40 12 30M86-172l-6 70 30 50", "#7f82b0", 2.5),
    )
    define(
        "hill",
        wash("M-190 0C-120-30-90-105 0-105S120-30 190 0Q0 40-190 0", "#b9e77c"),
        wash("M0-105C90-105 120-30 190 0Q120 16 50 19Q100-50 0-105", "#86ca5e"),
        line("M-170-10C-115-42-85-105 0-105S115-42 170-10", "#63b04f", 2.5),
    )
    define(
        "cloud",
        wash("M-90 0a26 26 0 0 1 8-51a40 40 0 0 1 70-22a34 34 0 0 1 58 18a28 28 0 0 1 40 55Z", WHITE),
        wash("M-108-14Q-10-2 104-18Q98-4 86 0H-90q-12-3-18-14", "#cdeaf8"),
    )


def creatures() -> None:
    for index, colour in enumerate(BRIGHT):
        skin = ("#ffd2ac", "#a8693f", "#e9ad7c")[index % 3]
        define(
            f"m{index}",
            shadow(5),
            line("M-1.6 0v-6M1.6 0v-6", INK, 2),
            shape("M-4-5q0-9 4-9t4 9Z", colour),
            shape(oval(0, -16, 3.2), skin),
            wash("M-3.4-16a3.4 3.6 0 1 1 6.800 0l-3-2Z", INK),
        )
    define(
        "sheep",
        shadow(10),
        line("M-5 0v-5M5 0v-5", INK, 2),
        shape("M-8-5a4 4 0 0 1 0-8a5 5 0 0 1 8-2a5 5 0 0 1 8 2a4 4 0 0 1 0 8q-8 3-16 0", WHITE),
        shape(oval(-11, -12, 3.6, 3), INK),
    )
    define(
        "cow",
        shadow(13),
        line("M-8 0v-7M8 0v-7M11-15l3 8", INK, 2),
        shape("M-11-6v-11h22v11Z", WHITE),
        wash(oval(-3, -13, 4) + oval(7, -9, 3), INK),
        shape(oval(-14, -16, 4.5), WOOD),
        shape(oval(-16, -13, 3, 2), PINK),
    )
    define("gull", line("M-14-3q8-7 14 3q6-10 14-3", WHITE, 3))
    define(
        "whale",
        line("M-20-48v-26q-4-16-20-8M-20-74q4-16 20-8", WHITE, 5),
        shape(
            "M-70 0C-72-62 9-56 40-16Q62-9 66-36Q48-42 48-58Q66-58 73-46Q82-58 98-54Q96-38 80-35Q80-6 60 0Z",
            "#3d5fae",
        ),
        wash("M-69-12q24 8 46 12h-47Z", GLASS),
        line("M-42-22h.1", WHITE, 6),
        line("M-42-22h.1", INK, 3),
        line("M-84 2q14 7 28 0t28 0 28 0 28 0 28 0 20 0", WHITE, 4),
    )


def buildings() -> None:
    define("w", shape("M0 0h7v9H0Z", GLASS), line("M3.500 0v9M0 5h7", INK, 0.6), line("M-1 0h9", WHITE, 1.4))
    define(
        "pv",
        face("#2b55a8", (0, 0, 0), (26, 0, 0), (26, 10, 9), (0, 10, 9)),
        line("M-5-7l26-13M9-4l-10-14M17-9l-10-14", GLASS, 0.7),
    )
    define("flue", block(6, 6, 13, BRICK))
    for index, (wall, roof) in enumerate(HOMES):
        a, z = (44, 25) if index % 2 else (36, 42)
        floors = (9,) if index % 2 else (9, 26)
        door = shape("M6 0v13q4.500 6 9 0V0Z", roof) + shape(oval(16, z + 3, 3), GLASS)
        front = door + windows([20], *floors) + windows([7], *floors[1:])
        house = gabled(
            a, 32, z, wall, roof, front, windows(range(6, a - 7, 13 if index % 2 else 17), *floors)
        )
        extra = use("pv", *iso(5, 2, z + 2)) if index in (0, 3) else use("flue", *iso(a - 14, 9, z + 8))
        define(f"h{index}", moved("translate(-4 16)scale(1.15)", house, extra))
    boards = line("M18 0v26h24V0M18 0l24 26M42 0 18 26M30 0v26", WHITE, 2) + windows([26], 38)
    silo = (
        shape("M62-52v-70h36v70q-18 12-36 0", "#dfe5ee")
        + shape("M62-122c0-26 36-26 36 0q-18 10-36 0", TEAL)
        + line("M62-98q18 10 36 0M62-75q18 10 36 0")
    )
    define("barn", silo, gabled(70, 60, 36, RED, SLATE, boards, windows((12, 32, 52), 15)))
    define(
        "hay",
        shadow(11),
        shape("M-4 0l13-5c7-5 2-17-6-15l-12 5Z", "#e8ad33"),
        shape(oval(-6, -7, 7, 8), "#ffdf70"),
        line("M-6-7q3 0 1 4q-6-1-3-8", WOOD),
    )
    lattice = "M-15 0-4-62 0-96 4-62 15 0-11-22 8-42-4-62H4L-8-42 11-22ZM-22-66H22L0-76ZM-15-82H15L0-89Z"
    define("pylon", shadow(16), line(lattice, "#5b6484", 1.8))
    define(
        "crate",
        block(13, 13, 12, "#e3b06e", line("M0 0l13 12M13 0 0 12", WOOD), line("M0 0l13 12M13 0 0 12", WOOD)),
    )
    define(
        "crane",
        rod("M-12 0-5-50H5L12 0M-9-22H9", GOLD, 3),
        line("M58-100v52M58-100-8-84v20"),
        rod("M4-58 58-100", GOLD, 4),
        shape("M-14-48v-22h26v22Z", RED),
        windows([1], -65),
        use("crate", 58, -26),
    )
    define("lamp", line("M0 0v-28", INK, 1.8), shape("M-2-28l-2-7 4-3 4 3-2 7Z", GOLD))
    arches = "M-88 36V8H88V36H62C62 8 24 8 24 38H19C19 6-19 6-19 38H-24C-24 8-62 8-62 36Z"
    define(
        "bridge",
        wash("M-62 10H62V34Q0 50-62 34Z", "#1d5a95", 0.35),
        shape("M-88-14q88-10 176 0V10H-88Z", "#fbf0d4"),
        shape("M-88-14v-9q88-10 176 0v9q-88-10-176 0", STONE),
        shape(arches, "#d8bf9c"),
        shape("M-90 14V5q90-10 180 0v9q-90-10-180 0", STONE),
        line("M-84 10q84-10 168 0", WOOD, 8, "1 11"),
    )
    define(
        "tunnel",
        use("hill", 0, 18, 0.62),
        shape("M-28 24V-4c0-38 56-38 56 0V24Z", STONE),
        shape("M-18 24V-2c0-26 36-26 36 0V24Z", INK),
    )
    for index, colour in enumerate(BRIGHT):
        stripes = "".join(
            face(
                WHITE if step % 2 else colour,
                (step * 6 - 2, -5, 20),
                (step * 6 + 4, -5, 20),
                (step * 6 + 4, 16, 27),
                (step * 6 - 2, 16, 27),
            )
            for step in range(5)
        )
        define(
            f"stall{index}",
            shadow(20),
            line("M0 0v-22M26-13v-22M-14-7v-26", INK, 1.5),
            block(26, 14, 9, WOOD),
            line("M0-12l22-11", BRIGHT[index - 4], 4),
            stripes,
        )
        define(
            f"shade{index}",
            shadow(14),
            wash("M8 4l20-8 10 6-20 8Z", BRIGHT[index - 2]),
            line("M0 0v-24", INK, 1.5),
            shape("M-18-20Q0-44 18-20Q0-14-18-20", colour),
            shape("M-7-18Q-5-28 0-32Q5-28 7-18Z", WHITE),
        )


def vehicles() -> None:
    wake = line("M-40 3q10 5 20 0t20 0 20 0 20 0M46 9h20", WHITE, 2.5)
    for index, colour in enumerate(BRIGHT):
        hull = shape("M-36-14H34L26 2H-24Z", colour) + line("M-31-10H30", WHITE, 2)
        sails = (
            line("M0-14v-68", INK, 2)
            + shape("M3-78Q30-50 30-20H3Z", WHITE)
            + shape("M-3-70Q-26-44-32-20H-3Z", BRIGHT[index - 4])
            + shape("M0-82l13-3-13-5Z", RED)
        )
        cabin = (
            line("M-16-14v-36L-34-14M-16-48 4-36")
            + shape("M0-14v-20h22v20Z", CREAM)
            + shape("M-3-34v-4h28v4ZM12-38v-8h6v8Z", BRIGHT[index - 2])
            + windows((3, 12), -30)
            + shape(oval(-8, -9, 4), WHITE)
        )
        define(f"sail{index}", sails, hull, wake) if index % 2 == 0 else define(
            f"boat{index}", hull, cabin, wake
        )
        define(
            f"car{index}",
            shape("M-15 0v-7l6-2 4-7H8l5 7 3 2v7Z", colour),
            shape("M-6-9l3-5H7l3 5Z", GLASS),
            line("M-8 1h.1M9 1h.1", INK, 7),
            line("M-8 1h.1M9 1h.1", WHITE, 2.5),
        )
    wheels = line("M-22-2h.1M-12-2h.1M12-2h.1M22-2h.1", INK, 9) + line("M-38-8h76", INK, 2)
    define(
        "coach",
        wheels,
        shape("M-32-5v-28h64v28Z", CREAM),
        shape("M-32-5v-11h64v11Z", RED),
        shape("M-34-33q2-6 8-6h52q6 0 8 6Z", SLATE),
        windows(range(-27, 25, 12), -29),
    )
    define(
        "engine",
        wheels,
        line("M10-37l10-8-8-7h14", INK, 1.5),
        shape("M-38-5q-2-32 26-32H32V-5Z", RED),
        shape("M-33-20q4-12 18-12v12Z", GLASS),
        line("M-35-13H31", GOLD, 3),
        windows((-6, 6, 18), -30),
    )
    define(
        "tractor",
        shape("M-20-6v-12H0v-13H15V-6Z", TEAL),
        windows([4], -28),
        shape(oval(9, -6, 9) + oval(-15, -2, 5), INK),
        line("M9-6h.1M-15-2h.1", GOLD, 6),
    )
    define(
        "ferry",
        shape("M0-70l4-26h20l4 26Z", RED),
        shape("M-42-50l8-22H50v22ZM-72-26l10-24H76v24Z", WHITE),
        windows(range(-52, 70, 16), -43),
        windows(range(-26, 44, 16), -66),
        shape("M-112-30H98L88 2H-86Z", "#2c4a8c"),
        line("M-102-22H93", GOLD, 3),
        line("M-76-11H80", WHITE, 4, "4 14"),
        line("M-100 4q12 6 24 0t24 0 24 0 24 0 24 0 24 0 24 0 24 0M110 4h50M100 16h90", WHITE, 3.5),
    )
    define(
        "balloon",
        line("M-12-26-7-8M12-26 7-8"),
        shape("M-12-26C-80-90-40-136 0-136S80-90 12-26Z", RED),
        shape("M-7-26C-48-90-26-136 0-136S48-90 7-26Z", CREAM),
        shape("M-2-26C-18-90-10-136 0-136S18-90 2-26Z", GOLD),
        use("m3", 0, 0),
        shape("M-9-9H9L7 4H-7Z", WOOD),
    )
    define(
        "buoy",
        line("M-14 2q14 7 28 0", WHITE, 2.5),
        shape("M-9 0-3-24H3L9 0Z", RED),
        line("M-5-11H5", WHITE, 4),
        shape(oval(0, -27, 3.5), GOLD),
    )


def define_all() -> None:
    nature()
    creatures()
    buildings()
    vehicles()
