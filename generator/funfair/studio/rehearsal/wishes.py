"""The outcomes that can be asked for on a page, and what each is called."""

import json
from typing import Any, get_args

from pydantic import BaseModel, Field, NonNegativeInt

from funfair.campaign import odds
from funfair.campaign.lot import LotPage
from funfair.campaign.model import Campaign
from funfair.campaign.page import Page
from funfair.studio.rehearsal import hooks, scores
from funfair.studio.rehearsal.draws import Rule, ways_to_win
from funfair.studio.texts import Texts, clipped, told_apart

MOST_VALUES, MOST_NUMBERS, LONGEST_VALUE = 40, 200, 40


class Wish(BaseModel):
    """One of these, or with none of them, no win."""

    page: str
    prize: str | None = None
    rule: Rule | None = None
    """What gives that prize, if not its odds."""
    shown: tuple[str, Any] | None = None
    """A key of what the step shows, and its value."""
    chances: bool = False
    score: int | None = Field(None, ge=0, le=1_000_000_000)
    numbers: list[NonNegativeInt] = Field([], max_length=MOST_NUMBERS)
    """What the game's own calls of `below` give, step after step."""

    def name(self, page: Page, campaign: Campaign, words: Texts) -> str:
        if self.score is not None:
            return words("rehearsal_score_of", score=self.score)
        if self.numbers:
            return words("rehearsal_these_numbers", numbers=", ".join(map(str, self.numbers)))
        if self.shown:
            key, value = self.shown
            if text := getattr(hooks.of(page), "SHOWN", {}).get(key):
                return hooks.words_of(page, words)(text, **{key: value})
            typed = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            return f"{key}: {clipped(typed, LONGEST_VALUE)}"
        if self.prize is None:
            return words("rehearsal_chances" if self.chances else "rehearsal_no_win")
        names = told_apart({id: prize.name for id, prize in campaign.prizes.items()})
        return words(f"rehearsal_win_{self.rule}" if self.rule else "rehearsal_win", prize=names[self.prize])


def on(page: Page, campaign: Campaign) -> list[Wish]:
    found = odds.of(page, campaign) if page.is_game else None
    draws = found.draws if found else [reward["draw"] for reward in page.rewards() if reward["draw"]]
    drawn = {each for draw in draws for each in ways_to_win(draw, campaign)}
    plays = (
        [way.draws for way in found.all_ways] if found and found.is_complete else [[each] for each in draws]
    )
    can_miss = any(all((None, None) in ways_to_win(draw, campaign) for draw in each) for each in plays)
    wishes = [
        Wish(page=page.id, prize=prize, rule=rule)
        for rule in (None, *get_args(Rule))
        for prize in campaign.prizes
        if (prize, rule) in drawn
    ]
    wishes += [Wish(page=page.id)] * can_miss
    if found and page.is_skill:
        wishes += [Wish(page=page.id, score=score) for score in scores.landmarks(found.game["setup"])]
    elif found:
        wishes += [Wish(page=page.id, chances=True)] * (found.gives_chances and takes_numbers(page))
        wishes += [Wish(page=page.id, shown=each) for each in _shown(page, found)]
    return wishes


def takes_numbers(page: Page) -> bool:
    """Whether no list holds all of a game's outcomes: it is a round, or its type doesn't name them."""
    is_listed = isinstance(page, LotPage) or hasattr(hooks.of(page), "SHOWN")
    return page.is_game and (hasattr(page.game_rules(), "act") or not is_listed)


def _shown(page: Page, found: odds.Odds) -> list[tuple[str, Any]]:
    """What a round shows hangs on the player's choices, and a sample misses some values."""
    values: dict[str, dict[str, Any]] = {}
    for way in found.all_ways if found.is_complete else ():
        for key, value in way.shown.items():
            values.setdefault(key, {})[json.dumps(value)] = value
    varied = [key for key, each in values.items() if 1 < len(each) <= MOST_VALUES and key != "position"]
    return [
        (key, value)
        for key in getattr(hooks.of(page), "SHOWN", varied)
        for value in sorted(values.get(key, {}).values(), key=lambda each: each if type(each) is int else 0)
    ]
