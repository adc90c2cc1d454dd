"""A campaign's own game of skill, in which a player says what they score, and its leaderboard."""

FILES = {
    "types/boast/__init__.py": '"""Say your score."""\nNAME, VERSION, KIT = "boast", 1, 1\n',
    "types/boast/model.py": "from funfair.kit.model import SkillPage\n\n\n"
    'class BoastPage(SkillPage):\n    """Say your score."""\n',
    "types/boast/page.html": '{% extends "game.html" %}',
    "types/boast/rules.py": """\
from funfair.kit.rules import finish


def start(setup, context):
    return {"state": 0, "lasts": 3_600_000}


def act(setup, state, input, context):
    return {**finish(setup, input["score"]), "signs": input.get("signs", [])}


def view(setup, state):
    return None


def bot(setup, view, skill, context):
    return {"score": 5}
""",
}
PRIZES = "{shoes: {name: Shoes, stock: 9}, socks: {name: Socks}}"
RANKS = "{1: {prize: shoes}, 2-3: {prize: socks}}"


def fair(period="day", ranks=RANKS, prizes=PRIZES, top="", keys="", backend=""):
    return f"""
id: fair
title: Autumn Fair
timezone: Asia/Shanghai
backend: {{url: 'http://127.0.0.1:1', {backend}}}
chances: {{per_day: 1000}}
prizes: {prizes}
pages: [{{id: game, type: boast, leaderboard: {{period: {period}, ranks: {ranks}}}, {keys}}}]
{top}
"""


def begin(player):
    return player.post("plays", {"page": "game"}).json()["round"]


def score(player, points, *signs, round_id=None, key=None):
    """Plays a round, and gives the player back."""
    body = {"page": "game", "round": round_id or begin(player), "input": {"score": points, "signs": signs}}
    answer = player.post("actions", body, key)
    assert answer.is_success, answer.text
    assert "signs" not in answer.text
    return player


def board(player):
    answer = player.backend.client.get("/v1/fair/leaderboards/game", headers=player.headers)
    assert answer.is_success, answer.text
    return answer.json()


def rank(player):
    return (board(player)["you"] or {}).get("rank")


def id_of(player):
    return player.headers["Authorization"].split()[1].partition(".")[0]
