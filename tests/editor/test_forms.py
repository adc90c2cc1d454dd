"""The forms and the changes that they make, without a browser."""

import html
import json
import re
import shutil
from urllib.parse import quote

import pytest

from funfair.campaign.load import load
from funfair.campaign.page import Page
from funfair.editor.fields import Field
from funfair.editor.forms import blanks, layout
from funfair.editor.text.typed import values
from funfair.editor.view import View
from funfair.editor.words import Words
from funfair.pages.quiz.steps import option_keys
from funfair.resources import starter_folder, starters
from tests.support import campaigns


def forms(field):
    """Every field that has a form. Where a list is empty, a new item of each type."""
    if layout.has_form(field):
        yield field
    children = field.children()
    if layout.has_rows(field):
        item = layout.item_of(field)
        types = item.model.types() if item.model else {}
        children += [Field(item.path, item.shape, {"type": name}, field) for name in types] or [item]
    for child in children:
        if layout.has_form(child):
            yield from forms(child)


def test_every_key_of_every_model_is_on_a_form(editor, monkeypatch):
    monkeypatch.setattr(View, "panels", lambda view: [])
    running, seen = editor(), set()
    for starter in map(starter_folder, starters()):
        view = View(running.workspace, Words("zh" if len(seen) % 2 else "en"), ())
        view.top = Field.top(values((starter / "campaign.yaml").read_text("utf-8")))
        for field in forms(view.top):
            given = ["", *(field.value or ())] if field.model else [bool(field.value)]
            looks = {(field.model or field.path[-1], key) for key in given}
            if looks <= seen:
                continue
            seen |= looks
            view.selected = view.aimed = field
            drawn = html.unescape(view.render("form") + ("" if field.path else view.render("pages")))
            for key in field.children():
                if not view.form.applying([key]):
                    continue
                assert key.address in drawn or key.path[-1] == "type" or key.path == ("pages",), key.path
    assert set(Page.types().values()) <= {model for model, _ in seen}


def test_a_new_type_of_page_with_new_keys_needs_no_editor_code(editor, monkeypatch):
    model = '''
    from typing import Annotated
    from funfair.kit.model import Colour, Kind, Page

    class RafflePage(Page):
        """Tickets in a drum."""

        drum_colour: Colour | None = None
        """The paint on the drum."""
        ticket_colour: Colour = "#12ab34"
        motto: Annotated[str, Kind("motto", lambda typed, folder: typed)] = "Good luck"
    '''
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")
    running = editor(files=campaigns.own_type("raffle", model))
    assert "Tickets in a drum." in running.look()["panes"]["pages"]
    form = running.do("add", path=["pages"], value="raffle").json()["panes"]["form"]
    for part in ("Drum colour", "The paint on the drum.", 'type="color"', 'placeholder="Good luck"'):
        assert part in form
    for part in ('placeholder="Not set"', 'placeholder="#12ab34"', 'value="#12ab34"'):
        assert part in form
    assert running.do("put", path=["pages", 2, "motto"], value="Roll up").is_success
    assert running.values["pages"][2]["motto"] == "Roll up"


def test_a_new_page_is_valid_or_says_what_it_needs(editor):
    running = editor()
    for name in Page.types():
        assert running.do("add", path=["pages"], value=name).is_success
    pages = running.values["pages"]
    assert len({page["id"] for page in pages}) == len(Page.types()) + 2
    view = View(running.workspace, Words("en"), ())
    errors = [problem for problem in view.problems if problem.severity == "error"]
    assert {pages[problem.path[1]]["type"] for problem in errors} == {"map", "scene", "result"}
    for problem in errors:
        assert problem.message in html.unescape(running.look(*problem.path)["panes"]["form"])


def test_a_prize_gets_its_id_once_and_deleting_says_what_names_it(editor):
    running = editor()
    assert running.do("add", path=["prizes"], value="Tote bag!").json()["at"] == ["prizes", "tote-bag"]
    running.do("put", path=["prizes", "tote-bag", "name"], value="Big bag")
    running.do("duplicate", path=["prizes", "tote-bag"])
    assert list(running.values["prizes"])[3:] == ["tote-bag", "tote-bag-2"]
    assert running.do("change-id", path=["prizes", "mug"], value="pen").status_code == 400
    assert running.do("change-id", path=["prizes", "mug"], value="a b").status_code == 400
    before = running.text
    notice = running.do("delete", path=["prizes", "coupon"]).json()["notice"]
    assert "A mug" in notice
    assert "Cell 2" in notice
    assert "Cell 3" in running.do("delete", path=["prizes", "pen"]).json()["notice"]
    running.do("undo")
    running.do("undo")
    assert running.text == before

    cell = ["pages", 0, "cells", "3"]
    assert "only one can apply" in running.do("put", path=[*cell, "prize"], value="mug").json()["notice"]
    assert running.values["pages"][0]["cells"]["3"] == {"prize": "mug"}
    running.do("put", path=[*cell, "draw", "pen"], value="12.5")
    assert running.values["pages"][0]["cells"]["3"] == {"draw": {"pen": "12.5%"}}
    assert load(running.folder).campaign


@pytest.mark.parametrize(
    ("name", "id"),
    [("¥5 Off!", "5-off"), ("保温杯", "保温杯"), ("End", "end-2"), ("mug", "mug-3"), ("mug-2", "mug-3")],
)
def test_an_id_is_made_from_a_name(name, id):
    assert blanks.fresh_id(name, {"mug", "mug-2"}) == id


def test_the_rules_are_only_written_inside_the_folder_and_never_over_the_campaign(editor, tmp_path):
    running = editor()
    outside = campaigns.write(tmp_path / "other", "", {"rules.md": "Theirs"}) / "rules.md"
    for name in ("../../other/rules.md", "campaign.yaml"):
        running.do("put", path=["rules"], value=name)
        assert running.do("put-document", path=["rules"], value="Mine").status_code == 400
    shutil.copy(outside, running.folder)
    running.do("start-document", path=["rules"])
    assert running.values["rules"] == "rules-2.md"
    assert outside.read_text() == (running.folder / "rules.md").read_text() == "Theirs"
    for path in ([], ["nothing"], ["pages", 9], ["title", "x"]):
        assert running.do("duplicate", path=path).status_code == 400, json.dumps(path)


def test_rewording_an_answer_keeps_the_key_that_players_saved(editor):
    running = editor("quiz")
    options = ["pages", 3, "options"]

    def keys():
        return option_keys(load(running.folder).campaign.pages[3])

    before, text = keys(), running.text
    for words in ("Tea", "", "Cocoa. Extra clouds."):
        running.do("put", path=[*options, 0, "text"], value=words).raise_for_status()
        assert keys() == before
        if words == "Tea":
            running.do("undo")
            assert running.text == text
    assert "saved_as" not in running.text

    running.do("put", path=[*options, 0, "text"], value="Tea")
    running.do("duplicate", path=[*options, 0])
    running.do("put", path=[*options, 1, "text"], value="Milk")
    running.do("move", path=[*options, 1], value=0)
    running.do("add", path=options)
    assert keys() == ["answer", *before, "answer-2"]


def test_links_in_the_rules_follow_a_pages_id_through_undo_and_redo(editor):
    pages = "[{id: one, type: text, body: A}, {id: two, type: text, body: B}]"
    terms = "规则\r\n[this](#two), [that](#one), #two\r\n"
    running = editor(f"title: Fair\nrules: terms.md\npages: {pages}\n", {"terms.md": terms.encode("utf-16")})
    file = running.folder / "terms.md"
    running.do("change-id", path=["pages", 1, "id"], value="last").raise_for_status()
    assert file.read_bytes() == terms.replace("(#two", "(#last").encode("utf-16")

    file.write_text("Newer: [this](#last)")
    for step, id in (("undo", "two"), ("redo", "last")):
        running.do(step).raise_for_status()
        assert (running.values["pages"][1]["id"], file.read_text()) == (id, f"Newer: [this](#{id})")

    file.chmod(0o444)
    notice = running.do("change-id", path=["pages", 1, "id"], value="other").json()["notice"]
    assert "(terms.md) are read-only, so they still link to #last" in notice
    revision = re.search(r'data-revision="(\w+)"', running.look()["panes"]["form"])[1]
    assert running.do("put-document", path=["rules"], value="Mine", revision=revision).status_code == 400
    assert file.read_text() == "Newer: [this](#last)"


def test_deleting_a_page_says_which_text_still_links_to_it(editor):
    pages = "[{id: one, type: text, heading: First, body: '[On](#two)'}, {id: two, type: text, body: B}]"
    assert (
        "First" in editor(f"title: Fair\npages: {pages}\n").do("delete", path=["pages", 1]).json()["notice"]
    )


def test_a_spreadsheets_template_is_in_the_language_of_its_tab(editor):
    running = editor()
    form = running.http.get("/panes", params={"at": '["prizes"]', "language": "zh-CN"}).json()
    link = re.search(r'href="(/import/[^"]+)"', form["panes"]["form"])[1]
    assert (
        quote(Words("zh-CN")("import_prizes_name")) in running.http.get(link).headers["Content-Disposition"]
    )


def test_the_scores_come_before_the_list_of_results(editor):
    form = editor("quiz").look("results")["panes"]["form"]
    assert form.index('id="scores-panel"') < form.index('class="item-rows"')


def test_links_and_plants_choose_from_their_own_pages_ids_and_follow_a_changed_one(editor):
    text = """title: Fair
pages:
  - id: one
    type: table
    cities: [[port, 9, 9], {id: hill, name: High Hill, x: 90, y: 90}]
    links: [[port, hill, 3], {city: hill, to: port, cost: 4}]
    fuels: {rye: Rye}
    plants:
      - {number: 3, fuel: rye, lights: 1}
      - {number: 4, fuel: [gas, rye], lights: 1}
"""
    other = "  - {id: two, type: table, links: [[port, hill, 3]], plants: [{number: 3, fuel: rye}]}\n"
    running = editor(text + other)
    running.do("change-id", path=["pages", 0, "cities", 0, "id"], value="quay").raise_for_status()
    running.do("change-id", path=["pages", 0, "fuels", "rye"], value="oat").raise_for_status()
    assert running.text == text.replace("port", "quay").replace("rye", "oat") + other

    def form(*at):
        return running.look("pages", *at)["panes"]["form"]

    assert '<option value="hill" selected>High Hill</option>' in form(0, "links", 0)
    assert '<option value="oat" selected>Rye</option>' in form(0, "plants", 1)
    assert 'value="quay"' not in form(1, "links", 0)
    assert form(1, "links", 0).count("<option") > 20, "the built-in cities"


def test_a_forms_field_shows_only_the_keys_of_its_kind(editor):
    fields = "[{id: a, type: birth_date, label: A}, {id: b, type: address, label: B}]"
    opened = editor(f"title: T\npages: [{{id: f, type: form, fields: {fields}}}]")
    born, address = (str(opened.look("pages", 0, "fields", number)) for number in (0, 1))
    assert "min_age" in born and "What a choice offers" not in born
    assert "country" in address and "min_age" not in address
