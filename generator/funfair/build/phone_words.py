"""Which messages the phone needs: those that the bundled Python asks `words` for."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from funfair.build.python.modules import REMEMBERED, Module, syntax_tree
from funfair.campaign.catalogue import Catalogue, NoSuchMessage
from funfair.campaign.messages import PLACEHOLDER, Message

CALLED = ("words", "_words")
PhoneWords = dict[str, object]


@dataclass(frozen=True)
class _Asked:
    names: frozenset[str]
    prefixes: tuple[str, ...]
    """Of names that are put together. Empty text is a name that could be any."""
    constants: frozenset[str]
    certain: tuple[tuple[str, int], ...]
    """Names and their lines, from calls that can only be to `words`."""


def common_words(modules: Iterable[Module], words: Catalogue) -> PhoneWords:
    """A name that is worked out must be written somewhere in its module, or every page would carry all."""
    names = {"clock_time", "months"}  # `Words.time` asks itself for these
    prefixes: list[str] = []
    for asked in map(_asked, modules):
        names |= asked.names | (asked.constants if "" in asked.prefixes else set())
        prefixes += filter(None, asked.prefixes)
    return _chosen(words.own, names, prefixes)


def page_words(modules: Iterable[Module], words: Catalogue) -> PhoneWords:
    """Those of the type that `words` is narrowed to."""
    names: set[str] = set()
    prefixes: list[str] = []
    for module in modules:
        asked = _asked(module)
        names |= asked.names
        if not module.name.startswith(("funfair.player.", "funfair.rules.")):
            names |= asked.constants
            prefixes += asked.prefixes
        for name, line in asked.certain:
            try:
                words.message(name)
            except NoSuchMessage as error:
                raise module.error(line, str(error)) from None
    return _chosen(words.own, names, prefixes)


def _chosen(messages: Mapping[str, Message], names: set[str], prefixes: list[str]) -> PhoneWords:
    return {
        name: _parsed(message)
        for name, message in messages.items()
        if name in names or name.startswith(tuple(prefixes))
    }


def _parsed(message: Message) -> object:
    """Its singular, if it has one, and its usual form. Each is text and placeholders' names by turns.

    Chinese has no singular.
    """
    forms = ("other",) if message.language == "zh-CN" else ("one", "other")
    return [PLACEHOLDER.split(message.forms[form]) for form in forms if form in message.forms]


@lru_cache(REMEMBERED)
def _asked(module: Module) -> _Asked:
    names, prefixes, constants, certain = set(), set(), set(), []
    for node in ast.walk(syntax_tree(module)):
        match node:
            case ast.Constant(str(text)):
                constants.add(text)
            case ast.Call(ast.Name(called) | ast.Attribute(attr=called), [first, *_]) if called in CALLED:
                for name in _branches(first):
                    if isinstance(name, ast.Constant):
                        names.add(str(name.value))
                        certain += [(str(name.value), name.lineno)] * isinstance(node.func, ast.Attribute)
                    else:
                        prefixes.add(_prefix(name))
    return _Asked(frozenset(names), tuple(prefixes), frozenset(constants), tuple(certain))


def _branches(node: ast.expr) -> Iterator[ast.expr]:
    if isinstance(node, ast.IfExp):
        yield from _branches(node.body)
        yield from _branches(node.orelse)
    else:
        yield node


def _prefix(node: ast.expr) -> str:
    match node:
        case ast.BinOp(first, ast.Add()) | ast.JoinedStr([first, *_]):
            return _prefix(first)
        case ast.Constant(str(text)):
            return text
    return ""
