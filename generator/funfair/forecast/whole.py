"""All the parts of a forecast, in order."""

from dataclasses import replace

from funfair.campaign.model import Campaign
from funfair.forecast import costs
from funfair.forecast.dearest import compared, dearest
from funfair.forecast.figures import Audience, Forecast
from funfair.forecast.progress import Progress, Stage, part
from funfair.forecast.type_reports import with_type_reports


def whole(campaign: Campaign, audience: Audience, progress: Progress, *, with_types: bool = True) -> Forecast:
    """The figures that page types add can take seconds, and not every reader shows them."""
    first = 1 / (1 + compared(campaign))
    found = costs.forecast(campaign, audience, progress=part(progress, 0, first))
    found = replace(found, dearest=dearest(campaign, found, part(progress, first, 1)))
    if not with_types:
        return found
    progress(Stage("types"), 1)
    return with_type_reports(campaign, found)
