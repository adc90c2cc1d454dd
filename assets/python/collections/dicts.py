"""A dict that fills its gaps, and one whose order counts."""

from typing import Any


class defaultdict(dict):
    def __init__(self, default_factory: Any = None, /, *args: Any, **keywords: Any) -> None:
        if not (default_factory is None or callable(default_factory)):
            raise TypeError("first argument must be callable or None")
        self.default_factory = default_factory
        self.update(*args, **keywords)

    def __missing__(self, key: Any) -> Any:
        if self.default_factory is None:
            raise KeyError(key)
        value = self[key] = self.default_factory()
        return value

    def copy(self) -> "defaultdict":
        return type(self)(self.default_factory, self)

    def __or__(self, other: Any) -> Any:
        return (
            type(self)(self.default_factory, {**self, **other}) if isinstance(other, dict) else NotImplemented
        )

    def __ror__(self, other: Any) -> Any:
        return (
            type(self)(self.default_factory, {**other, **self}) if isinstance(other, dict) else NotImplemented
        )

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.default_factory!r}, {dict(self)!r})"


class OrderedDict(dict):
    def move_to_end(self, key: Any, last: bool = True) -> None:
        self[key] = self.pop(key)
        for other in [] if last else list(self)[:-1]:
            self[other] = self.pop(other)

    def popitem(self, last: bool = True) -> tuple[Any, Any]:
        if not self:
            raise KeyError("dictionary is empty")
        key = list(self)[-1] if last else next(iter(self))
        return key, self.pop(key)

    def copy(self) -> "OrderedDict":
        return type(self)(self)

    def __eq__(self, other: Any) -> Any:
        if isinstance(other, OrderedDict):
            return list(self.items()) == list(other.items())
        return dict.__eq__(self, other)

    def __ne__(self, other: Any) -> bool:
        return not self == other

    def __or__(self, other: Any) -> Any:
        return type(self)({**self, **other}) if isinstance(other, dict) else NotImplemented

    def __ror__(self, other: Any) -> Any:
        return type(self)({**other, **self}) if isinstance(other, dict) else NotImplemented

    def __repr__(self) -> str:
        return f"{type(self).__name__}({dict(self) if self else ''})"
