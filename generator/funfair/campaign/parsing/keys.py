"""Which of a model's keys each typed key stands for."""

import re
from collections.abc import Iterator, Mapping

from funfair.campaign.parsing.report import Report
from funfair.campaign.schema import Model, Shape, Types
from funfair.reading import words
from funfair.reading.problems import closest, quoted, suggest
from funfair.reading.yaml import typos
from funfair.reading.yaml.nodes import Entries, Items, Node, Scalar, is_empty

# What people call a key when they don't remember its name.
OTHER_WORDS = {
    "title": ("heading", "name", "label"),
    "name": ("title", "label", "id"),
    "text": ("body", "label"),
    "description": ("instructions", "body"),
    "picture": ("image",),
    "img": ("image",),
    "url": ("link",),
    "color": ("primary",),
    "colour": ("primary",),
    "lang": ("language",),
    "cols": ("columns",),
    "odds": ("draw",),
    "price": ("cost",),
    "daily": ("per_day",),
}
SECRET_KEY = re.compile("secret|password|smtp", re.IGNORECASE)


def spelt_out(model: type[Model], node: Node) -> Node:
    """A model's short form, as the keys that it stands for."""
    if is_empty(node):
        return Entries(node.at)
    if isinstance(node, Scalar) and model.bare_text:
        mistyped_key = re.match(r"(\w+) *[:：]", node.text)
        if node.is_quoted or not mistyped_key or mistyped_key[1] not in model.model_fields:
            return Entries(node.at, [(Scalar(node.at, model.bare_key(node.text) or model.bare_text), node)])
    if isinstance(node, Items) and model.bare_list and len(node.items) == len(model.bare_list):
        pairs = zip(model.bare_list, node.items, strict=True)
        return Entries(node.at, [(Scalar(item.at, name), item) for name, item in pairs])
    return node


def how_to_write(model: type[Model], node: Node) -> str:
    first = node.items[0] if isinstance(node, Items) and node.items else node
    if isinstance(first, Scalar) and model.bare_list and "，" in first.text:
        return f"{typos.CHINESE_COMMA} {typos.PLAIN_COMMA}"
    if model.bare_list:
        return f"Write [{', '.join(model.bare_list)}]."
    return f'Write "key: value" lines with no dashes. The keys are: {", ".join(model.model_fields)}.'


def chosen_type(model: type[Model], types: Types, node: Entries, report: Report) -> type[Model] | None:
    """The model that the `type` key asks for."""
    given = {key.text: value for key, value in node.entries}
    typed = given.get(closest("type", given) or "type")
    if isinstance(typed, Scalar) and not is_empty(typed):
        name = words.plain(typed.text).strip("“”‘’").lower()
        if name not in types:
            noun = model.__name__.lower()
            report.say(typed.at, f"There is no {noun} type {quoted(typed.text)}.", suggest(name, types))
        return types.get(closest(name, types, cutoff=0.75) or name)
    if type(typed) is not Node:
        report.say((typed or node).at, '"type" is missing.', suggest("", types))
    return None


def matched(model: type[Model], node: Entries, report: Report) -> Iterator[tuple[str, Scalar, Node]]:
    """Each entry under the name that was meant. A misspelt key is still read, so nothing is missed for it."""
    fields = model.model_fields
    typed = {key.text for key, _ in node.entries}
    lines: dict[str, int] = {}
    for key, value in node.entries:
        name: str | None = key.text
        if key.text in lines:
            repeated(key, lines[key.text], report)
            continue
        if key.text not in fields and model.secret_in and SECRET_KEY.search(key.text):
            fix = f"Take it out, and set ${model.secret_in} where the backend runs."
            report.say(key.at, f"{quoted(key.text)} does not go in a file that others may read.", fix)
            continue
        if key.text not in fields:
            name = _meant(key.text, fields)
            fix = f'Did you mean "{name}"?' if name else _where_it_belongs(key.text, model)
            report.say(key.at, f"There is no key {quoted(key.text)} here.", fix)
            if name in typed or name in lines:
                continue
        if name:
            lines[name] = key.at.line
            yield name, key, value


def repeated(key: Scalar, first_line: int, report: Report) -> None:
    cause = f"{quoted(key.text)} is given twice: first on line {first_line}."
    fix = 'Keep one. If this starts a new item of a list, put "- " before it.'
    report.say(key.at, cause, fix if key.text in ("id", "type") else "Keep one of them.")


def _meant(typed: str, fields: Mapping[str, object]) -> str | None:
    other = next((name for name in OTHER_WORDS.get(typed.lower(), ()) if name in fields), None)
    return other or closest(typed, fields, cutoff=0.7)


def _where_it_belongs(typed: str, model: type[Model]) -> str:
    for name, field in model.model_fields.items():
        inner = Shape.of(field).model
        if inner and typed in inner.model_fields:
            return f'It belongs under "{name}": indent it there.'
    return f"Check its indentation. The keys here are: {', '.join(model.model_fields)}."
