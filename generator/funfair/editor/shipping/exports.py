"""What is handed over: the site, and apart from it the backend's files."""

import io
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from funfair.build import pipeline
from funfair.build.site import Progress, Site
from funfair.campaign.load import Loaded, load
from funfair.campaign.model import Campaign
from funfair.deploy.saved import SavedTarget
from funfair.deploy.target import DeployError
from funfair.editor.view import View
from funfair.errors import JobError
from funfair.reading import files
from funfair.studio.type_files import type_files


def checked(view: View, loaded: Loaded | None = None) -> Campaign:
    campaign = (loaded or view.loaded).campaign
    if campaign is None:
        raise JobError(view.words("ship_errors"))
    return campaign


def targets_url(folder: Path) -> str | None:
    # Export needs no target, so a damaged one must not stop it.
    with suppress(DeployError):
        saved = SavedTarget.read(folder)
        return saved.url if saved else None
    return None


def addressed(campaign: Campaign, folder: Path) -> Campaign:
    """With its target's address, if it has none of its own and a page could use that."""
    if campaign.url:
        return campaign
    changed = campaign.model_copy(update={"url": targets_url(folder)})
    return campaign if any(changed.url_findings()) else changed


def release(view: View, progress: Progress) -> tuple[Site, dict[str, bytes]]:
    """Built afresh, since the preview's build has rehearsal and no dates."""
    campaign = addressed(checked(view), view.workspace.folder)
    site = Site(campaign, view.loaded.folder, view.workspace.cache, progress=progress)
    return site, pipeline.build(site)


def private_zip(view: View, progress: Progress) -> bytes:
    """The backend checks the whole campaign as it loads, so it needs its types and every named file."""
    with files.noting() as named:
        campaign = checked(view, load(view.workspace.folder))
    if campaign.backend is None:
        raise JobError(view.words("export_no_backend"))
    top, output = f"{campaign.id}-PRIVATE", io.BytesIO()
    folder = view.workspace.folder
    types = {file.relative_to(folder).as_posix(): file for file in type_files(folder) if file.is_file()}
    paths = {file.name: file.path for file in named} | types
    notes = [view.words("export_private_note", folder=top)]
    notes += [view.words("export_private_types", folder=top)] if types else []
    with ZipFile(output, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for number, name in enumerate(sorted(paths)):
            progress(name, number / len(paths))
            archive.write(paths[name], f"{top}/{name}")
        archive.writestr(f"{top}/DO-NOT-PUBLISH.txt", "\n".join(notes))
    return output.getvalue()
