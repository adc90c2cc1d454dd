"""Which files nobody needs any more. Only those that a release listed are ever considered."""

import re

from funfair.build.manifest import is_inside, sha256
from funfair.build.serving import is_hashed
from funfair.deploy.contents import Contents
from funfair.deploy.record import Record
from funfair.deploy.target import Target
from funfair.deploy.together import together

LAST = 5
WEEK = 7 * 24 * 3600

DIGEST = re.compile(r"\.([0-9a-f]{12})[./]")


def prune(record: Record, listings: dict[str, Contents], target: Target, now: int) -> list[str]:
    """Takes old releases out of a record in which the new one is live. Gives the files that can go."""
    last = [release for release in record.releases if release.finished][-LAST:]
    staying = [
        release
        for release in record.releases
        if release in last or release.replaced is None or now - release.replaced < WEEK
    ]
    needed = {name for release in staying if release.id in listings for name in listings[release.id].hashes}
    versions: dict[str, set[str]] = {}
    for hashes in (record.spared, *(contents.hashes for contents in listings.values())):
        for name, digest in hashes.items():
            versions.setdefault(name, set()).add(digest)
    unused = {name for name in versions if name not in needed and is_inside(name)}

    live = next(listings[release.id] for release in staying if release.number == record.live)
    lingering = [name for name in record.shared if name not in live.hashes] if unused else []
    in_use = _digests_in(lingering, list(versions), target)
    spared = {name for name in unused if name in lingering or _digest(name) in in_use}

    def is_untouched(name: str) -> bool:
        return sha256(target.read(name) or b"") in versions[name]

    record.releases, record.spared = staying, {name: min(versions[name]) for name in sorted(spared)}
    pages = together(is_untouched, (name for name in unused - spared if not is_hashed(name)))
    files = [name for name in unused - spared if pages.get(name, True)]
    # Pages go before the files that they use.
    return sorted(files, key=lambda name: (is_hashed(name), name))


def _digests_in(pages: list[str], names: list[str], target: Target) -> set[str]:
    """Of the hashed files that these pages name, themselves or through a stylesheet."""

    def named_by(files: list[str]) -> set[str]:
        texts = together(target.read, files).values()
        return {found for text in texts for found in DIGEST.findall((text or b"").decode(errors="ignore"))}

    digests = named_by(pages)
    return digests | named_by([name for name in names if name.endswith(".css") and _digest(name) in digests])


def _digest(name: str) -> str | None:
    found = DIGEST.search(name) if is_hashed(name) else None
    return found[1] if found else None
