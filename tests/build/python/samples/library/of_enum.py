import enum
from enum import Enum, IntEnum, StrEnum, auto, unique

from .outcomes import tried


class Described(Enum):
    def described(self):
        return f"{self.name.lower()} is {self.value}"


class Color(Described):
    RED = auto()
    GREEN = 5
    BLUE = auto()
    CRIMSON = RED

    @property
    def is_warm(self):
        return self is Color.RED

    @classmethod
    def first(cls):
        return next(iter(cls))


class Size(IntEnum):
    NONE = 0
    SMALL = 1
    LARGE = 3


class Suit(StrEnum):
    CLUBS = auto()
    HEARTS = "♥"


class Side(str, enum.Enum):  # noqa: UP042
    LEFT = "l"


class Step(Enum):
    UP = (0, -1)
    DOWN = (0, 1)

    def __init__(self, x, y):
        self.y = y

    def __str__(self):
        return self.name.title()

    @classmethod
    def _missing_(cls, value):
        return cls.__members__.get(value)


def case_members():
    for kind in (Color, Size, Suit, Side, Step):
        yield kind, len(kind), list(reversed(kind)), list(kind.__members__), bool(kind)
        for each in kind:
            yield each, each.name, each.value, str(each), f"{each}", f"{each:>12}", bool(each)
            yield kind(each.value) is kind[each.name] is kind(each) is each, each in kind, each == each.value
            yield isinstance(each, kind), isinstance(each, Enum), {each: 1}.get(each.value), {each: 1}[each]
    yield Color.CRIMSON, Color.RED.is_warm, Color.first(), Color.BLUE.described(), Step.UP.y, Step("DOWN")


def case_numbers_and_text():
    yield Size.LARGE + 1, 2 * Size.LARGE, Size.SMALL < Size.LARGE, "abcd"[Size.LARGE], f"{Size.LARGE:03d}"
    yield sorted([Size.LARGE, 2, Size.NONE]), list(range(Size.LARGE)), int(Size.SMALL), sum(Size)
    yield Suit.CLUBS.upper(), Suit.CLUBS + "!", "-".join(Suit), {"clubs": 1}[Suit.CLUBS], "l" in {Side.LEFT}


def case_members_called_name_and_value():
    column = StrEnum("Column", "name value")
    yield column.name, column.value.name, column.name.value, hasattr(Color, "name")


def case_matching():
    for value in (Color.BLUE, 3, "♥", 6):
        match value:
            case Color.BLUE | Size.LARGE | Suit.HEARTS:
                yield value
            case _:
                yield None


def case_made_by_a_call():
    yield list(Enum("A", "X, Y")), list(IntEnum("B", ["X", "Y"], start=0)), list(StrEnum("C", "X Y"))
    yield list(Enum("D", {"X": "x", "Y": [1]})), list(Enum("E", [("X", 2), ("Y", 2)]))


def case_mistakes():
    def extended():
        class More(Color):
            PINK = 9

    yield tried(Color, 2), tried(Color, "RED"), tried(lambda: Color["PINK"]), tried(lambda: Color.PINK)
    yield tried(setattr, Color, "RED", 2), tried(setattr, Color.RED, "value", 2), tried(extended)
    yield tried(lambda: Color.RED < Color.BLUE), tried(unique, Color), unique(Size), tried(Step, "LEFT")
    yield tried(StrEnum, "A", {"X": 1}), tried(IntEnum, "A", {"X": "x"}), Color.RED == Size.SMALL


def case_a_member_stays():
    side = Enum("Side", "HEADS TAILS")
    side.note = 1
    yield tried(delattr, side, "HEADS"), tried(delattr, side, "note"), side.HEADS, hasattr(side, "note")
