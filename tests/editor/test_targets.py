"""Setting up a target in the editor, and the bar's word on what is published."""

import pytest

from funfair.deploy.access_keys import key_file
from funfair.deploy.saved import SavedTarget
from tests.editor.test_shipping import FILES, WHEEL, seen
from tests.support.s3 import ENVIRONMENT, s3_server


@pytest.fixture(autouse=True)
def own_settings(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_config_path", lambda *_: tmp_path / "settings")
    monkeypatch.delenv("AWS_PROFILE", raising=False)
    for name, value in ENVIRONMENT.items():
        monkeypatch.setenv(name, value)


def state(editor):
    return editor.http.post("/ship/state").raise_for_status().json()


def test_the_bar_follows_what_players_would_get(editor, tmp_path):
    editor = editor(WHEEL + "theme: {stylesheet: look.css}\n", FILES)
    assert state(editor) == ""
    editor.http.post("/ship/target/save", json={"kind": "folder", "folder": f'"{tmp_path}/www"'})
    assert state(editor) == "never"
    editor.http.post("/ship/publish/now", json=seen(editor)).raise_for_status()
    assert state(editor) == "same"
    for path, value, expected in (
        (["title"], "Other", "changed"),
        (["pages", 0, "draw", "mug"], "lots", "changed"),
        (["prizes", "mug", "cost"], "9", "same"),
    ):
        editor.do("put", path=path, value=value).raise_for_status()
        assert state(editor) == expected
        editor.do("undo").raise_for_status()
    assert state(editor) == "same"
    (editor.folder / "dots.svg").write_text(FILES["dots.svg"].replace('r="4"', 'r="7"'))
    assert state(editor) == "changed"


def test_a_typed_key_publishes_and_stays_out_of_the_campaign_and_the_page(editor):
    editor = editor(WHEEL)
    with s3_server() as s3:
        bucket = s3.bucket()
        typed = {"bucket": f"{bucket}/fair", "endpoint": s3.endpoint, "key": "TYPED", "secret": "hush-hush"}
        wrong = editor.http.post("/ship/target/save", json=typed | {"bucket": "absent"})
        assert "nothing was saved" in wrong.text and SavedTarget.read(editor.folder) is None
        s3.requests.clear()
        editor.http.post("/ship/target/save", json=typed).raise_for_status()
        editor.http.post("/ship/target/save", json=typed | {"secret": ""}).raise_for_status()
        assert state(editor) == "never"
        assert "Release 1 is live" in editor.http.post("/ship/publish/now", json=seen(editor)).text
        assert all("=TYPED/" in request["HTTP_AUTHORIZATION"] for _, _, request in s3.requests)
        s3.requests.clear()
        assert state(editor) == "same" and not s3.requests
        elsewhere = typed | {"secret": "", "endpoint": s3.endpoint + "/other"}
        assert "Give both" in editor.http.post("/ship/target/save", json=elsewhere).text
    assert "hush" not in editor.http.post("/ship/target").text
    assert not any(b"hush" in file.read_bytes() for file in editor.folder.iterdir())
    assert key_file(f"s3://{bucket}/fair", s3.endpoint).stat().st_mode & 0o077 == 0


def test_a_place_that_will_not_do_is_explained_and_not_saved(editor, tmp_path):
    editor = editor(WHEEL)
    for typed, said in (
        ({"kind": "folder", "folder": "www"}, "full path"),
        ({"kind": "folder", "folder": str(tmp_path / "no" / "www")}, "must exist"),
        ({"kind": "folder", "folder": str(tmp_path)}, "apart from"),
        ({"kind": "folder", "folder": str(editor.folder / "www")}, "apart from"),
        ({"kind": "folder", "folder": "/a\0b"}, "ordinary characters"),
        ({"kind": "folder", "folder": str(tmp_path / "www"), "url": "javascript://x"}, "Public address"),
        ({"bucket": ""}, "bucket’s name"),
        ({"bucket": "key:secret@bucket"}, "bucket’s name"),
    ):
        assert said in editor.http.post("/ship/target/save", json=typed).json()["message"]
    assert SavedTarget.read(editor.folder) is None


def test_a_damaged_target_can_be_set_up_again(editor):
    editor = editor(WHEEL, {".funfair-target.json": "{"})
    dialog = editor.http.post("/ship/publish").text
    assert "is damaged" in dialog and "Test and save" in dialog
    assert state(editor) == ""
