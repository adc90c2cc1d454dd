"""What the bots score in each game of skill, and how often each tier is reached."""

from funfair.campaign.skills import Mix
from funfair.forecast.figures import BotForecast, Range, ScoresForecast
from funfair.forecast.games import Floats, GameArrays
from funfair.rules.scores import tiers_reached


def scores(game: GameArrays, mix: Mix, rounds: Floats) -> ScoresForecast:
    """`rounds` is how often the whole audience takes each way."""
    setup, bots = game.found.game["setup"], []
    tiers = range(len(setup["scores"]) + 1)
    for skill, share in mix:
        found = game.found.scores[skill]
        reached, tail = [tiers_reached(setup, score) for score in found], len(found) // 20
        usual = Range(found[tail], sum(found) / len(found), found[-1 - tail])
        bots.append(BotForecast(skill, float(share), usual, [reached.count(n) / len(found) for n in tiers]))
    ways = list(zip(game.found.all_ways, rounds.tolist(), strict=True))
    in_tiers = [sum(times for way, times in ways if way.shown["tier"] == n) for n in tiers]
    return ScoresForecast([tier["min"] for tier in setup["scores"]], in_tiers, bots)
