"""A file here has a `router`. A route that changes anything is a POST, and so needs the token."""

from collections.abc import AsyncIterator
from typing import Annotated
from urllib.parse import quote

from fastapi import Depends, HTTPException, Request, Response
from pydantic import TypeAdapter

from funfair.campaign.outside import type_faults
from funfair.campaign.schema import Keys
from funfair.editor import known_types
from funfair.editor.view import View
from funfair.editor.words import Words
from funfair.editor.workspace import Workspace
from funfair.errors import JobError

path_from = TypeAdapter(Keys).validate_json


def _workspace(request: Request) -> Workspace:
    workspace: Workspace = request.app.state.workspace
    return workspace


async def know_types(request: Request) -> AsyncIterator[None]:
    """Async, so that it runs in the context which the route's threads copy."""
    known_types.in_request.set(known_types.KnownTypes(_workspace(request).folder))
    try:
        yield
    except (JobError, HTTPException):
        raise
    except Exception as error:
        if (fault := type_faults.described(error)) is None:
            raise
        raise JobError(fault) from None


def download(name: str, data: bytes, kind: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(data, media_type=kind, headers={"Content-Disposition": disposition})


def _view(request: Request, at: str = "[]") -> View:
    return View(_workspace(request), Words.asked_by(request), path_from(at))


TheWorkspace = Annotated[Workspace, Depends(_workspace)]
TheWords = Annotated[Words, Depends(Words.asked_by)]
TheView = Annotated[View, Depends(_view)]
