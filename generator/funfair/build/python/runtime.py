"""The script that compiled Python runs on: Brython, cut down and mended."""

import re

from funfair.build.cache import Cache
from funfair.build.python import patches
from funfair.build.python.cuts import CUTS
from funfair.build.python.sources import brython, fingerprint, glue, minified

TYPE_DOCSTRING = re.compile(r"^(init_type\([^`\n]*)`(?:[^`\\]|\\.)*`", re.MULTILINE | re.DOTALL)


def runtime(cache: Cache, *, debug: bool = False) -> bytes:
    """With `debug` it is not minified, so JavaScript stacks can be read."""

    def make() -> bytes:
        script = assemble()
        return script.encode() if debug else minified(script)

    return cache.fetch("python-runtime", [fingerprint(), str(debug)], make)


def assemble() -> str:
    core = TYPE_DOCSTRING.sub(r'\1""', patches.patched(brython(), [*CUTS, *patches.RUNTIME]))
    parts = [glue("polyfills"), core, *map(glue, ["errors", "coroutines", "callbacks", "modules"])]
    script = "\n;\n".join([*parts, "globalThis.__BRYTHON__ = __BRYTHON__"])
    return f'(function () {{\n"use strict";\n{script}\n}})();\n'
