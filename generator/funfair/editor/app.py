"""The editor's server. What its own routes don't take goes to the preview."""

import pkgutil
from collections.abc import Callable
from importlib import import_module

from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from funfair.editor import routes, type_routes
from funfair.editor.draft import Conflict
from funfair.editor.guard import Guard
from funfair.editor.words import Words
from funfair.editor.workspace import Workspace
from funfair.errors import JobError
from funfair.reading.problems import Mistake
from funfair.resources import ASSETS
from funfair.studio.files import OwnFiles


def create_app(workspace: Workspace, is_closing: Callable[[], bool]) -> FastAPI:
    app = FastAPI(openapi_url=None, dependencies=[Depends(routes.know_types)])
    app.state.workspace, app.state.is_closing = workspace, is_closing
    for module in pkgutil.iter_modules(routes.__path__):
        app.include_router(import_module(f"{routes.__name__}.{module.name}").router)
    # Last, since it takes every name that is left.
    app.include_router(type_routes.router)
    app.mount("/static", OwnFiles(directory=ASSETS / "editor"))
    app.router.default = workspace.preview.app(is_closing)
    app.add_middleware(Guard, routes=app.routes)
    # UnicodeError is text that no file can hold.
    malformed = (RequestValidationError, ValidationError, UnicodeError, ClientDisconnect)
    for kind in (JobError, Mistake, HTTPException, OSError, *malformed):
        app.add_exception_handler(kind, _explain)
    return app


def _explain(request: Request, error: Exception) -> JSONResponse:
    words = Words.asked_by(request)
    if isinstance(error, Conflict):
        status, message = 409, words("shell_changed_first")
    elif isinstance(error, JobError | Mistake):
        status, message = 400, str(error)
    elif isinstance(error, HTTPException):
        status, message = error.status_code, error.detail
    elif isinstance(error, OSError):
        status, message = 503, words("shell_disk", reason=error.strerror or error)
    else:
        status, message = 400, words("shell_malformed", kind=type(error).__name__)
    return JSONResponse({"message": message.encode(errors="replace").decode()}, status)
