from pathlib import Path
from typing import TYPE_CHECKING

import click

from funfair.cli import terminal
from funfair.cli.backend import shared

if TYPE_CHECKING:
    from funfair.reading.code_list import CodeList


@click.command()
@click.argument("campaign", type=terminal.PATH)
@click.argument("prize")
@click.argument("file")
@shared.database
def codes(campaign: Path, prize: str, file: str, database: str) -> None:
    """Add the codes in FILE to a prize, while the campaign is live.

    FILE#B or FILE#HEADING names a column, and FILE#SHEET or FILE#SHEET#B a workbook's sheet.
    """
    from funfair.campaign import barcodes
    from funfair.reading import words
    from funfair.reading.problems import suggest

    (model,), prize, found = shared.checked([campaign]), words.name(prize), read_list(file)
    with shared.opened(database) as service:
        from funfair.backend.codes import topping_up

        config = shared.loaded_config(service, model.id)
        limits = config["limits"]
        listed = [each for each in limits if limits[each]["has_codes"]]
        if prize not in listed:
            fix = suggest(prize, listed) or 'Give it "codes", and run "funfair backend load".'
            raise click.ClickException(
                f'The backend has no prize "{prize}" that takes a list of codes. {fix}'
            )
        if unfit := barcodes.unfit(config.get("barcodes", {}).get(prize), found.lines):
            raise click.ClickException(f"In {found.name}: {unfit} No code was added.")

        new, warnings = topping_up.add(service, shared.loaded_config(service, model.id), prize, found)
    click.echo(f"Read {found.taken}")
    click.echo(f"{prize}: {new:,} new, {len(found.lines) - new:,} known already.")
    for warning in warnings:
        click.echo(warning)
    if (stock := limits[prize]["stock"]) is not None:
        click.echo(
            f'Its stock is still {stock:,}. To give more, raise "stock" and run "funfair backend load".'
        )


def read_list(typed: str) -> "CodeList":
    from funfair.reading.codes import code_list, without_sheet
    from funfair.reading.files import File
    from funfair.reading.problems import Mistake, printable

    name, part = without_sheet(typed)
    try:
        found = code_list(File(name, Path(name)), part)
    except Mistake as mistake:
        raise click.ClickException(printable(str(mistake))) from None
    terminal.report(found.warnings)
    return found
