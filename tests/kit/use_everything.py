"""Run by test_deleting.py on a copy of Funfair: use_everything.py CAMPAIGN FINGERPRINT GAME PAGES."""

import pkgutil
import sys
from importlib import import_module
from pathlib import Path

from fastapi.testclient import TestClient

import funfair
from funfair.build import cache
from funfair.editor.app import create_app
from funfair.editor.workspace import open_workspace
from tests.support.backend import Backend
from tests.support.commands import funfair as run

folder = Path(sys.argv[1])
assert Path(funfair.__file__).is_relative_to(folder.parent)
# With the original's, what other tests have compiled and drawn need not be made again.
cache.fingerprint = lambda: sys.argv[2]

for module in pkgutil.walk_packages(funfair.__path__, "funfair.", onerror=lambda name: None):
    if not module.name.endswith(("__main__", "migrations.env")):
        try:
            import_module(module.name)
        except ModuleNotFoundError as error:
            assert error.name in ("browser", "javascript"), module.name

for command in (["new", "new"], ["check", "new"], ["build", folder], ["forecast", folder, "--players", "10"]):
    result = run(*command)
    assert result.exit_code == 0, result.output

backend = Backend(f"sqlite:///{folder.parent}/fair.db", folder)
backend.load((folder / "campaign.yaml").read_text(encoding="utf-8"))
assert backend.player().play(page=sys.argv[3])["win"]["prize"] == "mug"

for place in (folder, folder.parent / "empty"):
    with open_workspace(place, build=False) as workspace:
        headers = {"Funfair-Token": workspace.token}
        editor = TestClient(create_app(workspace, lambda: False), "http://127.0.0.1", headers=headers)
        assert editor.get("/").is_success
        for number in range(int(sys.argv[4])) if place == folder else ():
            assert editor.get("/panes", params={"at": f'["pages",{number}]'}).is_success
