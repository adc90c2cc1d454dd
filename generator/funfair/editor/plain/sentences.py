"""A check's sentences, put into the editor's words by the tables in assets/text/problems/."""

import re
import tomllib
from functools import cache, lru_cache

from funfair.resources import ASSETS

# A full stop between quotes is part of somebody's text.
SENTENCE = re.compile(r'(?:"[^"]*"|\S|(?<![.?]) )+')
# What the manual says of a missing key. Its field has help of its own.
MANUAL = re.compile(r"(?:^|(?<=\. ))Add it: .*")


def split(message: str) -> list[str]:
    return [each.strip() for each in SENTENCE.findall(message)]


@cache
def table(language: str) -> dict[str, str]:
    return tomllib.loads((ASSETS / "text" / "problems" / f"{language}.toml").read_text("utf-8"))


@cache
def _patterns(language: str) -> list[tuple[re.Pattern[str], str]]:
    """The most exact first."""
    ordered = sorted(table(language).items(), key=lambda entry: -len(entry[0].replace("{}", "")))
    return [(re.compile("(.*?)".join(map(re.escape, said.split("{}")))), new) for said, new in ordered]


def _looked_up(sentence: str, language: str) -> str:
    for pattern, new in _patterns(language):
        if found := pattern.fullmatch(sentence):
            return new.format(*found.groups())
    return sentence


@lru_cache(1000)
def retold(message: str, language: str) -> str:
    """Another language's table starts from the English one's words, which stay where it has none."""
    message = MANUAL.sub("", message)
    said = [each for sentence in split(message) for each in split(_looked_up(sentence, "en"))]
    if language != "en":
        said = [_looked_up(sentence, language) for sentence in said]
    return re.sub("(?<=[。？]) ", "", " ".join(said))
