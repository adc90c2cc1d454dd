"""Built-in types are known by name here, because to mention one would link all of it."""

from collections.abc import Callable
from typing import Any

_CONTAINERS = ("dict", "list", "set", "bytearray", "tuple", "frozenset")
_SHARED = (
    *("NoneType", "NotImplementedType", "ellipsis", "bool", "int", "float", "complex", "str", "bytes"),
    *("range", "slice", "type", "function", "builtin_function_or_method", "property"),
)


def copy(x: Any) -> Any:
    if hasattr(type(x), "__copy__"):
        return x.__copy__()
    if type(x).__name__ in ("tuple", "frozenset", "method"):
        return x
    return _rebuilt(x, lambda part: part, {})


def deepcopy(x: Any, memo: dict[int, Any] | None = None) -> Any:
    if type(x).__name__ in _SHARED:
        return x
    memo = {} if memo is None else memo
    if id(x) not in memo:
        if hasattr(type(x), "__deepcopy__"):
            memo[id(x)] = x.__deepcopy__(memo)
        else:
            memo[id(x)] = _rebuilt(x, lambda part: deepcopy(part, memo), memo)
    return memo[id(x)]


def _rebuilt(x: Any, copied: Callable[[Any], Any], memo: dict[int, Any]) -> Any:
    cls = type(x)
    base = next((each for each in cls.__mro__ if each.__name__ in _CONTAINERS + _SHARED), object)
    kind = base.__name__
    if kind in _SHARED:
        return x
    if cls.__name__ == "method":
        return getattr(copied(x.__self__), x.__name__)
    is_open = cls is base or hasattr(x, "__dict__") or hasattr(cls, "__slots__")
    if not is_open or cls.__name__ in ("module", "JSObject"):
        raise TypeError(f"cannot copy '{cls.__name__}' object")
    if kind in ("tuple", "frozenset"):
        items = [copied(item) for item in x]
        # One of the items may have led back here.
        if id(x) in memo:
            return memo[id(x)]
        if cls is tuple and all(item is x[at] for at, item in enumerate(items)):
            return x
        made = base.__new__(cls, items)
    else:
        made = cls.__new__(cls) if isinstance(x, BaseException) else base.__new__(cls)
    memo[id(x)] = made
    if cls is not base:
        for name, value in _attributes(x).items():
            object.__setattr__(made, name, copied(value))
    if kind == "dict":
        for key, value in x.items():
            made[copied(key)] = copied(value)
    elif kind == "set":
        made.update([copied(item) for item in x])
    elif kind in ("list", "bytearray"):
        made.extend([copied(item) for item in x])
    elif isinstance(x, BaseException):
        made.args = copied(x.args)
    return made


def _attributes(x: Any) -> dict[str, Any]:
    members = [pair for cls in type(x).__mro__ if "__slots__" in vars(cls) for pair in vars(cls).items()]
    slots = [name for name, member in members if type(member).__name__ == "member_descriptor"]
    found = {name: getattr(x, name) for name in slots if hasattr(x, name)}
    return {**getattr(x, "__dict__", {}), **found}
