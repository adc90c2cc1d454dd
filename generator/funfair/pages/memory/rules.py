"""A card is dealt its face at its first flip. That is as fair as a shuffle, and leaves no secret to keep."""

from typing import Any, TypedDict

from funfair.kit.rules import Context, Refusal, Step, finish
from funfair.pages.memory.scoring import COMBO, PAIR, bonus

LASTS = 2 * 60 * 60 * 1000

QUICKEST_HAND = 150  # milliseconds a flip, over a whole round
FEWEST_TO_JUDGE = 6  # pairs
TOO_MANY_TO_KEEP = 16  # pairs, from which hardly anybody remembers every card


class State(TypedDict):
    faces: list[str | None]  # of each card, once it has been flipped
    undealt: list[str]
    found: list[int]
    open: list[int]  # the move's first card, or the two that didn't match
    moves: int
    combo: int  # pairs in a row
    points: int
    lapses: int  # misses made although the first card's twin had been seen
    began: int | None  # the round's `elapsed` at the first flip
    time: int  # from then until the last flip


def start(setup: Any, context: Context) -> Step:
    offered = list(setup["faces"])
    while len(offered) > setup["pairs"]:
        offered.pop(context.below(len(offered)))
    state: State = {
        "faces": [None] * (2 * len(offered)),
        "undealt": offered + offered,
        "found": [],
        "open": [],
        "moves": 0,
        "combo": 0,
        "points": 0,
        "lapses": 0,
        "began": None,
        "time": 0,
    }
    return {"state": state, "lasts": LASTS}


def act(setup: Any, state: State, input: Any, context: Context) -> Step:
    card = input.get("flip") if isinstance(input, dict) else None
    if type(card) is not int or not 0 <= card < len(state["faces"]):
        raise Refusal("bad_input")
    if card in state["found"] or state["open"] == [card]:
        raise Refusal("bad_input")
    after = state.copy()
    began = after["began"] = context.elapsed if state["began"] is None else state["began"]
    after["time"] = max(state["time"], context.elapsed - began)
    if state["faces"][card] is None:
        after["faces"], after["undealt"] = list(state["faces"]), list(state["undealt"])
        after["faces"][card] = after["undealt"].pop(context.below(len(state["undealt"])))
    if len(state["open"]) == 1:
        _end_move(after, state["open"][0], card)
        if after["open"] and state["faces"].count(state["faces"][state["open"][0]]) == 2:
            after["lapses"] += 1
    else:
        after["open"] = [card]
    if len(after["found"]) < len(after["faces"]):
        return {"state": after}
    left = bonus(setup["pairs"], after["moves"] - setup["pairs"], after["time"])
    return {**finish(setup, after["points"] + left), "state": after, "signs": _signs(setup, after)}


def _end_move(state: State, first: int, second: int) -> None:
    state["moves"] += 1
    if state["faces"][first] == state["faces"][second]:
        state["points"] += PAIR + (COMBO if state["combo"] else 0)
        state["combo"] += 1
        state["found"], state["open"] = [*state["found"], first, second], []
    else:
        state["combo"], state["open"] = 0, [first, second]


def _signs(setup: Any, state: State) -> list[str]:
    pairs, pace, signs = setup["pairs"], state["time"] // (2 * state["moves"] - 1), []
    if pairs >= FEWEST_TO_JUDGE and pace < QUICKEST_HAND:
        signs.append(f"Flips came {pace} ms apart, over the whole round.")
    if pairs >= TOO_MANY_TO_KEEP and not state["lapses"]:
        signs.append(f"No card was forgotten in {pairs} pairs.")
    return signs


def view(setup: Any, state: State) -> dict[str, Any]:
    cards: list[str | None] = [None] * len(state["faces"])
    for card in state["found"] + state["open"]:
        cards[card] = state["faces"][card]
    return {
        "cards": cards,
        "open": state["open"],
        "moves": state["moves"],
        "combo": state["combo"],
        "points": state["points"],
        "time": state["time"],
    }


def bot(setup: Any, view: Any, skill: int, context: Context) -> dict[str, int]:
    """The higher its skill, the quicker it taps, and the likelier it is to remember a card that it sees."""
    cards, known = view["cards"], context.notes
    if view["open"] and context.below(1000) < 100 + 9 * skill * skill // 100:
        known[view["open"][-1]] = cards[view["open"][-1]]
    context.wait(1300 - 8 * skill + context.below(200))
    first = view["open"][0] if len(view["open"]) == 1 else None
    free = [
        card for card, face in enumerate(cards) if card != first and (face is None or card in view["open"])
    ]
    recalled = [known[card] for card in free if card in known]
    for card in free:
        if card in known and (
            recalled.count(known[card]) == 2 if first is None else known[card] == cards[first]
        ):
            return {"flip": card}
    unknown = [card for card in free if card not in known] or free
    return {"flip": unknown[context.below(len(unknown))]}
