"""Scores, tiers and prizes by rank, as lines for a terminal and as JSON."""

from collections.abc import Iterator
from typing import Any

from funfair.forecast.figures import Forecast
from funfair.forecast.writing import columns, figure, money


def parts(forecast: Forecast) -> Iterator[list[str]]:
    for page, found in forecast.scores.items():
        heads = [f"under {each:,}" for each in found.mins[:1]] + [f"{each:,}+" for each in found.mins]
        # Nobody is under a tier that starts at 0, unless scores can be negative.
        first = int(found.mins[:1] == [0] and not found.shares[0])
        rows = [["skill", "players", "mean score", "likely range", *heads[first:]]]
        for bot in found.bots:
            score = [f"{bot.score.expected:,.0f}", f"{bot.score.low:,} to {bot.score.high:,}"]
            rows.append(
                [str(bot.skill), _share(bot.share), *score, *map(_share, bot.tiers[first : len(heads)])]
            )
        if heads:
            rows.append(["all", "100%", "", "", *map(_share, found.shares[first:])])
            rows.append(
                ["rounds", "", "", "", *("~" + (figure(each) or "0") for each in found.rounds[first:])]
            )
        yield [f'Scores on "{page}", and the tier that each round reaches:', *columns(rows, words=1)]
    for page, ranks in forecast.ranks.items():
        about, periods = "~" * (not ranks.exact), f"{ranks.periods} period{'s' * (ranks.periods != 1)}"
        cost = f", which make {about}{money(ranks.cost)} of the expected cost" * bool(ranks.cost)
        rows = [
            ["rank", "rewarded"],
            *([key, about + (figure(n) or "0")] for key, n in ranks.winners.items()),
        ]
        given = [
            f"They give {about}{figure(n)} {what}."
            for n, what in (
                (ranks.points, "points, which count as not yet spent"),
                (ranks.chances, "chances, which are left out of the plays and the cost"),
            )
            if n
        ]
        yield [f'Prizes by rank on "{page}" over {periods}{cost}:', *columns(rows, words=1), *given]


def as_json(forecast: Forecast) -> dict[str, Any]:
    scores = {
        page: {
            "tiers": [
                {"min": least, "share": round(share, 6), "rounds": round(rounds, 3)}
                for least, share, rounds in zip(found.mins, found.shares[1:], found.rounds[1:], strict=True)
            ],
            "bots": [
                {"skill": bot.skill, "share": bot.share, "score": vars(bot.score), "tiers": bot.tiers[1:]}
                for bot in found.bots
            ],
        }
        for page, found in forecast.scores.items()
    }
    ranks = {page: vars(each) for page, each in forecast.ranks.items()}
    return {key: each for key, each in (("scores", scores), ("ranks", ranks)) if each}


def _share(share: float) -> str:
    return f"{share:.1%}" if 0 < share < 0.1 else f"{share:.0%}"
