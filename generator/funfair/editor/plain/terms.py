"""The keys and ids that a message quotes, as the forms call them."""

import re
from collections import deque
from collections.abc import Iterator
from functools import cached_property

from funfair.editor.fields import Field
from funfair.editor.forms import layout, names
from funfair.editor.plain import sentences
from funfair.editor.words import Words
from funfair.studio.texts import told_apart

QUOTED = re.compile(r'"([^"]*)"')
ARTICLE = re.compile(r"\ban?(?= “([A-Z]))")
BACKEND = re.compile(r'("[^"]*")|\bbackend\b')
SETTING = re.compile(r"([a-z_.]+): ([\w%.-]+)")
# What these quote is wrong as it was typed, so it has no other name.
AS_TYPED = re.compile(r"(?i)(called|no file|no font|the word|trait|no key) $")
IS_WRONG = re.compile(r" (is not (a|an|one)\b(?! form)|can't be an id|is offered twice|will be cut)")


def above(field: Field) -> Iterator[Field]:
    """It, and all that holds it."""
    yield field
    if field.parent:
        yield from above(field.parent)


def key_near(field: Field, name: str) -> Field | None:
    """The nearest key of that name. "theme.font" leads down from the top, as does "campaign.url"."""
    if "." in name:
        try:
            return field.root.at(tuple(name.removeprefix("campaign.").split(".")))
        except LookupError:
            return None
    owners = (each for each in above(field) if each.model and name in each.model.model_fields)
    return next((owner.child(name) for owner in owners), None)


def _keys_under(start: Field) -> Iterator[Field]:
    """Those that the model allows, nearest first."""
    waiting, seen = deque([start]), set()
    while waiting:
        field = waiting.popleft()
        if field.is_list or field.is_mapping:
            waiting.append(layout.item_of(field))
        elif field.model and field.model not in seen:
            seen.add(field.model)
            yield from (keys := field.children())
            waiting += keys
            waiting += [Field(field.path, field.shape, {"type": name}, field.parent) for name in field.types]


class Terms:
    def __init__(self, top: Field, words: Words) -> None:
        self.top, self.words = top, words

    def told(self, message: str, field: Field) -> str:
        """A check's message about this field, as the editor shows it."""
        typed = {
            found[1]
            for found in QUOTED.finditer(message)
            if AS_TYPED.search(message, 0, found.start()) or IS_WRONG.match(message, found.end())
        }
        server = self.words.label(self.top.child("backend")).lower()
        said = BACKEND.sub(lambda found: found[1] or server, sentences.retold(message, self.words.language))
        said = QUOTED.sub(
            lambda found: f"“{found[1] if found[1] in typed else self.name(found[1], field)}”", said
        )
        return ARTICLE.sub(lambda found: "an" if found[1] in "AEIOU" else "a", said)

    def name(self, quoted: str, field: Field) -> str:
        """An id may be spelt like a key, as a prize called "points" is. It wins where it is in play."""
        if (setting := SETTING.fullmatch(quoted)) and (key := self._key(field, setting[1])):
            return self.words(
                "problem_setting", name=self.words.label(key), value=self.value(key, setting[2])
            )
        if field.path[-1:] == ("id",) and quoted != "id":
            return quoted
        is_in_play = quoted == field.text or any(quoted == names.id_of(each) for each in above(field))
        key = None if is_in_play else self._key(field, quoted)
        if key:
            return self.words.label(key)
        return self.value(field, quoted) if quoted in field.choices else self._names.get(quoted, quoted)

    def value(self, field: Field, typed: str) -> str:
        if field.kind == "yes or no" and typed in ("yes", "no"):
            return self.words(f"form_{typed}")
        is_choice = typed in field.choices or (field.path[-1:] == ("type",) and field.parent)
        return self.words.choice(field, typed) if is_choice else self._names.get(typed, typed)

    def _key(self, field: Field, name: str) -> Field | None:
        if near := key_near(field, name):
            return near
        if name in self._names or not re.fullmatch("[a-z_]+", name):
            return None
        under = _keys_under(field.page) if field.page else ()
        return next((key for key in under if key.path[-1] == name), None) or self._any_keys.get(name)

    @cached_property
    def _any_keys(self) -> dict[str, Field]:
        """Other parts speak of a prize's keys more than of any others."""
        found = [*layout.item_of(self.top.child("prizes")).children(), *_keys_under(self.top)]
        return {str(key.path[-1]): key for key in reversed(found)}

    @cached_property
    def _names(self) -> dict[str, str]:
        """By id. A prize comes before a page of the same id."""
        kinds = [find(self.top) for find in names.targets().values()] + [self.top.child("tasks").children()]
        found: dict[str, str] = {}
        for items in kinds:
            titles = {names.id_of(each): names.title(each, self.words) for each in items if names.id_of(each)}
            found = told_apart(titles) | found
        return found
