"""The reducer. It copies the state's top level, and the phases replace what they change in that copy."""

from typing import Any

from funfair.kit.rules import Below, Refusal
from funfair.pages.table.rules import auction, build, fuel, market, rounds, scrap, supply
from funfair.pages.table.rules.state import MARKER, MARKET, VERSION, Event, GameLog, Move, Settings, State

REASONS = (
    "game_over",
    "not_your_turn",
    "bad_move",
    "wrong_phase",
    "must_buy",
    "not_for_sale",
    "bid_too_low",
    "too_dear",
    "cannot_scrap",
    "sold_out",
    "no_room",
    "already_there",
    "city_full",
    "cannot_run",
)

# Each has MOVES, `legal`, `can_act` (whether there is more to do than pass) and `play`.
_PHASES: dict[str, Any] = {"auction": auction, "scrap": scrap, "fuel": fuel, "build": build, "supply": supply}
_LENGTHS = {"open": 3, "bid": 2, "scrap": 2, "buy": 2, "build": 2, "run": 3, "pass": 1}


def deal(settings: Settings, below: Below) -> GameLog:
    deck, order = _shuffled(len(settings["plants"]), below), _shuffled(settings["seats"], below)
    return {"version": VERSION, "settings": settings, "deck": deck, "order": order, "moves": []}


def start(game: GameLog) -> State:
    settings = game["settings"]
    fuels = settings["fuels"]
    state: State = {
        "round": 1,
        "era": 1,
        "phase": "auction",
        "turn": None,
        "order": game["order"][:],
        "waiting": game["order"][:],
        "players": [
            {"money": settings["money"], "plants": [], "fuel": [0] * len(fuels), "cities": [], "lit": 0}
            for _ in game["order"]
        ],
        "market": sorted(game["deck"])[:MARKET],
        "deck": [*[plant for plant in game["deck"] if plant >= MARKET], MARKER],
        "shuffled": game["deck"][:],
        "deck_size": 0,
        "on_sale": [each["start"] for each in fuels],
        "reserve": [len(each["prices"]) - each["start"] for each in fuels],
        "slots": [[] for _ in settings["distances"]],
        "auction": None,
        "sold": False,
        "ranking": [],
    }
    market.refill(state, [])
    _move_on(settings, state, [])
    return state


def replay(game: GameLog) -> State:
    state = start(game)
    for move in game["moves"]:
        state, _ = apply(game["settings"], state, state["turn"] or 0, move)
    return state


def public(state: State) -> State:
    return {**state, "deck": [], "shuffled": []}


def legal(settings: Settings, state: State) -> list[Move]:
    """A bid is listed at its lowest. Any amount up to the seat's money will do."""
    if state["turn"] is None:
        return []
    moves: list[Move] = _PHASES[state["phase"]].legal(settings, state, state["turn"])
    return moves


def apply(settings: Settings, state: State, seat: int, move: Move) -> tuple[State, list[Event]]:
    if state["turn"] is None:
        raise Refusal("game_over")
    if seat != state["turn"]:
        raise Refusal("not_your_turn")
    if not _well_formed(move):
        raise Refusal("bad_move")
    phase = _PHASES[state["phase"]]
    if move[0] not in phase.MOVES:
        raise Refusal("wrong_phase")
    after = state.copy()
    events: list[Event] = []
    phase.play(settings, after, state["turn"], move, events)
    _move_on(settings, after, events)
    return after, events


def whole_numbers(items: Any) -> bool:
    return isinstance(items, list) and all(type(item) is int for item in items)


def _well_formed(move: Any) -> bool:
    if not (isinstance(move, list) and move and isinstance(move[0], str)):
        return False
    if len(move) != _LENGTHS.get(move[0]):
        return False
    return all(whole_numbers(part) for part in move[1:]) if move[0] == "run" else whole_numbers(move[1:])


def _move_on(settings: Settings, state: State, events: list[Event]) -> None:
    """To the next seat that has a choice, passing for those who have none."""
    while state["phase"] != "over":
        if state["auction"] is None and state["phase"] != "scrap":
            if not state["waiting"]:
                rounds.next_phase(settings, state, events)
                continue
            state["turn"] = state["waiting"][0]
        phase = _PHASES[state["phase"]]
        if phase.can_act(settings, state, state["turn"]):
            return
        phase.play(settings, state, state["turn"], ["pass"], events)


def _shuffled(count: int, below: Below) -> list[int]:
    left = list(range(count))
    return [left.pop(below(size)) for size in range(count, 0, -1)]
