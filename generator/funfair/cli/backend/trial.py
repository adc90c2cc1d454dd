from datetime import UTC, datetime
from pathlib import Path

import click

from funfair.cli import terminal
from funfair.cli.backend import shared


@click.command()
@click.argument("campaign", type=terminal.PATH)
@shared.database
@click.option("--hours", type=click.IntRange(1, 720), default=24, help="How long it works. 24 if left out.")
def test_link(campaign: Path, database: str, hours: int) -> None:
    """Print a secret link that plays before the start, with fake codes and outside the stock."""
    (found,) = shared.checked([campaign])
    if found.url is None:
        raise click.ClickException(
            'The link needs the pages\' address. Add "url:" at the top of campaign.yaml.'
        )
    with shared.opened(database) as service:
        from funfair.backend import testers

        shared.loaded_config(service, found.id)
        link, until = service.database.run(
            lambda each: testers.new_link(service, each, found.id, hours * 3600)
        )
        shared.record(service, found.id, "made a test link", f"for {hours} hours")
        click.echo(f"{found.url.partition('#')[0]}#test={link}")
    click.echo(f"It works until {datetime.fromtimestamp(until, UTC):%Y-%m-%d %H:%M} UTC.", err=True)
