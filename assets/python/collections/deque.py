"""A queue with two ends, on a list."""

from collections.abc import Iterable, Iterator
from typing import Any


class deque:
    __is_sequence__ = True  # for `match`

    def __init__(self, iterable: Iterable[Any] = (), maxlen: int | None = None) -> None:
        if not (maxlen is None or isinstance(maxlen, int)):
            raise TypeError("an integer is required")
        if maxlen is not None and maxlen < 0:
            raise ValueError("maxlen must be non-negative")
        self._items, self._limit, self._changes = [], maxlen, 0
        self.extend(iterable)

    @property
    def maxlen(self) -> int | None:
        return self._limit

    def _changing(self) -> list[Any]:
        self._changes += 1
        return self._items

    def append(self, item: Any, /) -> None:
        self._changing().append(item)
        if self._limit is not None and len(self._items) > self._limit:
            self._items.pop(0)

    def appendleft(self, item: Any, /) -> None:
        self._changing().insert(0, item)
        if self._limit is not None and len(self._items) > self._limit:
            self._items.pop()

    def extend(self, items: Iterable[Any], /) -> None:
        for item in list(items) if items is self else items:
            self.append(item)

    def extendleft(self, items: Iterable[Any], /) -> None:
        for item in list(items) if items is self else items:
            self.appendleft(item)

    def insert(self, at: int, item: Any, /) -> None:
        if len(self._items) == self._limit:
            raise IndexError("deque already at its maximum size")
        self._changing().insert(at, item)

    def pop(self) -> Any:
        return self._changing().pop()

    def popleft(self) -> Any:
        return self._changing().pop(0)

    def remove(self, item: Any, /) -> None:
        del self[self.index(item)]

    def clear(self) -> None:
        self._changing().clear()

    def reverse(self) -> None:
        self._changing().reverse()

    def rotate(self, n: int = 1, /) -> None:
        items = self._changing()
        cut = -n % (len(items) or 1)
        self._items = items[cut:] + items[:cut]

    def count(self, item: Any, /) -> int:
        return self._items.count(item)

    def index(self, item: Any, /, *bounds: int) -> int:
        return self._items.index(item, *bounds)

    def copy(self) -> "deque":
        return type(self)(self._items, self._limit)

    __copy__ = copy

    def _place(self, at: int) -> int:
        if not isinstance(at, int):
            raise TypeError(f"sequence index must be integer, not '{type(at).__name__}'")
        return at

    def __getitem__(self, at: int) -> Any:
        return self._items[self._place(at)]

    def __setitem__(self, at: int, item: Any) -> None:
        self._items[self._place(at)] = item

    def __delitem__(self, at: int) -> None:
        del self._changing()[self._place(at)]

    def __len__(self) -> int:
        return len(self._items)

    def __contains__(self, item: Any) -> bool:
        return item in self._items

    def _each(self, items: list[Any], changes: int) -> Iterator[Any]:
        for item in items:
            if changes != self._changes:
                break
            yield item
        if changes != self._changes:
            raise RuntimeError("deque mutated during iteration")

    def __iter__(self) -> Iterator[Any]:
        return self._each(self._items, self._changes)

    def __reversed__(self) -> Iterator[Any]:
        return self._each(self._items[::-1], self._changes)

    def __eq__(self, other: Any) -> Any:
        return self._items == other._items if isinstance(other, deque) else NotImplemented

    def __lt__(self, other: Any) -> Any:
        return self._items < other._items if isinstance(other, deque) else NotImplemented

    def __le__(self, other: Any) -> Any:
        return self._items <= other._items if isinstance(other, deque) else NotImplemented

    def __add__(self, other: Any) -> Any:
        return (
            type(self)(self._items + other._items, self._limit)
            if isinstance(other, deque)
            else NotImplemented
        )

    def __iadd__(self, items: Iterable[Any]) -> "deque":
        self.extend(items)
        return self

    def __mul__(self, times: int) -> "deque":
        return type(self)(self._items * times, self._limit)

    __rmul__ = __mul__

    def __imul__(self, times: int) -> "deque":
        self._changes += 1
        self._items = (self * times)._items
        return self

    def __repr__(self) -> str:
        limit = "" if self._limit is None else f", maxlen={self._limit}"
        return f"{type(self).__name__}({self._items!r}{limit})"
