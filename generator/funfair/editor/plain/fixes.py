"""The buttons under a problem. Each does what the check's suggestion says, where that is one exact thing."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from funfair.campaign.schema import Keys
from funfair.editor.fields import Field
from funfair.editor.forms import blanks, layout, names
from funfair.editor.plain.terms import Terms, key_near
from funfair.editor.slots import Slots
from funfair.editor.text import edits, ids
from funfair.reading.problems import Problem, quoted

MOST_FIXES = 3
MEANT = re.compile(r'(?:Did you mean|Try) "([^"]+)"[?.]')
MEANT_AMOUNT = re.compile(r"(?:Did you mean|The least is|The most is) (\d[\w.%]*?)(?: or (\d[\w.%]*?))?[?.]$")
SETTING = re.compile(r'(?:[Aa]dd|[Ww]rite|[Gg]ive(?: it| the form)?|or) "([a-z_]+): ([\w%.-]+)"(?! in a)')
CAP = re.compile(r'"chances: \{total: (\d+)\}"')
NEEDED = re.compile(
    r'\b(?:[Aa]dd|[Gg]ive(?: it| the campaign)?|[Ss]et|[Rr]aise|List)(?: an?| its| them under)? "([a-z_]+)"'
)
REMOVE_KEY = re.compile(r'[Rr]emove "([a-z_]+)"')
REMOVE_IT = re.compile(
    r"(?:^|, or )(?:[Rr]emove (?:it|them|this(?: one)?|one|its dash)|(?:[Tt]ake (?:it|this)|leave it) out)\."
)
REMOVE_HOLDER = re.compile(r"remove the (?:block|task|raffle|page|link)\.")
NO_SUCH = re.compile(r'There is no (?:prize|draw|page|form page|result|result list) called "')
UNKNOWN_KEY = re.compile(r'There is no key "([^"]+)" here')


@dataclass(frozen=True)
class Fix:
    """It makes an edit, or deletes an item as its own button would, or else leads to a field."""

    label: str
    path: Keys
    edit: Callable[[str], str] | None = None
    deletes: bool = False


def fixes(problem: Problem, field: Field, terms: Terms) -> list[Fix]:
    finder = _Finder(problem, field, terms)
    found = [*finder.backend(), *finder.meant(), *finder.settings(), *finder.slots(), *finder.needed()]
    return list({fix.label: fix for fix in (*found, *finder.removals())}.values())[:MOST_FIXES]


def needed_key(problem: Problem, field: Field) -> Field | None:
    """The key that the suggestion asks to be filled in."""
    if found := NEEDED.search(problem.suggestion):
        return key_near(field.root if " at the top" in problem.suggestion else field, found[1])
    return field.root.child("url") if problem.suggestion.startswith("Add it at the top") else None


class _Finder:
    def __init__(self, problem: Problem, field: Field, terms: Terms) -> None:
        self.problem, self.advice = problem, problem.suggestion
        self.field, self.terms, self.words = field, terms, terms.words

    def backend(self) -> Iterator[Fix]:
        address = self.field.root.at(("backend", "url"))
        if '"backend' in self.advice and not address.text and self.field.path != address.path:
            yield Fix(self.words("fix_backend"), address.path)

    def meant(self) -> Iterator[Fix]:
        field, owner = self.field, self.field.parent
        if amounts := MEANT_AMOUNT.search(self.advice):
            yield from (self._use(amount) for amount in amounts.groups() if amount and field.text)
        if self.advice.startswith("Give each") and "an id of its own" in self.advice and owner:
            yield self._use(blanks.fresh_id(field.text, blanks.ids_near(owner)))
        if not (found := MEANT.fullmatch(self.advice)):
            return
        meant = found[1]
        if unknown := UNKNOWN_KEY.match(self.problem.message):
            if (key := key_near(field, meant)) and key.parent is field and key.value is None:
                rename = partial(edits.rename, path=(*field.path, unknown[1]), key=meant)
                yield Fix(self.words("fix_move", name=self.words.label(key)), field.path, rename)
        elif owner and owner.is_mapping and f'"{field.path[-1]}"' in self.problem.message:
            if owner.child(meant).value is None:
                label = self.words("fix_use", value=self.terms.value(field, meant))
                yield Fix(label, field.path, partial(edits.rename, path=field.path, key=meant))
        elif owner and field.path[-1] == "icon" and meant == "image":
            label = self.words("fix_move", name=self.words.label(owner.child(meant)))
            if owner.child(meant).value is None:
                yield Fix(label, field.path, partial(edits.rename, path=field.path, key=meant))
        elif self._is_about_all_of_it():
            yield self._use(meant)

    def _is_about_all_of_it(self) -> bool:
        """And not about one link in a text, say."""
        return bool(self.field.text) and quoted(self.field.text.strip()) in self.problem.message

    def _use(self, value: str) -> Fix:
        path = self.field.path
        write = ids.change_id if path[-1] == "id" and self.advice.startswith("Try") else edits.put
        label = self.words(
            "fix_use", value=value if path[-1] == "id" else self.terms.value(self.field, value)
        )
        return Fix(label, path, lambda text: write(text, path, value))

    def settings(self) -> Iterator[Fix]:
        start = self.field.root if " at the top" in self.advice else self.field
        if "the form" in self.advice and self.field.page:
            start = self.field.page
        wanted = SETTING.findall(self.advice) + [("chances.total", each) for each in CAP.findall(self.advice)]
        for name, value in wanted:
            if (key := key_near(start, name)) and not layout.is_settled(key):
                label = self.words("fix_set", name=self.words.label(key), value=self.terms.value(key, value))
                yield Fix(label, key.path, partial(edits.put, path=key.path, value=value))

    def slots(self) -> Iterator[Fix]:
        slots = Slots.of(self.field.page) if self.field.page else None
        if slots and slots.can_change and slots.missing and "but none of the" in self.problem.message:
            yield Fix(
                self.words("slots_fix_error"), self.field.path, partial(slots.showing, outcomes=slots.missing)
            )
        elif slots and slots.can_change and self._is_slot(slots) and slots.decoys:
            yield Fix(self.words("slots_fix_warning"), self.field.path, slots.without_decoys)

    def _is_slot(self, slots: Slots | None) -> bool:
        return bool(slots and self.field.path[:3] == slots.listed.path and self.field.path[3:])

    def needed(self) -> Iterator[Fix]:
        key = needed_key(self.problem, self.field)
        if key and key.path not in (self.field.path, ("backend",)):
            yield Fix(self.words("fix_open", name=self.words.label(key)), key.path)

    def removals(self) -> Iterator[Fix]:
        field = self.field
        if self._is_slot(Slots.of(field.page) if field.page else None):
            return
        wanted = [key_near(field, name) for name in REMOVE_KEY.findall(self.advice)]
        if REMOVE_IT.search(self.advice) or (
            NO_SUCH.match(self.problem.message) and field.kind != "Markdown"
        ):
            is_needed = field.info and field.info.is_required()
            wanted.append(layout.form_for(field) if is_needed else field)
        if REMOVE_HOLDER.search(self.advice):
            wanted.append(field.parent if field.info and field.parent else field)
        for each in wanted:
            if not (each and each.parent and each.value is not None):
                continue
            if each.model and not each.info:
                label = self.words("fix_delete", name=names.title(each, self.words))
                yield Fix(label, each.path, deletes=True)
            else:
                name = self.words.label(each) if each.info else self.terms.name(self._entry(each), field)
                yield Fix(
                    self.words("fix_clear", name=name),
                    each.path,
                    partial(edits.remove, path=each.emptied.path),
                )

    def _entry(self, field: Field) -> str:
        key = field.path[-1]
        return key if isinstance(key, str) else field.text or f"{self.words.label(field)} {key + 1}"
