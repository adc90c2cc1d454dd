"""The audience that is typed into the forecast panel."""

from dataclasses import replace

from pydantic import BaseModel

from funfair.campaign.model import Campaign
from funfair.campaign.whole_play import USUAL_SKILL
from funfair.editor.fields import whole
from funfair.editor.words import Words
from funfair.errors import JobError
from funfair.forecast import MAX_DAYS, MAX_PLAYERS, USUAL_DAYS, USUAL_PLAYERS, costs
from funfair.forecast.dearest import dearest
from funfair.forecast.figures import Audience, Forecast
from funfair.forecast.schedule import length

SHARES = ("returning", "uses", "tasks")


class TypedAudience(BaseModel):
    """What is left empty is as in `funfair forecast`."""

    players: str = ""
    days: str = ""
    returning: str = ""
    uses: str = ""
    tasks: str = ""
    skill: str = ""

    def forecast(self, campaign: Campaign, words: Words) -> Forecast:
        def number(name: str, usual: int, least: int, most: int) -> int:
            typed = getattr(self, name).strip()
            found = whole(typed.rstrip("%％") if name in SHARES else typed) if typed else usual
            if found is None or not least <= found <= most:
                label = words(f"forecast_{name}")
                raise JobError(words("forecast_wrong", label=label, least=least, most=f"{most:,}"))
            return found

        returning, uses, tasks = (number(name, 100, 0, 100) / 100 for name in SHARES)
        audience = Audience(
            number("players", USUAL_PLAYERS, 1, MAX_PLAYERS),
            number("days", min(length(campaign) or USUAL_DAYS, MAX_DAYS), 1, MAX_DAYS),
            returning,
            uses,
            tasks,
            number("skill", USUAL_SKILL, 0, 100),
        )
        found = costs.forecast(campaign, audience)
        return replace(found, dearest=dearest(campaign, found))
