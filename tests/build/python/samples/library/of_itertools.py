import itertools as it
from itertools import chain, groupby, islice

from .outcomes import tried


def listed(function, *args, **keywords):
    """A bad argument is refused by the call, before any item is asked for."""
    items = tried(function, *args, **keywords)
    return items if isinstance(items, str) else tried(lambda: list(islice(items, 40)))


def case_endless():
    yield listed(it.count), listed(it.count, 2.5, -1), listed(it.count, step=3), listed(it.count, "a")
    yield listed(it.cycle, "ab"), listed(it.cycle, []), listed(it.cycle, 3)
    yield [listed(it.repeat, 1, *times) for times in ((), (2,), (-1,), (None,), (1.5,))]


def case_one_source():
    for items in ([], [3], [0, 1, 4, 0, 2], 7):
        yield listed(it.accumulate, items), listed(it.accumulate, items, max, initial=2)
        yield (
            listed(it.pairwise, items),
            listed(it.compress, "abc", items),
            listed(it.filterfalse, None, items),
        )
        yield [listed(each, lambda n: n < 2, items) for each in (it.takewhile, it.dropwhile, it.filterfalse)]
        yield listed(it.zip_longest, items, "ab", fillvalue="-"), listed(chain, "a", items)
    yield listed(it.starmap, divmod, [(7, 2), (1, 1)]), listed(it.zip_longest), listed(chain)
    yield listed(chain.from_iterable, it.repeat("ab")), next(chain([], [1]))


def case_slices_take_no_more_than_they_need():
    for bounds in (
        (0,),
        (3,),
        (None,),
        (2, 6),
        (5, 2),
        (1, None, 3),
        (0, 6, 4),
        (-1,),
        (0, 3, 0),
        (1.0,),
        (),
    ):
        source = iter(range(9))
        yield bounds, listed(islice, source, *bounds), list(source)


def case_groups():
    yield [(key, "".join(group)) for key, group in groupby("aaBbbca", key=str.lower)], list(groupby([]))
    yield [(key, list(group)) for key, group in list(groupby([1, 1, 2, 1]))]
    yield [(key, next(group)) for key, group in groupby([0, 0, None, None, 3])]


def case_copies():
    first, second = it.tee(iter("abc"))
    yield next(first), list(second), list(first), it.tee("a", 0), tried(it.tee, "a", -1)


def case_choices():
    for function in (it.permutations, it.combinations, it.combinations_with_replacement):
        for items in ("", "a", "abca"):
            yield [listed(function, items, r) for r in (-1, 0, 1, 2, 4, 5, None, 1.0)]
    yield listed(it.product), listed(it.product, "ab", [1, 2]), listed(it.product, "ab", [])
    yield [listed(it.product, "ab", "c", repeat=n) for n in (-1, 0, 2)]


def case_counting_from_a_complex_number():
    yield list(islice(it.count(1j), 2))
