from pathlib import Path

import click

from funfair.cli import terminal
from funfair.cli.backend import shared
from funfair.cli.backend.load import load_all


@click.command()
@click.argument("campaigns", metavar="CAMPAIGN...", type=terminal.PATH, nargs=-1, required=True)
@shared.database
@click.option("--workers", type=click.IntRange(1, 64), default=1, help="How many processes.")
@terminal.host
@click.option("--port", type=click.IntRange(0, 65535), default=8100, help="Port to listen on.")
def run(campaigns: tuple[Path, ...], database: str, workers: int, host: str, port: int) -> None:
    """Load the campaigns, and serve them until stopped."""
    load_all(campaigns, database, create=True)
    from funfair.backend.server import serve

    serve(database, host, port, workers)
