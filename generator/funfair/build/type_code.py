"""Compiles the parts of other people's types that `load` does not run."""

import ast
import builtins
import re
import symtable
from pathlib import Path

from funfair.build import python
from funfair.build.cache import Cache
from funfair.build.errors import BuildError
from funfair.build.type_styles import type_styles
from funfair.campaign import sounds
from funfair.campaign.model import Campaign
from funfair.campaign.outside.type_faults import TypeFault
from funfair.campaign.page_types import PageType


def check(campaign: Campaign, cache: Cache) -> None:
    """Raises the first mistake. Rules count even if only a backend runs them: they must agree anywhere."""
    for page_type in dict.fromkeys(page.page_type() for page in campaign.pages):
        if not page_type.is_built_in:
            type_styles(page_type)
            _compile(page_type, cache)
            _look_up_names(page_type.folder / "view.py")
            _look_up_sounds(page_type)


def _look_up_sounds(page_type: PageType) -> None:
    for file, line, name in sounds.asked_for(page_type):
        # A type may have a `sound` of its own.
        if name is not None and name not in sounds.NAMES and b"def sound(" not in file.read_bytes():
            fix = f"The sounds are: {', '.join(sounds.NAMES)}."
            raise TypeFault(file, line, f'There is no sound called "{name}".', fix)


def _compile(page_type: PageType, cache: Cache) -> None:
    modules = [module for part in ("rules", "view") if (module := page_type.module(part))]
    try:
        python.bundle(modules, cache, roots=page_type.roots, old_names=False)
    except BuildError as error:
        place = re.fullmatch(r"([^/]+)/(.+?):(\d+): (.*)", str(error), re.DOTALL)
        if not place or place[1] not in page_type.roots:
            raise
        raise TypeFault(page_type.roots[place[1]] / place[2], int(place[3]), place[4]) from None


def _look_up_names(file: Path) -> None:
    """Nothing runs a view before a player does, so a forgotten import would cost them a chance."""
    if not file.is_file():
        return
    source = file.read_text(encoding="utf-8-sig")
    tables = [symtable.symtable(source, str(file), "exec")]
    for table in tables:
        tables += table.get_children()
    shared = [each for table in tables for each in table.get_symbols() if each.is_global()]
    defined = {each.get_name() for each in shared if each.is_assigned() or each.is_imported()}
    unknown = {each.get_name() for each in shared} - defined - set(dir(builtins))
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Name) and node.id in unknown:
            raise TypeFault(
                file, node.lineno, f'"{node.id}" is not defined.', "Import it, or correct the name."
            )
