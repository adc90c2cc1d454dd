"""Stands in for `collections.abc` in the browser, for type aliases. `isinstance` does not work with these."""

from typing import Any

Awaitable = Callable = Collection = Container = Coroutine = Generator = Iterable = Iterator = Any
Mapping = MutableMapping = Sequence = Any
