"""A game that takes the player's inputs, from the chance that opens it until a step says that it is over."""

from typing import Any, NotRequired, TypedDict

from funfair.rules import turns
from funfair.rules.grants import Occasion
from funfair.rules.plain import plain
from funfair.rules.turns import Context, Game, Player, Refusal, Round, Step, Turn
from funfair.rules.wallet import earn

# A round that expires may be finished for this many seconds after the campaign's end, since it was paid for.
GRACE = 300


class OpenView(TypedDict):
    round: str
    view: Any
    expires: NotRequired[int]


def begin(game: Game, player: Player, occasion: Occasion) -> tuple[Player, Turn]:
    """Spends a chance, unless the page's round is open: that one is given again."""
    player = without_expired(player, occasion["now"])
    kept = _open(game, player)
    if kept is not None:
        turns.needs_open(occasion)
        player, turn = _after({"state": kept["state"]}, kept, game, player, occasion)
        if "expires" in kept:
            turn["resumed"] = True
        return player, turn
    if game["page"] in player.get("rounds", {}):
        player = _dropped(player, game["page"])
    step = turns.start(game, player, occasion)
    step, player = turns.with_milestone(step, turns.paid(player, occasion), occasion)
    began = _milliseconds(occasion)
    # A dropped round gives its play back, so the count alone could come twice.
    name = f"{player['purse']['plays']}-{began}"
    fresh: Round = {"id": name, "version": game["version"], "began": began, "state": None}
    return _after(step, fresh, game, player, occasion)


def act(
    game: Game, round_id: str, sent: Any, player: Player, occasion: Occasion, forced: Step | None = None
) -> tuple[Player, Turn]:
    """A rehearsal gives a `forced` step, which is taken in place of the rules' own."""
    kept, ends = _open(game, without_expired(player, occasion["now"])), occasion["terms"]["ends"]
    if not (kept and "expires" in kept and ends is not None and ends <= occasion["now"] < ends + GRACE):
        turns.needs_open(occasion)
    if kept is None or kept["id"] != round_id:
        raise Refusal("round_over")
    try:
        sent = plain(sent)
    except (TypeError, ValueError):
        raise Refusal("bad_input") from None
    elapsed = max(0, _milliseconds(occasion) - kept["began"])
    context = Context(occasion["below"], player["positions"].get(game["page"], 0), elapsed)
    step = forced or game["rules"].act(game["setup"], plain(kept["state"]), sent, context)
    return _after(step, kept, game, player, occasion)


def open_view(game: Game, player: Player) -> OpenView | None:
    kept = _open(game, player)
    if kept is None:
        return None
    found: OpenView = {"round": kept["id"], "view": view(game, kept["state"])}
    return {**found, "expires": kept["expires"]} if "expires" in kept else found


def view(game: Game, state: Any) -> Any:
    """Rules that have no `view` show nothing of their state."""
    rules = game["rules"]
    return plain(rules.view(game["setup"], plain(state))) if hasattr(rules, "view") else None


def without_expired(player: Player, now: int) -> Player:
    """Their chances stay spent."""
    for page, kept in player.get("rounds", {}).items():
        if "expires" in kept and kept["expires"] <= now:
            player = {**player, "rounds": _others(player, page)}
    return player


def without_outdated(player: Player, versions: dict[str, str]) -> Player:
    """Drops the rounds left open under other rules. `versions` has each page that still plays rounds."""
    for page, kept in player.get("rounds", {}).items():
        if versions.get(page) != kept["version"]:
            player = _dropped(player, page)
    return player


def _after(step: Step, kept: Round, game: Game, player: Player, occasion: Occasion) -> tuple[Player, Turn]:
    """All of the game's code runs before any prize is claimed, so a fault in it takes none."""
    page, state, over = game["page"], plain(step.get("state", kept["state"])), bool(step.get("over"))
    seen = view(game, state)
    player, turn = turns.settle({**step, "shown": plain(step.get("shown", {}))}, page, player, occasion)
    player["rounds"] = _others(player, page)
    if "lasts" in step:
        kept = {**kept, "expires": int(kept["began"] + step["lasts"] + 999) // 1000}
    if not over:
        player["rounds"][page] = {**kept, "state": state}
        if "expires" in kept:
            turn["expires"] = kept["expires"]
    turn["round"], turn["view"], turn["over"] = kept["id"], seen, over
    if over or "score" in step:
        turn["score"] = step.get("score", 0)
    if over and type(step.get("score")) is int:
        bests, score = player.get("bests", {}), step["score"]
        before = bests.get(page, score)
        turn["best"], turn["record"] = max(before, score), score > before
        player["bests"] = {**bests, page: turn["best"]}
    return player, turn


def _open(game: Game, player: Player) -> Round | None:
    kept = player.get("rounds", {}).get(game["page"])
    return kept if kept is not None and kept["version"] == game["version"] else None


def _dropped(player: Player, page: str) -> Player:
    """Its chance comes back as an earned one, since the day that it was spent on may be over."""
    wallet = earn(player["purse"], 1)
    wallet["plays"] = max(0, wallet["plays"] - 1)
    return {**player, "purse": wallet, "rounds": _others(player, page)}


def _others(player: Player, page: str) -> dict[str, Round]:
    return {name: kept for name, kept in player.get("rounds", {}).items() if name != page}


def _milliseconds(occasion: Occasion) -> int:
    return occasion.get("milliseconds", occasion["now"] * 1000)
