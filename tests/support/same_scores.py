"""Rounds that are played in CPython, and then again on the runtime and the rules that a built site gives players."""

import json
import random

from funfair.build import python
from funfair.build.cache import Cache
from funfair.pages.catch.fall import HEIGHT, WIDTH
from funfair.resources import PACKAGE
from funfair.rules.turns import Context, Refusal

RUNNER = """
from browser import window
from javascript import JSON

class Context:
    def __init__(self, numbers, elapsed):
        self.numbers, self.elapsed, self.position = numbers, elapsed, 0

    def below(self, limit):
        return self.numbers.pop(0)

def score(rules, setup, played):
    numbers = played["numbers"]
    step = rules.start(setup, Context(numbers, 0))
    for elapsed, sent in played["inputs"]:
        try:
            step = rules.act(setup, JSON.parse(JSON.stringify(step["state"])), sent, Context(numbers, elapsed))
        except Exception as refusal:
            return refusal.reason
    return step["score"]

def scores(module, setup, rounds):
    # Not an import statement, which would put a second copy of the rules in this bundle.
    rules = __import__(module, fromlist=["act"])
    return JSON.stringify([score(rules, JSON.parse(setup), played) for played in JSON.parse(rounds)])

window.scores = scores
"""


def drumming(chance, setup):
    """Taps at random, which land on the edges of things as a bot's never do. A few logs are impossible."""
    times = sorted(chance.choices(range(setup["duration"] + 50), k=chance.randrange(200)))
    return {"taps": [[ms, chance.randint(0, WIDTH), chance.randint(0, HEIGHT)] for ms in times]}


def generated(page, setup, seed):
    """One round by a bot of any skill: the numbers that its rules drew, its inputs, and what came of it."""
    chance, rules, numbers, inputs = random.Random(seed), page.game_rules(), [], []

    def below(limit):
        numbers.append(chance.randrange(limit))
        return numbers[-1]

    step, skill, elapsed, notes = rules.start(setup, Context(below, 0)), chance.randint(0, 100), 0, {}
    try:
        while not step.get("over"):
            asked = Context(chance.randrange, 0, elapsed)
            asked.notes = notes
            sent = rules.bot(setup, rules.view(setup, step["state"]), skill, asked)
            elapsed += asked.waited
            inputs.append([elapsed, drumming(chance, setup) if page.type == "catch" and seed % 2 else sent])
            step = rules.act(setup, step["state"], inputs[-1][1], Context(below, 0, elapsed))
    except Refusal as refusal:
        step = {"score": refusal.reason}
    return {"numbers": numbers, "inputs": inputs}, step["score"]


def in_both(tab, site, campaign, count, scratch):
    """The scores in CPython and in `tab`, where the built folder `site` is open at its first page."""
    page = campaign.pages[0]
    setup = json.dumps(page.setup(campaign))
    rounds, here = zip(*(generated(page, json.loads(setup), seed) for seed in range(count)), strict=True)
    (scratch / "runner.py").write_text(RUNNER)
    roots = {"funfair": PACKAGE, "runner": scratch / "runner.py"}
    (site / "tests.js").write_bytes(
        python.bundle(["runner"], Cache.default(), run="runner", roots=roots).script
    )
    tab.add_script_tag(url="tests.js")
    there = tab.evaluate("given => scores(...given)", [page.rules_module(), setup, json.dumps(rounds)])
    return list(here), json.loads(there)
