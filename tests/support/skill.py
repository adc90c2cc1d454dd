"""A campaign's own game of skill: each press scores its number, and the press `end` ends the round."""

CAMPAIGN = """
title: Quick fingers
prizes:
  pen: {name: A pen, cost: 1}
  mug: {name: A mug, cost: 10}
pages:
  - id: game
    type: presses
    scores:
      - {min: 9, prize: mug}
      - {min: 1, points: 10}
      - {min: 5, draw: {pen: 50%}}
  - {id: thanks, type: text, heading: Thanks, body: Bye}
"""
MODEL = """
from funfair.kit.model import SkillPage

class Presses(SkillPage):
    def top_score(self, campaign):
        return 500
"""
RULES = """
from funfair.kit.rules import Refusal, finish

def start(setup, context):
    return {"state": [], "lasts": 600_000}

def act(setup, state, input, context):
    if input == "end":
        return finish(setup, sum(state))
    if input not in (1, 2, 3):
        raise Refusal("bad_input")
    return {"state": state + [input]}

def view(setup, state):
    return state

def bot(setup, view, skill, context):
    return "end" if len(view) >= skill // 10 else 1 + context.below(2)
"""
VIEW = """
from funfair.kit.view import SkillView, find

class Page(SkillView):
    pauses = PAUSES

    def prepare(self):
        self.output = find("output", self.element)

    def draw(self, view):
        self.output.textContent = "none" if view is None else str(view)
        self.show_score(sum(view or []))
        self.show_combo(len(view or []))

    def frame(self, clock):
        self.show_time(30_000 - clock, 30_000)

    def suspend(self):
        self.keep({})

    def key(self, key):
        if key == "e":
            self.conclude("end")
        elif key.isdigit():
            self.sound("good", int(key))
            self.queue(int(key))
        return True

    def abandon(self):
        return "end"
"""
PAGE = """
{% extends "skill.html" %}
{% block field %}<output></output>{% endblock %}
{% block lesson %}<i class="skill-finger"></i>{% endblock %}
{% block how %}Press the numbers as quickly as you can.{% endblock %}
"""


def presses(pauses=True):
    files = {
        "__init__.py": 'NAME = "presses"\nVERSION = 1\nKIT = 1\n',
        "model.py": MODEL,
        "rules.py": RULES,
        "page.html": PAGE,
        "style.css": ".skill-finger { top: 50px; left: 90px; }",
        "view.py": VIEW.replace("PAUSES", str(pauses)),
    }
    return {f"types/presses/{name}": text for name, text in files.items()}
