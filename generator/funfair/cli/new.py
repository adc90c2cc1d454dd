from pathlib import Path

import click

from funfair.cli import terminal
from funfair.resources import starters


@click.command()
@click.argument("folder", metavar="DIR", type=terminal.PATH)
@click.option("--from", "starter", type=click.Choice(starters()), help="The starter to copy.")
@click.option("--blank", is_flag=True, help="One empty page. With --from, in that starter's look.")
def new(folder: Path, starter: str | None, blank: bool) -> None:
    """Start a campaign in a new folder."""
    from funfair.starting import copy_starter, default_starter, start_blank

    if blank:
        start_blank(folder, starter)
    else:
        copy_starter(starter or default_starter(), folder)
    quoted = f'"{folder}"' if " " in str(folder) else folder
    click.echo(f"Made {folder / 'campaign.yaml'}. See it as you edit it with:\n  funfair serve {quoted}")
