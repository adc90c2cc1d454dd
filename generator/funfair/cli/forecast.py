import json
from pathlib import Path

import click

from funfair.cli import terminal


@click.command()
@click.argument("campaign", type=terminal.PATH)
@click.option("--json", "as_json", is_flag=True, help="Write the forecast as JSON.")
def forecast(campaign: Path, as_json: bool) -> None:
    """Count how often a quiz gives each result."""
    from funfair.campaign.load import load
    from funfair.forecast.quiz import forecast_quiz
    from funfair.forecast.text import quiz_lines

    loaded = load(campaign)
    terminal.report(loaded.problems)
    if loaded.campaign is None:
        raise SystemExit(1)
    quiz = forecast_quiz(loaded.campaign)
    if quiz is None:
        click.echo("This campaign has no quiz, so there is nothing to forecast.", err=as_json)
    if as_json:
        click.echo(json.dumps(quiz.as_json() if quiz else {}))
    elif quiz:
        click.echo("\n".join(quiz_lines(quiz)))
