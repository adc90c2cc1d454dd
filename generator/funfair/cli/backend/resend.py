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
    """Send the webhooks and the mail that were given up again."""
    name = shared.checked([campaign])[0].id
    with shared.opened(database) as service:
        from funfair.backend import outbox
        from funfair.backend.webhooks import bulk

        config = shared.loaded_config(service, name)
        listed = config["webhooks"]
        if to is not None and to not in listed:
            raise click.ClickException(
                '--to is not one of the loaded webhooks. List it, and run "funfair backend load".'
            )
        count, left = bulk.revive(service.database, name, listed, service.now(), to)
        mails, _ = bulk.revive(service.database, name, [outbox.VOUCHER_MAIL], service.now())
    click.echo(f"Webhooks to be sent again: {count:,}.")
    if mails or "mail" in config:
        click.echo(f"Vouchers to be mailed again: {mails:,}.")
    if left:
        click.echo(f"Held for addresses that are no longer listed: {left:,}. Name another with --to.")
