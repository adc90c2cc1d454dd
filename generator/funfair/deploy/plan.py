"""What a deploy or a rollback has to do. Making a plan changes nothing in the target."""

from dataclasses import dataclass, field
from urllib.parse import quote

from funfair.build.manifest import MANIFEST, sha256
from funfair.build.serving import HASHED, INDEX, is_served
from funfair.deploy.contents import SAVED, Contents
from funfair.deploy.pruning import prune
from funfair.deploy.record import Record, Release
from funfair.deploy.target import DeployError, Target
from funfair.deploy.together import together


@dataclass(frozen=True)
class Plan:
    release: Release
    contents: Contents
    during: Record
    after: Record
    uploads: list[str]
    pages: list[str]  # to switch, in order
    removals: list[str] = field(default_factory=list)
    replaced: Contents | None = None  # what was live
    resent: bool = False  # hashed files that the CDN may hold were stored anew

    @property
    def is_empty(self) -> bool:
        return not (self.uploads or self.pages or self.removals)

    @property
    def changes_rules(self) -> bool:
        releases = filter(None, (self.contents, self.replaced))
        rules = [(each.about.get("backend") or {}).get("rules") for each in releases]
        return bool(rules[0]) and rules[0] != rules[-1]

    def encoding(self, name: str) -> str | None:
        return self.contents.encoding(name, self.during.compression)

    def purges(self, url: str | None) -> list[str]:
        """Addresses that a CDN may hold an older answer for. Without a `url`, they count from the site."""
        about = self.contents.about
        address = (url or about.get("url") or "").split("#")[0].split("?")[0]
        base = address.removesuffix(INDEX).rstrip("/") + "/"
        names = [quote(name) for name in reversed(self.pages) if is_served(name)]
        addresses = [base + name for name in ([""] if INDEX in self.pages else []) + names]
        if self.resent:
            addresses.append(f"{(about.get('assets_url') or base).rstrip('/')}/{HASHED}*")
        return addresses


def plan_deploy(
    contents: Contents, target: Target, now: int, compression: str | None, overwrite: bool, resend: bool
) -> Plan:
    record = Record.read(target)
    listings = _listings(record, target)
    stored = target.sizes(HASHED) | target.sizes(SAVED)
    present = _page_hashes(contents, target)
    replaced = Contents.parse(target.read(MANIFEST))
    if not overwrite:
        _refuse_strangers(contents, present, replaced, record, listings, target)

    was_interrupted = record.unfinished is not None
    # Files that were uploaded by other means have other headers.
    by_others = not record.releases and any(name in stored for name in contents.assets)
    if resend or by_others or (record.releases and compression not in (None, record.compression)):
        record.mixed = True
    record.compression = compression or record.compression
    record.shared = sorted({*record.shared, *contents.about.get("shared", [])})
    release = record.release_of(contents.id, now)
    record.begin("deploy", release)
    uploads = list(contents.hashes) if record.mixed else _lacking(contents, stored, record, target)

    after = _once_live(record, release, now)
    listings[contents.id] = contents
    pruned = prune(after, listings, target, now)
    after.mixed = False
    staying = [listings[each.id] for each in after.releases if each.id in listings]
    saved = {each.stored_as(name) for each in staying for name in each.pages}
    unsaved = [name for name in stored if name.startswith(SAVED) and name not in saved]
    pages = _to_switch(contents, present, was_interrupted or record.mixed)
    return Plan(release, contents, record, after, uploads, pages, pruned + unsaved, replaced, record.mixed)


def plan_rollback(target: Target, now: int, number: int | None) -> Plan:
    record = Record.read(target)
    release = _goal(record, number, target.address)
    contents = Contents.of_release(release.id, target)
    stored = target.sizes(HASHED) | target.sizes(SAVED)
    lost = [n for n in contents.hashes if contents.stored_as(n) not in stored] if contents else [MANIFEST]
    if contents is None or lost:
        raise DeployError(
            f"Release {release.number} is no longer whole in {target.address}: {lost[0]} is gone. Nothing "
            "was changed. Choose another with --to, or build that version again and deploy it."
        )
    pages = _to_switch(contents, _page_hashes(contents, target), record.unfinished is not None)
    record.begin("rollback", release)
    replaced = Contents.parse(target.read(MANIFEST))
    return Plan(release, contents, record, _once_live(record, release, now), [], pages, replaced=replaced)


def _goal(record: Record, number: int | None, address: str) -> Release:
    live = record.release(record.live)
    if live is None:
        raise DeployError(f"No deploy to {address} has finished, so there is nothing to return to.")
    if number is None and record.unfinished:
        # It finishes a rollback that was cut short, and undoes such a deploy.
        number = record.unfinished.release if record.unfinished.job == "rollback" else live.number
    elif number is None and live.before is None:
        raise DeployError(f"Release {live.number} is the first in {address}: there is none before it.")
    wanted = live.before if number is None else number
    release = record.release(wanted)
    if release is None or not release.finished:
        choices = ", ".join(str(each.number) for each in record.releases if each.finished)
        raise DeployError(f"{address} holds no finished release {wanted}. Give --to one of these: {choices}.")
    return release


def _once_live(record: Record, release: Release, now: int) -> Record:
    after = record.model_copy(deep=True)
    after.go_live(after.releases[record.releases.index(release)], now)
    return after


def _listings(record: Record, target: Target) -> dict[str, Contents]:
    found = together(lambda id: Contents.of_release(id, target), {release.id for release in record.releases})
    return {id: contents for id, contents in found.items() if contents}


def _page_hashes(contents: Contents, target: Target) -> dict[str, str]:
    found = together(target.read, contents.pages)
    return {name: sha256(data) for name, data in found.items() if data is not None}


def _lacking(contents: Contents, stored: dict[str, int], record: Record, target: Target) -> list[str]:
    def is_there(name: str) -> bool:
        size = target.stored_size(contents.sizes[name], contents.encoding(name, record.compression))
        found = stored.get(contents.stored_as(name))
        return found is not None and size in (None, found)

    return [name for name in contents.hashes if not is_there(name)]


def _to_switch(contents: Contents, present: dict[str, str], every: bool) -> list[str]:
    """A job that was cut short may have left a page's twins behind, and never named its purges."""
    return [name for name in contents.pages if every or present.get(name) != contents.hashes[name]]


def _refuse_strangers(
    contents: Contents,
    present: dict[str, str],
    replaced: Contents | None,
    record: Record,
    listings: dict[str, Contents],
    target: Target,
) -> None:
    ours, theirs = (each.about.get("campaign") if each else None for each in (contents, replaced))
    fix = "Deploy to a folder or prefix of its own, or add --overwrite."
    if ours and theirs and ours != theirs:
        raise DeployError(f'{target.address} holds the campaign "{theirs}", and this is "{ours}". {fix}')
    known = set(record.spared).union(*(each.hashes for each in (replaced, *listings.values()) if each))
    for name in reversed(contents.pages):
        if name not in known and present.get(name) not in (None, contents.hashes[name]):
            raise DeployError(f"{target.address} has a file {name} that Funfair did not put there. {fix}")
