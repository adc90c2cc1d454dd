"""Games of a campaign's own: of one step and of many, with a view and without, on both referees."""

import pytest
from playwright.sync_api import expect
from sqlalchemy import update

from funfair.backend import tables
from funfair.campaign.outside.type_faults import TypeFault
from tests.support.phone import DIALOG, PLAY

CAMPAIGN = """
title: Boxes
prizes:
  pen: {name: A pen}
  mug: {name: A mug, per_player: 1}
pages:
  - {id: game, type: boxes, goal: 2}
  - {id: thanks, type: text, heading: Thanks, body: Bye}
"""
MODEL = """
from funfair.kit.model import GamePage, Whole

class Boxes(GamePage):
    goal: Whole = 1

    def setup(self, campaign):
        return {"goal": self.goal}
"""
WINS = """
from funfair.kit.rules import CERTAIN, Refusal

WINS = [{"draw": [{"prize": prize, "odds": CERTAIN}]} for prize in ("mug", "mug", "pen")]
"""
ONE_STEP = """
def start(setup, context):
    return {"grants": WINS}
"""
ROUND = """
def start(setup, context):
    return {"state": {"picks": [], "secret": "hidden"}}

def act(setup, state, input, context):
    if input == {"pick": "fault"}:
        raise ValueError("a fault in the rules")
    if input not in ({"pick": 1}, {"pick": 2}):
        raise Refusal("bad_input")
    picks = state["picks"] + [input["pick"]]
    over = len(picks) == setup["goal"]
    return {"state": {**state, "picks": picks}, "over": over, "grants": WINS if over else []}

def view(setup, state):
    return state["picks"]

def bot(setup, view, skill, context):
    return {"pick": 1}
"""
VIEW = """
from funfair.kit.view import RoundView, find

class Page(RoundView):
    def prepare(self):
        self.output = find("output", self.element)

    def draw(self, view):
        self.output.textContent = "none" if view is None else f"{view} of {self.setup['goal']}"
"""
FAULTY_VIEW = """
from funfair.kit.view import GameView

class Page(GameView):
    taps = 0

    def begin(self):
        self.taps += 1
        if self.taps == 1:
            raise ValueError("a fault in begin")

    async def show(self, turn, since):
        raise ValueError("a fault in show")
"""
PAGE = """
{% extends "page.html" %}
{% block content %}
<output></output><b data-chances></b><p data-renewal></p>
<button data-action="play">Play</button><button data-action="next">Next</button>
{% for pick in (1, 2, 3, "fault") %}
<button id="pick-{{ pick }}" data-action="input" data-input='{{ {"pick": pick}|tojson }}'>{{ pick }}</button>
{% endfor %}
{% endblock %}
"""


@pytest.fixture(autouse=True)
def own_types(monkeypatch):
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")


@pytest.fixture(params=["visit", "visit_live"])
def either(request):
    return request.getfixturevalue(request.param)


def boxes(rules=ROUND, view=VIEW):
    files = {
        "__init__.py": 'NAME = "boxes"\nVERSION = 1\nKIT = 1\n',
        "model.py": MODEL,
        "rules.py": WINS + rules,
        "page.html": PAGE,
        "style.css": "output { display: block; }",
        "view.py": view,
    }
    return {f"types/boxes/{name}": text for name, text in files.items() if text}


def tap(phone, selector):
    phone.page.click(selector)
    phone.turn_over()


def shows(phone, text):
    expect(phone.page.locator("output")).to_have_text(text)


def read_wins(phone, *prizes):
    for prize in prizes:
        expect(phone.page.locator(f"{DIALOG} [data-prize]")).to_have_attribute("data-prize", prize)
        phone.page.keyboard.press("Escape")
    expect(phone.page.locator(DIALOG)).to_have_count(0)


def pause(live, on):
    live.database.run(lambda connection: connection.execute(update(tables.campaigns).values(paused=on)))


def forgive(phone, cause):
    assert phone.faults and all(cause in fault for fault in phone.faults)
    phone.faults.clear()


def test_a_game_with_no_view_plays_and_shows_each_win_within_its_limit_even_after_a_reload(either):
    phone = either(CAMPAIGN, boxes(ONE_STEP, None))
    tap(phone, PLAY)
    expect(phone.page.locator("[data-prize=mug]")).to_be_visible()
    read_wins(phone.reload(), "pen")
    assert phone.chances == 2
    scripts = [file.read_text("utf-8") for file in phone.host.folder.glob("assets/*.js")]
    assert not any("rounds.py" in script or "round.py" in script for script in scripts)


def test_a_round_outlasts_a_double_tap_a_reload_and_back_and_a_second_tab_follows_it(either):
    phone = either(CAMPAIGN, boxes())
    shows(phone, "none")
    tap(phone, PLAY)
    phone.page.dblclick("#pick-1", delay=40)
    phone.turn_over()
    tap(phone, "#pick-3")
    shows(phone, "[1] of 2")

    phone.reload().next("thanks")
    phone.page.go_back()
    expect(phone.page.locator("[data-page=game][data-current]")).to_be_focused()
    shows(phone, "[1] of 2")
    expect(phone.page.locator("[data-round] [data-action=play]")).to_be_disabled()

    other = either(CAMPAIGN, beside=phone)
    tap(other, "#pick-2")
    shows(other, "[1, 2] of 2")
    read_wins(other, "mug", "pen")
    shows(phone, "none")
    release = other.hold_scripts()
    other.open_without_waiting()
    expect(other.page.locator(PLAY)).to_be_enabled()
    release()
    other.ready()
    assert (phone.chances, other.chances, other.page.locator("[data-round]").count()) == (2, 2, 0)


def test_rules_that_raise_leave_the_round_as_it_was(either):
    phone = either(CAMPAIGN, boxes())
    tap(phone, PLAY)
    tap(phone, "#pick-fault")
    tap(phone, "#pick-2")
    shows(phone, "[2] of 2")
    assert phone.chances == 2
    if not hasattr(phone, "backend"):
        forgive(phone, "a fault in the rules")


def test_a_view_that_raises_spends_nothing_unplayed_and_hides_no_win(visit):
    phone = visit(CAMPAIGN, boxes(ONE_STEP, FAULTY_VIEW))
    tap(phone, PLAY)
    assert phone.chances == 3
    tap(phone, PLAY)
    read_wins(phone, "mug", "pen")
    assert phone.chances == 2
    forgive(phone, "a fault in")


def test_a_round_left_under_other_rules_gives_its_chance_back(visit, built):
    phone = visit(CAMPAIGN, boxes())
    tap(phone, PLAY)
    built(CAMPAIGN.replace("goal: 2", "goal: 3"), boxes())
    shows(phone.reload(), "none")
    assert phone.chances == 3


def test_an_input_chosen_before_a_lost_answer_came_is_dropped_and_a_pause_keeps_the_round(visit_live, live):
    phone = visit_live(CAMPAIGN, boxes())
    tap(phone, PLAY)

    def deliver(route):
        answer = route.fetch()
        route.abort() if is_losing else route.fulfill(response=answer)

    is_losing = True
    phone.page.route("**/actions", deliver)
    tap(phone, "#pick-1")
    phone.page.click("#pick-2")
    is_losing = False
    shows(phone, "[1] of 2")
    phone.turn_over()
    assert "hidden" not in str(phone.record)

    pause(live, True)
    tap(phone, "#pick-2")
    expect(phone.page.locator("#refusal")).to_have_attribute("data-refusal", "paused")
    pause(live, False)
    tap(phone, "#pick-2")
    shows(phone, "[1, 2] of 2")
    read_wins(phone, "mug", "pen")


def test_an_input_waits_for_a_busy_backend_and_is_taken_once(visit_live, live):
    phone = visit_live(CAMPAIGN, boxes(), at="2030-11-05T04:00:00Z")
    tap(phone, PLAY)
    live.traffic.busy, live.traffic.retry_after = {"actions"}, 100
    phone.page.dblclick("#pick-1")
    phone.page.wait_for_selector("[data-refusal=busy]")
    live.traffic.busy = set()
    phone.page.clock.fast_forward(110_000)
    shows(phone, "[1] of 2")
    first, second = (request.headers["idempotency-key"] for request in live.traffic.to("actions"))
    assert (first, phone.text("#refusal")) == (second, "")


def test_a_game_page_without_its_controls_is_refused(built):
    files = {**boxes(), "types/boxes/page.html": PAGE.replace("data-renewal", "")}
    with pytest.raises(TypeFault, match=r"page.html:1.*data-renewal"):
        built(CAMPAIGN, files)


@pytest.mark.parametrize(
    ("view", "message"),
    [
        (VIEW.replace("RoundView", "GameView"), r"view.py:4.*must be a RoundView"),
        (VIEW.replace("Page", "Boxes"), r'view.py:1.*no class "Page"'),
    ],
)
def test_a_view_of_the_wrong_kind_is_refused_at_its_line(built, view, message):
    with pytest.raises(TypeFault, match=message):
        built(CAMPAIGN, boxes(view=view))
