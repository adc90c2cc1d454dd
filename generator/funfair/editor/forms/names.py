"""What things are called in lists, and what names them."""

from collections.abc import Callable
from pathlib import PurePosixPath

from funfair.campaign.catalogue import spelt
from funfair.campaign.layout import Layer
from funfair.campaign.schema import Refers
from funfair.campaign.values import END
from funfair.editor import known_types
from funfair.editor.fields import Field
from funfair.editor.forms import layout
from funfair.editor.words import Words
from funfair.studio.texts import clipped, told_apart

NAMING_KEYS = ("name", "title", "heading", "label", "text", "caption", "alt", "body", "url")
LONGEST = 80

# `Refers.names` needs a campaign without errors, and a form must work on any.
TARGETS: dict[str, Callable[[Field], list[Field]]] = {
    "prize": lambda top: top.child("prizes").children(),
    "draw": lambda top: top.child("draws").children(),
    "page": lambda top: top.child("pages").children(),
}


def targets() -> dict[str, Callable[[Field], list[Field]]]:
    return TARGETS | {noun: find for each in known_types.editors() for noun, find in each.targets.items()}


def said(field: Field, key: str) -> str:
    value = field.value.get(key) if isinstance(field.value, dict) else None
    return value if isinstance(value, str) else ""


def id_of(field: Field) -> str:
    return str(field.path[-1]) if field.parent and field.parent.is_mapping else said(field, "id")


def own_name(field: Field) -> str:
    needed = (
        [key for key, info in field.model.model_fields.items() if info.is_required()] if field.model else []
    )
    texts = (said(field, key).split() for key in sorted(NAMING_KEYS, key=lambda key: key not in needed))
    return clipped(" ".join(next(filter(None, texts), ())), LONGEST)


def title(field: Field, words: Words) -> str:
    if not field.parent:
        return words("form_settings")
    if field.info:
        return words.label(field)
    if layout.is_part(field):
        name = str(field.path[-1])
        return words(f"part_{name}") if f"part_{name}" in words else spelt(name)
    if layout.is_numbered(field.parent):
        return " · ".join(filter(None, [f"{words.noun(field)} {field.path[-1]}", own_name(field)]))
    place = field.path[-1]
    unnamed = f"{words.noun(field)} {place + 1}" if isinstance(place, int) else place
    picture = PurePosixPath(said(field, "image")).name if field.model is Layer else ""
    button = clipped(said(field, "button"), LONGEST) if field.model is Layer else ""
    return button or own_name(field) or picture or type_name(field, words) or id_of(field) or unnamed


def type_name(field: Field, words: Words) -> str:
    named = field.type_name
    if not (named and field.model and field.shape.model and "type" in field.model.model_fields):
        return ""
    key = field.child("type")
    return words.choice(key, named) if named in (*key.choices, *field.types) else ""


def offered(top: Field, refers: Refers, words: Words) -> dict[str, str]:
    """By id."""
    names = {id_of(each): title(each, words) for each in targets()[refers.noun](top) if id_of(each)}
    return told_apart(names) | ({END: words("form_the_end")} if refers.noun == "page" else {})
