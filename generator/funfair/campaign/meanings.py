"""The docstrings of a model's keys. Read on demand, since reading them all was a quarter of a rebuild."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise

from funfair.campaign.schema import Model


def meaning(model: type[Model], key: str) -> str:
    if description := model.model_fields[key].description:
        return description
    owner = next(each for each in model.__mro__ if key in inspect.get_annotations(each))
    return _docstrings(owner.__module__).get((owner.__name__, key), "")


@cache
def _docstrings(module: str) -> dict[tuple[str, str], str]:
    found = {}
    for owner in ast.walk(ast.parse(inspect.getsource(sys.modules[module]))):
        for pair in pairwise(owner.body) if isinstance(owner, ast.ClassDef) else ():
            match owner, *pair:
                case (
                    ast.ClassDef(name=name),
                    ast.AnnAssign(target=ast.Name(id=key)),
                    ast.Expr(value=ast.Constant(value=str(text))),
                ):
                    found[name, key] = inspect.cleandoc(text)
    return found
