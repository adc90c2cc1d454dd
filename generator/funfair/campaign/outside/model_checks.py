"""What must hold of the models in somebody's own page type, before a campaign is read with them."""

import inspect
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, cast, get_args, get_origin

from pydantic import PydanticSchemaGenerationError, TypeAdapter
from pydantic.fields import FieldInfo

from funfair.campaign.outside.type_checks import fault_at, needs_function
from funfair.campaign.outside.type_faults import shown
from funfair.campaign.schema import Finding, Findings, Kind, Model, Shape
from funfair.reading.problems import Severity

INSTEAD = {int: "Whole", float: "Whole", str: "Text", bool: "YesOrNo", list: "tuple[Text, ...]"}
ARGUMENT = {"setup": "campaign", "exits": "following"}


def keys(model: type[Model], outer: tuple[type[Model], ...] = ()) -> None:
    if not shown(Path(inspect.getfile(model))):
        return
    # It resolves names that were given as text. A class that it can't take is better told below.
    with suppress(PydanticSchemaGenerationError):
        model.model_rebuild()
    ours = next(base for base in model.__mro__ if not shown(Path(inspect.getfile(base))))
    for name, field in model.model_fields.items():
        try:
            _key(name, field, ours, (*outer, model))
        except ValueError as error:
            cause = f'The key "{name}" can\'t be read from campaign.yaml.'
            fix = str(error) if type(error) is _Unreadable else "Give it one kind of value, or that | None."
            raise fault_at(model, cause, fix, rf"^\s+{name}\s*:") from None
    for name in dir(model):
        if name.startswith("check_") or (name in ARGUMENT and hasattr(ours, name)):
            needs_function(model, name, ("self", ARGUMENT.get(name, "campaign")))


def findings(check: Callable[[Any], Findings], campaign: Any) -> Findings:
    found = check(campaign)
    for each in found if isinstance(found, Iterable) else [found]:
        if not (isinstance(each, Finding) and type(each.at) is tuple and each.severity in get_args(Severity)):
            fix = 'Yield Finding(("key",), "Cause.", "Fix."). A fourth value is "error" or "warning".'
            raise fault_at(check, f"What this check gave can't be used: {each!r:.120}.", fix)
        yield each


class _Unreadable(ValueError):
    pass


def _key(name: str, field: FieldInfo, ours: Any, outer: tuple[type[Model], ...]) -> None:
    inherited = ours.model_fields.get(name)
    if inherited and (inherited.annotation, inherited.default) == (field.annotation, field.default):
        return
    # A page's `type` is the reader's to fill in, though a Literal may repeat it.
    if inherited and name == "type" and get_origin(field.annotation) is Literal:
        return
    is_taken = inherited and (name == "type" or inherited.annotation != field.annotation)
    # Types were free to have a `layout` before every page did.
    if name != "layout" and (hasattr(ours, name) or is_taken):
        raise _Unreadable(f"{ours.__name__} uses that name. Choose another.")
    _readable(Shape.of(field), outer)
    if not field.is_required():
        try:
            TypeAdapter(cast(Any, field.annotation)).validate_python(
                field.get_default(call_default_factory=True), strict=True
            )
        except ValueError:
            fix = "A Duration is in milliseconds, a list is a tuple, and a file can only be None."
            raise _Unreadable(f"Its default is not of its kind. {fix}") from None


def _readable(shape: Shape, outer: tuple[type[Model], ...]) -> None:
    origin, arguments = get_origin(shape.base), get_args(shape.base)
    if shape.model in outer:
        raise _Unreadable("A model can't hold itself.")
    if shape.model:
        keys(shape.model, outer)
    elif (origin is dict and len(arguments) == 2) or (origin is tuple and arguments[1:] == (...,)):
        for part in shape.parts:
            _readable(part, outer)
    elif origin is Literal:
        if not all(isinstance(each, str) and each == each.lower() for each in arguments):
            raise _Unreadable("Write its choices as text in small letters.")
    elif not shape.mark(Kind):
        example = INSTEAD.get(origin or shape.base, "Text")
        raise _Unreadable(
            f"Use a kind of value from funfair.kit.model, such as {example}, or a class built on Model."
        )
