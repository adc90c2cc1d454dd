"""What a type gets from the build with no code of its own."""

import html
import re

import pytest

from funfair.campaign.load import load
from funfair.campaign.outside.type_faults import TypeFault
from tests.support import campaigns, commands, lids

CAMPAIGN = """
title: Lucky dip
prizes: {tea: {name: Tea, icon: 🍵}, cake: {name: Cake, icon: 🍰}}
pages:
  - {id: dip, type: dip, draws: [{tea: 50%}, {cake: 10%}]}
"""
TYPE = {
    "__init__.py": 'NAME, VERSION, KIT = "dip", 1, 1',
    "model.py": """
from funfair.kit.model import Draw, GamePage, shares

class DipPage(GamePage):
    draws: tuple[Draw, ...]

    def setup(self, campaign):
        return [{"draw": shares(None, draw)} for draw in self.draws]
""",
    "page.html": '{% extends "game.html" %}',
    "style.css": '@import "game.css";',
}
FIRST = 'def start(setup, context): return {"grants": [setup[0]]}'
EITHER = 'def start(setup, context): return {"grants": [setup[context.below(2)]]}'
BOTH = 'def start(setup, context): return {"grants": setup}'
UNCOUNTABLE = 'def start(setup, context): return {"grants": [setup[context.below(10**9) % 2]]}'
CHOSEN = """
def start(setup, context): return {"state": 0}
def act(setup, state, input, context): return {"grants": [setup[input]], "over": True}
def view(setup, state): return 0
def bot(setup, view, skill, context): return 0
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")

    def write(rules, text=CAMPAIGN, **more):
        files = TYPE | {"rules.py": rules} | {f"{name}.py": code for name, code in more.items()}
        return campaigns.write(tmp_path / "fair", text, {f"types/dip/{n}": c for n, c in files.items()})

    return write


def shelf_and_odds(folder):
    page = (campaigns.build(folder, folder.parent / "out") / "index.html").read_text("utf-8")
    odds = re.search(r'(?s)<table class="odds">.*?</div>', page)[0]
    words = html.unescape(" ".join(re.sub("<.*?>", " ", odds).split()))
    return re.findall(r'<span class="name">(.*?)<', page), words


@pytest.mark.parametrize(
    ("rules", "shelf", "odds"),
    [
        (FIRST, ["Tea"], "Each turn Tea 50% No prize 50%"),
        (EITHER, ["Tea", "Cake"], "Each turn Tea ≈ 25% Cake ≈ 5%"),
        (BOTH, ["Tea", "Cake"], "Each turn Tea ≈ 50% Cake ≈ 10% One turn can win more than one prize."),
        (
            CHOSEN,
            ["Tea", "Cake"],
            "Each turn Tea ≈ 50% What you win depends on how you play. These odds are for an average player. "
            "Cake can also be won.",
        ),
    ],
    ids=["one draw", "either draw", "both draws", "a choice"],
)
def test_a_game_gets_its_shelf_and_its_odds_from_its_rules(folder, rules, shelf, odds):
    view = {"view": lids.VIEW} if rules is CHOSEN else {}
    assert shelf_and_odds(folder(rules, **view)) == (shelf, odds)


def test_the_rules_sheet_says_when_odds_are_sampled(folder):
    _, odds = shelf_and_odds(folder(UNCOUNTABLE))
    assert re.fullmatch(r".* Tea ≈ 2[3-6][.\d]*% .*These odds are estimates, made by playing .*", odds)


def test_a_draw_is_checked_wherever_it_stands(folder):
    text = CAMPAIGN.replace("{tea: 50%}, {cake: 10%}", "{tea: 70%, cake: 40%}, {caek: 10%}")
    assert [(each.line, each.message) for each in load(folder(FIRST, text)).problems] == [
        (5, "These odds add up to 110%, which is over 100%. Take 10% off them."),
        (5, 'There is no prize called "caek". Did you mean "cake"?'),
    ]


@pytest.mark.parametrize(
    ("code", "line", "says"),
    [
        ("", 1, "needs a function plan"),
        ("def plan(page): pass", 2, "wrong arguments. Define plan(page, site, assets)."),
        ("def plan(page, site, assets): return {}", 2, "returns dict, not a Plan"),
        ("def plan(page, site, assets): return Plan(data={1, 2})", 2, "can't be sent to the view"),
    ],
)
def test_a_mistake_in_a_plan_is_given_with_its_line(folder, code, line, says):
    with pytest.raises(TypeFault) as raised:
        shelf_and_odds(folder(FIRST, plan=f"from funfair.kit.plan import Plan\n{code}"))
    problem = raised.value.problem
    assert (problem.file, problem.line) == ("types/dip/plan.py", line)
    assert says in problem.message


def test_check_refuses_an_old_name_that_a_build_would(folder):
    result = commands.funfair("check", folder(f"from funfair.rules.turns import Move\n{FIRST}"))
    assert result.exit_code == 1
    assert "types/dip/rules.py:1:1  error" in result.stderr
