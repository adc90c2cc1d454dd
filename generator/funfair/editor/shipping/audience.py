"""The audience that is typed into the forecast panel."""

from contextlib import suppress

from pydantic import BaseModel

from funfair.build.site import Progress
from funfair.campaign.model import Campaign
from funfair.campaign.skills import Mix, read_skill
from funfair.editor.fields import whole
from funfair.editor.words import Words
from funfair.errors import JobError
from funfair.forecast import MAX_CODES, MAX_DAYS, MAX_PLAYERS, SAVES_FOR
from funfair.forecast import whole as whole_forecast
from funfair.forecast.figures import Audience, Forecast
from funfair.forecast.report.words import Words as ReportWords
from funfair.forecast.schedule import usual_players
from funfair.forecast.wallets.plan import usual_days

SHARES = ("returning", "uses", "tasks", "invited", "spends")


class TypedAudience(BaseModel):
    """What is left empty is as in `funfair forecast`."""

    players: str = ""
    days: str = ""
    returning: str = ""
    uses: str = ""
    tasks: str = ""
    skill: str = ""
    invited: str = ""
    codes: str = ""
    spends: str = ""
    saves_for: str = ""

    def forecast(self, campaign: Campaign, words: Words, tell: Progress, *, with_types: bool) -> Forecast:
        def number(name: str, usual: int, least: int, most: int) -> int:
            typed = getattr(self, name).strip()
            found = whole(typed.rstrip("%％") if name in SHARES else typed) if typed else usual
            if found is None or not least <= found <= most:
                label = words(f"forecast_{name}")
                raise JobError(words("forecast_wrong", label=label, least=least, most=f"{most:,}"))
            return found

        returning, uses, tasks, invited, spends = (number(name, 100, 0, 100) / 100 for name in SHARES)
        audience = Audience(
            number("players", usual_players(campaign), 1, MAX_PLAYERS),
            number("days", usual_days(campaign), 1, MAX_DAYS),
            returning,
            uses,
            tasks,
            self._skill(words),
            invited,
            self._codes(words),
            spends,
            self.saves_for if self.saves_for in SAVES_FOR else SAVES_FOR[0],
        )
        doing = ReportWords(campaign, words.language).doing
        return whole_forecast.whole(
            campaign, audience, lambda stage, done: tell(doing(stage), done), with_types=with_types
        )

    def _skill(self, words: Words) -> int | Mix | None:
        found = read_skill(self.skill)
        if found is None and self.skill.strip():
            raise JobError(words("forecast_wrong_skill"))
        return found

    def _codes(self, words: Words) -> float:
        with suppress(ValueError):
            if 0 <= (found := float(self.codes.strip() or 1)) <= MAX_CODES:
                return abs(found)
        raise JobError(words("forecast_wrong_number", label=words("forecast_codes"), most=MAX_CODES))
