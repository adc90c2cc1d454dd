from pathlib import Path

import click

from funfair.cli import terminal
from funfair.cli.backend import shared
from funfair.saving import save


@click.command()
@click.argument("campaign", type=terminal.PATH)
@click.argument("name", metavar="LIST", type=click.Choice(["plays", "winners", "leads"]))
@click.option("-o", "--output", type=terminal.PATH, required=True, help="The .csv or .xlsx file to write.")
@shared.database
def export(campaign: Path, name: str, output: Path, database: str) -> None:
    """Write the list of plays, winners or leads, as the dashboard exports it."""
    suffix = output.suffix.lower().removeprefix(".")
    if suffix not in ("csv", "xlsx"):
        raise click.ClickException(f"Name a .csv or .xlsx file, such as {name}.csv.")
    (found,) = shared.checked([campaign])
    with shared.opened(database) as service:
        from funfair.backend.dashboard import exporting

        config = shared.loaded_config(service, found.id)
        output.parent.mkdir(parents=True, exist_ok=True)
        save(output, exporting.chunks(service.database, config, name, suffix), 0o600)
    click.echo(f"Wrote {output}. It holds personal data.")
