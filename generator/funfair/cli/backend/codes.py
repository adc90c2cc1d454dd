from pathlib import Path

import click

from funfair.cli import terminal
from funfair.cli.backend import shared

# A transaction each, so that plays wait only a moment for SQLite's one writer.
BATCH = 5000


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
        from funfair.backend import shared_codes
        from funfair.backend.code_adding import add_codes

        limits = shared.loaded_config(service, model.id)["limits"]
        listed = [each for each in limits if limits[each]["has_codes"]]
        if prize not in listed:
            fix = suggest(prize, listed) or 'Give it "codes", and run "funfair backend load".'
            raise click.ClickException(
                f'The backend has no prize "{prize}" that takes a list of codes. {fix}'
            )

        def add(batch: tuple[str, ...]) -> int:
            return service.database.write(add_codes, model.id, prize, batch)

        every = found.codes
        new = sum(add(every[start : start + BATCH]) for start in range(0, len(every), BATCH))
        warnings = shared_codes.warnings(service, model.id, prize)
    click.echo(f"Read {found.taken}")
    click.echo(f"{prize}: {new:,} new, {len(every) - new:,} known already.")
    for warning in warnings:
        click.echo(warning)
    if (stock := limits[prize]["stock"]) is not None:
        click.echo(
            f'Its stock is still {stock:,}. To give more, raise "stock" and run "funfair backend load".'
        )
