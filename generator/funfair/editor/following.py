"""Where a place in one version of the campaign is in another. A path counts positions, and items move."""

import json
from collections.abc import Callable
from difflib import SequenceMatcher

from funfair.campaign.schema import Keys
from funfair.editor.fields import Field
from funfair.editor.forms import layout, names


def followed(old: Field, new: Field, path: Keys) -> Field | None:
    """None if its item is gone."""
    found = _as_far_as_it_goes(old, new, path)
    return found if len(found.path) == len(path) else None


def selection(old: Field, new: Field, path: Keys) -> Keys:
    """In place of an item that is gone comes what held it, and never its neighbour."""
    found = _as_far_as_it_goes(old, new, path)
    is_inner_list = len(found.path) < len(path) and found.info and len(found.path) > 1
    return found.path[:-1] if is_inner_list else found.path


def is_untouched(old: Field, new: Field) -> bool:
    """Whether an edit made outside left this place alone, and all that saving it would take out."""
    return [each.value for each in (old, *old.rivals)] == [each.value for each in (new, *new.rivals)]


def _as_far_as_it_goes(old: Field, new: Field, path: Keys) -> Field:
    for key in path:
        try:
            was = old.child(key)
            moved = _key(old, new, was)
            if moved is None:
                break
            old, new = was, new.child(moved)
        except LookupError:
            break
    return new


def _key(old: Field, new: Field, item: Field) -> str | int | None:
    key = item.path[-1]
    if isinstance(key, int):
        olds, news = old.children(), new.children()
        return _pairs(olds, news).get(key) if key < len(olds) else len(news)
    if layout.is_numbered(old) and not layout.is_by_rank(old):
        return _number(old, new, key)
    if not old.is_mapping or item.value is None or new.child(key).value is not None:
        return key
    renamed = (each for each in new.children() if old.child(each.path[-1]).value is None)
    # A single value, such as a score, keeps its box when the file leaves it out.
    unmatched = None if layout.has_form(item) else key
    return next((each.path[-1] for each in renamed if each.value == item.value), unmatched)


def _number(old: Field, new: Field, number: str) -> str | None:
    """A mapping's numbers may count the items of a list beside it."""
    counted = old.editor.numbered_by.get(str(old.path[-1]))
    if not (counted and old.parent and new.parent):
        return number
    olds, news = (owner.child(counted).children() for owner in (old.parent, new.parent))
    if not (news and number.isdecimal() and int(number) < len(olds)):
        return number
    index = _pairs(olds, news).get(int(number))
    return None if index is None else str(index)


def _whole(item: Field) -> str:
    return json.dumps(item.value, sort_keys=True)


def _all_but_id(item: Field) -> str:
    return json.dumps(item.value | {"id": ""}, sort_keys=True) if isinstance(item.value, dict) else ""


def _name(item: Field) -> str:
    return "" if names.id_of(item) else names.own_name(item)


def _pairs(olds: list[Field], news: list[Field]) -> dict[int, int]:
    """The new index for each old one, by the surest sign that there is."""
    in_place = zip(olds, news, strict=True) if len(olds) == len(news) else ()
    pairs = {old.index: new.index for old, new in in_place if old.value == new.value}
    signs: tuple[Callable[[Field], str], ...] = (_whole, names.id_of, _all_but_id, _name)
    for sign in signs:
        free: dict[str, list[int]] = {}
        for index in sorted(set(range(len(news))) - set(pairs.values())):
            free.setdefault(sign(news[index]), []).append(index)
        for old in olds:
            if old.index not in pairs and (mark := sign(old)) and free.get(mark):
                pairs[old.index] = free[mark].pop(0)
    return pairs | _by_neighbours(olds, news, pairs)


def _by_neighbours(olds: list[Field], news: list[Field], pairs: dict[int, int]) -> dict[int, int]:
    """Items with no id that were rewritten where they stood."""
    order = [pairs.get(old.index, -1) for old in olds]
    taken, found = set(pairs.values()), {}
    stretches = SequenceMatcher(None, order, range(len(news)), autojunk=False).get_opcodes()
    for kind, start, end, new_start, new_end in stretches:
        if kind != "replace" or end - start != new_end - new_start:
            continue
        for old, new in zip(olds[start:end], news[new_start:new_end], strict=True):
            is_free = old.index not in pairs and new.index not in taken
            if is_free and old.model is new.model and not (names.id_of(old) and names.id_of(new)):
                found[old.index] = new.index
    return found
