"""The kit only gathers names. A page imports each from its own module, and so pays for no other."""

import ast
from functools import cache, lru_cache

from funfair.resources import PACKAGE

KIT = ("funfair.kit.rules", "funfair.kit.view")


@cache
def origins(module: str) -> dict[str, str]:
    """For each name that a module of the kit offers, the statement that imports it."""
    tree = ast.parse(PACKAGE.joinpath(*module.split(".")[1:]).with_suffix(".py").read_bytes())
    imports = [node for node in tree.body if isinstance(node, ast.ImportFrom)]
    return {
        each.asname or each.name: f"from {node.module} import {each.name}"
        for node in imports
        for each in node.names
    }


@lru_cache(512)
def direct(source: str) -> str:
    """Every line keeps its number. An import of a name that the kit lacks is left, to be refused."""
    if "funfair.kit" not in source:
        return source
    try:
        nodes = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ImportFrom)]
    except SyntaxError:
        return source
    lines = source.encode().split(b"\n")
    for node in sorted(nodes, key=lambda node: (node.lineno, node.col_offset), reverse=True):
        known = origins(node.module) if node.module in KIT else {}
        if all(each.name in known for each in node.names):
            first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
            text = "; ".join(_statement(known[each.name], each.asname or each.name) for each in node.names)
            line = lines[first][: node.col_offset] + text.encode() + lines[last][node.end_col_offset :]
            lines[first : last + 1] = [line, *[b""] * (last - first)]
    return b"\n".join(lines).decode()


def _statement(origin: str, name: str) -> str:
    return origin if origin.endswith(f" {name}") else f"{origin} as {name}"
