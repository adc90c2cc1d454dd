"""What a new item starts with: all that it needs, as far as that can be made up."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date
from itertools import count

from funfair.campaign.named_draws import NamedDraw, Period
from funfair.campaign.schema import Kind
from funfair.campaign.skill import Tier
from funfair.editor.fields import Field
from funfair.editor.forms import draws, layout, names
from funfair.editor.text import Value
from funfair.editor.words import Words
from funfair.reading.words import id_for_folder

LONGEST_STEM = 40
FIRST_ODDS = "20%"
TIER_STEP = 100


def fresh_id(name: str, taken: Collection[str]) -> str:
    stem = id_for_folder(name.lower()[:LONGEST_STEM])
    if "campaign" not in name.lower():
        stem = stem.replace("campaign-", "id-", 1)
    stem = stem if any(map(str.isalnum, stem)) and not stem.startswith("_") else "id"
    if stem in taken and (numbered := stem.rpartition("-"))[0] and numbered[2].isdecimal():
        stem = numbered[0]
    tries = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(id for id in tries if id not in taken and id != "end")


def id_stem(item: Field) -> str:
    """Of an item that gets an id although it needs none."""
    return item.editor.id_stems.get(item.model, "") if item.model else ""


def ids_near(field: Field) -> set[str]:
    """In all of its section, since some ids hold across its lists."""
    section = field
    while section.parent and section.parent.parent:
        section = section.parent
    return {names.id_of(each) for each in layout.filled(section) if len(each.path) == len(field.path)}


def new_items(owner: Field, number: int, words: Words, type: str = "") -> list[Value]:
    """To follow those in a list. Each knows of the ones before it, so that their ids differ."""
    items = list(owner.value) if isinstance(owner.value, list) else []
    for _ in range(number):
        items.append(blank(layout.item_of(replace(owner, value=items)), words, type=type))
    return items[-number:]


def blank(field: Field, words: Words, name: str = "", type: str = "") -> Value:
    """Files are left out, so the form asks for them."""
    if field.is_list:
        item = layout.item_of(field)
        least = max(field.shape.limit("min_length") or 0, 2 if item.model and item.model.bare_text else 1)
        return new_items(field, least, words)
    if layout.is_draw(field):
        return {names.id_of(prize): FIRST_ODDS for prize in field.root.child("prizes").children()[:1]}
    if not field.model:
        return _scalar(field, words, name)
    field = replace(field, value={"type": type} if type else {})
    name = name or names.title(field, words)
    made: dict[str, Value] = {}
    beside = {names.id_of(each) for each in field.parent.children()} if field.parent else set()
    for key in field.children():
        if key.path[-1] == "id" and _is_needed(key):
            made["id"] = fresh_id(type or field.shape.base.__name__, ids_near(field) | beside)
        elif key.path[-1] == "id" and (stem := id_stem(field)):
            made["id"] = fresh_id(stem, beside)
        elif key.path[-1] == "type" and type:
            made["type"] = type
        elif _is_needed(key) and (value := blank(key, words, name)) != "":
            made[str(key.path[-1])] = value
    if field.model is NamedDraw:
        made |= {"name": name, "odds": blank(field.child("odds"), words)}
    elif field.model is Period:
        made["odds"] = draws.percentages(field.root.at((*field.path[:2], "odds")))
    elif field.model is Tier and field.parent:
        mins = [str(each.child("min").value) for each in field.parent.children()]
        made["min"] = str(max((int(each) for each in mins if each.isdecimal()), default=0) + TIER_STEP)
    assert field.model
    caption = next((key for key in names.NAMING_KEYS if key in field.model.model_fields), None)
    is_unnamed = not any(key in made for key in names.NAMING_KEYS)
    is_bare = caption == field.model.bare_text and not names.id_of(field)
    if caption and is_unnamed and ("id" in made or is_bare or field.model.first_keys[:1] == ("name",)):
        made[caption] = name
    return made


def _is_needed(key: Field) -> bool:
    return bool(key.info and key.info.is_required())


def _scalar(field: Field, words: Words, name: str) -> str:
    kind = field.shape.mark(Kind)
    if field.info and field.info.examples:
        return str(field.info.examples[0])
    if field.choices:
        return field.choices[0]
    if kind and kind.is_prose:
        return name
    if field.kind == "start":
        return date.today().isoformat()
    if field.kind == "whole number":
        return str(field.shape.limit("ge") if (field.shape.limit("ge") or 0) > 0 else int(not field.info))
    return {"duration": "0s", "percentage": "100%", "colour": "#c81e4e"}.get(field.kind, "")
