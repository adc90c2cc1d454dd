"""What every stage of one build shares."""

import hashlib
from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TypeVar, cast

from funfair.build.cache import Cache
from funfair.build.encode import Encoded
from funfair.build.python import Bundle
from funfair.build.serving import HASHED
from funfair.campaign.model import Campaign
from funfair.campaign.page_types import PageType
from funfair.campaign.palette import palette
from funfair.campaign.wallet import WalletUse, wallet_use
from funfair.campaign.wording import Wording

T = TypeVar("T")
# Told what is being worked on, and the share of the job that is done.
Progress = Callable[[str, float], None]


def digest(data: bytes | str, length: int = 12) -> str:
    return hashlib.sha256(data.encode() if isinstance(data, str) else data).hexdigest()[:length]


@dataclass
class Site:
    campaign: Campaign
    folder: Path
    cache: Cache
    debug: bool = False
    progress: Progress = lambda doing, done: None
    files: dict[str, bytes] = field(default_factory=dict)
    sources: dict[str, list[Path]] = field(default_factory=dict)
    # The preview adds a service of its own, and keeps the compiled Python from one build to the next.
    added_services: dict[str, object] = field(default_factory=dict)
    compiled: dict[tuple[str, ...], Bundle] = field(default_factory=dict)
    _known: dict[object, object] = field(default_factory=dict, init=False)

    @cached_property
    def wallet(self) -> WalletUse:
        return wallet_use(self.campaign)

    def made_from(self, address: str, *sources: Path | str) -> str:
        """Notes the marketer's files behind an address, for warnings to name. Text is our own art."""
        self.sources.setdefault(address, []).extend(each for each in sources if isinstance(each, Path))
        return address

    def publish(self, kind: str, data: bytes | str, suffix: str, *sources: Path | str) -> str:
        """Adds a file under a name made from its content. Every asset's address comes from here."""
        data = data.encode() if isinstance(data, str) else data
        name = f"{HASHED}{kind}.{digest(data)}{suffix}"
        self.files[name] = data
        return self.made_from(self.assets_url + name, *sources)

    def publish_picture(self, kind: str, picture: Encoded, *sources: Path | str) -> str:
        return self.publish(kind, picture.data, picture.suffix, *sources)

    def publish_folder(self, kind: str, files: Mapping[str, bytes]) -> str:
        """Adds files under their own names, in a folder named from them all. Its address ends in a slash."""
        listing = "".join(f"{name} {digest(files[name], 64)}\n" for name in sorted(files))
        folder = f"{HASHED}{kind}.{digest(listing)}/"
        self.files.update({folder + name: data for name, data in files.items()})
        return self.assets_url + folder

    @property
    def assets_url(self) -> str:
        """What an asset's address has before its name in `files`. Empty if it is beside the pages."""
        return self.campaign.assets_url or ""

    @cached_property
    def colours(self) -> dict[str, str]:
        return palette(self.campaign.theme.name, self.campaign.theme.primary)

    @cached_property
    def words(self) -> Wording:
        return Wording(self.campaign)

    def once(self, work_out: Callable[[Campaign], T]) -> T:
        """For what many pages need to know of the whole campaign."""
        if work_out not in self._known:
            self._known[work_out] = work_out(self.campaign)
        return cast(T, self._known[work_out])

    def seen_by(self, page_type: PageType) -> "Site":
        """The same build, in which `words` has that type's messages and no other type's."""
        seen = copy(self)
        seen.words, seen.colours = self.words.of(page_type), self.colours
        return seen
