"""Each function checks its arguments and starts its iterators when it is called, as CPython's classes do."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

_END = object()


def count(start: Any = 0, step: Any = 1) -> Iterator[Any]:
    if not all(hasattr(each, "__float__") or hasattr(each, "imag") for each in (start, step)):
        raise TypeError("a number is required")

    def run(value: Any) -> Iterator[Any]:
        while True:
            yield value
            value = value + step

    return run(start)


def repeat(object: Any, times: Any = _END) -> Iterator[Any]:
    return (object for _ in (count() if times is _END else range(times)))


def cycle(iterable: Iterable[Any], /) -> Iterator[Any]:
    def run(items: Iterator[Any]) -> Iterator[Any]:
        seen = []
        for item in items:
            seen.append(item)
            yield item
        while seen:
            yield from seen

    return run(iter(iterable))


class chain:
    def __init__(self, *iterables: Iterable[Any]) -> None:
        self._items = (item for iterable in iterables for item in iterable)

    @classmethod
    def from_iterable(cls, iterables: Iterable[Iterable[Any]], /) -> "chain":
        return cls(item for iterable in iterables for item in iterable)

    def __iter__(self) -> "chain":
        return self

    def __next__(self) -> Any:
        return next(self._items)


def accumulate(iterable: Iterable[Any], func: Any = None, *, initial: Any = None) -> Iterator[Any]:
    def run(items: Iterator[Any]) -> Iterator[Any]:
        total = next(items, _END) if initial is None else initial
        if total is not _END:
            yield total
            for item in items:
                total = total + item if func is None else func(total, item)
                yield total

    return run(iter(iterable))


def compress(data: Iterable[Any], selectors: Iterable[Any]) -> Iterator[Any]:
    return (item for item, chosen in zip(data, selectors, strict=False) if chosen)


def filterfalse(test: Callable[[Any], Any] | None, iterable: Iterable[Any], /) -> Iterator[Any]:
    return (item for item in iterable if not (item if test is None else test(item)))


def starmap(function: Callable[..., Any], iterable: Iterable[Any], /) -> Iterator[Any]:
    return (function(*arguments) for arguments in iterable)


def takewhile(test: Callable[[Any], Any], iterable: Iterable[Any], /) -> Iterator[Any]:
    def run(items: Iterator[Any]) -> Iterator[Any]:
        for item in items:
            if not test(item):
                return
            yield item

    return run(iter(iterable))


def dropwhile(test: Callable[[Any], Any], iterable: Iterable[Any], /) -> Iterator[Any]:
    def run(items: Iterator[Any]) -> Iterator[Any]:
        dropping = True
        for item in items:
            dropping = dropping and test(item)
            if not dropping:
                yield item

    return run(iter(iterable))


def islice(
    iterable: Iterable[Any], first: int | None, stop: Any = _END, step: Any = None, /
) -> Iterator[Any]:
    start, stop = (None, first) if stop is _END else (first, stop)
    if step == 0 or not all(n is None or (isinstance(n, int) and n >= 0) for n in (start, stop, step)):
        raise ValueError("islice() takes None or integers from 0 up, and a step from 1 up")

    def run(items: Iterator[Any], start: int, step: int) -> Iterator[Any]:
        at = 0
        while (stop is None or at < max(start, stop)) and (item := next(items, _END)) is not _END:
            if at >= start and (at - start) % step == 0:
                yield item
            at += 1

    return run(iter(iterable), start or 0, step or 1)


def pairwise(iterable: Iterable[Any], /) -> Iterator[tuple[Any, Any]]:
    def run(items: Iterator[Any]) -> Iterator[tuple[Any, Any]]:
        last = next(items, None)
        for item in items:
            yield last, item
            last = item

    return run(iter(iterable))


def zip_longest(*iterables: Iterable[Any], fillvalue: Any = None) -> Iterator[tuple[Any, ...]]:
    def run(sources: list[Iterator[Any]]) -> Iterator[tuple[Any, ...]]:
        while True:
            row = [next(source, _END) for source in sources]
            if all(item is _END for item in row):
                return
            yield tuple(fillvalue if item is _END else item for item in row)

    return run([iter(iterable) for iterable in iterables])


def tee(iterable: Iterable[Any], n: int = 2, /) -> tuple[Iterator[Any], ...]:
    if n < 0:
        raise ValueError("n must be >= 0")
    items, queues = iter(iterable), [[] for _ in range(n)]

    def run(own: list[Any]) -> Iterator[Any]:
        while True:
            if not own:
                item = next(items, _END)
                for queue in queues:
                    queue.append(item)
            if own[0] is _END:
                return
            yield own.pop(0)

    return tuple(run(queue) for queue in queues)


class groupby:
    def __init__(self, iterable: Iterable[Any], key: Callable[[Any], Any] | None = None) -> None:
        self._pairs = ((item if key is None else key(item), item) for item in iterable)
        self._ahead = None  # a key and its item, read but not yet given out
        self._first = None  # the pair that opened the current group

    def __iter__(self) -> "groupby":
        return self

    def __next__(self) -> tuple[Any, Iterator[Any]]:
        for _ in self._group(self._first):
            pass
        if self._ahead is None:
            raise StopIteration
        self._first = self._ahead
        return self._first[0], self._group(self._first)

    def _group(self, first: tuple[Any, Any] | None) -> Iterator[Any]:
        while first is self._first:
            self._ahead = self._ahead or next(self._pairs, None)
            if not (first and self._ahead and (first[0] is self._ahead[0] or first[0] == self._ahead[0])):
                return
            item, self._ahead = self._ahead[1], None
            yield item


def _picks(
    pools: list[list[Any]], choices: Callable[[list[int]], Iterable[int]]
) -> Iterator[tuple[Any, ...]]:
    """One item from each pool, in every way. `choices` gives the places that may follow those taken."""

    def run(taken: list[int]) -> Iterator[tuple[Any, ...]]:
        if len(taken) == len(pools):
            yield tuple(pools[depth][at] for depth, at in enumerate(taken))
        else:
            for at in choices(taken):
                yield from run([*taken, at])

    return run([]) if all(pools) else iter(())


def _times(pools: list[list[Any]], n: int) -> list[list[Any]]:
    if n < 0:
        raise ValueError("the number of items cannot be negative")
    return [pool for _ in range(n) for pool in pools]


def product(*iterables: Iterable[Any], repeat: int = 1) -> Iterator[tuple[Any, ...]]:
    pools = _times([list(iterable) for iterable in iterables], repeat)
    return _picks(pools, lambda taken: range(len(pools[len(taken)])))


def permutations(iterable: Iterable[Any], r: int | None = None) -> Iterator[tuple[Any, ...]]:
    pool = list(iterable)
    pools = _times([pool], len(pool) if r is None else r)
    places = range(len(pool) if len(pools) <= len(pool) else 0)
    return _picks(pools, lambda taken: [at for at in places if at not in taken])


def combinations(iterable: Iterable[Any], r: int) -> Iterator[tuple[Any, ...]]:
    pool = list(iterable)
    return _picks(
        _times([pool], r), lambda taken: range(taken[-1] + 1 if taken else 0, len(pool) - r + len(taken) + 1)
    )


def combinations_with_replacement(iterable: Iterable[Any], r: int) -> Iterator[tuple[Any, ...]]:
    pool = list(iterable)
    return _picks(_times([pool], r), lambda taken: range(taken[-1] if taken else 0, len(pool)))
