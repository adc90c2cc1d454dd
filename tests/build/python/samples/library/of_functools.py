from functools import cache, cached_property, cmp_to_key, lru_cache, partial, reduce, total_ordering, wraps

from .outcomes import tried


def case_reduce_and_partial():
    yield reduce(max, [1, 5, 2]), reduce(lambda a, b: a + b, "bc", "a"), reduce(max, [], None)
    yield tried(reduce, max, []), tried(reduce, max, 1), tried(partial, 1)
    inner = partial(lambda *args, **keywords: (args, keywords), 1, a=1, func=0)
    outer = partial(inner, 2, b=2)
    yield outer(3, a=4, self=5), outer.args, outer.keywords, partial(int, base=2)("101")


def case_caches():
    @cache
    def ways(n):
        return 1 if n < 2 else ways(n - 1) + ways(n - 2)

    yield ways(90), ways.cache_info(), ways.__name__, tried(ways, [])
    ways.cache_clear()
    yield ways.cache_info(), ways.__wrapped__(1)
    for decorate in (lru_cache, lru_cache(2), lru_cache(0), lru_cache(-1), lru_cache(None, typed=True)):
        echo = decorate(lambda x, y=0: (x, y))
        yield [echo(x) for x in (1, 2, 1, 3, 2, 1.0, "a")], echo(1, y=2), echo(1, 2), echo(1.0, 2)
        yield echo.cache_info()
    yield tried(lru_cache, "many")


def case_methods():
    calls = []

    def noted(method):
        @wraps(method)
        def wrapper(*args):
            calls.append(method.__name__)
            return method(*args)

        return wrapper

    class Board:
        @cached_property
        @noted
        def size(self):
            return 9

        @cache  # noqa: B019
        @noted
        def cell(self, at):
            return at * 2

    board = Board()
    yield board.size, board.size, board.cell(2), board.cell(2), Board().cell(2), Board.cell.__name__
    del board.size
    yield board.size, calls


def case_ordering():
    yield sorted(["bb", "a", "cc", ""], key=cmp_to_key(lambda a, b: len(b) - len(a)))
    yield max([1, 3, 2], key=cmp_to_key(lambda a, b: a - b)), tried(total_ordering, type("Bare", (), {}))

    def ranked(name):
        class Rank:
            def __init__(self, n):
                self.n = n

            def __eq__(self, other):
                return self.n == other.n

        setattr(Rank, name, lambda a, b: getattr(a.n, name)(b.n) if isinstance(b, Rank) else NotImplemented)
        return total_ordering(Rank)

    for rank in map(ranked, ("__lt__", "__le__", "__gt__", "__ge__")):
        two = rank(2)
        yield [(each < two, each <= two, each > two, each >= two) for each in map(rank, (1, 2, 3))]
        yield tried(max, two, 1), tried(min, two, 1)


def case_a_wrapper_has_the_attributes_of_what_it_wraps():
    def roll():
        pass

    roll.sides = 6
    yield wraps(roll)(lambda: None).sides, cache(roll).sides, cache(abs)(-1)
