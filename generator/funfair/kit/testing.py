"""For a type's tests. It needs the extra `test`."""

import ast
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from playwright.sync_api import Browser, Playwright, sync_playwright

from funfair.build import python
from funfair.build.cache import Cache
from funfair.campaign.load import load
from funfair.campaign.outside import own_types
from funfair.campaign.page import Page
from funfair.rules import sample_plays

__all__ = ["assert_same_rules"]

CHROMIUMS = (
    # Several times quicker to open a page in than the whole browser.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
SCRIPT = """
from browser import window
from javascript import JSON
from funfair.rules.sample_plays import lines

rules = __import__({module!r}, fromlist=["start"])
window.played = JSON.stringify(lines(rules, JSON.parse({setup!r}), {plays}, {seed}))
"""


def assert_same_rules(
    campaign: str | Path, page: str, *, plays: int = 200, seed: int = 0, browser: Browser | None = None
) -> None:
    """Plays a page's game in CPython and in a browser with the same luck, and fails at the first step that
    differs or raises. It starts Chromium, unless it is given one of Playwright's browsers.
    """
    with patch.dict(os.environ, {own_types.SWITCH: "1"}):
        loaded = load(Path(campaign))
    if loaded.campaign is None:
        raise AssertionError("\n".join(problem.render() for problem in loaded.problems))
    games = {each.id: each for each in loaded.campaign.pages if each.is_game}
    if page not in games:
        raise AssertionError(f'"{page}" is no game of this campaign. Its games are: {", ".join(games)}.')
    setup = json.dumps(games[page].setup(loaded.campaign))
    here = sample_plays.lines(games[page].game_rules(), json.loads(setup), plays, seed)
    script = SCRIPT.format(module=games[page].rules_module(), setup=setup, plays=plays, seed=seed)
    with _started(browser) as running:
        there = _run(script, games[page], running)
    for ours, theirs in zip_longest(here, there, fillvalue="nothing more"):
        if ours != theirs or ours.startswith("raised"):
            raise AssertionError(f"{_verdict(ours, theirs)}\nCPython: {ours}\nbrowser: {theirs}")


def _verdict(ours: str, theirs: str) -> str:
    (event, _, one), (other_event, _, other) = ours.partition(" = "), theirs.partition(" = ")
    with suppress(ValueError, SyntaxError):
        if one and event == other_event:
            return f"The rules differ in {event}{_way(ast.literal_eval(one), ast.literal_eval(other))}."
    return "The rules differ, or raise."


def _way(one: Any, other: Any) -> str:
    """The keys that lead to the first difference."""
    if type(one) is type(other) and isinstance(one, dict | list | tuple):
        one, other = (each if isinstance(each, dict) else dict(enumerate(each)) for each in (one, other))
        for key in one | other:
            # By their text, since 1, 1.0 and True are equal.
            if repr(one.get(key, ...)) != repr(other.get(key, ...)):
                return f"[{key!r}]{_way(one.get(key), other.get(key))}"
    return ""


def find_chromium(playwright: Playwright) -> str | None:
    found = [os.environ.get("FUNFAIR_CHROMIUM"), *map(shutil.which, CHROMIUMS)]
    return next(
        (path for path in [*found, playwright.chromium.executable_path] if path and Path(path).is_file()),
        None,
    )


@contextmanager
def _started(browser: Browser | None) -> Iterator[Browser]:
    if browser:
        yield browser
        return
    with sync_playwright() as playwright:
        if not (path := find_chromium(playwright)):
            raise RuntimeError(
                'No Chromium was found. Run "playwright install chromium", or set FUNFAIR_CHROMIUM.'
            )
        yield playwright.chromium.launch(executable_path=path)


def _run(script: str, game: Page, browser: Browser) -> list[str]:
    cache = Cache.default()
    with TemporaryDirectory() as folder:
        main = Path(folder, "played.py")
        main.write_text(script, encoding="utf-8")
        roots = {**game.page_type().roots, "played": main}
        bundle = python.bundle([str(game.rules_module())], cache, run="played", roots=roots, debug=True)
    with browser.new_page() as tab:
        errors: list[str] = []
        tab.on("console", lambda message: errors.append(message.text))
        for source in (python.runtime([bundle], cache, debug=True), bundle.script):
            tab.add_script_tag(content=source.decode())
        played = tab.evaluate("window.played")
    if played is None:
        raise AssertionError("The rules did not start in the browser.\n" + "\n".join(errors))
    return list(json.loads(played))
