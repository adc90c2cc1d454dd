from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from funfair.cli import terminal
from funfair.cli.backend import shared

if TYPE_CHECKING:
    from funfair.backend.service import Service
    from funfair.campaign.model import Campaign


@click.command()
@click.argument("campaigns", metavar="CAMPAIGN...", type=terminal.PATH, nargs=-1, required=True)
@shared.database
def load(campaigns: tuple[Path, ...], database: str) -> None:
    """Check changed campaigns, and give them and their new codes to every worker."""
    found = shared.checked(campaigns)
    with shared.opened(database) as service:
        load_all(service, found)


def load_all(service: "Service", campaigns: Sequence["Campaign"]) -> None:
    from funfair.backend import loading
    from funfair.backend.codes import shared_codes
    from funfair.backend.mail import smtp
    from funfair.backend.sign_in import client_secrets
    from funfair.cli.backend import forecasts

    can_mail = smtp.server() is not None
    notes = loading.load(service.database, campaigns, service.now())
    for campaign, lines in zip(campaigns, notes, strict=True):
        click.echo("\n  ".join([f"Loaded {campaign.id}.", *lines]))
        if campaign.backend and campaign.backend.mail and not can_mail:
            click.echo(f"  Warning: ${smtp.VARIABLE} is not set here. Mail waits until the workers have it.")
        for warning in shared_codes.warnings(service, campaign.id):
            click.echo(f"  {warning}")
        for warning in client_secrets.warnings(campaign):
            click.echo(f"  {warning}")
    for campaign in campaigns:
        for warning in forecasts.store(service, campaign):
            click.echo(f"{campaign.id}: {warning}")
