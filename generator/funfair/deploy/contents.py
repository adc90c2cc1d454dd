"""What a release holds, by its manifest."""

import json
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from funfair.build.manifest import MANIFEST, parse_manifest, sha256
from funfair.build.serving import INDEX, TWINS, is_compressible, is_hashed
from funfair.deploy.target import OWN, DeployError, Target

# A page's name stays while its content changes, so each version is also saved here, for a rollback.
SAVED = OWN + "pages/"


@dataclass(frozen=True)
class Contents:
    hashes: dict[str, str]  # by name; the manifest's own is among them
    sizes: dict[str, int]
    about: dict[str, Any]

    @classmethod
    def parse(cls, data: bytes | None) -> "Contents | None":
        listed = None if data is None else parse_manifest(data)
        if data is None or listed is None or INDEX not in listed:
            return None
        about = json.loads(data)
        entries = about.pop("files")
        # A target makes its own twins, or none.
        names = [name for name in listed if not name.endswith(tuple(TWINS.values()))]
        hashes = {name: listed[name] for name in names} | {MANIFEST: sha256(data)}
        sizes = {name: entries[name].get("size", 0) for name in names} | {MANIFEST: len(data)}
        return cls(hashes, sizes, about)

    @classmethod
    def of_release(cls, release_id: str, target: Target) -> "Contents | None":
        return cls.parse(target.read(_saved(release_id, MANIFEST)))

    @property
    def id(self) -> str:
        return self.hashes[MANIFEST]

    @property
    def assets(self) -> list[str]:
        return [name for name in self.hashes if is_hashed(name)]

    @property
    def pages(self) -> list[str]:
        """All that is not hashed, in the order in which it goes live."""
        pages = [name for name in self.hashes if not is_hashed(name)]
        return sorted(pages, key=lambda name: (name == INDEX, name == MANIFEST, name))

    def stored_as(self, name: str) -> str:
        """A name that depends on the content, and so is safe to write while another release is live."""
        return name if is_hashed(name) else _saved(self.hashes[name], name)

    def encoding(self, name: str, wanted: str) -> str | None:
        packs = is_compressible(name, self.sizes[name]) and name not in self.about.get("verbatim", [])
        return wanted if packs and wanted != "none" else None


def _saved(digest: str, name: str) -> str:
    return SAVED + digest[:24] + PurePosixPath(name).suffix


class Built:
    """A folder that `funfair build` wrote."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        if not (folder / MANIFEST).is_file():
            inner = sorted(path.parent for path in folder.glob(f"*/{MANIFEST}"))
            fix = f"Did you mean {inner[0]}?" if inner else "Run `funfair build`, and give dist/<id>."
            raise DeployError(f"{folder} is not a built campaign: it has no {MANIFEST}. {fix}")
        contents = Contents.parse((folder / MANIFEST).read_bytes())
        if contents is None:
            raise DeployError(f"{folder / MANIFEST} is damaged, or from a newer Funfair. Build again.")
        self.contents = contents
        for name in contents.hashes:
            self.read(name)

    def read(self, name: str) -> bytes:
        """Checked each time, since another build may be writing here."""
        path = self.folder / name
        data = path.read_bytes() if path.is_file() else None
        if data is None or sha256(data) != self.contents.hashes[name]:
            fault = "is missing" if data is None else "has changed since the build"
            raise DeployError(f"{path} {fault}. Build again, then deploy.")
        return data

    def strangers(self) -> list[str]:
        """Files that somebody added, which are no part of the release."""
        files = [path for path in self.folder.rglob("*") if path.is_file()]
        names = [path.relative_to(self.folder).as_posix() for path in files]
        known = {name + suffix for name in self.contents.hashes for suffix in ("", *TWINS.values())}
        return sorted(name for name in names if name not in known and not name.startswith("."))
