"""A class statement can't name a metaclass here, but it takes that of its base."""

from collections.abc import Iterator
from typing import Any


class auto:
    pass


class _EnumType(type):
    def __new__(meta, name: str, bases: tuple[type, ...], body: dict[str, Any]) -> type:
        if any(getattr(base, "__members__", None) for base in bases):
            raise TypeError(f"<enum '{name}'> cannot extend an enumeration that has members")
        given = {key: value for key, value in body.items() if _is_member(key, value)}
        rest = {key: value for key, value in body.items() if key not in given}
        cls = type.__new__(meta, name, bases, {**rest, "__members__": {}, "_distinct_": []})
        # In `class Suit(str, Enum)`, str comes first, yet a member is still shown as a member.
        data = next((base for base in cls.__mro__ if base in (int, str, float, tuple)), object)
        for method in ("__repr__", "__str__", "__format__"):
            owner = next(base for base in cls.__mro__ if method in vars(base) and base is not data)
            type.__setattr__(cls, method, vars(owner)[method])
        values, automatic = [], {}
        for key, value in given.items():
            if isinstance(value, auto):
                if value not in automatic:
                    automatic[value] = cls._generate_next_value_(key, 1, len(cls), values[:])
                value = automatic[value]
            values.append(value)
            _add_member(cls, data, key, value)
        return cls

    def __call__(cls, value: Any, names: Any = None, *, start: int = 1) -> Any:
        if names is not None:
            names = names.replace(",", " ").split() if isinstance(names, str) else names
            if not isinstance(names, dict) and all(isinstance(name, str) for name in names):
                pairs, values = names, []
                for name in pairs:
                    values.append(cls._generate_next_value_(name, start, len(values), values[:]))
                names = zip(pairs, values, strict=True)
            return _EnumType(value, (cls,), dict(names))
        for member in cls._distinct_:
            if member is value or member._value_ == value:
                return member
        member = cls._missing_(value)
        if member is None:
            raise ValueError(f"{value!r} is not a valid {cls.__name__}")
        if not isinstance(member, cls):
            raise TypeError(f"{cls.__name__}._missing_ returned {member!r}, not None or a member")
        return member

    def __getitem__(cls, name: str) -> Any:
        return cls.__members__[name]

    def __iter__(cls) -> Iterator[Any]:
        return iter(cls._distinct_)

    def __reversed__(cls) -> Iterator[Any]:
        return iter(cls._distinct_[::-1])

    def __len__(cls) -> int:
        return len(cls._distinct_)

    def __bool__(cls) -> bool:
        return True

    def __contains__(cls, value: Any) -> bool:
        return any(member is value or member._value_ == value for member in cls._distinct_)

    def __setattr__(cls, name: str, value: Any) -> None:
        if name in cls.__members__:
            raise AttributeError(f"cannot reassign member {name!r}")
        type.__setattr__(cls, name, value)

    def __delattr__(cls, name: str) -> None:
        if name in cls.__members__:
            raise AttributeError(f"cannot delete member {name!r}")
        type.__delattr__(cls, name)

    def __repr__(cls) -> str:
        return f"<enum '{cls.__name__}'>"


def _is_member(name: str, value: Any) -> bool:
    is_special = name[0] == "_" and (name[-1] == "_" or "__" in name)
    return not (is_special or hasattr(value, "__get__"))


def _add_member(cls: Any, data: type, name: str, value: Any) -> None:
    arguments = value if isinstance(value, tuple) and data is not tuple else (value,)
    if any("__new__" in vars(base) for base in cls.__mro__ if isinstance(base, _EnumType)):
        member = cls.__new__(cls, *arguments)
    else:
        member = object.__new__(cls) if data is object else data.__new__(cls, *arguments)
    if not hasattr(member, "_value_"):
        member._value_ = value if data is object else data(*arguments)
    member._name_ = name
    if cls.__init__ is not data.__init__:
        member.__init__(*arguments)
    same = [other for other in cls._distinct_ if other._value_ == member._value_]
    if not same:
        cls._distinct_.append(member)
    cls.__members__[name] = same[0] if same else member
    if name not in ("name", "value"):
        type.__setattr__(cls, name, cls.__members__[name])


class _Attribute:
    """A member's `name` or `value`. On the class, it is the member that is so called."""

    def __init__(self, key: str) -> None:
        self.key = key

    def __get__(self, member: Any, cls: Any) -> Any:
        if member is not None:
            return getattr(member, f"_{self.key}_")
        if self.key not in cls.__members__:
            raise AttributeError(f"{cls!r} has no attribute {self.key!r}")
        return cls.__members__[self.key]

    def __set__(self, member: Any, value: Any) -> None:
        raise AttributeError(f"cannot set a member's {self.key}")


class _Member:
    name = _Attribute("name")
    value = _Attribute("value")

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[Any]) -> Any:
        return max(last_values) + 1 if last_values else start

    @classmethod
    def _missing_(cls, value: Any) -> Any:
        return None

    def __repr__(self) -> str:
        return f"<{type(self).__name__}.{self._name_}: {self._value_!r}>"

    def __str__(self) -> str:
        return f"{type(self).__name__}.{self._name_}"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __copy__(self) -> "_Member":
        return self

    def __deepcopy__(self, memo: Any) -> "_Member":
        return self


Enum = _EnumType("Enum", (_Member,), {})


class IntEnum(int, Enum):
    def __str__(self) -> str:
        return str(self._value_)

    def __format__(self, spec: str) -> str:
        return format(self._value_, spec)


class StrEnum(str, Enum):
    def __new__(cls, value: str) -> "StrEnum":
        if not isinstance(value, str):
            raise TypeError(f"{value!r} is not a string")
        return str.__new__(cls, value)

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[Any]) -> str:
        return name.lower()

    def __str__(self) -> str:
        return self._value_


def unique(enumeration: Any) -> Any:
    for name, member in enumeration.__members__.items():
        if name != member._name_:
            raise ValueError(f"duplicate values found in {enumeration!r}: {name} -> {member._name_}")
    return enumeration
