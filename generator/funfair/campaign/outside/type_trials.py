"""Tries the pages of other people's types, for the mistakes that show only with a campaign's own values."""

from funfair.campaign import odds
from funfair.campaign.model import Campaign
from funfair.campaign.outside.type_checks import fault_at
from funfair.campaign.page import Page
from funfair.rules import sample_plays
from funfair.rules.plain import plain

PLAYS = 20


def play(campaign: Campaign) -> None:
    """Raises the first mistake."""
    for page in campaign.pages:
        if not page.page_type().is_built_in:
            _follow(page, campaign)
            if page.is_game:
                _play(page, campaign)


def _follow(page: Page, campaign: Campaign) -> None:
    exits, known = page.exits(campaign.after(page)), [None, *(each.id for each in campaign.pages)]
    if not (isinstance(exits, list | tuple) and exits and all(each in known for each in exits)):
        cause = f'On "{page.id}", this gives {exits!r:.60}.'
        raise fault_at(page.exits, cause, "Give a list of the campaign's pages, with None for the end.")


def _play(page: Page, campaign: Campaign) -> None:
    given, rules = page.setup(campaign), page.game_rules()
    try:
        setup = plain(given)
    except (TypeError, ValueError) as error:
        raise fault_at(page.setup, "What setup gave can't be used.", str(error)) from None
    if page.is_skill and not (isinstance(setup, dict) and "scores" in setup):
        fix = "Return {**super().setup(campaign), ...}."
        raise fault_at(page.setup, 'The setup of a game of skill must keep its "scores".', fix)
    # The odds come first: they tell better of a round that never ends, but know only one skill.
    odds.of(page, campaign)
    list(sample_plays.sample(rules, setup, PLAYS, 0))
    if setup != plain(given):
        raise fault_at(rules, "These rules change their setup, which all players share.", "Change a copy.")
