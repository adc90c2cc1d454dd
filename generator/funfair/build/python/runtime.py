"""The script that compiled Python runs on: Brython, mended, and cut to what some bundles can reach."""

import json
import re
from collections.abc import Iterable

from funfair.build.cache import Cache
from funfair.build.errors import BuildError
from funfair.build.python.bundles import EAGER, Bundle
from funfair.build.python.cuts import CUTS
from funfair.build.python.linker.pieces import Piece, reached, text
from funfair.build.python.mends import MENDS
from funfair.build.python.patches import patched
from funfair.build.python.sources import brython, fingerprint, glue, minified

# Brython runs the first as it starts, and the last need it to have started.
FIRST = ("polyfills", "shortcuts", "errors")
LAST = ("functions", "callbacks", "coroutines", "json", "modules", "library")
# Each may use those before it as it loads. Brython then makes their slots into methods.
BUILT_INS = (
    *("arguments", "objects", "classes", "exceptions", "operators", "iterators", "generators", "hashes"),
    *("integers", "floats", "slices", "sequences", "text", "letters", "formats", "dicts", "sets", "bytes"),
    *("functions", "patterns", "complex", "encodings", "introspection", "exception_fields", "groups"),
    *("slots", "proxies", "pickling", "iterator_types"),
)
MAKING_METHODS = "(function($B){var _b_=$B.builtins\nfunction wrap(dunder"
# For bundles, and for looking at a page from its console.
ALWAYS_OFFERED = ("$B.cut", "$B.define", "$B.imported", "$B.offered", "$B.run")
SYMBOL = re.compile(r"(\$B|_b_)\.([\w$]+)")
# The minifier would keep a section of which nothing is left but branches that are never taken.
EMPTY_SECTION = re.compile(r"\(function\(\)\{\n(if \(0\)\{\};\n)*\}\)\(\);\n")
VARIABLE = re.compile(r"(?<![\w$])(?:\$B|_b_)\$[\w$]+")


def runtime(bundles: Iterable[Bundle], cache: Cache, *, debug: bool = False) -> bytes:
    """With `debug` it is not minified, so JavaScript stacks can be read."""
    facts = sorted({*ALWAYS_OFFERED, *(fact for bundle in bundles for fact in bundle.facts)})

    def make() -> bytes:
        script = linked(pieces(cache), facts)
        # The minifier makes operators of these, and its `x|0` wraps at 2**31. Brackets hide them.
        script = re.sub(r"\bMath\.(trunc|abs|pow)\(", r'Math["\1"](', script)
        return EAGER + (script.encode() if debug else minified(script))

    return cache.fetch("python-runtime", [fingerprint(), str(debug), *facts], make)


def pieces(cache: Cache) -> list[Piece]:
    def make() -> bytes:
        from funfair.build.python.linker.statements import split  # A warm build needs no parser.

        head, marker, tail = patched(brython(), [*CUTS, *MENDS]).partition(MAKING_METHODS)
        scripts = [
            *((glue(f"runtime/{name}"), True) for name in FIRST),
            (head, False),
            *((glue(f"builtins/{name}"), True) for name in BUILT_INS),
            (glue("runtime/bridge"), True),
            (marker + tail, False),
            *((glue(f"runtime/{name}"), True) for name in LAST),
        ]
        return json.dumps(split(scripts)).encode()

    found: list[Piece] = json.loads(cache.fetch("python-pieces", [fingerprint()], make))
    return found


def linked(whole: list[Piece], facts: list[str]) -> str:
    script = EMPTY_SECTION.sub("", text(whole, reached(whole, facts)))
    offered: dict[str, list[str]] = {"$B": [], "_b_": []}
    defined = set(re.findall(rf"({VARIABLE.pattern}) ?=(?!=)", script))
    for root, name in (found.groups() for found in map(SYMBOL.fullmatch, facts) if found):
        if f"{root}${name}" not in defined:
            raise BuildError(
                f"The browser's Python has no {name}. Write the code that uses it in another way."
            )
        offered[root].append(f"{name}: {root}${name}")
    own, builtins = (", ".join(names) for names in offered.values())
    return (
        f'(function () {{\n"use strict";\nvar {", ".join(sorted(set(VARIABLE.findall(script))))};\n{script}'
        f"globalThis.__BRYTHON__ = $B$offered({{{own}, builtins: $B$offered({{{builtins}}})}});\n}})();\n"
    )
