"""What a bot scores in a game of skill, and so which tiers it reaches."""

import json
from collections import Counter
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import Any

from funfair.campaign.ways import SEED, Played, Way, Ways
from funfair.campaign.whole_play import whole_play
from funfair.rules.scores import finish, tiers_reached
from funfair.rules.turns import Game

# One step can be a whole round, so these count rounds. The check and the build need no fine figures.
ROUGHLY, FINELY = 30, 1000


@lru_cache(64)
def played(page_id: str, rules: Any, setup: str, skill: int, rounds: int) -> list[Played]:
    """From the lowest score."""
    game: Game = {"page": page_id, "setup": json.loads(setup), "rules": rules}
    below = Random(SEED).randrange
    return sorted((whole_play(game, skill, 0, below) for _ in range(rounds)), key=lambda each: each.score)


def ways_of(rounds: list[Played], setup: Any) -> Ways:
    """Each shows its `tier`, from 1. One that no round reached has a way of no chance: a person may."""
    keyed = [(tiers_reached(setup, each.score), each.grants) for each in rounds]
    times, reached = Counter(map(repr, keyed)), {tier for tier, _ in keyed}
    keyed += [
        (tier, finish(setup, each["min"])["grants"])
        for tier, each in enumerate(setup["scores"], 1)
        if tier not in reached
    ]
    distinct = {repr(each): each for each in keyed}
    return {
        0: [
            Way(Fraction(times[key], len(rounds)), 0, {"tier": tier}, grants, ())
            for key, (tier, grants) in distinct.items()
        ]
    }
