"""What the file says, as it was typed, with short forms spelt out. Faulty values are kept."""

import json
from contextlib import suppress
from functools import lru_cache
from typing import get_origin

from funfair.campaign.model import Campaign
from funfair.campaign.parsing.keys import spelt_out
from funfair.campaign.schema import Keys, Model, Shape
from funfair.campaign.short_forms import ShortForm
from funfair.editor import known_types
from funfair.editor.text import Value
from funfair.editor.text.sections import layout
from funfair.reading import numbers, words
from funfair.reading.problems import Mistake, Span
from funfair.reading.yaml.nodes import Entries, Items, Node, Scalar

TOP = Shape.of(Campaign)


def values(text: str) -> dict[str, Value] | None:
    """None if it is not YAML that can be edited."""
    found = json.loads(_values(text, *known_types.current().models.values()))
    return found if isinstance(found, dict) else None


@lru_cache(maxsize=8)
def _values(text: str, *types: type[Model]) -> str:
    """What is remembered holds only for these types. As JSON, so that each caller gets its own copy."""
    found = layout(text)
    return json.dumps(None if isinstance(found, str) else read(TOP, found.root), ensure_ascii=False)


def read(shape: Shape | None, node: Node) -> Value:
    if shape and (short := shape.mark(ShortForm)):
        node = short.spell_out(node)
    if shape and (model := shape.model):
        node = spelt_out(model, node)
    if isinstance(node, Items):
        item_shape = inner(shape, [], 0)
        return [read(item_shape, item) for item in node.items]
    if not isinstance(node, Entries):
        return node.text if isinstance(node, Scalar) else ""
    named = {key.text: read(None, value) for key, value in node.entries if key.text == "type"}
    found: dict[str, Value] = {}
    for key, value in node.entries:
        # Of a key that is given twice, the first counts.
        found.setdefault(canonical(shape, key.text), read(inner(shape, named, key.text), value))
    return found


def in_full(shape: Shape | None, value: Value) -> Value:
    """What a value would read as, once written."""
    return read(shape, _node(value))


def _node(value: Value) -> Node:
    if isinstance(value, str):
        return Scalar(Span(), value, is_quoted=True)
    if isinstance(value, list):
        return Items(Span(), [_node(each) for each in value])
    return Entries(Span(), [(Scalar(Span(), key), _node(each)) for key, each in value.items()])


def inner(shape: Shape | None, value: "Value | None", key: str | int) -> Shape | None:
    """The shape under a key of this value, if the model knows it."""
    if shape and (model := shape.model):
        named = value.get("type") if isinstance(value, dict) else ""
        return _fields(known_types.of(model).get(words.plain(str(named)).lower(), model)).get(str(key))
    return shape.parts[-1] if shape and get_origin(shape.base) in (dict, tuple) else None


@lru_cache(maxsize=256)
def _fields(model: type[Model]) -> dict[str, Shape]:
    return {key: Shape.of(field) for key, field in model.model_fields.items()}


def key_shape(shape: Shape | None) -> Shape | None:
    return shape.parts[0] if shape and get_origin(shape.base) is dict else None


def canonical(shape: Shape | None, key: str) -> str:
    """A key of this mapping, however it was typed: "03" and "３" are both "3"."""
    keys = key_shape(shape)
    if keys and keys.base is int:
        with suppress(Mistake):
            return str(numbers.whole(key))
    return words.name(key) if keys else key


def child(value: "Value | None", key: str | int) -> "Value | None":
    if isinstance(value, list):
        return value[key] if isinstance(key, int) and 0 <= key < len(value) else None
    return value.get(key) if isinstance(value, dict) and isinstance(key, str) else None


def follow(top: Value, path: Keys) -> "tuple[Keys, Shape | None, Value | None]":
    """A path in canonical keys, with the shape and the value at its end."""
    keys: Keys = ()
    shape: Shape | None = TOP
    value: Value | None = top
    for typed in path:
        key = canonical(shape, typed) if isinstance(typed, str) else typed
        keys, shape, value = (*keys, key), inner(shape, value, key), child(value, key)
    return keys, shape, value
