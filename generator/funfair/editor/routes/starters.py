"""The gallery that a folder with no campaign opens on."""

import re
import threading

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import BaseModel

from funfair.build import pipeline
from funfair.build.cache import Cache
from funfair.build.rendering import template
from funfair.build.site import Progress, Site
from funfair.editor.routes import TheWords, TheWorkspace
from funfair.editor.text import edits
from funfair.editor.words import Words
from funfair.editor.workspace import Workspace
from funfair.errors import JobError
from funfair.reading.times import zones
from funfair.resources import starter_folder
from funfair.starting import copy_starter, start_blank, usable_starters
from funfair.studio.files import answer

router = APIRouter()
_building = {"still": threading.Lock(), "play": threading.Lock()}
_sites: dict[tuple[str, str], dict[str, bytes]] = {}


class Choice(BaseModel):
    starter: str = ""
    blank: bool = False
    """With a starter, only its look is taken."""
    timezone: str = ""


def gallery(workspace: Workspace, words: Words) -> str:
    cards = [_card(name, workspace.cache, words) for name in usable_starters()]
    return template("editor/gallery.html").render(words=words, workspace=workspace, starters=cards)


def _card(name: str, cache: Cache, words: Words) -> dict[str, str]:
    """A starter in another language than the reader's is described by its types of page."""
    campaign = usable_starters()[name]
    kind, about = name, campaign.description or ""
    if campaign.language != words.language:
        types = list(dict.fromkeys(type(page) for page in campaign.pages))
        # A page with no view only shows words and pictures, as any starter does.
        telling = [each for each in types if each.page_type().module("view")] or types
        kind, about = " · ".join(map(words.noun, telling)), " ".join(map(words.about, telling))
    colour = Site(campaign, starter_folder(name), cache).colours["primary"]
    return {"name": name, "title": campaign.title, "colour": colour, "kind": kind, "about": about}


@router.post("/do/start")
def start(choice: Choice, workspace: TheWorkspace, words: TheWords) -> dict[str, str]:
    if choice.starter not in usable_starters() and (choice.starter or not choice.blank):
        raise JobError(words("gallery_unknown", names=", ".join(usable_starters())))

    def adapt(text: str) -> str:
        if zone := zones().get(choice.timezone.lower()):
            text = edits.put(text, ("timezone",), zone)
        if choice.blank:
            text = edits.put(text, ("title",), words("gallery_untitled"))
        return edits.put(text, ("language",), words.language)

    if choice.blank:
        start_blank(workspace.folder, choice.starter or None, adapt)
    else:
        copy_starter(choice.starter, workspace.folder, adapt)
    return {}


@router.get("/starters/{name}/{kind}/{path:path}")
def file(name: str, kind: str, path: str, request: Request, workspace: TheWorkspace) -> Response:
    if name not in usable_starters() or kind not in _building:
        raise HTTPException(404)

    def go_on(doing: str, done: float) -> None:
        """The server waits for every answer before it stops."""
        if request.app.state.is_closing():
            raise HTTPException(503)

    if (name, kind) not in _sites:
        with _building[kind]:
            build = _still if kind == "still" else _playable
            _sites[name, kind] = _sites.get((name, kind)) or build(name, workspace.cache, go_on)
    response = answer(_sites[name, kind], path, request)
    # The page brings the rest of its policy.
    response.headers["Content-Security-Policy"] = "base-uri 'none'"
    return response


def _playable(name: str, cache: Cache, progress: Progress) -> dict[str, bytes]:
    return pipeline.build(Site(usable_starters()[name], starter_folder(name), cache, True, progress))


def _still(name: str, cache: Cache, progress: Progress) -> dict[str, bytes]:
    """The first screen, for a frame that runs no script. Video and music would only be slow to encode."""
    campaign = usable_starters()[name]
    pages = tuple(page.model_copy(update={"video": None}) for page in campaign.pages)
    silent = campaign.model_copy(update={"pages": pages, "music": None})
    files = pipeline.build(Site(silent, starter_folder(name), cache, True, progress))
    entry = re.sub(rb"(?s)<(noscript|script)\b.*?</\1>|<link rel=\"?preload[^>]*>", b"", files["index.html"])
    return {**files, "index.html": entry}
