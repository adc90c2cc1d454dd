"""Games between bots, played through the real rules."""

from dataclasses import dataclass
from random import Random
from statistics import fmean

from funfair.pages.table.model import TablePage
from funfair.pages.table.rules import bots, game
from funfair.pages.table.rules.state import Settings, State

SEED, GAMES = 0, 200
# A few seconds' worth, for all of a campaign's tables. A count, since a clock would make the figures vary.
MOVES = 90_000
MOST_MOVES_A_GAME = 20_000


@dataclass(frozen=True)
class Length:
    least: int
    mean: float
    most: int


@dataclass(frozen=True)
class BotGames:
    games: int
    finished: int
    target: int
    reached_target: int
    """The others that finished were stopped by the round limit."""
    rounds: Length
    moves: Length
    win_rate_by_seat: list[float]
    """The first seat opens the first auction."""


def bot_games(pages: list[TablePage]) -> dict[str, BotGames]:
    return {page.id: _table(page.settings(page.players), MOVES // len(pages)) for page in pages}


def _table(settings: Settings, most_moves: int) -> BotGames:
    luck, target = Random(SEED), settings["target"]
    ends, moves, winners = list[State](), list[int](), list[int]()
    while len(ends) < GAMES and sum(moves) < most_moves:
        dealt = game.deal(settings, luck.randrange)
        state, made = game.start(dealt), 0
        while (seat := state["turn"]) is not None and made < MOST_MOVES_A_GAME:
            state, _ = game.apply(settings, state, seat, bots.choose(settings, state, luck.randrange))
            made += 1
        ends.append(state)
        moves.append(made)
        if state["ranking"]:
            # By place in round one's order: the seats themselves are shuffled, so they would all be alike.
            winners.append(dealt["order"].index(state["ranking"][0]))
    return BotGames(
        games=len(ends),
        finished=len(winners),
        target=target,
        reached_target=sum(any(len(each["cities"]) >= target for each in end["players"]) for end in ends),
        rounds=_length([end["round"] for end in ends]),
        moves=_length(moves),
        win_rate_by_seat=[round(winners.count(seat) / len(ends), 4) for seat in range(settings["seats"])],
    )


def _length(counts: list[int]) -> Length:
    return Length(min(counts), round(fmean(counts), 1), max(counts))
