"""A dict of counts."""

from collections.abc import Callable, Iterator
from typing import Any


class Counter(dict):
    def __init__(self, iterable: Any = None, /, **counts: int) -> None:
        self.update(iterable, **counts)

    def __missing__(self, key: Any) -> int:
        return 0

    def __delitem__(self, key: Any) -> None:
        self.pop(key, None)

    def _count(self, sign: int, *sources: Any) -> None:
        for source in sources:
            if source is not None:
                for key, count in (
                    source.items() if isinstance(source, dict) else ((key, 1) for key in source)
                ):
                    self[key] = self.get(key, 0) + sign * count if key in self or sign < 0 else count

    def update(self, iterable: Any = None, /, **counts: int) -> None:
        self._count(1, iterable, counts)

    def subtract(self, iterable: Any = None, /, **counts: int) -> None:
        self._count(-1, iterable, counts)

    def total(self) -> int:
        return sum(self.values())

    def most_common(self, n: int | None = None) -> list[tuple[Any, int]]:
        ranked = sorted(self.items(), key=lambda pair: pair[1], reverse=True)
        return ranked if n is None else ranked[: max(n, 0)]

    def elements(self) -> Iterator[Any]:
        return (key for key, count in self.items() for _ in range(count))

    def copy(self) -> "Counter":
        return type(self)(self)

    @classmethod
    def fromkeys(cls, iterable: Any, v: Any = None) -> None:
        raise NotImplementedError("Counter.fromkeys() is undefined. Use Counter(iterable) instead.")

    def _merged(self, other: Any, merge: Callable[[int, int], int]) -> Any:
        if not isinstance(other, Counter):
            return NotImplemented
        return Counter()._merge({key: merge(self[key], other[key]) for key in [*self, *other]}, max)

    def _merge(self, other: Any, merge: Callable[[int, int], int]) -> "Counter":
        for key in {**self, **other}:
            self[key] = merge(self[key], other.get(key, 0))
            if self[key] <= 0:
                del self[key]
        return self

    def __add__(self, other: Any) -> Any:
        return self._merged(other, lambda own, theirs: own + theirs)

    def __sub__(self, other: Any) -> Any:
        return self._merged(other, lambda own, theirs: own - theirs)

    def __or__(self, other: Any) -> Any:
        return self._merged(other, max)

    def __and__(self, other: Any) -> Any:
        return self._merged(other, min)

    def __iadd__(self, other: Any) -> "Counter":
        return self._merge(other, lambda own, theirs: own + theirs)

    def __isub__(self, other: Any) -> "Counter":
        return self._merge(other, lambda own, theirs: own - theirs)

    def __ior__(self, other: Any) -> "Counter":
        return self._merge(other, max)

    def __iand__(self, other: Any) -> "Counter":
        return self._merge(other, min)

    def __pos__(self) -> "Counter":
        return self + Counter()

    def __neg__(self) -> "Counter":
        return Counter() - self

    def __eq__(self, other: Any) -> Any:
        return self <= other <= self if isinstance(other, Counter) else NotImplemented

    def __ne__(self, other: Any) -> Any:
        return not self == other if isinstance(other, Counter) else NotImplemented

    def __le__(self, other: Any) -> Any:
        if not isinstance(other, Counter):
            return NotImplemented
        return all(self[key] <= other[key] for key in [*self, *other])

    def __lt__(self, other: Any) -> Any:
        return self <= other and self != other

    def __ge__(self, other: Any) -> Any:
        return other <= self if isinstance(other, Counter) else NotImplemented

    def __gt__(self, other: Any) -> Any:
        return self >= other and self != other

    def __repr__(self) -> str:
        return f"{type(self).__name__}({dict(self.most_common()) if self else ''})"
