"""Several items at once, deleting what others name, and starting from nothing."""

from itertools import combinations

import pytest
from click.testing import CliRunner

from funfair.campaign.load import load, problems_if
from funfair.cli import main
from funfair.editor.clearing import Clearing
from funfair.editor.fields import Field
from funfair.editor.text.typed import values
from funfair.resources import starter_folder, starters
from funfair.starting import start_blank

FAIR = """\
id: fair
title: Fair
backend: {url: "https://b.example.com"}
prizes:
  mug: {name: Mug, stock: 9}
  hat: {name: Hat, per_player: 1, fallback: mug}
  pen: {name: Pen}
tasks:
  hello: {type: check_in, name: Say hello, prize: mug}
milestones:
  3: {prize: mug}
  4: {prize: mug, chances: 1}
raffles:
  big: {name: Grand draw, prize: mug}
pages:
  - {id: a, type: text, body: "See [the wheel](#b) or [the board](#c)."}
  - {id: b, type: wheel, draw: {mug: 50%, hat: 25%, pen: 25%}, segments: [mug, hat, pen, mug]}
  - {id: c, type: dice, cells: {1: {prize: mug}, 2: {prize: mug, points: 2}, 3: {prize: pen}}}
  - {id: d, type: text, body: Bye}
"""


def errors(text, folder):
    return [each.message for each in problems_if(text, folder) if each.severity == "error"]


def test_deleting_a_prize_asks_and_then_clears_all_that_names_it(editor):
    running = editor(FAIR)
    question = running.do("delete", path=["prizes", "mug"], asks=True).json()["question"]
    kept, lost = question["html"].split("would go too")
    assert ("Hat" in kept, "Grand draw" in lost, "Grand draw" in kept) == (True, True, False)
    assert running.text == FAIR
    running.do("delete", paths=question["paths"], clears=True).raise_for_status()
    assert "mug" not in running.text
    assert errors(running.text, running.folder) == []
    assert running.values["milestones"] == {"4": {"chances": "1"}}
    assert running.values["pages"][2]["cells"] == {"2": {"points": "2"}, "3": {"prize": "pen"}}
    running.do("undo")
    assert running.text == FAIR
    running.do("delete", paths=[["pages", 3], ["pages", 1]], clears=True)
    assert [page.get("body") for page in running.values["pages"]] == [
        "See the wheel or [the board](#c).",
        None,
    ]


@pytest.mark.parametrize("starter", starters())
def test_a_starter_has_no_error_after_losing_a_prize_or_a_result(starter):
    folder = starter_folder(starter)
    text = (folder / "campaign.yaml").read_text("utf-8")
    top = Field.top(values(text))
    results = [result for listed in top.child("results").children() for result in listed.children()]
    for item in top.child("prizes").children()[:1] + results[:1]:
        assert errors(Clearing(text, folder, [item]).done(), folder) == [], item.path


def test_several_items_move_together(editor):
    text = "title: Fair\npages:\n" + "".join(f"  - {{id: {id}, type: cover}}\n" for id in "abcd")
    running = editor(text)

    def moved(ids, **how):
        running.workspace.draft.path.write_text(text, "utf-8")
        answer = running.do("move-several", paths=[["pages", "abcd".index(id)] for id in ids], **how).json()
        now = "".join(page["id"] for page in running.values["pages"])
        assert [now[index] for _, index in answer["moved"]] == list(ids)
        return now

    assert [moved("ac", by=-1), moved("ac", by=1), moved("cd", by=1), moved("bc", by=-1)] == [
        "acbd",
        "badc",
        "abcd",
        "bcad",
    ]
    for ids in combinations("abcd", 2):
        rest = [id for id in "abcd" if id not in ids]
        assert moved(ids, value=2) == "".join(
            [*(id for id in rest if id < "c"), *ids, *(id for id in rest if id >= "c")]
        )


def test_several_are_duplicated_in_one_step_and_must_be_of_one_list(editor):
    running = editor(FAIR)
    running.do("duplicate", paths=[["pages", 0], ["pages", 3]])
    running.do("duplicate", paths=[["prizes", "hat"], ["prizes", "pen"]])
    assert [page["id"] for page in running.values["pages"]] == ["a", "a-2", "b", "c", "d", "d-2"]
    assert list(running.values["prizes"]) == ["mug", "hat", "hat-2", "pen", "pen-2"]
    running.do("undo"), running.do("undo")
    assert running.do("delete", paths=[["pages", 0], ["prizes", "pen"]]).status_code == 400
    assert running.text == FAIR


def test_rows_are_ticked_moved_and_deleted_with_the_mouse(editor):
    running = editor(FAIR)
    page = running.open("prizes")
    page.get_by_label("Select Hat").click()
    page.locator("#form .item-opener", has_text="Pen").click(modifiers=["Shift"])
    page.locator("#several").get_by_text("Move up").click()
    running.until(lambda: list(running.values["prizes"]), ["hat", "pen", "mug"])
    page.locator("#several").get_by_text("Delete").click()
    page.get_by_role("button", name="Delete and clear").click()
    running.until(lambda: list(running.values["prizes"]), ["mug"])
    assert errors(running.text, running.folder) == []
    assert page.locator("#several").is_hidden()


@pytest.mark.parametrize("look", [None, *starters()])
def test_a_blank_campaign_has_a_look_and_nothing_else(look, tmp_path):
    start_blank(tmp_path, look)
    loaded = load(tmp_path)
    assert (loaded.problems, loaded.campaign.prizes, len(loaded.campaign.pages)) == ((), {}, 1)
    assert loaded.campaign.theme.primary == (look and load(starter_folder(look)).campaign.theme.primary)
    assert not list(tmp_path.rglob("logo*"))


def test_new_starts_blank_and_replaces_nothing(tmp_path):
    command = ["new", str(tmp_path / "fair"), "--blank", "--from", "quiz"]
    assert CliRunner().invoke(main, command).exit_code == 0
    assert load(tmp_path / "fair").campaign.theme.background
    assert CliRunner().invoke(main, command).exit_code != 0


@pytest.mark.parametrize(("tab", "language", "heading"), [("zh-CN", "en", "Form"), ("en", "zh-CN", "表单")])
def test_a_new_page_is_worded_for_its_players(editor, tab, language, heading):
    running = editor(f"title: Fair\nlanguage: {language}\npages:\n  - {{id: home, type: cover}}\n")
    running.http.headers["Accept-Language"] = tab
    running.do("add", path=["pages"], value="form").raise_for_status()
    assert running.values["pages"][1]["heading"] == heading
