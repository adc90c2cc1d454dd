from pathlib import Path

import click

from funfair.cli import terminal
from funfair.cli.backend import shared


@click.command()
@click.argument("campaign", type=terminal.PATH)
@shared.database
@click.option(
    "--to", metavar="URL", help="A listed webhook, to get the events of addresses that were removed."
)
def resend(campaign: Path, database: str, to: str | None) -> None:
    """Send the webhooks that were given up again."""
    name = shared.checked([campaign])[0].id
    with shared.opened(database) as service:
        from funfair.backend.webhooks import bulk

        listed = shared.loaded_config(service, name)["webhooks"]
        if to is not None and to not in listed:
            raise click.ClickException(
                '--to is not one of the loaded webhooks. List it, and run "funfair backend load".'
            )
        count, left = bulk.revive(service.database, name, listed, service.now(), to)
    click.echo(f"Webhooks to be sent again: {count:,}.")
    if left:
        click.echo(f"Held for addresses that are no longer listed: {left:,}. Name another with --to.")
