"""Which fields have a form of their own, and the order of the keys on one."""

from collections.abc import Iterator

from funfair.campaign.layout import Place
from funfair.campaign.leaderboards import Leaderboard
from funfair.campaign.schema import Kind, Model, OrName, Shape
from funfair.editor import known_types
from funfair.editor.fields import Field

MOST_KEYS_INLINE = 4
# The rest of the sections are under "More".
MAIN_SECTIONS = ("theme", "prizes", "draws", "chances", "tasks")


def item_of(field: Field) -> Field:
    """A list's next item, or an entry of a mapping, with nothing in it."""
    return field.child(len(field.children()) if field.is_list else "")


def is_numbered(field: Field) -> bool:
    """Whether it is a mapping by number."""
    return is_by_rank(field) or (field.is_mapping and field.shape.parts[0].base is int)


def is_by_rank(field: Field) -> bool:
    """Whether it is a mapping by a rank or a range, such as 2-10."""
    kind = field.shape.parts[0].mark(Kind) if field.is_mapping else None
    return kind is not None and kind.name == "ranks"


def is_leaderboard(field: Field) -> bool:
    """It counts even with all its keys left out, so it needs a way to be turned on and off."""
    return field.model is Leaderboard


def is_part(field: Field) -> bool:
    """Its page's type gives its name and its order."""
    return field.model is Place


def is_draw(field: Field) -> bool:
    return field.is_mapping and item_of(field).kind == "odds"


def is_parts(field: Field) -> bool:
    return field.path[2:] == ("layout", "parts")


def free_parts(field: Field) -> list[str]:
    """For a layout's parts: those of its page's type that it doesn't list yet."""
    model = field.page.model if field.page and is_parts(field) else None
    listed = {each.path[-1] for each in field.children()}
    return [name for name in getattr(model, "layout_parts", ()) if name not in listed]


def has_order(field: Field) -> bool:
    """Whether its items can be moved: those of a list, and entries such as prizes."""
    return field.is_list or (field.is_mapping and not is_numbered(field) and bool(item_of(field).model))


def has_rows(field: Field) -> bool:
    """Whether it is a list or a mapping whose items each have a form."""
    return (field.is_list or field.is_mapping) and has_form(item_of(field))


def has_form(field: Field) -> bool:
    model = field.model
    if model is None:
        return has_rows(field) or (len(field.path) == 1 and field.is_mapping)
    if len(model.bare_list) == len(model.model_fields):
        return False
    return len(field.path) < 2 or not field.info or len(model.model_fields) > MOST_KEYS_INLINE


def form_for(field: Field) -> Field:
    """The one whose form shows this field."""
    return field if has_form(field) or not field.parent else form_for(field.parent)


def trail(field: Field) -> list[Field]:
    """The way down to a field from its section or its page, itself included."""
    above = trail(field.parent) if field.parent and field.parent.path not in ((), ("pages",)) else []
    return [*above, field]


def sections(top: Field) -> tuple[list[Field], list[Field]]:
    """The main ones, and the rest."""
    main = (*MAIN_SECTIONS, *added_sections())
    rest = [key for key in top.children() if has_form(key) and key.path[0] not in (*main, "pages")]
    return [top, *map(top.child, main)], rest


def added_sections() -> list[str]:
    return [name for editor in known_types.editors() for name in editor.sections]


def keys(field: Field) -> tuple[list[Field], list[Field]]:
    """The main ones, and the rarely used. `Form.applying` leaves out those that have no use."""
    model, base = field.model, field.shape.model
    assert model
    assert base
    rare = {name for each in model.__mro__ for name in vars(each).get("rarely_used", ())}
    shared = [] if model is base else [name for name in base.model_fields if name != _first_prose(base)]

    def rank(key: Field) -> tuple[bool, bool]:
        return not (key.info and key.info.is_required()), key.path[-1] in shared

    shown = [key for key in field.children() if (field.path or not has_form(key)) and not is_settled(key)]
    main = [key for key in sorted(shown, key=rank) if key.path[-1] not in (*rare, "id")]
    more = [key for key in shown if key.path[-1] in rare] + [key for key in shown if key.path[-1] == "id"]
    return main, more


def _first_prose(model: type[Model]) -> str | None:
    kinds = {name: Shape.of(info).mark(Kind) for name, info in model.model_fields.items()}
    return next((name for name, kind in kinds.items() if kind and kind.is_prose), None)


def is_settled(key: Field) -> bool:
    """A type is chosen once, because the other keys hang on it."""
    return key.path[-1] == "type" and bool(key.parent and key.parent.model is not key.parent.shape.model)


def unknown_keys(field: Field) -> list[str]:
    model = field.model
    if not (model and isinstance(field.value, dict)) or (model is field.shape.model and field.types):
        return []
    return [key for key in field.value if key not in model.model_fields]


def is_misshapen(field: Field) -> bool:
    """Such as a list where one value belongs. No control can show it."""
    if isinstance(field.value, str) and field.shape.mark(OrName) is not None:
        return False
    wanted = list if field.is_list else dict if field.is_mapping or field.model else str
    return bool(field.value) and not isinstance(field.value, wanted)


def filled(field: Field) -> Iterator[Field]:
    """It, and all under it that the file gives."""
    yield field
    if field.model and isinstance(field.value, dict):
        children = [field.child(key) for key in field.value if key in field.model.model_fields]
    else:
        children = [] if field.model else field.children()
    for child in children:
        yield from filled(child)
