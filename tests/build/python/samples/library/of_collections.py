import collections
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from typing import NamedTuple

from .outcomes import tried

Bag = Counter[str]


class Move(NamedTuple):
    """Has a docstring."""

    cell: int
    by: str = "me"

    def doubled(self):
        return self._replace(cell=self.cell * 2)


def case_counting():
    bag, other = Bag("mississippi"), Counter({"s": 1, "x": 2, "m": 3}, p=-1)
    yield bag, Counter(), bag["z"], "z" in bag, bag.total(), "".join(other.elements()), dict(bag), bag.copy()
    yield [bag.most_common(n) for n in (None, 0, 2, -1)], tried(Counter, 1), tried(Counter.fromkeys, "a")
    for result in (bag + other, bag - other, bag | other, bag & other, other - bag, +other, -other):
        yield list(result.items())
    yield (
        bag == Counter(bag, z=0),
        bag != dict(bag),
        Counter("is") < bag,
        bag >= other,
        tried(lambda: bag + {}),
    )
    yield Counter(a=-1) | Counter(b=1), Counter(a=1) | {"a": 0}, Counter(a=0.5, b=True)
    bag.update("zz", m=1)
    bag.subtract(other)
    del bag["nothing"]
    yield repr(bag)
    same = bag
    bag += other
    bag -= Counter("ii")
    bag |= Counter("qq")
    bag &= Counter("qsssssz")
    yield list(same.items())


def case_defaults():
    lists = defaultdict[str, list[int]](list, a=[1])
    lists["b"].append(2)
    tally = collections.defaultdict(int)
    tally[1, 2] += 1
    yield lists, tally, lists.get("c"), "c" in lists, lists.copy(), lists | {"c": 1}, {"c": 1} | lists
    yield tried(lambda: defaultdict()["a"]), tried(defaultdict, 1), lists == {"a": [1], "b": [2]}


def case_order():
    order = OrderedDict.fromkeys("abcd", 0)
    order.move_to_end("a")
    order.move_to_end("d", last=False)
    yield list(order), order.popitem(), order.popitem(last=False), list(order.copy().items())
    turned = OrderedDict(c=0, b=0)
    yield order == turned, order != turned, order == dict(turned), type(order | {}).__name__, OrderedDict()
    yield tried(order.move_to_end, "z"), tried(OrderedDict().popitem)


def case_queues():
    steps = [
        *(
            ("append", 4),
            ("appendleft", 0),
            ("extend", "ab"),
            ("extendleft", "cd"),
            ("rotate",),
            ("rotate", -7),
        ),
        *(
            ("insert", 1, 9),
            ("pop",),
            ("popleft",),
            ("remove", "a"),
            ("index", 2),
            ("count", 1),
            ("reverse",),
        ),
        *(("copy",), ("clear",), ("pop",), ("popleft",), ("rotate", 2)),
    ]
    for limit in (None, 0, 4):
        queue = deque[int]([1, 2, 3], limit)
        yield [(tried(getattr(queue, name), *args), repr(queue), bool(queue)) for name, *args in steps]
    queue = deque("abc", maxlen=5)
    queue[0] = "z"
    del queue[1]
    queue += "x"
    yield queue[-1], len(queue), "z" in queue, list(reversed(queue)), queue + queue, queue * 2, queue.maxlen
    yield (
        queue == deque("zcx"),
        queue == list("zcx"),
        queue != deque(),
        queue > deque("a"),
        tried(hash, queue),
    )
    yield tried(lambda: queue[5]), tried(lambda: queue[:1]), tried(deque, [], -1), tried(deque, [], 1.5)
    yield tried(lambda: [queue.append(1) for _ in queue])


def case_named_tuples():
    Spot = namedtuple("Spot", "x, y z", defaults=[0])
    spot = Spot(1, y=2)
    x, *rest = spot
    yield spot, spot.y, spot[-1], x, rest, spot == (1, 2, 0), {spot: 1}[1, 2, 0], spot[:2], spot < (2,)
    yield spot._asdict(), spot._replace(z=5), Spot._make("abc"), Spot._fields, Spot._field_defaults
    yield tried(Spot, 1), tried(Spot, 1, 2, 3, 4), tried(Spot, 1, 2, x=1), tried(Spot._make, [1])
    yield tried(setattr, spot, "x", 1), tried(setattr, spot, "w", 1), isinstance(spot, tuple)
    yield [tried(namedtuple, "A", names) for names in ("a a", "_a", "1a", ["a b"], "from to", "a.b")]
    yield namedtuple("A", "a def a _b", rename=True)._fields
    yield Move(2), Move(2, "you").doubled(), Move._fields, NamedTuple("Pair", [("a", int)])(1)
    match Move(3):
        case Move(cell, by="me"):
            yield cell


def case_a_queue_is_a_sequence():
    queue = same = deque([1, 2], maxlen=3)
    yield [tried(queue.remove, 9) for _ in queue]
    queue *= 2
    match same:
        case [first, *others]:
            yield first, others


def case_equal_to_other_kinds():
    counts, ordered = Counter("a"), OrderedDict(a=1)
    yield counts.__eq__(3), ordered.__eq__(3), Counter(a="x", b="y").most_common()
    yield [(each == {"a": 1}, each != {"a": 1}, each == 3, each != 3) for each in (counts, ordered)]
    yield counts == ordered, ordered == counts, counts != ordered, counts == defaultdict(int, a=1)
