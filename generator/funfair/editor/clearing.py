"""Deleting things together with all that names them."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from funfair.campaign.load import problems_if
from funfair.campaign.schema import Keys
from funfair.editor.fields import Field
from funfair.editor.forms import names
from funfair.editor.plain.terms import above
from funfair.editor.problems import field_at
from funfair.editor.slots import Slots
from funfair.editor.text import edits, ids
from funfair.editor.text.mentions import unlinked
from funfair.editor.text.typed import values

# Of something that was there only for what has gone.
POINTLESS = re.compile(
    r"This \w+ gives nothing|There is nothing behind|This button leads nowhere"
    r"|This task names no|This offer is free"
)
UNUSED_TRAIT = "No result uses the trait"


def without(text: str, paths: Collection[Keys]) -> str:
    """The last goes first, so that the others stay where they are."""
    outermost = {path for path in paths if not any(path[:end] in paths for end in range(1, len(path)))}
    for path in sorted(
        outermost, key=lambda path: [(isinstance(key, str), key) for key in path], reverse=True
    ):
        text = edits.remove(text, Field.top(values(text)).at(path).emptied.path)
    return text


@dataclass(frozen=True)
class Clearing:
    text: str
    folder: Path
    items: list[Field]

    @cached_property
    def naming(self) -> list[Field]:
        """The fields that name one of the items, from outside all of them."""
        top, gone = self.items[0].root, {item.path for item in self.items}
        paths = dict.fromkeys(path for item in self.items for path in ids.references(self.text, item.path))
        found = [top.nearest(path) for path in paths]
        return [field for field in found if not any(each.path in gone for each in above(field))]

    @cached_property
    def lost(self) -> list[Field]:
        """What goes whole, because it can't do without the name: a raffle, or a task that gave only that."""
        needing = [each for each in self._cleared if each.info and each.info.is_required()]
        keys = [each for each in self._cleared if not isinstance(each.path[-1], int) and each not in needing]
        holders = {holder.path: holder for holder in map(_holder, keys) if holder}
        found = problems_if(without(self.text, [each.path for each in keys]), self.folder) if holders else ()
        top = self.items[0].root
        faulty = [each for each in found if each.severity == "error" and POINTLESS.match(each.message)]
        pointless = {each.path for problem in faulty for each in above(field_at(top, problem.keys))}
        lost = [each.parent for each in needing if each.parent]
        return lost + [holder for path, holder in holders.items() if path in pointless]

    @cached_property
    def _cleared(self) -> list[Field]:
        """A slot keeps its place, and a text its words."""
        return [each for each in self.naming if each.kind != "Markdown" and not _is_in_slot(each)]

    def done(self) -> str:
        text, gone = self.text, [names.id_of(item) for item in self.items]
        for field in self.naming:
            if field.kind == "Markdown":
                text = edits.put(text, field.path, unlinked(field.text, gone))
        emptied = [each.parent for each in self._cleared if _is_all_of_an_entry(each) and each.parent]
        text = without(text, [each.path for each in (*self.items, *self._cleared, *self.lost, *emptied)])
        if self.items[0].path[0] == "results":
            text = without(text, self._unused_traits(text) - self._unused_traits(self.text))
        return self._with_slots_mended(text, gone) if self.items[0].path[0] == "prizes" else text

    def _unused_traits(self, text: str) -> set[Keys]:
        """Every score of theirs. The check names only the first of each."""
        found = [each for each in problems_if(text, self.folder) if each.message.startswith(UNUSED_TRAIT)]
        return {path for each in found for path in (each.keys, *ids.references(text, each.keys))}

    def _with_slots_mended(self, text: str, gone: list[str]) -> str:
        for page in Field.top(values(text)).child("pages").children():
            if (slots := Slots.of(page)) and set(slots.shown) & set(gone):
                text = slots.without(text, gone)
                slots = Slots.of(Field.top(values(text)).at(page.path))
                text = slots.showing(text, slots.missing) if slots and slots.can_change else text
        return text


def _holder(field: Field) -> Field | None:
    """The item or the reward that it is part of, unless that is a whole page or a prize."""
    models = (each for each in above(field) if each.model and each is not field)
    holder = next((each for each in models if not (each.info and each.info.is_required())), None)
    return None if not holder or holder.path[:-1] in ((), ("pages",), ("prizes",)) else holder


def _is_in_slot(field: Field) -> bool:
    return bool(field.page and field.path[2:3] == (getattr(field.page.model, "slots_key", None),))


def _is_all_of_an_entry(field: Field) -> bool:
    """As the prize is of a cell that holds nothing else."""
    owner = field.parent
    is_entry = owner and field.info and owner.parent and owner.parent.is_mapping and owner.path[2:]
    return bool(owner and is_entry and len(owner.value or ()) == 1)
