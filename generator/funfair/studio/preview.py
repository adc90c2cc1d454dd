"""A campaign, built in memory again whenever its files change."""

import threading
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click
from fastapi import FastAPI, Request, Response
from fastapi.responses import RedirectResponse, StreamingResponse
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from funfair.build import pipeline
from funfair.build.cache import Cache
from funfair.build.python import Bundle
from funfair.build.rendering import own_script
from funfair.build.site import Progress, Site
from funfair.campaign.load import for_rehearsal, load
from funfair.campaign.model import Campaign
from funfair.campaign.outside import own_types, type_faults
from funfair.errors import JobError
from funfair.reading.files import noting
from funfair.reading.problems import Problem
from funfair.resources import ASSETS
from funfair.studio.files import OwnFiles, answer, new_app
from funfair.studio.rehearsal import clock, hooks, routes
from funfair.studio.state import NO_BUILD_YET, State, news
from funfair.studio.type_files import stamp
from funfair.studio.watching import changed_since, watched

if TYPE_CHECKING:
    from funfair.studio.throwaway import Throwaway


class Preview:
    # A sub-path, so that a link which assumes the root fails here first.
    PATH = "/preview/"
    # After these seconds of a build, the editor says that the phone is behind.
    SLOW = 1.0

    def __init__(
        self,
        path: Path,
        report: Callable[[Sequence[Problem]], None],
        tell: Callable[[str], None],
        ignore_dates: bool,
        backend_extra: Callable[[], AbstractContextManager[None]],
        editing: bool = False,
    ) -> None:
        """The editor's preview starts its clock within the dates, and needs no backend's address.

        It loads no analytics.
        """
        self._path = path
        self._report = report
        self._tell = tell
        self._ignore_dates = ignore_dates
        self._editing = editing
        self._backend_extra = backend_extra
        self._backend: Throwaway | None = None
        self._cache = Cache.default()
        self._compiled: dict[tuple[str, ...], Bundle] = {}
        self._began = time.time()
        self._building = threading.Lock()
        self._building_since = 0.0
        self._used: set[Path] = set()
        self.state = State({"index.html": NO_BUILD_YET})

    @property
    def _folder(self) -> Path:
        return (self._path if self._path.is_dir() else self._path.parent).resolve()

    def shift(self, request: HTTPConnection) -> int:
        chosen = clock.chosen(request)
        return self.state.shift if chosen is None else chosen

    def rebuild(self, progress: Progress = lambda doing, done: None) -> None:
        def step(doing: str, done: float) -> None:
            progress(doing, done)
            if self.state.campaign is None:
                self.state = replace(self.state, done=done, errors="", failure="")

        with self._building, noting() as used:
            self._building_since = time.monotonic()
            types = stamp(self._folder)
            if types != self.state.types:
                self._compiled.clear()
            state = replace(self._attempt(step), types=types)
            self._used = {path for file in used for path in (file.path, file.path.resolve())}
            self.state = state

    def is_slow(self) -> bool:
        return self._building.locked() and time.monotonic() - self._building_since > self.SLOW

    def _attempt(self, progress: Progress) -> State:
        loaded = for_rehearsal(load(self._path)) if self._editing else load(self._path)
        self._report(loaded.problems)
        if loaded.campaign is None:
            errors = "\n\n".join(problem.render() for problem in loaded.problems)
            return replace(self.state, errors=errors, failure="")
        # The asset host does not have this build's files.
        without: dict[str, object] = {"assets_url": None}
        without |= {"starts": None, "ends": None} if self._ignore_dates else {}
        without |= {"analytics": None, "embed": ()} if self._editing else {}
        campaign = loaded.campaign.model_copy(update=without)
        try:
            files = self._build(campaign, loaded.folder, progress)
        except click.ClickException as error:
            errors = error.message
        except Exception as error:
            # The preview must outlive anything, such as a picture that is deleted in mid-build.
            if fault := type_faults.problem(error):
                errors = fault.render()
            else:
                errors = str(error) if isinstance(error, JobError | OSError) else traceback.format_exc()
        else:
            dated = campaign.starts or campaign.ends
            hint = " To play outside its dates, add --ignore-dates." if dated else ""
            self._tell(f"Built {campaign.id}.{hint}")
            return State(files, campaign, shift=clock.into_season(campaign) if self._editing else 0)
        self._tell(errors)
        return replace(self.state, errors=errors, failure=errors)

    def _build(self, campaign: Campaign, folder: Path, progress: Progress) -> dict[str, bytes]:
        for page in campaign.pages:
            # So that a mistake in a type's rehearsal.py is shown as any other is.
            hooks.of(page)
        site = Site(campaign, folder, self._cache, True, progress, compiled=self._compiled)
        site.added_services["rehearsal"] = {}
        if campaign.backend is None:
            return pipeline.build(site)
        with self._backend_extra():
            from funfair.studio.throwaway import Throwaway, rehearsal
        if self._backend is None:
            self._backend = Throwaway(self._show)
            self._tell("Turns go to a throwaway backend, with fake codes. It sends no webhook, mail or text.")
        rehearsed = rehearsal(campaign)
        # The pages keep the real prizes, so that the rules sheet counts the real codes.
        assert rehearsed.backend
        backend = rehearsed.backend.model_copy(update={"sign_in": campaign.backend.sign_in})
        site.campaign = campaign.model_copy(update={"backend": backend})
        if campaign.sign_in_ways:
            site.added_services["rehearsal_sign_in"] = {}
        files = pipeline.build(site)
        self._backend.load(rehearsed, folder)
        return files

    def letters(self, campaign: Campaign, home: str) -> list[dict[str, str]]:
        return self._backend.letters(campaign.id, home) if self._backend and campaign.backend else []

    def _show(self, fault: str) -> None:
        """Until the next build."""
        self.state = replace(self.state, errors=fault, failure=fault)

    def uses(self, changed: Path) -> bool:
        """Whether a change to this file or folder calls for a build. Any file may mend a faulty campaign."""
        if changed.is_relative_to(self._folder / own_types.FOLDER):
            return self.state.types != stamp(self._folder)
        return bool(self.state.errors) or any(path.is_relative_to(changed) for path in self._used)

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Makes the first build too, if nobody has."""
        folder = self._folder

        def is_behind() -> bool:
            if not self._used or self.state.types != stamp(folder):
                return True
            return changed_since([*folder.glob("*"), *self._used], self._began)

        try:
            with watched(folder, self.rebuild, self.uses, is_behind):
                yield
        finally:
            if self._backend is not None:
                self._backend.close()

    def app(self, is_closing: Callable[[], bool]) -> FastAPI:
        app = new_app()
        app.state.preview = self
        app.include_router(routes.router)
        app.mount("/rehearsal/files", OwnFiles(directory=ASSETS / "rehearsal"))

        @app.get("/")
        def home() -> Response:
            return RedirectResponse(self.PATH)

        @app.get("/live.js")
        def live_script() -> Response:
            return Response(own_script("live"), media_type="text/javascript")

        @app.get("/live")
        def live() -> Response:
            return StreamingResponse(
                news(lambda: self.state, self.is_slow, is_closing), media_type="text/event-stream"
            )

        @app.api_route(self.PATH + "{path:path}", methods=["GET", "HEAD"])
        def file(path: str, request: Request) -> Response:
            state = self.state
            stage = f'<script src="/rehearsal/files/stage.js" data-shift="{self.shift(request)}"></script>'
            live = f'<script async src="/live.js" data-version="{state.version}"></script>'
            entry = state.files["index.html"].replace(b"</head>", f"{stage}</head>".encode(), 1)
            entry = entry.replace(b"</body>", f"{live}</body>".encode())
            return answer({**state.files, "index.html": entry}, path, request)

        # What no route above takes.
        app.router.default = self.backend
        return app

    async def backend(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._backend is None:
            await Response("Not found", 404)(scope, receive, send)
        else:
            await self._backend.answer(self.shift(HTTPConnection(scope)), scope, receive, send)
