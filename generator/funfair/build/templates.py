"""Jinja, with its compiled templates in the build's cache: compiling them was a third of a rebuild."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from funfair.build.cache import Cache

_cache: ContextVar[Cache | None] = ContextVar("cache", default=None)


@contextmanager
def compiled_into(cache: Cache) -> Iterator[None]:
    """Templates outlive a build, so each build lends them its cache."""
    token = _cache.set(cache)
    try:
        yield
    finally:
        _cache.reset(token)


def own_and_common(own: Path, common: Path) -> BaseLoader:
    """A name that starts with `./` is in the first folder, and any other in the second."""
    return ChoiceLoader([PrefixLoader({".": FileSystemLoader(own)}), FileSystemLoader(common)])


class Templates(Environment):
    def __init__(self, loader: BaseLoader, **options: Any) -> None:
        super().__init__(loader=loader, undefined=StrictUndefined, **options)

    def compile(self, *arguments: Any, **options: Any) -> Any:
        """The arguments are a template's source, name and path."""
        cache, afresh = _cache.get(), super().compile
        if cache is None:
            return afresh(*arguments, **options)
        return cache.value("template", [repr((arguments, options))], lambda: afresh(*arguments, **options))
