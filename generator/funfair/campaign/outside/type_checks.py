"""What must hold of a type's files before Funfair uses them."""

import inspect
import re
from pathlib import Path
from types import ModuleType
from typing import Any

from funfair import kit
from funfair.campaign.outside.type_faults import TypeFault

NAME = re.compile(r"[a-z][a-z0-9_-]{0,39}")
NAME_RULE = "Use up to 40 small letters, digits, - and _, and start with a letter."
RULES = {
    "start": ("setup", "context"),
    "act": ("setup", "state", "input", "context"),
    "view": ("setup", "state"),
    "bot": ("setup", "view", "skill", "context"),
}


def fault_at(thing: Any, cause: str, suggestion: str = "", holding: str = "") -> TypeFault:
    """At the first line of a class, a function or a module, or its first that holds this pattern."""
    thing = inspect.unwrap(thing)
    file = Path(inspect.getfile(thing))
    # inspect raises for a module whose file is empty.
    lines, first = inspect.getsourcelines(thing) if file.stat().st_size else ([], 0)
    first = max(1, first)
    line = next((number for number, text in enumerate(lines, first) if re.search(holding, text)), first)
    return TypeFault(file, line, cause, suggestion)


def needs_file(*files: Path) -> None:
    for file in files:
        if not file.is_file():
            raise TypeFault(
                file, 1, "A page type needs this file.", '"funfair new-type" writes a whole example.'
            )


def declaration(module: ModuleType, name: str) -> None:
    if not NAME.fullmatch(name):
        raise fault_at(module, f'A type can\'t be called "{name}".', NAME_RULE, "NAME")
    if getattr(module, "NAME", None) != name:
        cause = "NAME must be the name of the type's folder or entry point."
        raise fault_at(module, cause, f'Write NAME = "{name}".', "NAME")
    for key in ("VERSION", "KIT"):
        if type(number := getattr(module, key, None)) is not int or number < 1:
            raise fault_at(module, f"{key} must be a whole number from 1.", f"Write {key} = 1.", key)
    if module.KIT > kit.VERSION:
        cause = f"This type needs version {module.KIT} of the kit, and this is {kit.VERSION}."
        raise fault_at(module, cause, "Upgrade Funfair.", "KIT")


def model_in(module: ModuleType) -> Any:
    """The one class of page that a `model.py` defines, and that no other there is built on."""
    classes = [
        each for each in vars(module).values() if isinstance(each, type) and hasattr(each, "page_type")
    ]
    own = {each for each in classes if each.__module__ == module.__name__}
    found = own - {base for each in own for base in each.__mro__[1:]}
    if len(found) != 1:
        cause = f"This file must define one class of page, and has {len(found)}."
        raise fault_at(module, cause, "Build it on Page or GamePage, from funfair.kit.model.")
    return found.pop()


def rules(page: Any) -> None:
    if not page.is_game:
        if hasattr(page.game_rules(), "start"):
            raise fault_at(
                page, "This type has a game's rules, but its page is no game.", "Build it on GamePage."
            )
        return
    if (module := page.game_rules()) is None:
        raise fault_at(page, "A game needs rules.", "Write a function start in rules.py, beside this file.")
    for name in RULES if hasattr(module, "act") or page.is_skill else ["start"]:
        needs_function(module, name, RULES[name])


def needs_function(module: ModuleType | type, name: str, arguments: tuple[str, ...]) -> None:
    fix = f"Define {name}({', '.join(arguments)})."
    if not inspect.isfunction(function := getattr(module, name, None)):
        raise fault_at(module, f"This file needs a function {name}.", fix)
    try:
        inspect.signature(function).bind(*arguments)
    except TypeError:
        raise fault_at(function, f"{name} takes the wrong arguments.", fix) from None
