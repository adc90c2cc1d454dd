import json
from pathlib import Path

import click

from funfair.cli import terminal


@click.command()
@click.argument("campaign", type=terminal.PATH)
@click.option("--json", "as_json", is_flag=True, help="Write the problems as JSON.")
@terminal.strict
def check(campaign: Path, as_json: bool, strict: bool) -> None:
    """List every problem in a campaign."""
    from funfair.campaign.load import load

    loaded = load(campaign)
    problems = list(loaded.problems)
    if loaded.campaign and not all(page.page_type().is_built_in for page in loaded.campaign.pages):
        from funfair.build.pipeline import faults_of_outside_types

        problems += faults_of_outside_types(loaded.campaign, loaded.folder)
    if as_json:
        click.echo(json.dumps({"problems": [problem.as_json() for problem in problems]}))
    elif problems:
        terminal.report(problems)
    else:
        click.echo("No problems.")
    if loaded.campaign and not as_json:
        for name, listed in loaded.campaign.code_lists:
            click.echo(f"{name}: {listed.taken}")
    if terminal.fails(problems, strict):
        raise SystemExit(1)
