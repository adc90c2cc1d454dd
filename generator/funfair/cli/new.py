import re
from pathlib import Path

import click

from funfair.cli import terminal
from funfair.resources import STARTERS, starters


@click.command()
@click.argument("folder", metavar="DIR", type=terminal.PATH)
@click.option("--from", "starter", type=click.Choice(starters()), default="dice", help="The starter to copy.")
def new(folder: Path, starter: str) -> None:
    """Start a campaign in a new folder."""
    from funfair.campaign.words import id_for_folder

    source = STARTERS / starter
    copies = {folder / file.relative_to(source): file for file in sorted(source.rglob("*")) if file.is_file()}
    for copy in copies:
        if copy.exists() or copy.is_symlink():
            raise click.ClickException(f"{copy} is already there. Choose a new or empty folder.")

    identity = f'id: "{id_for_folder(folder.resolve().name)}"'.encode()
    with terminal.plain_errors():
        for copy, file in copies.items():
            data = file.read_bytes()
            if file == source / "campaign.yaml":
                data = re.sub(rb"(?m)^id: \S+", lambda _: identity, data, count=1)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(data)
    quoted = f'"{folder}"' if " " in str(folder) else folder
    click.echo(f"Made {folder / 'campaign.yaml'}. See it as you edit it with:\n  funfair serve {quoted}")
