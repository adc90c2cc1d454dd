"""The random numbers that make the real rules grant a wish in their next step."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from fractions import Fraction
from secrets import randbelow
from typing import Any, NamedTuple

from pydantic import BaseModel, NonNegativeInt

from funfair.campaign import odds
from funfair.campaign.model import Campaign
from funfair.campaign.page import Page
from funfair.campaign.ways import Numbers, Played, Way, counted, sampled
from funfair.rules.draws import CERTAIN, Below
from funfair.rules.plain import plain
from funfair.rules.scores import finish
from funfair.rules.turns import Context, Game, Step
from funfair.studio.rehearsal import scores
from funfair.studio.rehearsal.draws import Draws
from funfair.studio.rehearsal.wishes import Wish


class OpenRound(BaseModel):
    began: int
    state: Any = None


class Asked(Wish):
    """With how the player stands."""

    position: NonNegativeInt = 0
    moved: bool = False
    won: tuple[str, ...] = ()
    gone: tuple[str, ...] = ()
    reward: str | None = None
    """The id of the one that is about to be given."""
    round: OpenRound | None = None
    input: Any = None
    """Given only when it is about to be played."""


class Plan(NamedTuple):
    position: int  # where the player has to start
    numbers: Numbers = ()
    left: Wish | None = None  # for the round's later steps
    misses: Mapping[str, tuple[int, int]] = {}  # as in `Forced`
    moment: str | None = None  # the prize whose moment is due
    ends: bool = False  # the round as soon as play starts
    step: Step | None = None  # is taken in place of the one that `act` would give


def plan(asked: Asked, page: Page, campaign: Campaign, milliseconds: int) -> Plan | None:
    """None if the page can't give it."""
    wish, draws = Wish.model_validate(asked.model_dump()), Draws(campaign, milliseconds // 1000)
    if not page.is_game:
        rewards = [
            Way(Fraction(1), 0, {}, [{"draw": each["draw"]}], ())
            for each in page.rewards()
            if each["draw"] and asked.reward in (None, each["id"])
        ]
        return _granting(wish, asked.position, rewards, draws)
    found = odds.of(page, campaign)
    if wish.prize and wish.prize not in found.prizes:
        return None
    if page.is_skill and not wish.numbers:
        return _for_score(asked, wish, found.game, draws)
    if found.is_round or wish.numbers:
        # Where the rules refuse the input or fail, the referee will say so.
        with suppress(Exception):
            if asked.round is None or "input" in asked.model_fields_set:
                return _for_step(wish, asked.position, _next_step(asked, found, milliseconds), draws)
        return Plan(asked.position, (), wish)
    # From where the player is if that can be done, and else from another position.
    for position in (asked.position, *found.ways):
        if granting := _granting(wish, position, found.ways.get(position, []), draws):
            return granting
    return None


def _for_score(asked: Asked, wish: Wish, game: Game, draws: Draws) -> Plan | None:
    """For a prize, it is the lowest tier that can give it."""
    setup = game["setup"]
    for score in scores.landmarks(setup) if wish.score is None else [wish.score]:
        way = Way(Fraction(1), 0, {}, finish(setup, score)["grants"], ())
        found = Plan(asked.position)
        if wish.score is None:
            if not (way.draws and (granting := _granting(wish, asked.position, [way], draws))):
                continue
            found = granting
        if "input" in asked.model_fields_set:
            return found._replace(step=scores.ending(game, score))
        return Plan(asked.position, left=wish, ends=True)
    return None


def _next_step(asked: Asked, found: odds.Odds, milliseconds: int) -> Callable[[Below], Step]:
    rules, setup, kept = found.game["rules"], found.game["setup"], asked.round
    if kept is None:
        return lambda below: rules.start(setup, Context(below, asked.position))
    elapsed = max(0, milliseconds - kept.began)
    return lambda below: rules.act(
        setup, plain(kept.state), plain(asked.input), Context(below, asked.position, elapsed)
    )


def _for_step(wish: Wish, position: int, step: Callable[[Below], Step], draws: Draws) -> Plan:
    if wish.numbers:
        return _with_numbers(wish, position, step)

    def play(_: int, below: Below) -> Played:
        taken = step(below)
        return Played(0, taken.get("shown", {}), taken.get("grants", []), 1)

    # A step that gives nothing, such as a shuffle, is left to luck.
    ways = (counted(play) or sampled(play)[0])[0]
    granting = _granting(wish, position, ways, draws) if any(way.grants for way in ways) else None
    is_granted = granting and (wish.prize or wish.chances)
    return (granting or Plan(position))._replace(left=None if is_granted else wish)


def _with_numbers(wish: Wish, position: int, step: Callable[[Below], Step]) -> Plan:
    waiting = list(wish.numbers)
    given: list[tuple[int, int]] = []

    def below(limit: int) -> int:
        given.append((limit, waiting.pop(0) % limit if waiting else randbelow(limit)))
        return given[-1][1]

    step(below)
    return Plan(position, tuple(given), Wish(page=wish.page, numbers=waiting) if waiting else None)


def _granting(wish: Wish, position: int, ways: list[Way], draws: Draws) -> Plan | None:
    # A draw that is lost shows the dialog for no win, which a step with no draw does not.
    for way in sorted(ways, key=lambda way: not way.draws):
        if wish.shown:
            if wish.shown[0] in way.shown and plain(way.shown[wish.shown[0]]) == wish.shown[1]:
                return Plan(position, way.numbers)
        elif wish.chances:
            if way.chances:
                return Plan(position, way.numbers)
        elif forced := draws.forced(way.draws, wish.prize, wish.rule):
            numbers = (*way.numbers, *((CERTAIN, ticket) for ticket in forced.tickets))
            return Plan(position, numbers, None, forced.misses, wish.prize if wish.rule == "moment" else None)
    return None
