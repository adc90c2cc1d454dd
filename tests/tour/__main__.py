"""Plays every starter in each browser and language, and puts the photographs side by side.

A whole tour with no failure also writes screens.webp, the picture in docs/.
"""

import argparse
import os
import re
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from pathlib import Path

from playwright.sync_api import Error as PlaywrightError
from ruamel.yaml import YAML
from selenium.common.exceptions import WebDriverException
from urllib3.exceptions import HTTPError

from funfair.backend import loading
from funfair.campaign.load import load
from funfair.resources import starters
from funfair.starting import copy_starter
from tests.support import campaigns
from tests.support.backend import Backend
from tests.support.host import Host
from tests.support.live import listening
from tests.support.phone import LOADED_DICE
from tests.tour import pages, poster, sheets
from tests.tour.browsers import BROWSERS, FRAME, Missing
from tests.tour.visitor import DESKTOP, PHONE, Visitor, Wrong

# Each language starts at another size, so every step is played at both.
LANGUAGES = {"en": (PHONE, DESKTOP), "zh-CN": (DESKTOP, PHONE)}
SHEETS = {"phone": (PHONE, 0.7), "desktop": (DESKTOP, 0.4)}
WATCH = LOADED_DICE + Path(__file__).with_name("watch.js").read_text()


def prepare(starter, language, work, more=""):
    """Builds it under the tour's own script, and gives the folder of its source."""
    source = Path(tempfile.mkdtemp(dir=work)) / f"{starter}-{language}{'-online' if more else ''}"
    copy_starter(
        starter, source, lambda text: re.sub(r"(?m)^language: \S+", f"language: {language}", text) + more
    )
    entry = campaigns.build(source, work / "site" / source.name) / "index.html"
    # Ahead of the page's policy, which then holds for everything else.
    html, found = re.subn(
        r"<meta charset[^>]*>", lambda tag: f"{tag[0]}<script>{WATCH}</script>", entry.read_text(), count=1
    )
    assert found, f"{entry} has no charset"
    entry.write_text(html)
    return source


def keys(source):
    return YAML(typ="safe").load(source / "campaign.yaml")


def prepare_all(chosen, work, stack):
    """Gives (starter, language, source) for each visit. A table game is also built with a backend, for its lobby."""
    visits = [
        (starter, language, prepare(starter, language, work)) for starter in chosen for language in LANGUAGES
    ]
    tables = [each for each in visits if any(page["type"] == "table" for page in keys(each[2])["pages"])]
    if tables:
        backend = Backend(f"sqlite:///{work}/tour.db", work)
        address = stack.enter_context(listening(backend.app))
        for starter, language, _ in tables:
            source = prepare(starter, language, work, f"\nbackend: {{url: '{address}'}}\n")
            loading.load(backend.database, [load(source).campaign])
            visits.append((starter, language, source))
    (work / "site" / "frame.html").write_text(FRAME)
    return visits


def visit(browser, root, source, sizes):
    """Gives the photographs, and what went wrong."""
    visitor = Visitor(browser, sizes)
    try:
        visitor.open(root, f"{source.name}/")
        pages.play(visitor, keys(source))
    except (Wrong, PlaywrightError, WebDriverException) as fault:
        picture = browser.photograph()
        return visitor.photographs | {"FAILED": {picture.size: picture}}, str(fault)
    return visitor.photographs, None


def tour(name, visits, root, album):
    """Fills the album by starter and language, browser, stop and size. Gives the number of failures."""
    failures = 0
    try:
        with BROWSERS[name]() as browser:
            for starter, language, source in visits:
                began = time.monotonic()
                photographs, fault = visit(browser, root, source, LANGUAGES[language])
                album[starter, language].setdefault(name, {}).update(photographs)
                failures += bool(fault)
                print(
                    f"{name:9}{source.name:20}{time.monotonic() - began:4.0f} s  {fault or 'ok'}", flush=True
                )
    except Missing as missing:
        print(f"{name:9}not played: {missing}")
        return 1
    except (HTTPError, TimeoutError):
        print(f"{name:9}has frozen, so the rest was not played")
        return failures + 1
    return failures


def save_sheets(album, folder):
    for (starter, language), browsers in album.items():
        for name, (size, shrink) in SHEETS.items():
            sheet = sheets.contact_sheet(browsers, size, shrink)
            sheet.save(folder / f"{starter}-{language}-{name}.png", compress_level=1)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.tour", description=__doc__)
    parser.add_argument(
        "browsers", nargs="*", metavar="BROWSER", help=f"{', '.join(BROWSERS)}; all if none is named"
    )
    parser.add_argument(
        "--only", action="append", choices=starters(), metavar="STARTER", help="may be repeated"
    )
    parser.add_argument("-o", "--out", type=Path, required=True, metavar="FOLDER", help="where the sheets go")
    options = parser.parse_args()
    if unknown := set(options.browsers) - set(BROWSERS):
        parser.error(f"there is no browser {min(unknown)!r}: choose from {', '.join(BROWSERS)}")
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    options.out.mkdir(parents=True, exist_ok=True)

    album, failures = defaultdict(dict), 0
    with ExitStack() as stack:
        work = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        visits = prepare_all(options.only or starters(), work, stack)
        host = stack.enter_context(closing(Host(work / "site")))
        for name in options.browsers or BROWSERS:
            failures += tour(name, visits, host.url, album)
            save_sheets(album, options.out)
    if not (failures or options.only):
        poster.compose(album).save(options.out / "screens.webp", quality=76, method=6)
    print(f"{failures} failed. The sheets are in {options.out}.")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
