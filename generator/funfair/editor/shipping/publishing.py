"""Putting the campaign live at its saved target, and taking that back."""

import json
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from funfair.build import pipeline
from funfair.build.site import Progress, digest
from funfair.build.write import write_site
from funfair.deploy.access_keys import AccessKey
from funfair.deploy.addresses import open_target
from funfair.deploy.contents import Built, Contents
from funfair.deploy.jobs import Job
from funfair.deploy.plan import Plan
from funfair.deploy.record import Record, Release
from funfair.deploy.saved import SavedTarget
from funfair.editor.shipping.exports import release
from funfair.editor.view import View
from funfair.errors import JobError
from funfair.saving import save


def _note(view: View, saved: SavedTarget) -> Path | None:
    folder = view.workspace.cache.folder
    return folder and folder / digest(f"live {saved.endpoint_url} {saved.target}", 64)


def last_seen(view: View, saved: SavedTarget) -> dict[str, str] | None:
    """The hashes of a bucket's live files, when this machine last looked."""
    with suppress(OSError, ValueError, TypeError):
        if note := _note(view, saved):
            return dict(json.loads(note.read_bytes()))
    return None


class Publisher:
    """The saved target, as it is now."""

    def __init__(self, view: View, saved: SavedTarget) -> None:
        self._view = view
        self.saved = saved
        key = AccessKey.read(saved.target, saved.endpoint_url) if saved.is_bucket else None
        self._target = open_target(saved.target, saved.endpoint_url, key)
        self._record = Record.read(self._target)
        self.live = self._record.release(self._record.live)
        contents = self.live and Contents.of_release(self.live.id, self._target)
        draft = view.loaded.campaign
        self.has_backend = bool((contents and contents.about.get("backend")) or (draft and draft.backend))
        # The draft's `url` may have changed since.
        self.url: str | None = saved.url or (contents.about.get("url") if contents else None)
        self.hashes = contents.hashes if contents else {}
        if saved.is_bucket and (note := _note(view, saved)):
            with suppress(OSError):
                note.parent.mkdir(parents=True, exist_ok=True)
                save(note, json.dumps(self.hashes).encode())

    @classmethod
    def confirmed(cls, view: View, seen: str) -> "Publisher":
        saved = SavedTarget.read(view.workspace.folder)
        if saved is None or (publisher := cls(view, saved)).seen != seen:
            raise JobError(view.words("publish_changed"))
        return publisher

    @property
    def seen(self) -> str:
        """What the marketer agrees to: this text, this target, and this release in it."""
        return digest(f"{self._view.revision} {self.saved.model_dump_json()} {self._record.live}")

    @property
    def releases(self) -> list[Release]:
        """Those that have been live, from the newest."""
        return [each for each in reversed(self._record.releases) if each.finished]

    @property
    def undoes_to(self) -> int | None:
        try:
            return Job(self._target, dry_run=True).rollback().release.number
        except JobError:
            return None

    def publish(self, progress: Progress) -> Plan:
        site, files = release(self._view, progress)
        with TemporaryDirectory(prefix="funfair-") as temporary:
            folder = Path(temporary) / site.campaign.id
            write_site(files, folder, pipeline.about(site))
            return Job(self._target, progress=progress).deploy(Built(folder))

    def undo(self, progress: Progress) -> Plan:
        return Job(self._target, progress=progress).rollback()
