"""Changes to the text. Each gives the new text, or raises `JobError` with what to do instead."""

from typing import Any

from funfair.campaign.schema import Keys, Shape
from funfair.editor.text import Value, members
from funfair.editor.text.lines import spliced
from funfair.editor.text.places import Place, index_for, shortened
from funfair.editor.text.revising import GONE, Revising, as_list, as_mapping, with_value
from funfair.editor.text.typed import canonical, follow, in_full, inner
from funfair.editor.text.writing import Manner
from funfair.errors import JobError
from funfair.reading.problems import quoted


def put(text: str, path: Keys, value: Value) -> str:
    """Makes any parents that are missing."""
    file = Revising(text)
    path, shape, old = follow(file.old, path)
    new = in_full(shape, value)
    if old == new:
        return text
    if old and new and not isinstance(old, str) and type(old) is type(new):
        return _put_parts(text, path, old, new)
    if not path:
        raise JobError(GONE)
    parent, key = follow(file.old, path[:-1])[2], path[-1]

    def way(text: str, place: Place, manner: Manner) -> str | None:
        if found := place.into(key):
            short = shortened(shape, value)
            return spliced(text, members.replacement(text, found.member, short, manner))
        entry = (key if isinstance(key, str) else None, shortened(shape, value))
        added = (None, str(key)) if place.is_short else entry
        return members.add(text, place.member.value, index_for(place, key), [added], manner)

    retyped = key == "type" and isinstance(parent, dict) and bool(parent)
    return file.change(path[:-1], with_value(parent, (key,), new), way, retyped)


def _put_parts(text: str, path: Keys, old: Value, new: Value) -> str:
    """Part by part, so that those which stay keep their comments."""
    before, after = _entries(old), _entries(new)
    for key, part in after.items():
        if key in before and part != before[key]:
            text = put(text, (*path, key), part)
    if added := [key for key in after if key not in before]:
        text = _extend(text, path, added, new)
    for key in reversed(before):
        if key not in after:
            text = remove(text, (*path, key))
    return text


def _extend(text: str, path: Keys, keys: list[str | int], whole: Value) -> str:
    file = Revising(text)
    _, shape, new = follow(file.old, path)
    added: list[tuple[str | None, Value]] = []
    for key in keys:
        part = _entries(whole)[key]
        new = with_value(new, (key,), part)
        added.append((key if isinstance(key, str) else None, shortened(inner(shape, whole, key), part)))

    def way(text: str, place: Place, manner: Manner) -> str:
        return members.add(text, place.member.value, len(place.keys), added, manner)

    return file.change(path, new or "", way)


def remove(text: str, path: Keys) -> str:
    """What is not there is left alone."""
    file = Revising(text)
    path, _, old = follow(file.old, path)
    if old is None or not path:
        return text
    parent, key = follow(file.old, path[:-1])[2], path[-1]
    new = _like(parent, {name: each for name, each in _entries(parent).items() if name != key})

    def way(text: str, place: Place, manner: Manner) -> str | None:
        return members.drop(text, place.member, place.keys.index(key)) if key in place.keys else None

    return file.change(path[:-1], new, way, retyped=key == "type")


def insert(text: str, path: Keys, value: Value) -> str:
    """Into a list, so that it then has this path. Makes the list if it is missing."""
    file = Revising(text)
    owner, shape, old = follow(file.old, path[:-1])
    items = as_list(old)
    if not (path and isinstance(index := path[-1], int) and 0 <= index <= len(items)):
        raise JobError(GONE)
    items.insert(index, value)
    added = [(None, shortened(inner(shape, items, index), value))]
    return file.change(
        owner, items, lambda text, place, manner: members.add(text, place.member.value, index, added, manner)
    )


def move(text: str, path: Keys, index: int) -> str:
    """An item of a list or an entry of a mapping, with its comments, so that it then has this index."""
    file, path, _, parent = _holder_of(text, path)
    entries = _entries(parent)
    keys, order = list(entries), list(range(len(entries)))
    order.insert(max(0, index), order.pop(keys.index(path[-1])))
    if order == sorted(order):
        return text
    new = _like(parent, {keys[each]: entries[keys[each]] for each in order})

    def way(text: str, place: Place, manner: Manner) -> str | None:
        # Not where a key is given twice, or comes from "<<".
        return members.reorder(text, place.member.value, order) if place.keys == keys else None

    return file.change(path[:-1], new, way)


def duplicate(text: str, path: Keys, key: str | None = None) -> str:
    """The copy follows the original. A mapping's entry needs a new `key`."""
    file, path, shape, parent = _holder_of(text, path)
    original = _entries(parent)[path[-1]]
    if isinstance(parent, list):
        index = int(path[-1])
        new: Value = [*parent[:index], original, *parent[index:]]
    else:
        key = _free_key(shape, parent, key or "")
        new = {**as_mapping(parent), key: original}

    def way(text: str, place: Place, manner: Manner) -> str:
        piece = place.member.value
        if path[-1] not in place.keys:
            return members.add(text, piece, len(piece.members), [(key, original)], manner)
        return members.copy(text, piece, place.keys.index(path[-1]), key)

    return file.change(path[:-1], new, way)


def rename(text: str, path: Keys, key: str) -> str:
    """A mapping's key, in its place."""
    file, path, shape, parent = _holder_of(text, path)
    if canonical(shape, key) == path[-1]:
        return text
    key = _free_key(shape, parent, key)
    new = {key if name == path[-1] else name: each for name, each in as_mapping(parent).items()}

    def way(text: str, place: Place, manner: Manner) -> str | None:
        if not (found := place.into(path[-1])):
            return None
        name = found.member.key or found.member.value
        return spliced(text, [members.key_replacement(text, name, found.member.in_brackets, key)])

    return file.change(path[:-1], new, way)


def _holder_of(text: str, path: Keys) -> "tuple[Revising, Keys, Shape | None, Value | None]":
    """The file, the path in canonical keys, and the shape and value of the list or mapping that it is in."""
    file = Revising(text)
    path, _, found = follow(file.old, path)
    if found is None or not path:
        raise JobError(GONE)
    return file, path, *follow(file.old, path[:-1])[1:]


def _entries(value: "Value | None") -> dict[Any, Value]:
    """Of a mapping, or of a list by index."""
    return value if isinstance(value, dict) else dict(enumerate(as_list(value)))


def _like(old: "Value | None", entries: dict[Any, Value]) -> Value:
    return entries if isinstance(old, dict) else list(entries.values())


def _free_key(shape: Shape | None, mapping: "Value | None", typed: str) -> str:
    key = canonical(shape, typed)
    if not key:
        raise JobError("This needs a name. Type one.")
    if key in as_mapping(mapping):
        raise JobError(f"There is already one called {quoted(key)}. Choose another name.")
    return key
