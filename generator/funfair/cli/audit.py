from pathlib import Path

import click

from funfair.cli import terminal


@click.command()
@click.argument("folder", metavar="DIR", type=terminal.PATH)
def audit(folder: Path) -> None:
    """Check a raffle's result.json against its entries.csv. It needs no database."""
    from funfair.audit import audit

    result = audit(folder)
    lines = {
        "Entries": f"{result.entries:,}",
        "SHA-256": result.entries_sha256,
        "Source": result.source,
        "Seed": result.seed,
        "Winners": " ".join(result.winners) or "none",
        "Reserves": " ".join(result.reserves) or "none",
    }.items()
    passes = [("Passed", f"{each.entry} to {each.to or 'nobody'}: {each.why}") for each in result.passes]
    for label, text in (*lines, *passes):
        # The files are a stranger's, and a terminal obeys control characters.
        click.echo(f"{label:9}" + "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text))
    click.echo(
        "\nThe result is right: these entries and this seed give these winners and reserves.\n"
        "Check for yourself that this SHA-256 and this source were published before the seed was known, "
        "and that the source gave this seed."
    )
