"""All that one run of the editor works with, and opening it on a path."""

import os
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from funfair.build.cache import Cache
from funfair.build.site import digest
from funfair.campaign.load import FILE_NAME, MISNAMED, load
from funfair.editor.draft import Draft
from funfair.editor.phone_link import PhoneLink
from funfair.errors import JobError
from funfair.reading import files
from funfair.reading.problems import Mistake
from funfair.studio.preview import Preview

if TYPE_CHECKING:
    from funfair.forecast.figures import Forecast


@dataclass
class Workspace:
    folder: Path
    draft: Draft
    preview: Preview
    cache: Cache
    token: str = field(default_factory=secrets.token_urlsafe)
    last_forecast: "tuple[object, Forecast] | None" = None  # with what it was made from
    last_release: tuple[object, dict[str, str]] | None = None  # likewise, its files' hashes

    def __post_init__(self) -> None:
        self.phone_link = PhoneLink(self.preview)

    @property
    def folder_key(self) -> str:
        """The same in every run on this folder. Runs on other folders may have had the same port."""
        return digest(os.fsencode(self.folder))

    @property
    def has_campaign(self) -> bool:
        return self.draft.path.is_file()


@contextmanager
def open_workspace(
    path: Path, backend_extra: Callable[[], AbstractContextManager[None]] = nullcontext, build: bool = True
) -> Iterator[Workspace]:
    """The folder need not exist. With `build`, builds run in the background once it has a campaign."""
    file = _campaign_file(path)
    preview = Preview(file.parent, lambda _: None, lambda _: None, False, backend_extra, editing=True)
    workspace = Workspace(file.parent, Draft(file), preview, Cache.default())
    closed = threading.Event()
    builder = threading.Thread(target=_keep_built, args=(workspace, closed), daemon=True)
    if build:
        builder.start()
    try:
        yield workspace
    finally:
        closed.set()
        workspace.phone_link.turn_off()
        if build:
            builder.join()


def _campaign_file(path: Path) -> Path:
    names_it = path.name.lower() == FILE_NAME
    folder = (path.parent if names_it else path).resolve()
    names = [entry.name for entry in folder.iterdir()] if folder.is_dir() else []
    if FILE_NAME in map(str.lower, names):
        try:
            return files.find(FILE_NAME, folder).path
        except Mistake as mistake:
            raise JobError(str(mistake)) from None
    # A starter would only hide a campaign that is there under a wrong name.
    if folder.is_file() or any(map(MISNAMED.fullmatch, names)):
        raise JobError(load(folder).problems[0].message)
    return folder / FILE_NAME


def _keep_built(workspace: Workspace, closed: threading.Event) -> None:
    while not workspace.has_campaign:
        if closed.wait(0.05):
            return
    with workspace.preview.watching():
        closed.wait()
