"""The launch report: one HTML file that needs no other."""

from pathlib import Path

from markupsafe import Markup

from funfair.build.cache import Cache
from funfair.build.policy import sealed_policy
from funfair.build.rendering import template
from funfair.build.site import Progress, Site
from funfair.campaign.load import Loaded
from funfair.forecast.figures import Forecast
from funfair.forecast.report import charts, flow, look, summary
from funfair.forecast.report.trial import trial
from funfair.forecast.report.wallets import Wallets
from funfair.forecast.report.words import Words
from funfair.forecast.type_reports import TypeReport


def render(loaded: Loaded, forecast: Forecast, cache: Cache, progress: Progress) -> str:
    """Of a campaign that has passed its check."""
    campaign = loaded.campaign
    assert campaign
    site = Site(campaign, loaded.folder, cache, progress=progress)
    words, style = Words(campaign), look.stylesheet(site.colours, list(_files(forecast, "report.css")))
    shared = {
        "campaign": campaign,
        "forecast": forecast,
        "inlined": lambda file, width, height: look.inlined(file, (width, height), site),
    }
    sections = [
        template(file).render(shared | each.values(site), report=each, words=words.of(each.page_type))
        for file, each in _files(forecast, "report.html").items()
    ]
    return template("report/report.html").render(
        **shared,
        sections=Markup("".join(sections)),
        words=words,
        dates=site.words,
        style=Markup(style),
        policy=sealed_policy(style),
        trial=trial(site, loaded.problems),
        headlines=summary.headlines(campaign, forecast, words),
        assumptions=summary.assumptions(campaign, forecast, words),
        certainty=summary.certainty(campaign, forecast, words),
        cost=charts.cost(forecast),
        stocks=charts.stocks(forecast),
        set_charts=charts.sets(forecast),
        wallets=Wallets(campaign, forecast, words),
        flow=flow.diagram(campaign),
    )


def _files(forecast: Forecast, name: str) -> dict[Path, TypeReport]:
    files = {each.page_type.folder / name: each for each in forecast.reports}
    return {file: report for file, report in files.items() if file.is_file()}
