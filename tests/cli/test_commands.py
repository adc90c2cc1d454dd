import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from funfair import starting
from funfair.build import rendered_pages
from funfair.build.errors import BuildError
from funfair.cli import main
from funfair.resources import starters
from tests.support.campaigns import BOARD, write
from tests.support.commands import contents, funfair

TYPOS = BOARD.replace("{prize: coupon}", "{prize: copon}").replace("timezone", "timezon")
WARNED = BOARD.replace("4: {chances: 2}", "4: mug")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("starter", starters())
def test_a_new_campaign_builds_without_a_warning_under_its_folders_name(starter):
    assert funfair("new", "Autumn 大促", "--from", starter).exit_code == 0
    assert funfair("build", "Autumn 大促", "--strict").exit_code == 0
    assert Path("dist/autumn-大促/index.html").is_file()


def test_new_starts_from_the_dice_board():
    funfair("new", "fair")
    assert "type: dice" in Path("fair/campaign.yaml").read_text(encoding="utf-8")


def test_new_passes_over_a_starter_whose_page_type_is_gone(monkeypatch):
    write("gone", "title: Gone\npages: [{id: a, type: deleted}]")
    write("whole", BOARD)
    monkeypatch.setattr(starting, "starters", lambda: ["gone", "whole"])
    monkeypatch.setattr(starting, "starter_folder", lambda name: Path("whole" if name == "whole" else "gone"))
    monkeypatch.setattr(starting, "usable_starters", starting.usable_starters.__wrapped__)
    result = funfair("new", "fair", "--from", "dice")
    assert (result.exit_code, Path("fair").exists()) == (1, False)
    assert '"dice" needs a page type that this Funfair lacks. Choose from: whole.' in result.stderr
    assert funfair("new", "fair").exit_code == funfair("check", "fair").exit_code == 0


def test_new_overwrites_nothing():
    write("mine", "title: Mine")
    result = funfair("new", "mine")
    assert (result.exit_code, list(contents("mine"))) == (1, ["campaign.yaml"])
    assert "already there" in result.stderr


def test_check_lists_every_problem_with_its_place():
    write("fair", TYPOS)
    result = funfair("check", "fair/campaign.yaml", "--json")
    problems = json.loads(result.stdout)["problems"]
    assert result.exit_code == 1
    assert [(each["severity"], each["file"], each["line"], each["column"]) for each in problems] == [
        ("error", "campaign.yaml", 4, 1),
        ("error", "campaign.yaml", 19, 18),
    ]
    assert '^^^^^ Did you mean "coupon"?' in funfair("check", "fair").stderr


@pytest.mark.parametrize("command", ["check", "build"])
def test_a_warning_fails_only_when_strict(command):
    write("fair", WARNED)
    assert funfair(command, "fair", "--strict").exit_code == 1
    assert not Path("dist").exists()
    assert funfair(command, "fair").exit_code == 0


@pytest.mark.parametrize(
    "arguments", [["build"], ["new", "x", "--from", "chess"], ["serve", "x", "--port", "-1"]]
)
def test_wrong_usage_is_status_two(arguments):
    assert funfair(*arguments).exit_code == 2


@pytest.mark.parametrize("command", ["check", "build", "serve"])
def test_a_missing_campaign_is_status_one(command):
    result = funfair(command, "nowhere")
    assert (result.exit_code, "nowhere" in result.stderr) == (1, True)


def test_build_writes_each_campaign_and_says_that_codes_are_public():
    write("one", BOARD)
    write("two", "{id: second, title: T, pages: [{id: a, type: text}]}")
    result = funfair("build", "one", "two", "-o", "out")
    assert sorted(path.name for path in Path("out").iterdir()) == ["one", "second"]
    assert result.stdout.count("Anyone can read") == 1


def test_two_campaigns_cannot_share_an_id():
    write("one", BOARD + "id: same")
    write("two", BOARD + "id: Same")
    result = funfair("build", "one", "two")
    assert (result.exit_code, Path("dist").exists()) == (1, False)
    assert 'both have the id "same"' in result.stderr


def test_a_failed_build_leaves_the_last_good_output(monkeypatch):
    funfair("build", str(write("fair", BOARD)))
    good = contents("dist")
    assert funfair("build", str(write("fair", TYPOS))).exit_code == 1

    def fail(*arguments, **values):
        raise BuildError("No room.")

    monkeypatch.setattr(rendered_pages, "render", fail)
    result = funfair("build", str(write("fair", BOARD.replace("Thanks", "Bye"))))
    assert (result.exit_code, result.stderr) == (1, "Error: No room.\n")
    assert contents("dist") == good


def test_an_output_folder_that_cannot_be_made_is_named():
    write("fair", BOARD, {"in-the-way": "a file"})
    result = funfair("build", "fair", "-o", "fair/in-the-way")
    assert (result.exit_code, "in-the-way" in result.stderr) == (1, True)


def test_the_same_input_gives_the_same_bytes_anywhere(monkeypatch):
    funfair("new", "here/fair")
    funfair("new", "somewhere else/fair")
    funfair("build", "here/fair", "-o", "first")
    monkeypatch.setenv("TZ", "Pacific/Chatham")
    monkeypatch.setenv("PYTHONHASHSEED", "7")
    command = [sys.executable, "-m", "funfair", "build", "somewhere else/fair", "-o", "second", "--no-cache"]
    subprocess.run(command, check=True, capture_output=True)
    assert contents("first") == contents("second")


def test_the_docs_name_every_command_and_option():
    docs = (Path(__file__).parents[2] / "docs" / "commands.md").read_text(encoding="utf-8")
    commands = dict(main.commands)
    commands |= {f"backend {name}": command for name, command in commands.pop("backend").commands.items()}
    for name, command in commands.items():
        (row,) = re.findall(rf"^\| `funfair {name}[ `].*", docs, re.MULTILINE)
        assert [
            option
            for parameter in command.params
            for option in parameter.opts
            if option[0] == "-" and option not in row and option != "--own-types"
        ] == []
