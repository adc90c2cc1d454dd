"""From a path to its place in the text, through short forms."""

import re
from dataclasses import dataclass

from funfair.campaign.schema import Keys, Shape
from funfair.editor import known_types
from funfair.editor.text import Value, lines, writing
from funfair.editor.text.layout import Member
from funfair.editor.text.lines import spliced
from funfair.editor.text.typed import TOP, canonical, child, inner


@dataclass(frozen=True)
class Place:
    path: Keys
    member: Member
    shape: Shape | None
    value: "Value | None"

    @property
    def is_short(self) -> bool:
        """A list that stands for a mapping."""
        return self.member.value.kind == "list" and isinstance(self.value, dict)

    @property
    def only_list(self) -> str | None:
        """The key that is meant where one list stands for a mapping of lists."""
        is_mapping = self.is_short and not (self.shape and self.shape.model)
        entries = self.value.items() if is_mapping and isinstance(self.value, dict) else ()
        return next((key for key, each in entries if isinstance(each, list)), None)

    @property
    def keys(self) -> list[str | int]:
        """One for each member in the text."""
        piece = self.member.value
        if piece.kind == "mapping":
            return [canonical(self.shape, each.key.text if each.key else "") for each in piece.members]
        if not self.is_short:
            return list(range(len(piece.members)))
        if self.shape and self.shape.model:
            return list(self.shape.model.bare_list)
        return [canonical(self.shape, each.value.text) for each in piece.members]

    def into(self, key: str | int) -> "Place | None":
        if self.only_list:
            member = self.member if key == self.only_list else None
        else:
            keys = self.keys
            member = self.member.value.members[keys.index(key)] if key in keys else None
        shape = inner(self.shape, self.value, key)
        return Place((*self.path, key), member, shape, child(self.value, key)) if member else None


def trail(top: Member, values: Value, path: Keys) -> list[Place]:
    """The places along a path, as far as it has text of its own."""
    found = [Place((), top, TOP, values)]
    for key in path:
        if not (place := found[-1].into(key)):
            break
        found.append(place)
    return found


def index_for(place: Place, key: str | int) -> int:
    """Numbered keys stay in order, and a model's new key follows the one that it follows in the manual."""
    keys = [str(each) for each in place.keys]
    if place.shape and (model := place.shape.model) and not place.is_short:
        order = list(known_types.of(model).get(str(child(place.value, "type")), model).model_fields)
        earlier = order[: order.index(str(key))] if key in order else []
    elif isinstance(key, str) and all(_number(each)[1].isdecimal() for each in [key, *keys]):
        earlier = [each for each in keys if _number(each) < _number(key)]
        if not earlier:
            return 0
    else:
        earlier = []
    return next((keys.index(each) + 1 for each in reversed(earlier) if each in keys), len(keys))


def _number(key: str) -> tuple[int, str]:
    """To sort by. A range, such as 2-10, goes by its first."""
    first, _, last = key.partition("-")
    number = first if last.isdecimal() else key
    return len(number), number


def spell_out(text: str, place: Place, manner: writing.Manner) -> str:
    """A list that stands for a mapping, as that mapping, with its comments."""
    piece = place.member.value
    if place.only_list and not piece.is_block:
        opening = f"{{{place.only_list}: "
        return spliced(text, [(piece.start, piece.start, opening), (piece.end, piece.end, "}")])
    column = lines.column(text, place.member.start) + manner.step
    if place.only_list:
        first, last = lines.end(text, place.member.gap) + 1, lines.below(text, piece.members[-1])
        body = re.sub(r"(?m)^(?=.)", " " * manner.step, text[first:last])
        return spliced(text, [(first, last, f"{' ' * column}{place.only_list}:\n{body}")])
    splices = [] if piece.is_block else [(piece.start, piece.start + 1, "{"), (piece.end - 1, piece.end, "}")]
    for key, item in zip(place.keys, piece.members, strict=True):
        entry = f"{writing.bracketed(str(key))}: {writing.bracketed(child(place.value, key) or '')}"
        if piece.is_block and lines.opens(text, item.start):
            splices.append((lines.start(text, item.start), item.end, " " * column + entry))
        else:
            splices.append((item.start, item.end, entry))
    return spliced(text, splices)


def shortened(shape: Shape | None, value: Value) -> Value:
    """With points as `[x, y]`, as people write them."""
    if isinstance(value, str):
        return value
    if isinstance(value, list):
        return [shortened(inner(shape, value, 0), each) for each in value]
    names = shape.model.bare_list if shape and shape.model else ()
    if names and set(names) == set(value):
        return [value[name] for name in names]
    return {key: shortened(inner(shape, value, key), each) for key, each in value.items()}
