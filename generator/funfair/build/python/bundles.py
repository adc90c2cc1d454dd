"""Modules and their imports as one script."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from funfair.build.cache import Cache
from funfair.build.python import subset
from funfair.build.python.compiler import compiled
from funfair.build.python.imports import closure
from funfair.build.python.modules import Finder


def bundle(
    entries: Sequence[str],
    cache: Cache,
    *,
    have: Sequence[str] = (),
    run: str | None = None,
    debug: bool = False,
    roots: Mapping[str, Path] | None = None,
) -> bytes:
    """A classic script, to follow the runtime. It must not be made strict: compiled code fails then.

    `have` names the entries of bundles that the page has loaded already, and `run` a module to import at
    once. `roots` gives the folder or file of each top-level name besides `funfair`.
    """
    finder = Finder(roots or {})
    wanted = closure([*entries, *([run] if run else [])], finder)
    statements = []
    for name in sorted(wanted.keys() - closure(have, finder).keys()):
        subset.check(wanted[name])
        statements.append(compiled(wanted[name], cache, debug=debug))
    if run:
        statements.append(f"__BRYTHON__.run({json.dumps(run)})".encode())
    return b"".join(statement + b";\n" for statement in statements)
