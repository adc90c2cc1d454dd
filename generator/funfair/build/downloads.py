"""Which files a phone fetches for each page, read from the built files as the player reads them."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from math import ceil
from typing import Any

from funfair.build.serving import HASHED, INDEX, content_type

# Also the end of an address on another origin.
ASSET = re.compile(re.escape(HASHED) + r"[\w-]+\.[0-9a-f]{12}(?:\.\w+|/[\w./-]*)")
DATA = re.compile(r'<script type="application/json" data-json="(\w+)">(.*?)</script>', re.DOTALL)
NOT_FETCHED = re.compile(r'<template\b.*?</template>|<meta [^>]*>|<link rel="icon"[^>]*>', re.DOTALL)
LAZY = re.compile(r' data-src="[^"]*"')
STREAMED = ("audio/", "video/")

SCREEN = (390, 844)
# As player/viewport/tiles.py chooses a level, on a screen of two or more pixels to the point.
TILE_DENSITY = 2 / 1.42


@dataclass(frozen=True)
class Downloads:
    awaited: set[str]
    """What arrives before the page can be used."""
    following: set[str]
    """What it goes on to fetch unasked, or as the player scrolls."""
    streamed: set[str]


def downloads(files: Mapping[str, bytes], games: Collection[str]) -> Iterator[tuple[str, Downloads]]:
    """By page, in order. What the first page brought is not listed again."""
    entry = files[INDEX].decode()
    data = {name: json.loads(text) for name, text in DATA.findall(entry)}
    settings = data.pop("campaign")
    markup = NOT_FETCHED.sub("", DATA.sub("", entry))
    awaited = {INDEX} | _named(LAZY.sub("", markup))
    for sheet in [name for name in awaited if name.endswith(".css")]:
        # The brand's stylesheet names the files beside it.
        awaited |= _named(re.sub(r"""url\(["']?""", HASHED, files[sheet].decode()))
    # A game fetches the dialogs' pictures as it opens.
    dialogs = dict.fromkeys(games, settings["dialog_images"])
    later = _named([dialogs.get(settings["first"]["id"]), data, settings["late"], LAZY.findall(markup)])
    first = _page(settings["first"], awaited, later, files)
    yield settings["first"]["id"], first
    had = first.awaited | first.following
    for page, address in settings["pages"].items():
        (name,) = _named(address)
        rendered = json.loads(files[name])
        awaited = {name} | _named([rendered["files"], rendered["images"]])
        found = _page(rendered, awaited, _named(dialogs.get(page)), files)
        yield page, Downloads(found.awaited - had, found.following - had, found.streamed - first.streamed)


def _page(
    rendered: dict[str, Any], awaited: set[str], others: set[str], files: Mapping[str, bytes]
) -> Downloads:
    data = rendered["data"] if isinstance(rendered["data"], dict) else {}
    following = others | _named(NOT_FETCHED.sub("", rendered["html"]))
    if "levels" in (data.get("picture") or ()):
        following |= _named(list(_first_tiles(data["picture"])))
    for _, layer in rendered["layers"]:
        # The phone picks one of the drops.
        following |= _named(layer.get("drops", [])[:1])
    named = _named(rendered) | following | awaited
    streamed = {name for name in named if name in files and content_type(name).startswith(STREAMED)}
    awaited = {name for name in awaited - streamed if name in files}
    return Downloads(awaited, {name for name in following - awaited - streamed if name in files}, streamed)


def _first_tiles(picture: dict[str, Any]) -> Iterator[str]:
    """A map opens on the whole picture."""
    sides = (picture["width"], picture["height"])
    needed = TILE_DENSITY * min(screen / side for screen, side in zip(SCREEN, sides, strict=True))
    level, density = picture["levels"] - 1, 1.0
    while level > 0 and density / 2 >= needed:
        level, density = level - 1, density / 2
    for column, row in product(*(range(ceil(side * density / picture["tile"])) for side in sides)):
        yield f"{picture['folder']}{level}/{column}-{row}.webp"


def _named(value: object) -> set[str]:
    return set(ASSET.findall(value if isinstance(value, str) else json.dumps(value)))
