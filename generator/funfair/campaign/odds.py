"""What a play of any game gives, found by running the game's own rules."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING, Any

from funfair.campaign import bot_scores, long_run
from funfair.campaign.draws import winnable
from funfair.campaign.outside.type_checks import fault_at
from funfair.campaign.skills import Mix, as_mix, mixed
from funfair.campaign.terms import named_draws
from funfair.campaign.ways import Way, Ways, counted, sampled
from funfair.campaign.whole_play import USUAL_SKILL, whole_play
from funfair.rules.draws import NamedDraw, Share
from funfair.rules.misses import prizes_of
from funfair.rules.turns import Game

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign
    from funfair.campaign.page import Page


@dataclass(frozen=True)
class Odds:
    game: Game
    ways: Ways
    sample: int | None
    """How many plays the ways come from, if there were too many to count."""
    named: dict[str, NamedDraw]
    """The campaign's draws."""
    scores: dict[int, list[int]]
    """In a game of skill: by each bot's skill, those of its rounds, from the lowest."""

    @property
    def is_exact(self) -> bool:
        """In a round, that is for the game's bot."""
        return self.sample is None

    @property
    def is_round(self) -> bool:
        return hasattr(self.game["rules"], "act")

    @property
    def is_complete(self) -> bool:
        """A sample can miss a way, and so can a bot."""
        return self.is_exact and not self.is_round

    @cached_property
    def all_ways(self) -> list[Way]:
        return [way for each in self.ways.values() for way in each]

    @cached_property
    def draws(self) -> list[list[Share] | str]:
        """Each once. Where a way may have been missed, all that are written in the setup count too."""
        found = [draw for way in self.all_ways for draw in way.draws]
        found += [] if self.is_complete else filter(self._is_draw, _within(self.game["setup"]))
        return list({repr(draw): draw for draw in found}.values())

    @property
    def prizes(self) -> list[str]:
        """Those that can be drawn."""
        return list(dict.fromkeys(name for draw in self.draws for name in prizes_of(draw, self.named)))

    def usual(self, draw: list[Share] | str) -> list[Share]:
        """Its shares outside any period."""
        return self.named[draw]["odds"] if isinstance(draw, str) else draw

    @property
    def gives_chances(self) -> bool:
        return any(way.chances for way in self.all_ways)

    @property
    def gives_points(self) -> bool:
        """Beside those of its prizes."""
        return any(grant.get("points") for way in self.all_ways for grant in way.grants)

    @property
    def wins_several(self) -> bool:
        """Whether one play can make more than one draw."""
        return any(len(way.draws) > 1 for way in self.all_ways)

    @cached_property
    def per_play(self) -> list[Share]:
        """How often a play draws each prize in the long run, at the usual odds. The sum can pass 100%."""
        return long_run.draw_per_play(self.ways, 3 if self.is_rounded else 15, self.usual)

    @property
    def is_rounded(self) -> bool:
        """Whether `per_play` is cut to three digits. It is not if every play makes the same draws."""
        return not self.is_exact or any(way.draws != self.all_ways[0].draws for way in self.all_ways)

    def names(self, prize: str) -> bool:
        return any(each == prize for each in _within(self.game["setup"]))

    def _is_draw(self, value: Any) -> bool:
        if isinstance(value, str):
            return value in self.named
        shares = value if isinstance(value, list) else []
        keys = [set(each) - {"moments"} if isinstance(each, dict) else None for each in shares]
        return bool(keys) and all(each == {"prize", "odds"} for each in keys)


def of(page: "Page", campaign: "Campaign", skill: int | Mix | None = None) -> Odds:
    """`skill` is the bots', in a round. Without it, a game of skill gets only a rough sample."""
    rules, setup = page.game_rules(), json.dumps(page.setup(campaign))
    mix = as_mix(USUAL_SKILL if skill is None or not hasattr(rules, "act") else skill)
    rounds = (bot_scores.ROUGHLY if skill is None else bot_scores.FINELY) if page.is_skill else 0
    found = _odds(page.id, rules, setup, mix, rounds, json.dumps(named_draws(campaign)))
    for draw in (draw for way in found.all_ways for draw in way.draws):
        noun, known = ("draw", campaign.draws) if isinstance(draw, str) else ("prize", campaign.prizes)
        for name in [draw] if isinstance(draw, str) else (share["prize"] for share in draw):
            if name not in known:
                cause = f'On "{page.id}", the rules give the {noun} "{name}", but there is none of that name.'
                fix = f"Take a {noun}'s id from the setup."
                raise fault_at(getattr(rules, "act", rules.start), cause, fix)
    return found


def winnable_on(page: "Page", campaign: "Campaign") -> list[str]:
    """A game's prizes with their fallbacks, in the campaign's order."""
    found = {name for draw in of(page, campaign).draws for name in winnable(draw, campaign)}
    return [name for name in campaign.prizes if name in found]


@lru_cache(64)
def _odds(page_id: str, rules: Any, setup: str, mix: Mix, rounds: int, named: str) -> Odds:
    """The check, the build and the forecast all ask, and the editor does at every change."""
    game: Game = {"page": page_id, "setup": json.loads(setup), "rules": rules}
    played = {skill: bot_scores.played(page_id, rules, setup, skill, rounds) for skill, _ in mix if rounds}
    bots: list[tuple[Ways, int | None]] = [
        (bot_scores.ways_of(played[skill], game["setup"]), rounds)
        if rounds
        else _ways(page_id, rules, setup, skill)
        for skill, _ in mix
    ]
    ways = mixed([each for each, _ in bots], [share for _, share in mix])
    scores = {skill: [each.score for each in found] for skill, found in played.items()}
    return Odds(game, ways, sum(size or 0 for _, size in bots) or None, json.loads(named), scores)


@lru_cache(64)
def _ways(page_id: str, rules: Any, setup: str, skill: int) -> tuple[Ways, int | None]:
    game: Game = {"page": page_id, "setup": json.loads(setup), "rules": rules}
    play = partial(whole_play, game, skill)
    ways = counted(play)
    return (ways, None) if ways else sampled(play)


def _within(value: Any) -> Iterator[Any]:
    yield value
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _within(each)
