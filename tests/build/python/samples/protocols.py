"""Special names that the runtime holds only for code that writes them. Each case is linked alone."""


def tried(action, *args):
    try:
        return action(*args)
    except Exception as error:
        return type(error) is AttributeError, type(error) is TypeError


class Pair:
    def __len__(self):
        return 2

    def __getitem__(self, at):
        return "ab"[at]


def case_types_of_iterators():
    prizes = {"cake": 1}
    ordered = [[1], (1,), "a", "é", b"a", bytearray(1), range(1), Pair()]
    ordered += [prizes, prizes.keys(), prizes.values(), prizes.items()]
    iterators = [*map(iter, [*ordered, {1}, frozenset([1])]), *map(reversed, ordered), iter(int, 0)]
    return [(type(each).__name__, list(each)) for each in iterators]


def case_length_hints():
    def hints(items):
        return [items.__length_hint__(), *(items.__length_hint__() for _ in items), items.__length_hint__()]

    ordered = [[1, 2], (1, 2), "a🎲", range(2, 9, 3), {1: 2}, {1: 2}.items(), Pair()]
    grown = [1]
    forwards, backwards = iter(grown), reversed(grown)
    grown.append(2)
    return [
        hints(each) for each in [*map(iter, [*ordered, {1}]), *map(reversed, ordered), forwards, backwards]
    ]


def case_setting_a_state():
    def moved(items, position):
        items.__setstate__(position)
        return list(items)

    error = KeyError(1)
    error.__setstate__({"page": 2})
    rows = [[1, 2, 3], (1, 2, 3), "abc", range(3)]
    return error.page, [moved(way(row), at) for way in (iter, reversed) for row in rows for at in (0, 2, 9)]


def case_reducing():
    class Own:
        def __reduce__(self):
            return "own"

    noted = KeyError(1)
    noted.page = 2
    values = [ValueError(1, 2), noted, {1}, frozenset([1]), range(3), slice(2), bytearray(b"a\xff")]
    return [each.__reduce_ex__(2) for each in [*values, Own(), ...]], tried({}.keys().__reduce_ex__, 2)


def case_new_arguments_and_sizes():
    class Score(int):
        pass

    values = [True, Score(3), 2.5, 1j, "a", b"a", (1, 2)]
    sizes = [each.__sizeof__() for each in (object(), None, b"ab")]
    return [each.__getnewargs__() for each in values], hasattr([], "__getnewargs__"), sizes


def case_super():
    class Die:
        def parent(self):
            return super()

    class Loaded(Die):
        pass

    die = Loaded()
    parent = die.parent()
    return parent.__thisclass__ is Die, parent.__self_class__ is Loaded, parent.__self__ is die


def case_building_a_class():
    made = __build_class__(lambda: None, "Made", int)
    return made.__name__, made(2) + 1, hasattr(list, "__class_getitem__"), hasattr(int, "__class_getitem__")


def case_slots():
    class Spot:
        __slots__ = ("__seen", "x")

        def see(self):
            self.__seen = True
            return self.__seen

    class Open(Spot):
        __slots__ = "__dict__"

    spot, other = Spot(), Open()
    before = [hasattr(Spot, "x"), hasattr(spot, "x"), hasattr(spot, "__dict__"), tried(delattr, spot, "x")]
    Spot.x.__set__(spot, 1)
    other.x, other.y = 2, 3
    states = [spot.__getstate__(), other.__getstate__()]
    return before, spot.x, states, spot.see(), tried(setattr, spot, "y", 1), repr(Spot.x)


def case_slots_by_keyword():
    body = {}
    body.update(__slots__=["x"])
    return tried(setattr, type("Spot", (), body)(), "y", 1)


def case_a_class_shows_its_members_but_keeps_them():
    class Die:
        sides = 6

    def change(members):
        members["sides"] = 8

    members = vars(Die)
    Die.faces = 1
    shown = [members["faces"], members.get("none"), "sides" in members, {**members}["sides"]]
    return shown, isinstance(members, dict), tried(change, members), {1: 2}.keys().mapping


def case_special_methods_called_by_name():
    class Score(int):
        def __init__(self, value):
            super().__init__(value)

    called = [(2).__pow__(5, 7), (2).__init__(3), bool.__new__(bool), {1: 2}.items().__contains__(1)]
    return called, tried(Score, 1), range(0).__bool__(), float.__getformat__("double")


def case_a_rare_method_that_is_assigned():
    class Seven:
        def number(self):
            return 7

        def __eq__(self, other):
            return other == 7

        __hash__ = number

    return {7: "found"}.get(Seven())
