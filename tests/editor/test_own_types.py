"""A campaign's own page types in the editor."""

import io
import json
from zipfile import ZipFile

import pytest
from PIL import Image

from funfair.campaign.load import load
from funfair.starting import write_type
from tests.support import lids
from tests.support.campaigns import own_type
from tests.support.pictures import saved

PANEL = """from funfair.kit.editor import Change, TypeEditor, edits

def divide(change: Change, view):
    path = (*change.path, "lid_count")
    return view.change(change.revision, lambda text: edits.put(text, path, str(6 // int(change.value))))

class Editor(TypeEditor):
    actions = {"divide": divide}

    def panels(self, view):
        yield "<p>A panel of lids</p>"
"""


@pytest.fixture(autouse=True)
def own_types(monkeypatch):
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")


def test_a_type_is_offered_and_its_form_follows_its_model(editor):
    fair = editor(lids.CAMPAIGN, lids.files())
    panes = fair.look("pages", 0)["panes"]
    assert "Lift a lid." in panes["pages"]
    assert "Lid count" in panes["form"]
    assert "How many there are to lift." in panes["form"]
    assert 'name="skill"' in panes["form"]
    assert "A mug" in fair.http.post("/forecast", json={"skill": "90"}).json()["figures"]

    fair.do("change-id", path=["prizes", "pen"], value="biro").raise_for_status()
    assert "draw: {biro: 0.0001%, mug: 99.9998%}, bonus: biro}" in fair.text
    fair.do("add", path=["pages"], value="lids").raise_for_status()
    fair.do("put", path=["pages", 1, "lid_count"], value="4").raise_for_status()
    assert "type: lids" in fair.text.partition("bonus: biro")[2]
    assert "lid_count: 4" in fair.text

    model = fair.folder / "types/lids/model.py"
    model.write_text(lids.MODEL.replace("    draw: Draw", "    shine: Wole = 1\n    draw: Draw"))
    assert "types/lids/model.py, line " in fair.look("pages", 0)["panes"]["status"]
    model.write_text(lids.MODEL.replace("    draw: Draw", "    shine: Whole = 1\n    draw: Draw"))
    assert "Shine" in fair.look("pages", 0)["panes"]["form"]


def test_the_preview_shows_a_types_page_and_offers_its_outcomes(editor):
    fair = editor(lids.CAMPAIGN, lids.files())
    fair.workspace.preview.rebuild()
    scene = fair.http.get("/scene", params={"at": '["pages", 0]'}).json()
    assert scene["page"] == "game"
    assert ['[data-current] [data-shelved="mug"]', ["prizes", "mug"]] in scene["marks"]
    assert "Win A pen" in fair.http.get("/rehearsal/controls").text


def test_a_type_can_add_to_the_editor_and_its_mistakes_name_their_lines(editor):
    added = {"editor/__init__.py": PANEL, "editor/lids.css": "p {}"}
    fair = editor(lids.CAMPAIGN, lids.files() | {f"types/lids/{name}": text for name, text in added.items()})
    assert "<p>A panel of lids</p>" in fair.look()["panes"]["form"]
    assert "/types/lids/lids.css" in fair.http.get("/").text
    assert [fair.http.get(f"/types/lids/{name}").status_code for name in ("lids.css", "__init__.py")] == [
        200,
        404,
    ]
    fair.do("divide", path=["pages", 0], value="2").raise_for_status()
    assert "lid_count: 3" in fair.text
    said = fair.do("divide", path=["pages", 0], value="0").json()["message"]
    assert said.startswith("types/lids/editor/__init__.py:5: ZeroDivisionError")

    (fair.folder / "types/lids/editor/__init__.py").write_text("\nclass Editor(:\n")
    panes = fair.look("pages", 0)["panes"]
    assert "types/lids/editor/__init__.py, line 2" in panes["status"]
    assert "Lid count" in panes["form"]


def test_the_folder_of_types_holds_no_pictures_and_takes_no_uploads(editor):
    dot = saved(Image.new("RGB", (8, 8)))
    fair = editor(lids.CAMPAIGN, lids.files() | {"types/lids/dot.png": dot, "mine.png": dot})
    shown = [fair.http.get("/picture", params={"name": name}) for name in ("mine.png", "types/lids/dot.png")]
    assert [each.status_code for each in shown] == [200, 404]
    offered = fair.http.get("/files", params={"path": '["theme", "logo"]'}).json()["html"]
    assert ("mine.png" in offered, "dot.png" in offered) == (True, False)

    def upload(path, name, data):
        return fair.http.post("/upload", params={"path": json.dumps(path), "name": name}, content=data).json()

    before = sorted((fair.folder / "types").rglob("*"))
    assert upload(["rules"], "types/lids/view.py", b"Words") == {"name": "view.py.md"}
    (fair.folder / "art").symlink_to(fair.folder / "types/lids")
    assert "among the campaign's page types" in upload(["theme", "logo"], "new.png", dot)["message"]
    assert sorted((fair.folder / "types").rglob("*")) == before


def test_the_backends_files_include_the_types_and_say_how_to_run_them(editor):
    litter = {"types/lids/__pycache__/rules.pyc": "", "types/lids/.env": "A=1"}
    fair = editor(lids.CAMPAIGN + "backend: {url: 'https://play.example.com'}", lids.files() | litter)
    private = ZipFile(io.BytesIO(fair.http.post("/ship/export/private", json={}).raise_for_status().content))
    names = {name.removeprefix("fair-PRIVATE/") for name in private.namelist()}
    assert names == {"DO-NOT-PUBLISH.txt", "campaign.yaml", *lids.files()}
    note = private.read("fair-PRIVATE/DO-NOT-PUBLISH.txt").decode()
    assert "funfair backend run fair-PRIVATE --own-types" in note


@pytest.mark.parametrize(("prizes", "draw"), [("prizes: {pen: {name: A pen}}", {"pen": "20%"}), ("", {})])
def test_a_game_from_new_type_is_added_with_no_error(editor, prizes, draw):
    fair = editor(f"id: fair\ntitle: Fair\n{prizes}\npages: [{{id: hi, type: text, heading: Hi}}]\n")
    write_type(fair.folder, "gift")
    fair.do("add", path=["pages"], value="gift").raise_for_status()
    assert fair.values["pages"][1]["draw"] == draw
    assert [each.message for each in load(fair.folder).problems if each.severity == "error"] == []


def test_items_that_are_made_together_get_ids_of_their_own(editor):
    model = """
    from pydantic import Field
    from funfair.kit.model import Id, Model, Page

    class Card(Model):
        id: Id

    class DeckPage(Page):
        cards: tuple[Card, ...] = Field(min_length=2)
        spares: tuple[Card, ...] = Field((), min_length=2)
    """
    fair = editor(files=own_type("deck", model))
    fair.do("add", path=["pages"], value="deck").raise_for_status()
    fair.do("add", path=["pages", 2, "spares"]).raise_for_status()
    page = fair.values["pages"][2]
    assert [each["id"] for each in page["cards"] + page["spares"]] == ["card", "card-2", "card-3", "card-4"]
