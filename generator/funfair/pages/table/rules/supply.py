"""The supply phase: running plants and being paid."""

from funfair.kit.rules import Refusal
from funfair.pages.table.rules.costs import lit_by, most_lit, payout, runs
from funfair.pages.table.rules.rounds import is_last
from funfair.pages.table.rules.state import Event, Move, Settings, State, changing

MOVES = ("run", "pass")


def legal(settings: Settings, state: State, seat: int) -> list[Move]:
    """Passing is running nothing."""
    moves = runs(settings, state["players"][seat])
    return [*moves, ["pass"]] if len(moves) > 1 else [["pass"]]


def can_act(settings: Settings, state: State, seat: int) -> bool:
    held = state["players"][seat]["fuel"]
    for index in state["players"][seat]["plants"]:
        plant = settings["plants"][index]
        if not plant["fuels"] or sum([held[fuel] for fuel in set(plant["fuels"])]) >= plant["burns"]:
            return True
    return False


def play(settings: Settings, state: State, seat: int, move: Move, events: list[Event]) -> None:
    player = changing(state, seat)
    plants, burnt = ([], [0] * len(player["fuel"])) if move[0] == "pass" else (sorted(move[1]), move[2])
    if move[0] == "run" and ["run", plants, burnt] not in runs(settings, player):
        raise Refusal("cannot_run")
    lit = lit_by(settings, player, plants)
    # The winner is whoever can light the most, whatever they chose to run.
    player["lit"] = most_lit(settings, player) if is_last(settings, state) else lit
    player["money"] += payout(settings, lit)
    player["fuel"] = [held - burnt[fuel] for fuel, held in enumerate(player["fuel"])]
    state["reserve"] = [left + burnt[fuel] for fuel, left in enumerate(state["reserve"])]
    state["waiting"] = state["waiting"][1:]
    events.append(["paid", seat, lit, payout(settings, lit)])
