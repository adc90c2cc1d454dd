from pathlib import Path

import click

from funfair.cli import shipping, terminal


@click.command()
@click.argument("campaign", type=terminal.PATH)
@shipping.target
@shipping.endpoint
@shipping.url
def target(campaign: Path, target: str, endpoint_url: str | None, url: str | None) -> None:
    """Save where the editor's Publish button puts a campaign."""
    from funfair.campaign.load import FILE_NAME as CAMPAIGN_FILE
    from funfair.deploy.addresses import open_target
    from funfair.deploy.saved import FILE_NAME, SavedTarget

    folder = campaign.parent if campaign.name.lower() == CAMPAIGN_FILE else campaign
    saved = SavedTarget(target=target, endpoint_url=endpoint_url, url=url)
    if not any(path.name.lower() == CAMPAIGN_FILE for path in folder.iterdir()):
        raise click.ClickException(f"There is no {CAMPAIGN_FILE} in {folder}. Name a campaign's folder.")
    # A bucket is left unopened: its keys may be only on the marketer's machine.
    if not saved.is_bucket:
        open_target(target, endpoint_url)
        saved.target = str(Path(target).resolve())
    saved.write(folder)
    click.echo(f"The editor now publishes to {saved.target}. To stop that, delete {folder / FILE_NAME}.")
