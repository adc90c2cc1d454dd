"""Nodes to models, led by the models' annotations. It never stops at a problem."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, get_origin

from pydantic import ValidationError

from funfair.campaign.meanings import meaning
from funfair.campaign.parsing import keys as key_names
from funfair.campaign.parsing.report import Report
from funfair.campaign.parsing.scalars import UNREAD, Scalars
from funfair.campaign.schema import Checked, Finding, Keys, Model, OrName, Shape
from funfair.campaign.short_forms import ShortForm
from funfair.reading.problems import quoted
from funfair.reading.yaml import typos
from funfair.reading.yaml.nodes import Entries, Items, Node, Scalar, is_empty


class Reader:
    def __init__(self, folder: Path, report: Report) -> None:
        self.folder = folder
        self.report = report
        self.scalars = Scalars(folder, report)
        self.models: list[tuple[Keys, Model]] = []

    def value(self, shape: Shape, node: Node, keys: Keys) -> Any:
        with self.report.about(keys):
            value = self.shaped(shape, node, keys)
        if value is not UNREAD and (checked := shape.mark(Checked)):
            self.report.check(keys, checked.findings(value))
        return value

    def shaped(self, shape: Shape, node: Node, keys: Keys) -> Any:
        if short := shape.mark(ShortForm):
            node = short.spell_out(node)
        if shape.model:
            return self.model(shape.model, node, keys)
        if (named := shape.mark(OrName)) and isinstance(node, Scalar) and not re.search("[:：%]", node.text):
            return self.scalars.read(named.shape, node)
        if get_origin(shape.base) is dict:
            return self.mapping(shape, node, keys)
        if get_origin(shape.base) is tuple:
            return self.items(shape, node, keys)
        if isinstance(node, Scalar):
            return self.scalars.read(shape, node)
        return self.misshapen(node, keys, "one value", "If it is text, put it in quotes.")

    def model(self, model: type[Model], node: Node, keys: Keys, given: Mapping[str, object] = {}) -> Model:
        model = model.extended()
        node = key_names.spelt_out(model, node)
        if not isinstance(node, Entries):
            fix = key_names.how_to_write(model, node)
            if isinstance(node, Items) and model.bare_list:
                *first, last = model.bare_list
                wanted = f"{len(model.bare_list)}: {', '.join(first)} and {last}"
                self.report.say(
                    node.at, f"{_named(keys)} has {_counted(len(node.items))}, but needs {wanted}.", fix
                )
            else:
                self.misshapen(node, keys, "keys with values", fix)
            return _partial(model, dict.fromkeys(model.model_fields, UNREAD))
        if types := model.types(self.folder):
            if chosen := key_names.chosen_type(model, types, node, self.report):
                model, given = chosen, {"type": next(name for name in types if types[name] is chosen)}
            else:
                # Only the keys that every type takes can be judged.
                common = [entry for entry in node.entries if entry[0].text in model.model_fields]
                node, given = Entries(node.at, common), {"type": UNREAD}
        values = dict(given)
        for name, key, value in key_names.matched(model, node, self.report):
            self.report.place((*keys, name), key, value)
            shape = Shape.of(model.model_fields[name])
            if is_empty(value) or (types and name == "type"):
                continue
            if key.text != name and isinstance(value, Scalar):
                values[name] = UNREAD
            else:
                values[name] = self.value(shape, value, (*keys, name))
        for name, field in model.model_fields.items():
            if field.is_required() and name not in values:
                values[name] = UNREAD
                cause = f'"{name}" is missing{_from(keys)}.'
                fix = f"Add it: {about}" if (about := meaning(model, name)) else "Add it."
                self.report.found(keys, Finding((name,), cause, fix, on_key=True))
        instance = self.construct(model, values, node)
        self.models.append((keys, instance))
        return instance

    def construct(self, model: type[Model], values: dict[str, Any], node: Node) -> Model:
        if not any(value is UNREAD for value in values.values()):
            try:
                return model(**values)
            except ValidationError as failure:
                for error in failure.errors():
                    self.report.say(node.at, f"{'.'.join(map(str, error['loc']))}: {error['msg']}.")
        return _partial(model, values)

    def mapping(self, shape: Shape, node: Node, keys: Keys) -> Any:
        if not isinstance(node, Entries):
            return self.misshapen(node, keys, "keys with values", 'Write "key: value" lines, with no dashes.')
        if not self.fits(shape, len(node.entries), keys):
            return UNREAD
        key_shape, value_shape = shape.parts
        found, lines = {}, dict[object, int]()
        for key, value in node.entries:
            with self.report.about((*keys, key.text)):
                name = self.scalars.read(key_shape, key)
            if name in lines:
                key_names.repeated(key, lines[name], self.report)
                continue
            inner = (*keys, key.text if name is UNREAD else name)
            self.report.place(inner, key, value)
            read = self.value(value_shape, value, inner)
            if name is not UNREAD:
                lines[name] = key.at.line
                if read is not UNREAD and read != "":
                    found[name] = read
        return found

    def items(self, shape: Shape, node: Node, keys: Keys) -> Any:
        if not isinstance(node, Items):
            return self.misshapen(node, keys, "a list", 'Start each item with "- ", or write [a, b].')
        fits = self.fits(shape, len(node.items), keys)
        if not fits and len(node.items) > (shape.limit("max_length") or 0):
            return UNREAD
        found = []
        for index, item in enumerate(node.items):
            self.report.place((*keys, index), item, item)
            if is_empty(item):
                empty = Finding((index,), "This item is empty.", "Fill it in, or remove its dash.")
                self.report.found(keys, empty)
                item = Node(item.at)
            found.append(self.value(shape.parts[0], item, (*keys, index)))
        return tuple(found) if fits and not any(item is UNREAD for item in found) else UNREAD

    def fits(self, shape: Shape, count: int, keys: Keys) -> bool:
        least, most = shape.limit("min_length"), shape.limit("max_length")
        if least is not None and count < least:
            needed = f"It needs {'exactly' if least == most else 'at least'} {least}."
        elif most is not None and count > most:
            needed = f"It needs exactly {most}." if least == most else f"The limit is {most}."
        else:
            return True
        self.report.found(keys, Finding((), f"{_named(keys)} has {_counted(count)}.", needed, on_key=True))
        return False

    def misshapen(self, node: Node, keys: Keys, wanted: str, suggestion: str) -> Any:
        if isinstance(node, Scalar) and (colon := re.match(r"[\w-]+ *([:：])", node.text)):
            cause = typos.CHINESE_COLON if colon[1] == "：" else "This colon has no space after it."
            self.report.say(node.at, cause, typos.PLAIN_COLON)
        elif found := {Scalar: "text", Items: "a list", Entries: "keys"}.get(type(node)):
            self.report.say(node.at, f"{_named(keys)} takes {wanted}, but this reads as {found}.", suggestion)
        return UNREAD


def _named(keys: Keys) -> str:
    if not keys:
        return "A campaign"
    return f'An entry of "{keys[-2]}"' if isinstance(keys[-1], int) else quoted(keys[-1])


def _counted(count: int) -> str:
    return f"{count} item{'' if count == 1 else 's'}"


def _from(keys: Keys) -> str:
    return f" from {quoted(keys[-1])}" if keys and isinstance(keys[-1], str) else ""


def _partial(model: type[Model], values: dict[str, Any]) -> Model:
    """A model without its faulty values: asking for one raises `Unread`."""
    instance = model.model_construct(**values)
    for name, value in values.items():
        if value is UNREAD:
            del vars(instance)[name]
    return instance
