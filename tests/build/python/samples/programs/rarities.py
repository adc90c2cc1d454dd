"""Python that few programs use, and that the runtime holds only for those."""

from .tried import tried


def caught(action):
    try:
        action()
    except BaseException as error:
        return error


def case_complex_numbers():
    z = 1 + 2j
    return (
        [z * (3 - 1j), z / (3 + 4j), 1 / z, z**2, z**-1, -z, 2 - z, abs(3 + 4j), z.conjugate()],
        [z.real, z.imag, bool(0j), z == 1, 1 + 0j == 1, hash(z), {1: "a"}[1 + 0j], f"{z:>12.1f}", 1e22j],
        [tried(complex, text) for text in ("j", "(1e-3-2.5j)", "2", "1+", "1 + 2j", "")],
        [complex(real=1, imag=2), complex(z, z), round(((-4) ** 0.5).imag, 9), isinstance(1, complex)],
        [tried(lambda: z < z), tried(lambda: z / 0), tried(float, z)],
    )


def case_looking_at_classes():
    class Die:
        sides = 6

        def __init__(self):
            self.face = 1

        def __del__(self):
            pass

    class Listed:
        def __dir__(self):
            return ["b", "a"]

    public = [[name for name in dir(each) if name[0] != "_"] for each in (Die, Die(), {})]
    modules = [each.__module__ == __name__ for each in (Die, Die(), Die.__init__)]
    return public, dir(Listed()), modules, int.__module__, len.__module__, Die().__getstate__()


def case_looking_at_functions():
    def roll(count, sides=6, *, bonus=0):
        return count, sides, bonus

    code = roll.__code__
    before = repr([roll.__defaults__, roll.__kwdefaults__, caught.__defaults__, roll.__annotations__])
    roll.__defaults__, roll.__kwdefaults__ = (2, 8), {"bonus": 1}
    return before, roll(), code.co_name, code.co_argcount, code.co_varnames, "caught" in roll.__globals__


def case_hooks():
    class Even(type):
        def __instancecheck__(cls, value):
            return value == 2 or super().__instancecheck__(value)

        def __subclasscheck__(cls, other):
            return other is int

    class Power:
        def __pow__(self, exponent, modulus=None):
            return exponent, modulus

        def __bytes__(self):
            return b"power"

        def __delete__(self, owner):
            owner.gone = True

        def __aiter__(self):
            return self

        async def __anext__(self):
            pass

    even, holder, power = Even("Two", (), {}), type("Holder", (), {"part": Power()})(), Power()
    del holder.part
    tests = [isinstance(2, even), isinstance(3, (even, str)), issubclass(int, even), issubclass(str, even)]
    return tests, pow(power, 2, 3), bytes(power), holder.gone, aiter(power) is power


def case_a_key_equal_to_a_plain_one():
    class Like:
        def __init__(self, value):
            self.value = value

        def __hash__(self):
            return hash(self.value)

        def __eq__(self, other):
            return other == self.value

    plain, objects = {"a": 1, 2: 3}, {Like("a"): 1}
    plain[Like(2)] = 4
    return plain, plain[Like("a")], Like("b") in plain, objects.pop("a"), objects


def case_iterators():
    class Places(enumerate):
        def __next__(self):
            return super().__next__()[0]

    class Pairs(zip):
        pass

    def running():
        yield items.gi_running

    items = running()
    backwards = [list(each.__reversed__()) for each in ([1, 2], range(2))]
    return list(Places("ab", start=1)), list(Pairs("a", "b")), items.gi_running, next(items), backwards


def case_attributes_of_exceptions():
    missing, given = caught(lambda: [].size), ImportError("no", name="a")
    syntax, system = SyntaxError("bad", ("file", 1, 2, "text")), OSError(2, "gone")
    given.__context__, given.__suppress_context__ = KeyError(1), True
    codecs = [caught(action) for action in (b"a\xe4\xb8".decode, lambda: "🎲éé.".encode("ascii"))]
    return (
        [missing.name, missing.obj, AttributeError("no").name, NameError("no", name="a").name],
        [given.name, given.path, given.msg, given.__context__, given.__suppress_context__],
        [syntax.msg, syntax.lineno, system.errno, system.strerror, SystemExit(3).code, missing.__context__],
        [(each.encoding, each.object, each.start, each.end, each.reason) for each in codecs],
    )


def case_exception_groups():
    group = ExceptionGroup("all", [KeyError(1), ExceptionGroup("inner", [ValueError(2), OSError(3)])])
    seen = []

    def handle(error):
        try:
            raise error
        except* KeyError as some:
            seen.append(some.exceptions)
        except* ValueError:
            raise

    left = [caught(lambda error=error: handle(error)) for error in (group, KeyError(4), OSError(5))]
    return str(group), group.split(ValueError), group.subgroup(TypeError), left, seen


def case_a_bare_raise_in_a_finally():
    def again(action):
        try:
            raise KeyError
        except KeyError:
            try:
                action()
            finally:
                raise

    return tried(again, list), tried(again, lambda: 1 / 0)


def case_bytes():
    changed = same = bytearray(b"abc")
    changed.insert(0, 120)
    changed.remove(98)
    changed.reverse()
    changed *= 2
    return (
        [same, same.copy(), b"%d %5b %r %c%%" % (1, b"a", b"b", 65), b"%(a)s" % {b"a": b"x"}],
        [tried(b"%s".__mod__, "a"), "é".encode("us-ascii", "backslashreplace"), "é".encode("L1")],
        [rb"\u4e2d\n\x41".decode(name) for name in ("unicode_escape", "raw_unicode_escape")],
    )


def case_no_named_character():
    return r"\N{BULLET}", "\\N{BULLET}"  # Nor is \N{BULLET} here.


def case_a_function_ends_its_iterator():
    return [list(way(next, [iter([0]), iter([]), iter([1])])) for way in (map, filter)]


def case_a_part_of_a_group_keeps_its_cause_and_notes():
    group = ExceptionGroup("all", [KeyError(1), ValueError(2)])
    group.add_note("note")
    group.__cause__ = OSError(3)
    return [(part.__cause__, part.__notes__) for part in group.split(KeyError)]


def case_a_late_getattr_reaches_subclasses():
    base = type("Base", (), {})
    child = type("Child", (base,), {})
    base.__getattr__ = lambda self, name: name
    return child().anything, UnicodeTranslateError("a", 0, 1, "why").reason
