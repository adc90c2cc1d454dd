import pytest

from funfair.campaign.load import load
from tests.support.backend import BACKEND
from tests.support.campaigns import write

FAIR = """
title: Fair
prizes:
  trip: {name: A trip}
  pen: {name: A pen, stock: 9}
raffles:
  final: {prize: trip, winners: 2}
pages:
  - {id: board, type: dice, cells: {1: {prize: pen}}, below: [{type: winners}]}
"""


def problems(folder, text):
    return "\n".join(problem.render() for problem in load(write(folder, text)).problems)


def test_raffles_and_winners_say_why_they_need_a_backend(tmp_path):
    assert problems(tmp_path, FAIR + BACKEND) == ""
    said = problems(tmp_path, FAIR)
    assert "campaign.yaml:7:3  error  A raffle needs a backend: one phone can't know" in said
    assert "A list of winners needs a backend: one phone can't know" in said


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("A trip", "A trip, stock: 1", 'The raffle needs 2 of "trip", and its stock is 1'),
        ("A trip", "A trip, points: 5", "paid into the wallet"),
        ("prize: trip", "prize: trop", 'Did you mean "trip"?'),
        ("prize: trip", "prize: pen", "may be gone before the raffle"),
        ("type: dice, cells: {1: {prize: pen}}", "type: text, heading: Hi", "there is no game to play"),
    ],
)
def test_a_raffle_that_could_not_be_held_is_pointed_out(tmp_path, old, new, said):
    assert said in problems(tmp_path, FAIR.replace(old, new) + BACKEND)
