"""The rules of pairs, its keys, and a client that knows only the routes."""

import copy
import json
import random
from statistics import mean

import pytest

from funfair.campaign.load import load
from funfair.pages.memory import rules, scoring
from funfair.rules.sample_plays import events
from funfair.rules.turns import Context, Refusal
from tests.support import campaigns
from tests.support.backend import BACKEND, Backend


def setup_of(pairs, faces=None):
    return {"scores": [], "pairs": pairs, "faces": [f"f{number}" for number in range(faces or pairs)]}


def flipped(cards, pairs=2, apart=1000, first_at=0):
    """Faces are dealt in turn, so of cards flipped in order, N matches N + `pairs`."""
    setup = setup_of(pairs)
    step = rules.start(setup, Context(lambda limit: 0))
    for number, card in enumerate(cards):
        before = copy.deepcopy(step["state"])
        given, context = step["state"], Context(lambda limit: 0, 0, first_at + number * apart)
        step = rules.act(setup, given, {"flip": card}, context)
        assert given == before
    return step, rules.view(setup, step["state"])


def by_bot(setup, skill, seed):
    played = list(events(rules, setup, skill, 0, random.Random(seed).randrange, 0))
    return played[-2][1], played[-1][1]


def test_a_miss_is_up_in_its_answer_and_turns_back_with_the_next_flip():
    assert flipped([0, 1])[1]["cards"] == ["f0", "f1", None, None]
    assert flipped([0, 1, 2])[1]["cards"] == [None, None, "f0", None]
    assert flipped([0, 1, 1])[1]["cards"] == [None, "f1", None, None]
    assert flipped([0, 1, 2, 0, 1])[1]["cards"] == ["f0", "f1", "f0", None]


def test_the_score_counts_pairs_combos_misses_and_time_from_the_first_flip():
    step, view = flipped([0, 1, 2, 0, 1, 3], first_at=60_000)
    assert (view["moves"], view["combo"], view["time"]) == (3, 2, 5000)
    assert step["over"] and step["score"] == 2 * 50 + 20 + (300 - 20 - 50)
    assert flipped([0, 1, 2, 0, 1, 3], apart=600_000)[0]["score"] == 120


@pytest.mark.parametrize(
    "sent", [None, 3, [3], {}, *({"flip": card} for card in (-1, 4, True, 3.0, "3", None, 0, 1))]
)
def test_only_a_card_that_is_down_can_be_flipped(sent):
    step, _ = flipped([0, 1, 2, 0, 1])
    with pytest.raises(Refusal, match="bad_input"):
        rules.act(setup_of(2), step["state"], sent, Context(lambda limit: 0))


@pytest.mark.parametrize("pairs", [2, 7, 18])
def test_every_round_deals_each_of_its_faces_twice(pairs):
    step, view = by_bot(setup_of(pairs, faces=20), 70, pairs)
    assert [view["cards"].count(face) for face in set(view["cards"])] == [2] * pairs
    assert 1 <= step["score"] <= scoring.top_score(pairs)


def test_the_deal_is_fair():
    twins = [by_bot(setup_of(2), 100, seed)[1]["cards"] for seed in range(600)]
    assert all(160 < sum(cards[0] == cards[other] for cards in twins) < 240 for other in (1, 2, 3))


def test_better_bots_score_more():
    scores = [
        mean(by_bot(setup_of(6), skill, seed)[0]["score"] for seed in range(20)) for skill in (0, 50, 100)
    ]
    assert scores[0] + 100 < scores[1] < scores[2] - 100


def test_only_inhuman_rounds_give_signs():
    cards = [*range(6), *(card + twin for card in range(6) for twin in (6, 0))]
    assert flipped(cards, 6, apart=300)[0]["signs"] == []
    assert flipped(cards, 6, apart=40)[0]["signs"] == ["Flips came 40 ms apart, over the whole round."]
    assert by_bot(setup_of(18), 100, 1)[0]["signs"] == ["No card was forgotten in 18 pairs."]
    assert by_bot(setup_of(18), 60, 1)[0]["signs"] == []


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ("pairs: 1", "1 is too small."),
        ("pairs: 19", "19 is too large."),
        ("pairs: 3, faces: [a.png, b.png]", "3 pairs need 3 pictures, and there are 2."),
        ("faces: [a.png]", "2 pairs need 2 pictures, and there is 1."),
        ("faces: [a.png, b.png, copy.png]", "This is the same picture as face 1"),
    ],
)
def test_a_board_that_cannot_be_played_is_refused(tmp_path, keys, told):
    files = {
        "a.png": campaigns.flat("red"),
        "b.png": campaigns.flat("blue"),
        "copy.png": campaigns.flat("red"),
    }
    text = f"title: Fair\npages:\n- {{id: pairs, type: memory, {keys}}}"
    (error,) = [
        each for each in load(campaigns.write(tmp_path, text, files)).problems if each.severity == "error"
    ]
    assert error.line == 3 and error.message.startswith(told)


def test_the_backend_tells_no_face_but_those_that_are_up(tmp_path):
    backend = Backend(f"sqlite:///{tmp_path}/db", tmp_path / "fair")
    backend.load(BACKEND + "title: Fair\npages: [{id: board, type: memory, scores: [{min: 1, points: 10}]}]")
    player, notes = backend.player(), {}
    answer = player.play()
    assert answer["view"]["cards"] == [None] * 12
    while not answer.get("over"):
        told = json.dumps([answer, player.state])
        faces = ("apple", "star", "fish", "clover", "grapes", "ice_cream")
        assert {face for face in faces if f'"{face}"' in told} == set(answer["view"]["cards"]) - {None}
        context = Context(random.Random(len(notes)).randrange)
        context.notes = notes
        sent = rules.bot(None, answer["view"], 100, context)
        answer = player.post("actions", {"page": "board", "round": answer["round"], "input": sent}).json()
    assert answer["score"] >= 1 and player.state["points"] == 10
    backend.database.engine.dispose()
