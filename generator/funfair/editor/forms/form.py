"""What the templates of the pages and the form are given as `form`."""

from itertools import groupby
from typing import TYPE_CHECKING

from markupsafe import Markup

from funfair.campaign import sounds
from funfair.campaign.schema import Keys, OrName, Refers
from funfair.editor.fields import Field
from funfair.editor.forms import controls, draws, layout, names, prose
from funfair.editor.slots import Slots

if TYPE_CHECKING:
    from funfair.editor.problems import FieldProblem
    from funfair.editor.view import View

# These fill a card of their own.
LARGE = ("rows", "draw", "strings")
# These share a line, as do a text's short kinds.
NARROW = ("number", "percentage", "choice", "colour", "switch", "language", "time_zone")
SHORT_KINDS = ("money", "duration", "size", "name")
SHORT_TEXTS = ("icon", "code", "currency", "price", "old_price", "badge")
MOST_DETAILS = 3


class Form:
    controls, draws, layout, names, prose = controls, draws, layout, names, prose

    def __init__(self, view: "View") -> None:
        self.view = view
        self._offered: dict[str, dict[str, str]] = {}

    def control(self, field: Field, label: str = "") -> Markup:
        """`label` is for one that has no <label>."""
        return self.view.render(f"controls/{controls.control(field)}", field=field, label=label)

    def attributes(self, field: Field, label: str = "", saved: bool = True) -> Markup:
        """Of the element that takes a field's value."""
        id, problems = controls.html_id(field.path), self.view.problems.under(field.path)
        # The problems of an item or an entry are shown under the key that holds it.
        shown_at = field
        while (
            label and shown_at.parent and not (shown_at.info and shown_at is not field and not shown_at.model)
        ):
            shown_at = shown_at.parent
        described = controls.html_id((shown_at if shown_at.path else field).path)
        given = {
            "id": id,
            "aria-label": label,
            "aria-describedby": " ".join(
                [f"{described}-problems"] * bool(problems) + [f"{id}-help"] * bool(field.info and not label)
            ),
            "aria-invalid": "true" * any(problem.severity == "error" for problem in problems),
            "aria-required": "true" * bool(saved and field.info and field.info.is_required()),
            "data-path": field.address * saved,
        }
        return Markup(" ").join(Markup('{}="{}"').format(*pair) for pair in given.items() if pair[1])

    def applying(self, keys: list[Field]) -> list[Field]:
        """Of the keys of one model. One that is in the file, is selected or has a problem always shows."""
        owner = keys[0].parent if keys else None
        if not (owner and owner.model):
            return keys
        idle = owner.model.idle_keys(controls.given(owner))
        if owner.model is sounds.OwnSounds and (campaign := self.view.loaded.campaign):
            idle = set(sounds.NAMES) - set(sounds.played(campaign))
        return [
            key
            for key in keys
            if key.value is not None
            or self.must_show([key])
            or not (key.path[-1] in idle or self._has_nothing_to_name(key))
        ]

    def _has_nothing_to_name(self, key: Field) -> bool:
        """Such as the form that claims a prize, in a campaign with no form."""
        refers = key.shape.mark(Refers)
        is_added = refers and refers.noun in names.targets().keys() - names.TARGETS.keys()
        return bool(is_added and key.info and not key.info.is_required() and not self.options(key))

    def cards(self, keys: list[Field]) -> list[list[Field]]:
        runs = groupby(keys, lambda key: controls.control(key) in LARGE and key.path)
        return [list(run) for _, run in runs]

    def is_wide(self, field: Field) -> bool:
        is_short = field.kind.startswith((*SHORT_KINDS, "number")) or field.path[-1] in SHORT_TEXTS
        return not (is_short or controls.control(field) in NARROW)

    def is_long(self, field: Field) -> bool:
        """Whether its text needs a box that grows."""
        return (field.kind == "text" and self.is_wide(field)) or "\n" in field.text

    def own_problems(self, field: Field) -> list["FieldProblem"]:
        """Those that no control on its form shows."""
        has_type = field.model is not field.shape.model
        return self.view.problems.at(field.path) + self.view.problems.at((*field.path, "type")) * has_type

    def title(self, field: Field) -> str:
        return names.title(field, self.view.words)

    def place(self, field: Field) -> str:
        """Such as "The board › Cell 3"."""
        steps = layout.trail(layout.form_for(field))
        return " › ".join(
            self.title(step) for step in steps if not layout.has_rows(step) or step is steps[-1]
        )

    def options(self, field: Field) -> dict[str, str]:
        if on_the_page := field.editor.choices(field):
            return on_the_page
        if refers := field.shape.mark(Refers):
            return self.offered(refers)
        return {choice: self.view.words.choice(field, choice) for choice in controls.choices(field)}

    def offered(self, refers: Refers) -> dict[str, str]:
        if refers.noun not in self._offered:
            self._offered[refers.noun] = names.offered(self.view.top, refers, self.view.words)
        return self._offered[refers.noun]

    def prizes(self, draw: Field) -> dict[str, str]:
        """Every prize, then whatever else the draw names."""
        known = self.options(Field((), draw.shape.parts[0], None))
        return known | {id: id for id in controls.odds(draw) if id not in known}

    def shared_draws(self, draw: Field) -> dict[str, str]:
        """Those that it could name."""
        named = draw.shape.mark(OrName)
        known = self.options(Field((), named.shape, None)) if named else {}
        return {id: self.view.words("form_shared_draw", name=name) for id, name in known.items()}

    def slots(self, draw: Field) -> Slots | None:
        return Slots.of(draw.parent) if draw.parent else None

    def details(self, field: Field) -> str:
        """A line under a row's name, of what it is set to."""
        words, found = self.view.words, [names.type_name(field, self.view.words)]
        for key in field.children() if field.model else ():
            control = controls.control(key) if key.value and key.path[-1] != "type" else ""
            if control == "choice":
                found.append(f"{words.label(key)}: {self.options(key).get(key.text, key.text)}")
            elif (
                control == "number"
                or (control and key.kind in ("duration", "money"))
                or (control == "date" and field.path[0] == "draws")
            ):
                found.append(f"{words.label(key)}: {key.text}")
            elif control == "draw" and key.text:
                found.append(self.shared_draws(key).get(key.text, key.text))
            elif control == "draw":
                found += [f"{self.prizes(key)[str(each.path[-1])]} {each.text}" for each in key.children()]
            elif control == "group" and key.info and key.info.is_required():
                found.append(self.details(key) or words.label(key))
            elif control in ("group", "link", "rows") or (control == "switch" and controls.is_on(key)):
                found.append(words.label(key))
        found = [each for each in found if each]
        return " · ".join(found[:MOST_DETAILS]) + (" …" if found[MOST_DETAILS:] else "")

    def emblem(self, field: Field) -> tuple[str, str]:
        """Its picture's address and its emoji, else those of its prize."""
        prize = self.view.top.child("prizes").child(names.said(field, "prize"))
        for each in (field, prize):
            picture, emoji = names.said(each, "image"), names.said(each, "icon")
            if picture or emoji:
                is_usable = picture and not self.view.problems.at((*each.path, "image"))
                return prose.picture_address(picture) if is_usable else "", emoji
        return "", ""

    def is_within(self, path: Keys) -> bool:
        """Whether the selection is at this path or under it."""
        return self.view.aimed.path[: len(path)] == path

    def must_show(self, keys: list[Field]) -> bool:
        return any(self.is_within(key.path) or self.view.problems.under(key.path) for key in keys)

    def section_problems(self, section: Field) -> list["FieldProblem"]:
        """The settings have only those that no other section has."""
        if section.path:
            return self.view.problems.under(section.path)
        return [
            each for each in self.view.problems if not layout.form_for(section.nearest(each.path[:1])).path
        ]
