"""A folder with no campaign."""

import threading

import pytest

from funfair.editor.workspace import open_workspace
from funfair.errors import JobError
from funfair.resources import starter_folder, starters
from funfair.studio.preview import Preview


def test_a_starter_is_copied_once_and_over_nothing(editor, tmp_path, monkeypatch):
    built = threading.Event()
    monkeypatch.setattr(Preview, "rebuild", lambda preview, progress: built.set())
    folder = tmp_path / "new" / "autumn"
    running = editor(folder, preview=True)
    page = running.http.get("/").text
    assert all(f'data-starter="{name}"' in page for name in starters())
    assert running.http.post("/do/start", json={"starter": "../starters/dice"}).status_code == 400
    assert not folder.parent.exists()

    def start():
        return running.http.post("/do/start", json={"starter": "wheel"})

    folder.mkdir(parents=True)
    (folder / "rules.md").write_text("Mine")
    assert "rules.md is already there" in start().json()["message"]
    assert [(file.name, file.read_text()) for file in folder.iterdir()] == [("rules.md", "Mine")]

    (folder / "rules.md").unlink()
    (folder / "art").symlink_to(tmp_path)
    assert "art is already there" in start().json()["message"]

    (folder / "art").unlink()
    assert start().status_code == 200
    assert running.values["id"] == "autumn"
    assert built.wait(120)
    assert (folder / "art/logo.svg").read_bytes() == (starter_folder("wheel") / "art/logo.svg").read_bytes()
    assert 'id="form"' in running.http.get("/").text
    assert "campaign.yaml is already there" in start().json()["message"]


def test_the_gallery_shows_a_starters_first_screen_without_its_scripts(editor, tmp_path):
    still = editor(tmp_path / "new").http.get("/starters/dice/still/").text
    assert ("Lucky Lap" in still, "<script" in still) == (True, False)


def test_a_misnamed_campaign_is_not_hidden_by_the_gallery(tmp_path):
    (tmp_path / "campaign.yml").write_text("title: Mine")
    for path in (tmp_path, tmp_path / "campaign.yml"):
        with pytest.raises(JobError, match=r"Rename it to campaign\.yaml"), open_workspace(path):
            pass
