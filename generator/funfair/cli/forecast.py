import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from funfair.cli import terminal
from funfair.forecast import MAX_CODES, MAX_DAYS, MAX_PLAYERS, SAVES_FOR
from funfair.saving import save


class Percentage(click.ParamType):  # type: ignore[type-arg]
    name = "percent"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        typed = str(value).strip()
        try:
            number = float(typed.removesuffix("%"))
        except ValueError:
            number = -1
        if not 0 <= number <= 100:
            self.fail(f"{typed!r} is not a percentage from 0 to 100, such as 40 or 40%.")
        if 0 < number < 1 and not typed.endswith("%"):
            self.fail(f"{typed} could mean {number * 100:g}% or {typed}%. Write it with the % sign.")
        return abs(number) / 100


class Count(click.IntRange):
    """Written as in a campaign file, so 10,000 will do."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        from funfair.reading.numbers import whole
        from funfair.reading.problems import Mistake

        # What `whole` refuses, click reads if it is a long run of digits, and otherwise explains.
        with suppress(Mistake):
            value = whole(str(value))
        return super().convert(value, param, ctx)


class Rate(click.ParamType):  # type: ignore[type-arg]
    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        try:
            number = float(value)
        except ValueError:
            number = -1
        if not 0 <= number <= MAX_CODES:
            self.fail(f"{value!r} is not a number from 0 to {MAX_CODES}, such as 2 or 0.5.")
        return abs(number)


class Skill(click.ParamType):  # type: ignore[type-arg]
    name = "skill"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        from funfair.campaign.skills import MOST_SKILLS, read_skill

        if (found := read_skill(str(value))) is None:
            self.fail(
                f"{value!r} is not a skill from 0 to 100, or a mix of up to {MOST_SKILLS} whose shares "
                "add up to 100%, such as 20:30%,50:50%,90:20%."
            )
        return found


def _share(name: str, meaning: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(name, type=Percentage(), default="100", help=f"{meaning} 100% if left out.")


@click.command()
@click.argument("campaign", type=terminal.PATH)
@click.option(
    "--players", type=Count(1, MAX_PLAYERS), help="If left out, `backend.expected_players` or 1000."
)
@click.option("--days", type=Count(1, MAX_DAYS), help="From the campaign's dates if left out, or 7.")
@_share("--returning", "Of one day's players, those who come back the next.")
@_share("--uses", "The share of their chances that players use.")
@_share("--tasks", "The share of players who do the tasks and earn the pages' rewards.")
@_share("--invited", "The share of players who came by another's invitation.")
@click.option(
    "--codes", type=Rate(), default="1", help="Entry codes that a player enters a day. 1 if left out."
)
@_share("--spends", "The share of players who spend their points and cards.")
@click.option(
    "--saves-for", type=click.Choice(SAVES_FOR), default="any", help="The offer that they save points for."
)
@click.option(
    "--skill", type=Skill(), help="Of the bots, from 0 to 100, or a mix such as 20:30%,50:50%,90:20%."
)
@click.option(
    "--report", type=terminal.PATH, help="The launch report's file. `<id>-report.html` if left out."
)
@click.option("--no-report", is_flag=True, help="Write no launch report.")
@click.option("--json", "as_json", is_flag=True, help="Write the forecast as JSON.")
def forecast(
    campaign: Path,
    players: int | None,
    days: int | None,
    report: Path | None,
    no_report: bool,
    as_json: bool,
    **habits: Any,
) -> None:
    """Work out wins, cost and results, and write the launch report."""
    if report and no_report:
        raise click.UsageError("Give --report or --no-report, not both.")
    if report:
        _check_place(report)

    from funfair.build.cache import Cache
    from funfair.campaign.load import load
    from funfair.forecast import exported, text
    from funfair.forecast.figures import Audience
    from funfair.forecast.report import render
    from funfair.forecast.report.words import Words
    from funfair.forecast.schedule import length, usual_players
    from funfair.forecast.wallets.plan import usual_days
    from funfair.forecast.whole import whole
    from funfair.reading.problems import printable

    loaded = load(campaign)
    terminal.report(loaded.problems)
    if loaded.campaign is None:
        raise SystemExit(1)
    days = _days(days, length(loaded.campaign)) or usual_days(loaded.campaign)
    audience = Audience(players or usual_players(loaded.campaign), days, **habits)
    words = Words(loaded.campaign, "en")
    with terminal.progress(in_logs=True) as progress:
        found = whole(
            loaded.campaign, audience, lambda stage, done: progress(printable(words.doing(stage)), done)
        )
        lines = text.lines(loaded.campaign, found)
    nothing = "No page of this campaign has a game, a reward or a result, so there is nothing to forecast."
    if not (lines and as_json):
        click.echo("\n".join(lines) or nothing, err=as_json)
    if as_json:
        click.echo(json.dumps(exported.as_json(loaded.campaign, found)))
    if no_report:
        return
    report = report or Path(f"{loaded.campaign.id}-report.html")
    if site := _built_site(report):
        click.echo(f"No report was written, since {site} is a built site. Give --report FILE.", err=True)
        return
    with terminal.progress(in_logs=True) as progress:
        html = render(loaded, found, Cache.default(), progress)
    try:
        save(report, html.encode())
    except OSError as error:
        raise click.ClickException(f"{report} can't be written: {error.strerror}.") from None
    click.echo(f"\nWrote the launch report to {report}.", err=as_json)


def _days(asked: int | None, length: int | None) -> int | None:
    if asked and length and asked > length:
        click.echo(f"The campaign ends on day {length}, so the forecast stops there.", err=True)
        return length
    if not asked and length and length > MAX_DAYS:
        click.echo(f"The campaign lasts {length:,} days. The forecast covers the first {MAX_DAYS}.", err=True)
    return asked


def _built_site(path: Path) -> Path | None:
    from funfair.build.manifest import MANIFEST

    return next((folder for folder in path.resolve().parents if (folder / MANIFEST).exists()), None)


def _check_place(path: Path) -> None:
    if path.suffix.lower() not in (".html", ".htm") or path.is_dir():
        raise click.ClickException(f"The report can't be written to {path}. Name a file ending in .html.")
    if not path.parent.is_dir():
        raise click.ClickException(f"There is no folder {path.parent} to write the report in.")
    if site := _built_site(path):
        raise click.ClickException(
            f"{site} is a built site, and the report would publish your costs. Name a file outside it."
        )
