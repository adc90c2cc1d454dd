"""A campaign's own types: when their code runs, and how their mistakes are told."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from funfair import kit
from funfair.campaign.outside import time_limit
from funfair.kit.testing import assert_same_rules
from tests.support import campaigns, tutorial
from tests.support.commands import contents, funfair
from tests.support.phone import PLAY, Phone


def edit(file, old, new):
    """Gives the number of the last line of `new`."""
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + new.count("\n") + 1


def test_a_new_type_plays_by_the_button_alone_and_builds_the_same_anywhere(fair, browser, host):
    before = contents(fair)
    assert funfair("build", fair, "--own-types", "--strict").exit_code == 0
    assert contents(fair) == before
    assert funfair("build", shutil.copytree(fair, "elsewhere/fair"), "-o", "again").exit_code == 0
    assert contents("dist") == contents("again")
    with browser.new_context(reduced_motion="reduce") as context:
        phone = Phone(context.new_page(), host(Path("dist/fair").absolute())).open()
        phone.page.click(PLAY)
        expect(phone.page.locator("[data-prize=mug]")).to_be_visible()
        assert (phone.text(".inside"), phone.chances, phone.faults) == ("A mug", 2, [])


def test_a_result_page_needs_our_questions_and_not_a_type_that_has_their_name(fair):
    (fair / "types/gift").rename(fair / "types/question")
    edit(fair / "types/question/__init__.py", '"gift"', '"question"')
    edit(fair / "campaign.yaml", "gift", "question")
    with (fair / "campaign.yaml").open("a") as file:
        file.write("  - {id: r, type: result}\nresults: [{id: a, title: A}]\n")
    result = funfair("check", fair, "--own-types")
    assert result.exit_code == 1 and "No question leads to a result." in result.output


@pytest.mark.parametrize("command", ["check", "build", "forecast", "backend load"])
def test_no_code_runs_without_the_flag_and_the_error_names_it(fair, command):
    edit(fair / "types/gift/__init__.py", "NAME", "open('ran', 'w').close()\nNAME")
    result = funfair(*command.split(), fair)
    assert result.exit_code == 1
    assert "campaign.yaml:4:19" in result.output and "--own-types" in result.output
    assert not Path("ran").exists()
    funfair("check", fair, "--own-types")
    assert Path("ran").exists()


@pytest.mark.parametrize(
    ("name", "cause"),
    [("gift", "already there"), ("dice", "already a page type"), ("../up", "small letters")],
)
def test_new_type_overwrites_nothing(fair, name, cause):
    before = contents(fair.parent)
    result = funfair("new-type", fair, name)
    assert (result.exit_code, cause in result.output, contents(fair.parent)) == (1, True, before)


GRANTS = '"grants": [{"draw": setup["draw"]}]'
START = "def start(setup: Any, context: Context) -> Step:"
SETUP = "    def setup("
YIELDING = "    def check_it(self, campaign):\n        from funfair.kit.model import Finding\n        yield Finding({})\n    def setup("
# The file, a change to it, the text at the line that is blamed if not the change's last, and the cause.
MISTAKES = [
    ("__init__.py", "KIT = 1", "KIT = 99", None, "Upgrade Funfair"),
    ("__init__.py", 'NAME = "gift"', 'NAME = "other"', None, 'NAME = "gift"'),
    ("model.py", "    draw: Draw", "    draw: Drow", None, "NameError"),
    ("model.py", "    draw: Draw", "    draw: Draw\n    size: float | str = 1", None, "size"),
    ("model.py", "    draw: Draw", "    draw: Draw\n    size: set[int] = set()", None, "size"),
    ("model.py", "    draw: Draw", "    draw: Draw\n    wait: int = 1", None, "Whole"),
    ("model.py", "    draw: Draw", "    draw: Draw\n    odds: Draw = 5", None, "default"),
    ("model.py", "    draw: Draw", "    draw: Draw\n    exits: Draw", None, "uses that name"),
    ("model.py", "    draw: Draw", "    draw: Draw\n    heading: Draw", None, "uses that name"),
    ("model.py", "    draw: Draw", "    draw: Draw\n    card: type('Card', (), {})", None, "built on Model"),
    ("model.py", "    draw: Draw", "    is_game = False\n    draw: Draw", "class ", "GamePage"),
    ("model.py", SETUP, "    def exits(self, following):\n        return 'g'\n    def setup(", "    def exits", "list"),
    ("model.py", "from funfair", "import rules\nfrom funfair", "import rules", "from .rules import"),
    ("view.py", "await pause(900)", "await wait(900)", None, '"wait" is not defined'),
    ("view.py", "class Page(", "class Gift(", '"""Acts', 'no class "Page"'),
    ("model.py", "self.draw)}", "self.drow)}", None, "drow"),
    ("model.py", "shares(None, self.draw)}", "{1, 2}}", SETUP, "can't be stored"),
    ("model.py", SETUP, "    def check_it(self, campaign):\n        yield 1 / 0\n    def setup(", "        yield", "ZeroDivisionError"),
    ("model.py", SETUP, "    def check_it(self, campaign):\n        yield 'Bad'\n    def setup(", "    def check_it", "Finding"),
    ("model.py", SETUP, "    def check_it(self):\n        yield from ()\n    def setup(", "    def check_it", "check_it(self, campaign)"),
    ("model.py", SETUP, "    def exits(self):\n        return [None]\n    def setup(", "    def exits", "exits(self, following)"),
    ("model.py", "self, campaign: Campaign", "self", None, "setup(self, campaign)"),
    ("model.py", SETUP, YIELDING.format("'draw', 'Bad.'"), "    def check_it", '("key",)'),
    ("model.py", SETUP, YIELDING.format("(), 'Bad.', '', 'fatal'"), "    def check_it", '"warning"'),
    ("rules.py", "    return {", "    raise SystemExit\n    return {", "    raise", "SystemExit"),
    ("rules.py", START, "def start(setup context):", None, "SyntaxError"),
    ("rules.py", START, "def start(setup):", None, "start(setup, context)"),
    ("rules.py", "from typing import Any", "from typing import Any\nimport random", None, "context.below"),
    ("rules.py", GRANTS, '"grants": setup["drow"]', None, "KeyError: 'drow'"),
    ("rules.py", "below(3)", "below(0)", None, "from 1"),
    ("rules.py", GRANTS, '"grant": []', START, 'Did you mean "grants"?'),
    ("rules.py", GRANTS, '"grants": [{"draw": {"mug": 1}}]', START, "list"),
    ("rules.py", GRANTS, '"grants": [{"draw": [{"prize": "cup", "odds": 1}]}]', START, '"cup"'),
    ("rules.py", "    return {", '    setup["plays"] = 1\n    return {', '"""These run', "change their setup"),
    ("view.py", "from funfair.kit.view import", "import os\nfrom funfair.kit.view import", "import os", '"os"'),
    ("view.py", "GameView, Turn", "GameView, Tern", None, 'Did you mean "Turn"?'),
    ("page.html", "{% block board %}", "{% block board %}\n{% if %}", None, "Expected an expression"),
    ("page.html", '<p class="inside">', "<p>{{ page.drow }}", None, "drow"),
    ("text/en.toml", 'open = "Open"', "open = Open", None, ""),
]  # fmt: skip


@pytest.mark.parametrize(("name", "old", "new", "blamed", "cause"), MISTAKES)
def test_a_mistake_gives_its_file_line_and_cause(fair, name, old, new, blamed, cause):
    file = fair / "types/gift" / name
    line = edit(file, old, new)
    if blamed:
        line = next(
            n for n, text in enumerate(file.read_text("utf-8").splitlines(), 1) if text.startswith(blamed)
        )
    result = funfair("check", fair, "--own-types")
    assert result.exit_code == 1
    assert re.search(rf"types/gift/{name}:{line}:", result.output), result.output
    assert cause in result.output and not re.search("Traceback|funfair_own", result.output)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("__init__.py", "NAME"), ("model.py", "one class"), ("rules.py", "start("), ("plan.py", "plan(")],
)
def test_an_empty_file_is_told_what_it_lacks(fair, name, cause):
    (fair / "types/gift" / name).write_text("")
    output = funfair("check", fair, "--own-types").output
    assert f"types/gift/{name}:1:" in output and cause in output


@pytest.mark.parametrize(
    ("kind", "value"),
    [("tuple[Markdown, ...]", '["[More](#more)"]'), ("dict[Id, Markdown]", '{a: "[More](#more)"}')],
)
def test_a_link_in_a_list_or_a_mapping_reaches_its_page(fair, kind, value):
    model = fair / "types/gift/model.py"
    edit(model, "from funfair.kit.model import ", "from funfair.kit.model import Id, Markdown, ")
    edit(model, "    draw: Draw", f"    tips: {kind}\n    draw: Draw")
    edit(
        fair / "campaign.yaml", "100%}}", f"100%}}, next: end, tips: {value}}}\n  - {{id: more, type: text}}"
    )
    result = funfair("check", fair, "--own-types")
    assert result.exit_code == 0 and "can't be reached" not in result.output
    edit(fair / "campaign.yaml", "[More](#more)", "More")
    assert "can't be reached" in funfair("check", fair, "--own-types").output


def test_a_broken_type_that_no_page_uses_is_only_a_warning(fair):
    funfair("new-type", fair, "half-done")
    (fair / "types/half-done/page.html").unlink()
    result = funfair("check", fair, "--own-types")
    assert result.exit_code == 0 and "types/half-done/page.html:1:1  warning" in result.output


def test_the_helper_for_tests_finds_rules_that_differ(fair, browser):
    assert_same_rules(fair, "g", plays=20, browser=browser)
    edit(fair / "types/gift/rules.py", "2 + context.below(3)", "__name__")
    with pytest.raises(AssertionError, match=r"browser: play 1: .*'types\.gift\.rules'") as raised:
        assert_same_rules(fair, "g", browser=browser)
    assert str(raised.value).startswith("The rules differ in play 1: step['shown']['shakes'].")


@pytest.mark.parametrize("name", ["model", "rules", "view", "plan", "testing"])
def test_the_docs_name_all_that_the_kit_offers(name):
    source = (Path(kit.__path__[0]) / f"{name}.py").read_text("utf-8")
    offered = re.findall(r'"(\w+)"', re.search(r"__all__ = \[.*?\]", source, re.DOTALL)[0])
    docs = (Path(__file__).parents[2] / "docs/kit.md").read_text(encoding="utf-8")
    assert offered and [each for each in offered if not re.search(rf"`[^`\n]*\b{each}\b", docs)] == []


def test_check_finds_a_fault_that_only_a_skilled_player_meets(fair):
    rules = tutorial.FILES["fair/types/boxes/rules.py"].replace("skill // 25", "1 // (100 - skill)")
    campaigns.write(fair / "types/gift", "", {"rules.py": rules})
    (fair / "types/gift/view.py").unlink()
    assert re.search(
        r"rules.py:\d+:\d+  error  ZeroDivisionError", funfair("check", fair, "--own-types").output
    )


def test_rules_that_never_end_are_stopped_at_their_line(fair, monkeypatch):
    monkeypatch.setattr(time_limit, "SECONDS", 0.1)
    line = edit(fair / "types/gift/rules.py", "    return {", "    while setup: len(setup)\n    return {") - 1
    assert f"types/gift/rules.py:{line}:5  error  TooSlow" in funfair("check", fair, "--own-types").output


def test_a_build_tells_a_mistake_as_the_check_does(fair):
    edit(fair / "types/gift/page.html", "{% block board %}", '{% block board %}{% include "./lost.html" %}')
    checked, built = (funfair(command, fair, "--own-types") for command in ("check", "build"))
    assert (built.exit_code, built.output) == (1, checked.output)
    assert "types/gift/page.html:2:" in built.output
