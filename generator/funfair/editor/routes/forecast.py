"""The forecast panel's figures."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Body

from funfair.campaign.model import Campaign
from funfair.campaign.outside.own_types import FOLDER
from funfair.editor.routes import TheView
from funfair.editor.shipping.audience import TypedAudience
from funfair.editor.view import View
from funfair.errors import JobError
from funfair.forecast.figures import Forecast
from funfair.forecast.report import charts, summary
from funfair.forecast.report.wallets import Wallets
from funfair.forecast.report.words import Words
from funfair.forecast.schedule import settings

router = APIRouter()


class Unwanted(Exception):
    """The campaign or the audience has changed since the panel asked."""


@dataclass
class Working:
    doing: str = ""
    done: float = 0
    is_wanted: bool = True

    def tell(self, doing: str, done: float) -> None:
        if not self.is_wanted:
            raise Unwanted
        self.doing, self.done = doing, done


class Asking(TypedAudience):
    job: str = ""  # the panel's own name for this request


under_way: dict[str, Working] = {}


@router.post("/forecast/progress")
def progress(job: Annotated[str, Body()], wanted: Annotated[bool, Body()] = True) -> tuple[str, float]:
    """A forecast that is no longer wanted stops at its next day."""
    working = under_way.get(job, Working())
    working.is_wanted &= wanted
    return working.doing, working.done


def _forecast(campaign: Campaign, audience: Asking, view: View, working: Working) -> Forecast:
    """The panel asks at every selection, and an answer can take many seconds."""
    workspace, asked = view.workspace, (campaign, audience.model_dump(exclude={"job"}))
    # The rules of one's own types can change while the campaign stays the same.
    if (last := workspace.last_forecast) and last[0] == asked and not (workspace.folder / FOLDER).exists():
        return last[1]
    found = audience.forecast(campaign, view.words, working.tell, with_types=False)
    workspace.last_forecast = asked, found
    return found


@router.post("/forecast")
def figures(audience: Asking, view: TheView) -> dict[str, object]:
    """With a reason and no figures, the panel keeps the last ones."""
    campaign = view.rehearsed.campaign
    if campaign is None:
        return {"stale": view.words("forecast_errors")}
    working = under_way[audience.job] = Working()
    try:
        forecast = _forecast(campaign, audience, view, working)
    except JobError as error:
        return {"stale": str(error)}
    except Unwanted:
        return {}
    finally:
        under_way.pop(audience.job, None)
    words = Words(campaign, view.words.language)
    headlines = {each.name: each for each in summary.headlines(campaign, forecast, words)}
    lead = next(
        (headlines[name] for name in ("expected_cost", "prizes_won", "plays") if name in headlines), None
    )
    lines = {}
    for name, figure in forecast.prizes.items():
        parts = [view.words("forecast_wins", count=words.number(figure.wins.expected))]
        if figure.unit_cost is not None:
            parts.append(words.money(figure.wins.expected * figure.unit_cost))
        if figure.runs_out_day:
            parts.append(f"{words('runs_out')} {words.day(figure.runs_out_day)}")
        lines[name] = " · ".join(parts)
    return {
        "days": forecast.audience.days,
        "total": f"{words(lead.name)} {lead.figure}" if lead else "",
        "lines": lines,
        "settings": settings(campaign),
        "figures": view.render(
            "panels/figures",
            campaign=campaign,
            forecast=forecast,
            report=words,
            headlines=headlines,
            wallets=Wallets(campaign, forecast, words),
            cost=charts.cost(forecast),
            certainty=summary.certainty(campaign, forecast, words),
        ),
    }
