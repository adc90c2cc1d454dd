"""Each page's weight, how long the slow phone would wait for it, and whether it is over the `budget`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from funfair.build.cache import Cache
from funfair.build.downloads import ASSET, downloads
from funfair.build.serving import INDEX, compress, is_compressible
from funfair.build.site import Site
from funfair.campaign.load import place_of
from funfair.reading.problems import Problem

BYTES_A_SECOND = 200_000
ROUND_TRIP = 0.15
# The page, and then the files that it names.
TRIPS = 2
# Fitted to the starters' figures in docs/performance.md.
START_PYTHON = 0.25
# In the warnings about a budget.
MAX_PAGES, MAX_PARTS = 5, 4

# By the kind in a file's name.
KINDS = {
    "runtime": "Funfair's Python runtime",
    "player": "Funfair's player",
    "page": "the page's text",
    "sound": "a sound",
}


@dataclass(frozen=True)
class Weight:
    page: str
    files: dict[str, int]
    """The bytes that each of its files takes on the network. The first page's are not counted again."""
    streamed: int
    """Bytes of video and sound, which play as they come."""
    wait: float
    """An estimate, in seconds."""

    @property
    def size(self) -> int:
        return sum(self.files.values())


def weigh(site: Site, files: Mapping[str, bytes]) -> list[Weight]:
    """From what `pipeline.build` gave, in the order of the pages."""
    site.progress("Weighing the pages", 0.97)

    @cache
    def sent(name: str) -> int:
        data = files[name]
        return len(compressed(data, "br", site.cache) if is_compressible(name, len(data)) else data)

    weights: list[Weight] = []
    for page, found in downloads(files, [page.id for page in site.campaign.pages if page.is_game]):
        wait = TRIPS * ROUND_TRIP + sum(map(sent, found.awaited)) / BYTES_A_SECOND
        sizes = {name: sent(name) for name in sorted(found.awaited | found.following)}
        wait += 0 if weights else START_PYTHON
        weights.append(Weight(page, sizes, sum(map(sent, found.streamed)), wait))
    return weights


def compressed(data: bytes, encoding: str, kept: Cache) -> bytes:
    return kept.fetch("compressed", [encoding, data], lambda: compress(data, encoding))


def overweight(site: Site, weights: Sequence[Weight]) -> list[Problem]:
    budget = site.campaign.budget
    over = sorted((each for each in weights if budget and each.size > budget), key=lambda each: -each.size)
    if not over:
        return []
    source, at = place_of("budget", site.folder)
    problems = []
    for weight in over[:MAX_PAGES]:
        cause = f'The page "{weight.page}" weighs {size_text(weight.size)}, over the budget.'
        cause += f" Heaviest: {_heaviest(site, weight)}."
        problems.append(source.problem(at, cause, "Use fewer or plainer pictures, or raise it.", "warning"))
    if rest := [weight.page for weight in over[MAX_PAGES:]]:
        cause = f"Also over the budget: {', '.join(rest[:10])}"
        cause += f" and {len(rest) - 10} more." if rest[10:] else "."
        problems.append(source.problem(at, cause, "", "warning"))
    return problems


def _heaviest(site: Site, weight: Weight) -> str:
    """What the page is made of, in the marketer's words."""
    parts: Counter[str] = Counter()
    for name, size in weight.files.items():
        parts[described(site, name)] += size
    return ", ".join(f"{part} ({size_text(size)})" for part, size in parts.most_common(MAX_PARTS))


def described(site: Site, name: str) -> str:
    if not ASSET.fullmatch(name):
        return "the page's text and styles" if name == INDEX else name
    # A map's tiles have their source in common.
    stem = "/".join(name.split("/")[:2])
    paths = [path for address, made in site.sources.items() if stem in address for path in made]
    if own := sorted({_own_name(path, site.folder) for path in paths}):
        return " + ".join(own[:3]) + (f" + {len(own) - 3} more" if own[3:] else "")
    other = "Funfair's other code" if name.endswith((".js", ".css", ".json")) else "built-in art"
    return KINDS.get(stem.partition("/")[2].partition(".")[0], other)


def _own_name(path: Path, folder: Path) -> str:
    return path.relative_to(folder).as_posix() if path.is_relative_to(folder) else path.name


def size_text(size: int) -> str:
    return f"{max(1, round(size / 1000)):,} kB" if size < 10_000_000 else f"{size / 1e6:,.1f} MB"
