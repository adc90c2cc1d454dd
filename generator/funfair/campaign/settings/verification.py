"""Files that prove to WeChat or a search engine who owns the site."""

import re
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Annotated

from funfair.campaign.schema import Finding, Findings, Kind
from funfair.campaign.short_forms import ONE_OR_MORE
from funfair.reading import files
from funfair.reading.decoding import encoding_of
from funfair.reading.files import File
from funfair.reading.problems import Mistake, quoted

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign

MAX_BYTES = 128_000
SUFFIXES = (".txt", ".html", ".xml", ".json")
WELL_KNOWN = ".well-known"
SITES_OWN = re.compile(
    r"(index|404|signed-in|result-.*)\.html|licences\.txt|funfair-manifest\.json", re.IGNORECASE
)
PLAIN_NAME = re.compile(r"[\w-]([\w.-]*[\w-])?")
AS_GIVEN = "Name the file that WeChat or the search engine gave you, under the name it came with."


@dataclass(frozen=True)
class Proof(File):
    published: str
    """Its path in the built folder."""
    data: bytes = field(repr=False)


def read(typed: str, folder: Path) -> Proof:
    file = files.find(typed, folder)
    published = _published(file.name)
    data = files.content(file, MAX_BYTES, AS_GIVEN)
    if not data:
        raise Mistake(f"{quoted(file.name)} is empty.", "Download it again.")
    return Proof(file.name, file.path, published, data)


def _published(name: str) -> str:
    path = PurePosixPath(name)
    is_well_known = WELL_KNOWN in path.parts[:-1]
    parts = path.parts[path.parts.index(WELL_KNOWN) + 1 :] if is_well_known else (path.name,)
    if not (path.suffix in SUFFIXES or (is_well_known and not path.suffix)):
        cause = f"{quoted(name)} would be public, and is not a .txt, .html, .xml or .json file."
        raise Mistake(cause, AS_GIVEN)
    if not all(map(PLAIN_NAME.fullmatch, parts)):
        fix = 'Use the name it came with: a second download may have gained a " (1)".'
        raise Mistake(f"{quoted(name)} is not the name of a verification file.", fix)
    if not is_well_known and SITES_OWN.fullmatch(path.name):
        raise Mistake(f"The site needs the name {quoted(path.name)} for a file of its own.", AS_GIVEN)
    return "/".join((WELL_KNOWN, *parts)) if is_well_known else path.name


def verification_findings(campaign: "Campaign") -> Findings:
    taken = set()
    for index, proof in enumerate(campaign.verification):
        at = ("verification", index)
        if proof.published.casefold() in taken:
            yield Finding(at, f"An earlier file is also published as {quoted(proof.published)}.", "Keep one.")
        taken.add(proof.published.casefold())
        if proof.path.resolve().suffix.lower() in (".yaml", ".yml"):
            yield Finding(at, f"{quoted(proof.name)} is a link to a file that must stay private.", AS_GIVEN)
        # By content, so that a copy or an export of a list is caught too.
        held = _words(proof.data)
        for codes in (each for _, each in campaign.code_lists):
            if codes.path.resolve() == proof.path.resolve() or codes.holds_any(held):
                yield Finding(at, f"{quoted(proof.name)} holds codes, which would be public.", AS_GIVEN)
                break


def _words(data: bytes) -> set[str]:
    try:
        return set(re.split(r"""[\s,;"'<>]+""", data.decode(encoding_of(data), "replace")))
    except Mistake:
        # A signed file is not text, and is published as it is.
        return set()


Verification = Annotated[tuple[Annotated[Proof, Kind("file", read)], ...], ONE_OR_MORE]
