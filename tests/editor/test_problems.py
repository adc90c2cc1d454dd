"""Each problem is in the marketer's words, at the field that can put it right, with its fix."""

import ast
import html
import re
from pathlib import Path

import pytest

import funfair
from funfair.campaign.load import load
from funfair.editor.fields import Field
from funfair.editor.plain import sentences
from funfair.editor.plain.terms import Terms
from funfair.editor.problems import Problems
from funfair.editor.text.typed import values
from funfair.editor.view import View
from funfair.editor.words import Words
from funfair.starting import copy_starter

PACKAGE = Path(funfair.__file__).parent
READERS = [f"reading/{name}.py" for name in ("words", "numbers", "times", "hours", "files", "codes")]
# These are about the folder or a type's code, and no form is shown for them.
NOT_AT_A_FIELD = re.compile(r"outside/|editor|page_types|own-types|funfair new|There is no folder")
FILE_TALK = re.compile(
    r"""["“]\w+: [a-z{\[]|“(?!X”)[a-z_.]+”|[{}\[\]]|\b(keys?|indent\w*|dash\w*|YAML|comment)\b"""
    r"|at the top\b(?! of every)|campaign\.yaml|funfair \w|docs/|(in|single|straight) quotes"
)
# Values that people type, which look like keys.
VALUES = re.compile(r"“(end|ending|off|moments|code|wx|_|\.+)”")


def problems(folder, build_failure=""):
    return Problems(
        Field.top(values((folder / "campaign.yaml").read_text("utf-8"))), load(folder), build_failure
    )


def test_problems_of_values_files_and_builds_have_their_paths(tmp_path):
    copy_starter("dice", tmp_path)
    assert [each.path for each in problems(tmp_path, "logo.svg can't be drawn.")] == [("theme", "logo")]

    file = tmp_path / "campaign.yaml"
    text = file.read_text("utf-8").replace("title: Lucky Lap\n", "").replace("per_day: 5", "per_day: x")
    file.write_text(text.replace("prize: coffee", "prize: cofe"), "utf-8")
    (tmp_path / "rules.md").write_text("Fine.\nNot \x01 fine.")
    found = problems(tmp_path, "Of an older text.")
    cell = ("pages", 0, "cells", "6", "prize")
    assert {each.path for each in found} == {("title",), ("chances", "per_day"), ("rules",), cell}
    assert found.at(("title",))[0].message == "This is needed."
    assert found.at(("rules",))[0].message.startswith("rules.md, line 2: ")
    assert ([each.path for each in found.under(("pages",))], found.at(("pages",))) == ([cell], [])


def written_out(node):
    """With an X for each thing that is filled in."""
    if isinstance(node, ast.Constant):
        return node.value.replace("{}", "X") if isinstance(node.value, str) else ""
    if isinstance(node, ast.FormattedValue):
        return '"X"' if "quoted(" in ast.unparse(node) else "X"
    return "".join(map(written_out, node.values)) if isinstance(node, ast.JoinedStr) else ""


@pytest.fixture(scope="module")
def said():
    """Every whole sentence in the source of the checks, but for docstrings."""
    found = set()
    for file in [
        *PACKAGE.glob("campaign/**/*.py"),
        *PACKAGE.glob("pages/**/*.py"),
        *map(PACKAGE.joinpath, READERS),
    ]:
        source = file.read_text("utf-8")
        if NOT_AT_A_FIELD.search(file.relative_to(PACKAGE).as_posix()):
            continue
        if re.search(r"Finding\b|Mistake\(|report\.say", source):
            nodes = list(ast.walk(ast.parse(source)))
            skipped = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
            skipped |= {id(part) for node in nodes if isinstance(node, ast.JoinedStr) for part in node.values}
            texts = [written_out(node) for node in nodes if id(node) not in skipped]
            found |= {text for text in texts if re.fullmatch(r'[A-Z"\[].* .*[.?]', text)}
    return sorted(each for each in found if not NOT_AT_A_FIELD.search(each))


def test_no_check_speaks_of_the_file(said):
    top = Field.top({})
    terms = Terms(top, Words("en"))
    told = [terms.told(each, top) for each in said]
    assert len(said) > 400
    assert sum(bool(FILE_TALK.search(each)) for each in said) > 40
    assert [each for each in told if FILE_TALK.search(VALUES.sub("", each))] == []


@pytest.mark.parametrize("language", ["en", "zh-CN"])
def test_a_rewording_fills_only_the_gaps_that_its_sentence_has(language):
    for sentence, new in sentences.table(language).items():
        assert sentences.split(sentence) == [sentence]
        assert "{" not in new.format(*["X"] * sentence.count("{}"))


PRIZES = "prizes: {mug: {name: Big mug}, points: {name: Gold stars}}"
WHEEL = "{id: spin, type: wheel, draw: {mug: 10%, points: 5%}}"


def campaign(pages=WHEEL, more="", prizes=PRIZES):
    return f"id: fair\ntitle: Fair\n{prizes}\n{more}\npages: [{pages}]\n"


def seen(running, language="en"):
    return View(running.workspace, Words(language), ()).problems


def test_every_fix_that_edits_mends_its_problem(editor):
    cases = {
        "Use “Big mug”": campaign(WHEEL.replace("mug", "mugg")),
        "Use “10%”": campaign(WHEEL.replace("10%", "10")),
        "Remove “hat”": campaign(WHEEL.replace("mug", "hat: 1%, mug")),
        "Use “1”": campaign(more="chances: {total: 0}"),
        "Use “spin-2”": campaign(f"{WHEEL}, {WHEEL}"),
        "Use “Europe/London”": campaign(more="timezone: London"),
        "Move it to “Description”": campaign(more="descripton: Hello"),
        "Set “Effect” to": campaign(WHEEL.replace("id:", "props: [🎈], id:")),
        "Set “Campaign ID” to": campaign(more="backend: {url: 'https://b.example.com'}").replace(
            "id: fair\n", ""
        ),
        "Remove “Stock”": campaign(prizes=PRIZES.replace("mug}", "mug, stock: 5}")),
        Words("en")("slots_fix_error"): campaign(WHEEL.replace("id:", "segments: [mug, {label: No}], id:")),
    }
    running = editor()
    for label, text in cases.items():
        running.workspace.draft.path.write_text(text, "utf-8")
        offered = [(each, fix) for each in seen(running) for fix in each.fixes]
        matching = [pair for pair in offered if pair[1].label.lower().startswith(label.lower())]
        assert matching, (label, [fix.label for _, fix in offered], [each.message for each in seen(running)])
        problem, fix = matching[0]
        assert fix.label in html.unescape(running.look(*problem.path)["panes"]["form"])
        assert running.do("fix", path=problem.path, value=fix.label).status_code == 200
        assert [each.message for each in seen(running) if each.stops_shipping or each == problem] == []
        assert running.do("fix", path=problem.path, value=fix.label).status_code == 400
        running.do("undo")
        assert running.text == text


def test_a_problem_uses_names_and_stands_at_a_field_that_the_form_has(editor):
    running = editor(campaign("{id: spin, type: wheel}"))
    told = {each.path: each.message for each in seen(running)}
    assert set(told) == {("pages", 0, "draw"), ("prizes", "mug"), ("prizes", "points")}
    assert told["prizes", "points"].startswith("Nobody can win “Gold stars”.")
    assert "没有人能赢得“Big mug”" in seen(running, "zh-CN").at(("prizes", "mug"))[0].message


@pytest.mark.parametrize("backend", ["", "backend: {sign_in: {required: yes}}", "backend: {url: htt}"])
def test_the_preview_needs_no_backends_address_but_an_export_does(editor, backend):
    running = editor(campaign(more=backend).replace("id: fair\n", ""))
    running.do("add", path=["pages"], value="form")
    view = View(running.workspace, Words("en"), ())
    assert view.rehearsed.campaign.pages[1].type == "form"
    assert view.loaded.campaign is None
    assert {each.severity for each in view.problems} == {"warning"}
    assert any(each.stops_shipping for each in view.problems)
    assert "invalid" not in running.text


def test_a_form_shows_the_fields_that_apply_and_any_that_has_a_value(editor):
    fields = "[{id: a, label: A}, {id: b, label: B, type: birth_date}, {id: c, label: C, min_age: 18}]"
    running = editor(campaign(f"{{id: ask, type: form, fields: {fields}}}"))

    def shown(*path):
        form = html.unescape(running.look(*path)["panes"]["form"])
        return set(re.findall(r'data-field="\[.*?"(\w+)"\]"', form))

    at, special = ("pages", 0, "fields"), {"min_age", "max_length", "options", "country", "text"}
    assert [shown(*at, n) & special for n in range(3)] == [
        {"max_length"},
        {"min_age"},
        {"max_length", "min_age"},
    ]
    assert shown("prizes", "mug") & {"code", "fallback", "claim"} == {"code", "claim"}
    running.do("put", path=["prizes", "mug", "card"], value="yes")
    running.do("put", path=["prizes", "mug", "per_player"], value="1")
    assert shown("prizes", "mug") & {"code", "fallback", "claim"} == {"fallback"}


def test_no_fix_replaces_a_whole_text_for_the_sake_of_a_part(editor):
    running = editor(campaign(more="rules: rules.md"), {"rules.md": "Long words. [Play](#spim)"})
    running.do("put", path=["prizes", "mug", "instructions"], value="Long words. [Play](#spim)")
    lost = seen(running)
    running.do("put", path=["prizes", "mug", "link"], value="htps://a.com")
    found = [*lost, *seen(running).at(("prizes", "mug", "link"))]
    assert {each.path[-1] for each in found} >= {"rules", "link"}
    assert [fix.label for problem in found for fix in problem.fixes] == []
