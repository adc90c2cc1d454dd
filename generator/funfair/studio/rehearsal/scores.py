"""The last step of a round of skill that is to end in a wished-for score or prize."""

from random import Random
from typing import Any

from funfair.campaign.whole_play import USUAL_SKILL, whole_play
from funfair.rules.scores import finish
from funfair.rules.turns import Game, Step


def ending(game: Game, score: int) -> Step:
    """The bot plays a round, so that the view has a real last state to draw."""
    played = whole_play(game, USUAL_SKILL, 0, Random().randrange)
    return {"shown": played.shown, "state": played.state, **finish(game["setup"], score)}


def landmarks(setup: Any) -> list[int]:
    """A score for each tier, and one below them all if there is any."""
    return list(dict.fromkeys([0, *(tier["min"] for tier in setup["scores"])]))
