from pathlib import Path

import click

from funfair.cli import terminal
from funfair.cli.backend import shared


@click.command()
@click.argument("campaign", type=terminal.PATH)
@click.argument("prize")
@click.argument("file")
@shared.database
def codes(campaign: Path, prize: str, file: str, database: str) -> None:
    """Add the codes in FILE to a prize, while the campaign is live.

    FILE#B or FILE#HEADING names a column, and FILE#SHEET or FILE#SHEET#B a workbook's sheet.
    """
    from funfair.reading import words
    from funfair.reading.codes import code_list, without_sheet
    from funfair.reading.files import File
    from funfair.reading.problems import Mistake, printable, suggest

    (model,), (name, part), prize = shared.checked([campaign]), without_sheet(file), words.name(prize)
    try:
        found = code_list(File(name, Path(name)), part)
    except Mistake as mistake:
        raise click.ClickException(printable(str(mistake))) from None
    terminal.report(found.warnings)

    with shared.opened(database) as service:
        from funfair.backend import codes_left, shared_codes
        from funfair.backend.code_adding import add_codes

        limits = shared.loaded_config(service, model.id)["limits"]
        listed = [each for each in limits if limits[each]["has_codes"]]
        if prize not in listed:
            fix = suggest(prize, listed) or 'Give it "codes", and run "funfair backend load".'
            raise click.ClickException(
                f'The backend has no prize "{prize}" that takes a list of codes. {fix}'
            )

        new = add_codes(service.database, model.id, prize, found.lines).new
        codes_left.store_totals(service.database, model.id, listed)
        warnings = shared_codes.warnings(service, model.id, prize)
    click.echo(f"Read {found.taken}")
    click.echo(f"{prize}: {new:,} new, {len(found.lines) - new:,} known already.")
    for warning in warnings:
        click.echo(warning)
    if (stock := limits[prize]["stock"]) is not None:
        click.echo(
            f'Its stock is still {stock:,}. To give more, raise "stock" and run "funfair backend load".'
        )
