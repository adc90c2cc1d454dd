import sys
from collections.abc import Iterable
from pathlib import Path

import click

from funfair.cli import terminal
from funfair.cli.backend import shared


@click.command()
@click.argument("campaign", type=terminal.PATH)
@shared.database
@click.option(
    "-o", "--out", metavar="FILE", type=terminal.PATH, help="A new .csv or .xlsx file for the list."
)
def moments(campaign: Path, database: str, out: Path | None) -> None:
    """List the winning moments and who won each, once the campaign has ended.

    Without -o, the list is printed as CSV.
    """
    name = shared.checked([campaign])[0].id
    with shared.opened(database) as service:
        from funfair.backend.dashboard import sheets
        from funfair.backend.dashboard.moments import listed
        from funfair.backend.moments import are_secret, counts

        config, found = shared.loaded_config(service, name), service.database.read(counts, name)
        if not found:
            raise click.ClickException(f'"{name}" has no winning moments in {service.database}.')
        summary = "\n".join(f"{prize}: {n.won:,} won, {n.waiting:,} not won." for prize, n in found.items())
        if are_secret(config, service.now()):
            raise click.ClickException(f"The moments are secret until the loaded campaign ends.\n{summary}")
        write = sheets.as_xlsx if out and out.suffix.lower() == ".xlsx" else sheets.as_csv
        with service.database.engine.connect() as connection:
            chunks = write(listed(connection.execution_options(yield_per=1000), config))
            if out:
                _save(chunks, out)
                click.echo(f"{summary}\nSaved in {out}.")
            else:
                sys.stdout.buffer.writelines(chunks)


def _save(chunks: Iterable[bytes], path: Path) -> None:
    try:
        with path.open("xb") as file:
            file.writelines(chunks)
    except FileExistsError:
        raise click.ClickException(f"There is a {path} already. Name a new file.") from None
    except OSError as error:
        raise click.ClickException(f"{path} can't be written: {error.strerror}.") from None
