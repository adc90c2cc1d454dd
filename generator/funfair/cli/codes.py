from pathlib import Path

import click

from funfair.cli import terminal


@click.command()
@click.argument("file", type=terminal.PATH)
@click.option("--count", type=int, required=True, help="How many codes.")
@click.option(
    "--length", type=click.IntRange(1, 40), default=12, show_default=True, help="Characters in each."
)
@click.option("--link", metavar="URL", help="The campaign's address. Adds each code's link, for a QR code.")
def codes(file: Path, count: int, length: int, link: str | None) -> None:
    """Write entry codes that nobody can guess into FILE, a new CSV file for the printer."""
    from funfair.making_codes import write_codes

    if file.suffix.lower() not in (".csv", ".txt"):
        raise click.ClickException(
            f"The list is written as CSV. Give it a name like {file.stem or 'packs'}.csv."
        )
    write_codes(file, count, length, link)
    home = next((each for each in file.resolve().parents if (each / "campaign.yaml").is_file()), None)
    first = "Name it" if home else "Put it in the campaign's folder, and name it"
    name = file.resolve().relative_to(home).as_posix() if home else file.name
    click.echo(
        f"Made {file}, with {count:,} code{'s' * (count > 1)}. Keep it secret.\n"
        f"{first} in a task:\n"
        f"  packs: {{type: code, name: Enter the code on your pack, codes: {name}}}"
    )
