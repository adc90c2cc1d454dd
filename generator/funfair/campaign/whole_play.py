"""What one chance leads to, when it is played to its end without a referee."""

from funfair.campaign.outside.type_checks import fault_at
from funfair.campaign.ways import Played
from funfair.rules.draws import Below
from funfair.rules.sample_plays import events, position_after
from funfair.rules.turns import Game, Refusal

USUAL_SKILL = 50
MOST_STEPS = 2_000
MILLISECONDS_AN_INPUT = 1_000


def whole_play(game: Game, skill: int, position: int, below: Below) -> Played:
    rules, shown, grants, steps, name = game["rules"], {}, [], 0, ""
    score, state = 0, None
    try:
        for name, value in events(rules, game["setup"], skill, position, below, MILLISECONDS_AN_INPUT):
            if name == "step":
                shown, position, steps = value.get("shown", {}), position_after(value, position), steps + 1
                grants += value.get("grants", [])
                score, state = value.get("score", score), value.get("state", state)
            elif name == "input" and steps > MOST_STEPS:
                cause = (
                    f'On "{game["page"]}", the bot\'s round is still not over after {MOST_STEPS:,} inputs.'
                )
                raise fault_at(rules.bot, cause, 'Make sure that act comes to give "over": True.')
    except Refusal:
        if name != "input":
            raise
        cause = f"The bot sent {value!r:.80}, and act refused it."
        raise fault_at(rules.bot, cause, "Have it send only what a player may.") from None
    return Played(position, shown, grants, steps, score, state)
