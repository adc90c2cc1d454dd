"""Whether players have what the editor shows, which only a build can tell."""

import threading
from contextlib import suppress
from typing import Literal

from funfair.build.manifest import sha256
from funfair.build.serving import INDEX
from funfair.campaign.load import load
from funfair.deploy.saved import SavedTarget
from funfair.editor.shipping.exports import release
from funfair.editor.shipping.publishing import Publisher, last_seen
from funfair.editor.view import View
from funfair.errors import JobError
from funfair.reading import files
from funfair.reading.media.playable import version
from funfair.studio import type_files

State = Literal["", "never", "changed", "same"]
_one_at_a_time = threading.Lock()


def state(view: View) -> State:
    """Empty where there is no target, or no telling. A bucket is asked only in the Publish dialog."""
    with suppress(JobError, OSError):
        if saved := SavedTarget.read(view.workspace.folder):
            live = last_seen(view, saved) if saved.is_bucket else Publisher(view, saved).hashes
            if not live:
                return "" if live is None else "never"
            draft = _hashes(view, saved)
            return "same" if INDEX in draft and draft.items() <= live.items() else "changed"
    return ""


def _hashes(view: View, saved: SavedTarget) -> dict[str, str]:
    """Of the files that Publish would send. A draft with errors has none."""
    workspace = view.workspace
    with files.noting() as named:
        view.loaded = load(workspace.draft.path)
    if view.loaded.campaign is None:
        return {}
    versions = {file.path: version(file.path) for file in named}
    sources = (view.revision, saved.url, versions, type_files.stamp(workspace.folder))
    with _one_at_a_time:
        if workspace.last_release is None or workspace.last_release[0] != sources:
            _, built = release(view, lambda doing, done: None)
            workspace.last_release = sources, {name: sha256(data) for name, data in built.items()}
        return workspace.last_release[1]
