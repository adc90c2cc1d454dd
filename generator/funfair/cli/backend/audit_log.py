from datetime import UTC, datetime

import click

from funfair.cli.backend import shared


@click.command()
@shared.database
@click.option("--last", type=click.IntRange(1, 1_000_000), default=100, metavar="N", help="100 if left out.")
def audit_log(database: str, last: int) -> None:
    """Print who exported, erased, paused, drew or changed an account: one entry a line, with tabs."""
    with shared.opened(database) as service:
        from funfair.backend.audit_log import latest

        for entry in reversed(service.database.read(latest, last)):
            at = f"{datetime.fromtimestamp(entry.at, UTC):%Y-%m-%dT%H:%M:%SZ}"
            click.echo("\t".join([at, entry.campaign or "", entry.who, entry.action, entry.detail]))
