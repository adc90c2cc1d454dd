"""`editor("dice")` or `editor(text, files)` runs `funfair edit`. Its `open()` gives a browser page on it."""

import json
import queue
import re
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial, reduce
from pathlib import Path

import httpx
import pytest

from funfair.campaign.load import load
from funfair.cli import main
from funfair.editor import workspace
from funfair.editor.text.typed import child, values
from funfair.resources import starter_folder
from funfair.studio.listener import Listener
from tests.support import campaigns

# With an empty cache and busy cores, a starter takes over a minute to build.
PATIENCE = 240
DRAWN = "async () => (await import('/static/scripts/editor.js')).state.revision"


class Editor:
    def __init__(self, folder, invitation, app, new_page):
        self.folder, self.app = folder, app
        self.url = re.search(r"Open (\S+)", invitation)[1]
        self.address, self.token = re.fullmatch(r"(http://[^/]+)/.*token=(.+)", self.url).groups()
        headers = {"Funfair-Token": self.token, "Origin": self.address}
        # The server may close an idle connection just as it is used again.
        fresh = httpx.Limits(max_keepalive_connections=0)
        self.http = httpx.Client(
            base_url=self.address,
            headers=headers,
            timeout=PATIENCE,
            trust_env=False,
            verify=False,
            limits=fresh,
        )
        self._new_page = new_page

    @property
    def workspace(self):
        return self.app.state.workspace

    @property
    def text(self):
        return (self.folder / "campaign.yaml").read_text("utf-8")

    @property
    def values(self):
        return values(self.text)

    def look(self, *at):
        """The answer of /panes for a selection."""
        return self.http.get("/panes", params={"at": json.dumps(at)}).raise_for_status().json()

    def do(self, action, /, at=(), **body):
        """The response to a change, made on the latest revision."""
        body = {"revision": self.workspace.draft.read()[1], **body}
        return self.http.post(f"/do/{action}", params={"at": json.dumps(at)}, json=body)

    def open(self, *at, **options):
        """A script error on the page fails the test."""
        self.page = self._new_page(**options)
        self.page.goto(self.url)
        self.page.wait_for_selector("#form > *, .gallery", state="attached")
        if at:
            self.select(*at)
        return self.page

    def stop(self):
        """Gives the port that is now free."""
        self.listener._server.should_exit = True
        self.command.result(PATIENCE)
        return self.address.rpartition(":")[2]

    def select(self, *at):
        self.page.evaluate(
            "async at => void await (await import('/static/scripts/editor.js')).select(at)", list(at)
        )

    def field(self, *path):
        """The input for a path."""
        return self.page.locator(f"[data-path='{json.dumps(path)}']")

    def until(self, look, being=True):
        deadline = time.monotonic() + PATIENCE
        while (found := look()) != being and time.monotonic() < deadline:
            self.page.wait_for_timeout(20)
        assert found == being

    def saved(self, *path, being):
        """Waits until the file says this at a path, and the page shows that file. None is for no key."""

        def look():
            text, revision = self.workspace.draft.read()
            return reduce(child, path, values(text)), self.page.evaluate(DRAWN) == revision

        self.until(look, (being, True))

    def previewed(self):
        """Waits until the phone has all that was typed, so that it won't load again under a click."""
        self.page.wait_for_selector("body[data-state=saved]")
        wanted, preview = _shown(load(self.folder).campaign), self.workspace.preview
        self.until(lambda: _shown(preview.state.campaign), wanted)
        self.page.wait_for_selector(f"iframe[data-shown][data-version='{preview.state.version}']")


def _shown(campaign):
    return campaign and (campaign.title, campaign.prizes, campaign.pages)


@pytest.fixture
def editor(request, tmp_path, monkeypatch):
    """Takes a starter's name, a campaign's text, or a folder. Only `preview=True` builds the phone's page."""
    started, listeners, running, contexts, faults = queue.Queue(), [], [], [], []
    run, open_workspace = Listener.run, workspace.open_workspace

    def listen(listener, app):
        started.put(
            (listener, (f"Open http://127.0.0.1:{listener.port}/#token={app.state.workspace.token}", app))
        )
        run(listener, app)

    monkeypatch.setattr(Listener, "run", listen)

    def new_page(**options):
        defaults = {"viewport": {"width": 1440, "height": 900}, "reduced_motion": "reduce", "locale": "en-GB"}
        contexts.append(request.getfixturevalue("browser").new_context(**defaults | options))
        contexts[-1].set_default_timeout(1000 * PATIENCE)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        return page

    def editor(campaign=campaigns.BOARD, files=None, *, preview=False, after=None):
        """`after` is an editor that is stopped first, and whose port this one takes."""
        port = after.stop() if after else "0"
        monkeypatch.setattr(workspace, "open_workspace", partial(open_workspace, build=preview))
        folder = campaign if isinstance(campaign, Path) else tmp_path / f"edit-{len(running)}" / "fair"
        if isinstance(campaign, str) and campaign.isidentifier():
            shutil.copytree(starter_folder(campaign), folder)
        elif isinstance(campaign, str):
            campaigns.write(folder, campaign, files)
        command = threads.submit(
            main.main, ["edit", str(folder), "--port", port, "--no-browser"], standalone_mode=False
        )
        command.add_done_callback(lambda done: done.exception() and started.put((None, done.exception())))
        listener, words = started.get(timeout=PATIENCE)
        if listener is None:
            raise words
        listeners.append(listener)
        running.append(Editor(folder, *words, new_page))
        running[-1].listener, running[-1].command = listener, command
        running[-1].http.get("/static/scripts/editor.js")
        return running[-1]

    with ThreadPoolExecutor(8) as threads:
        yield editor
        try:
            for context in contexts:
                context.close()
        finally:
            for each in running:
                each.http.close()
            for listener in listeners:
                listener._server.should_exit = True
    assert faults == []
