from pathlib import Path

import click

from funfair.cli import terminal
from funfair.cli.backend import shared
from funfair.saving import save


@click.command()
@click.argument("campaign", type=terminal.PATH)
@click.argument(
    "name",
    metavar="LIST",
    type=click.Choice(["plays", "winners", "leads", "parcels", "to-post", "scores", "moments"]),
)
@click.option("-o", "--out", type=terminal.PATH, required=True, help="The .csv or .xlsx file to write.")
@shared.database
def export(campaign: Path, name: str, out: Path, database: str) -> None:
    """Write plays, winners, leads, parcels, scores or winning moments, as the dashboard exports them."""
    suffix = out.suffix.lower().removeprefix(".")
    if suffix not in ("csv", "xlsx"):
        raise click.ClickException(f"Name a .csv or .xlsx file, such as {name}.csv.")
    (found,) = shared.checked([campaign])
    with shared.opened(database) as service:
        from funfair.backend.dashboard import exporting
        from funfair.backend.moments import are_secret

        config = shared.loaded_config(service, found.id)
        if name == "moments" and are_secret(config, service.now()):
            raise click.ClickException("The winning moments are secret until the loaded campaign has ended.")
        out.parent.mkdir(parents=True, exist_ok=True)
        shared.record(service, found.id, "exported", f"{name}.{suffix}")
        save(out, exporting.chunks(service.database, config, name, suffix), 0o600)
    click.echo(f"Wrote {out}. It holds personal data.")
