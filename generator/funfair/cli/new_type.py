from pathlib import Path

import click

from funfair.cli import terminal


@click.command("new-type")
@click.argument("campaign", type=terminal.PATH)
@click.argument("name")
def new_type(campaign: Path, name: str) -> None:
    """Write a small game of your own into CAMPAIGN/types/NAME/."""
    from funfair.starting import write_type

    folder = write_type(campaign, name)
    quoted = f'"{campaign}"' if " " in str(campaign) else campaign
    click.echo(
        f"Made {folder}. Add it to the pages in campaign.yaml, with one of your prizes:\n"
        f"  - {{id: {name}, type: {name}, draw: {{PRIZE: 20%}}}}\n"
        f"Then see it as you edit it with:\n  funfair serve {quoted} --own-types"
    )
