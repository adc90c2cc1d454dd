"""Caches, partial calls, and help with sorting."""

from collections import namedtuple
from collections.abc import Callable, Iterable
from typing import Any

_NOTHING = object()
_CacheInfo = namedtuple("CacheInfo", "hits misses maxsize currsize")


def reduce(function: Callable[[Any, Any], Any], iterable: Iterable[Any], total: Any = _NOTHING, /) -> Any:
    for item in iterable:
        total = item if total is _NOTHING else function(total, item)
    if total is _NOTHING:
        raise TypeError("reduce() of empty iterable with no initial value")
    return total


class partial:
    def __init__(self, func: Callable[..., Any], /, *args: Any, **keywords: Any) -> None:
        if not callable(func):
            raise TypeError("the first argument must be callable")
        if type(func) is partial:
            func, args, keywords = func.func, func.args + args, {**func.keywords, **keywords}
        self.func, self.args, self.keywords = func, args, keywords

    def __call__(self, /, *args: Any, **keywords: Any) -> Any:
        return self.func(*self.args, *args, **{**self.keywords, **keywords})


def update_wrapper(wrapper: Any, wrapped: Any) -> Any:
    for name in ("__name__", "__qualname__"):
        if hasattr(wrapped, name):
            setattr(wrapper, name, getattr(wrapped, name))
    vars(wrapper).update(getattr(wrapped, "__dict__", {}))
    wrapper.__wrapped__ = wrapped
    return wrapper


def wraps(wrapped: Any) -> Callable[[Any], Any]:
    return lambda wrapper: update_wrapper(wrapper, wrapped)


def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
    if callable(maxsize):
        return _cached(maxsize, 128, typed)
    if not (maxsize is None or isinstance(maxsize, int)):
        raise TypeError("lru_cache() takes an integer, a function or None")
    return lambda function: _cached(function, maxsize and max(maxsize, 0), typed)


def cache(function: Callable[..., Any], /) -> Any:
    return _cached(function, None, False)


def _cached(function: Callable[..., Any], limit: int | None, typed: bool) -> Any:
    results = {}  # the one used longest ago comes first
    hits = misses = 0

    def call(*args: Any, **keywords: Any) -> Any:
        nonlocal hits, misses
        key = (args, tuple(keywords.items()))
        # CPython keeps a lone 1 apart from 1.0 and True, typed or not.
        if typed or (len(args) == 1 and not keywords and type(args[0]) in (int, str)):
            key += tuple(type(value) for value in [*args, *keywords.values()])
        result = _NOTHING if limit == 0 else results.get(key, _NOTHING)
        if result is _NOTHING:
            misses += 1
            result = function(*args, **keywords)
            if limit != 0:
                results[key] = result
            if limit and len(results) > limit:
                del results[next(iter(results))]
        else:
            hits += 1
            if limit:
                results[key] = results.pop(key)
        return result

    def clear() -> None:
        nonlocal hits, misses
        hits = misses = 0
        results.clear()

    call.cache_clear = clear
    call.cache_info = lambda: _CacheInfo(hits, misses, limit, len(results))
    return update_wrapper(call, function)


class cached_property:
    def __init__(self, func: Callable[[Any], Any]) -> None:
        self.func = func

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        if instance is None:
            return self
        known = vars(instance)
        if self.name not in known:
            known[self.name] = self.func(instance)
        return known[self.name]


def cmp_to_key(mycmp: Callable[[Any, Any], Any]) -> type:
    class Key:
        def __init__(self, obj: Any) -> None:
            self.obj = obj

        def __lt__(self, other: "Key") -> bool:
            return mycmp(self.obj, other.obj) < 0

        def __le__(self, other: "Key") -> bool:
            return mycmp(self.obj, other.obj) <= 0

        def __gt__(self, other: "Key") -> bool:
            return mycmp(self.obj, other.obj) > 0

        def __ge__(self, other: "Key") -> bool:
            return mycmp(self.obj, other.obj) >= 0

        def __eq__(self, other: "Key") -> bool:
            return mycmp(self.obj, other.obj) == 0

    return Key


def total_ordering(cls: type) -> type:
    # What each comparison says of a smaller, an equal and a greater value.
    answers = {
        "__lt__": (True, False, False),
        "__le__": (True, True, False),
        "__gt__": (False, False, True),
        "__ge__": (False, True, True),
    }
    given = [name for name in answers if any(name in vars(base) for base in cls.__mro__[:-1])]
    if not given:
        raise ValueError("must define at least one ordering operation: < > <= >=")
    known = answers[given[0]]

    def derived(wanted: tuple[bool, bool, bool]) -> Callable[[Any, Any], Any]:
        def compare(self: Any, other: Any) -> Any:
            answer = getattr(self, given[0])(other)
            if answer is NotImplemented:
                return answer
            side = 0 if bool(answer) == known[0] else 2
            return wanted[1 if known[side] == known[1] and self == other else side]

        return compare

    for name, wanted in answers.items():
        if name not in given:
            setattr(cls, name, derived(wanted))
    return cls
