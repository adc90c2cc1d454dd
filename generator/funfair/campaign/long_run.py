"""Where a game settles after many plays, and what a play then gives."""

from collections import defaultdict
from collections.abc import Callable

from funfair.campaign.flow import reachable
from funfair.campaign.ways import Ways
from funfair.rules.draws import Share

Spread = dict[int, float]  # the share of plays that start from each position
Moves = dict[int, dict[int, float]]  # the chance of going from each position to each


def circuits(ways: Ways) -> list[Spread]:
    """One for each set of positions that a player, once in it, never leaves. Most games have one."""
    exits: dict[str, list[str | None]] = {str(at): [*{str(way.position) for way in ways[at]}] for at in ways}
    reach = {int(start): frozenset(map(int, reachable(exits, start))) for start in exits}
    closed = {found for start, found in reach.items() if all(start in reach[other] for other in found)}
    return [_settled(_moves(ways, positions)) for positions in sorted(map(sorted, closed))]


def extra_per_play(ways: Ways, spread: Spread) -> float:
    return sum(share * way.chance * way.chances for at, share in spread.items() for way in ways[at])


def draw_per_play(ways: Ways, digits: int, listed: Callable[[list[Share] | str], list[Share]]) -> list[Share]:
    """In millionths, over all the circuits. `listed` gives a draw's shares."""
    odds: dict[str, float] = defaultdict(float)
    for position, share in _overall(ways).items():
        for way in ways[position]:
            for each in (each for draw in way.draws for each in listed(draw)):
                odds[each["prize"]] += share * way.chance * each["odds"]
    return [{"prize": name, "odds": round(float(f"{n:.{digits}g}"))} for name, n in odds.items() if n]


def _overall(ways: Ways) -> Spread:
    """A circuit counts by the chance of ending in it: how often it is entered if each leads back to 0."""
    found = circuits(ways)
    if len(found) == 1:
        return found[0]
    entered = _settled(_moves(ways, list(ways)) | {at: {0: 1.0} for spread in found for at in spread})
    weights = [sum(entered[at] for at in spread) for spread in found]
    pairs = zip(found, weights, strict=True)
    return {at: share * weight / sum(weights) for spread, weight in pairs for at, share in spread.items()}


def _moves(ways: Ways, positions: list[int]) -> Moves:
    rows: Moves = {position: defaultdict(float) for position in positions}
    for position in positions:
        for way in ways[position]:
            rows[position][way.position] += float(way.chance)
    return rows


def _settled(rows: Moves) -> Spread:
    """By Grassmann, Taksar and Heyman's elimination, which never subtracts and so loses no precision."""
    positions = list(rows)
    inflow: Moves = {}
    for last in reversed(positions[1:]):
        onward = {to: chance for to, chance in rows.pop(last).items() if to != last}
        leaving = sum(onward.values())
        inflow[last] = {start: row.pop(last) / leaving for start, row in rows.items() if last in row}
        for start, weight in inflow[last].items():
            for to, chance in onward.items():
                rows[start][to] = rows[start].get(to, 0) + weight * chance
    weights = {positions[0]: 1.0}
    for position in positions[1:]:
        weights[position] = sum(weights[start] * weight for start, weight in inflow[position].items())
    return {position: weight / sum(weights.values()) for position, weight in weights.items()}
