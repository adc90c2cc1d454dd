from pathlib import Path

import click

from funfair.cli import terminal
from funfair.cli.backend import shared

PURPOSES = {
    "sign-in": "the host site signs its JWTs with it (HS256)",
    "shop": "the shop signs its calls with it",
    "webhook": "webhooks are signed with it",
}


@click.command()
@click.argument("campaign", type=terminal.PATH)
@shared.database
@click.option("--only", type=click.Choice(list(PURPOSES)), help="Print this key and nothing else.")
def keys(campaign: Path, database: str, only: str | None) -> None:
    """Print the secrets that a campaign shares with your other servers."""
    (found,) = shared.checked([campaign])
    with shared.opened(database) as service:
        shared.loaded_config(service, found.id)
        for purpose, use in PURPOSES.items():
            if only is None:
                click.echo(f"{purpose:8} {service.key(purpose, found.id)}  # {use}")
        if only:
            click.echo(service.key(only, found.id))
