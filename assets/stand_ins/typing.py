"""Stands in for `typing` in the browser. Annotations are gone by then, so few of these names do anything."""

TYPE_CHECKING = False


class _Form:
    """Can be subscripted, joined with `|` and inherited from, all to no effect."""

    def __getitem__(self, other):
        return self

    __or__ = __ror__ = __getitem__

    def __mro_entries__(self, bases):
        return ()


Any = ClassVar = Final = Generic = Literal = NoReturn = NotRequired = Protocol = _Form()
Required = Self = TypeAlias = TypeGuard = Any


class _Record(type):
    def __new__(cls, name, bases, namespace, total=True):
        return type.__new__(cls, name, bases, namespace)

    def __call__(cls, /, *items, **fields):
        return dict(*items, **fields)


class TypedDict(metaclass=_Record):
    pass


def TypeVar(name, *constraints, **options):
    return Any


def cast(kind, value):
    return value
