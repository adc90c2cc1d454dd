from pathlib import Path

import click

from funfair.cli import terminal


@click.command()
@click.argument("campaign", type=terminal.PATH)
@terminal.host
@terminal.port
@click.option("--ignore-dates", is_flag=True, help="Play as if there were no `starts` or `ends`.")
def serve(campaign: Path, host: str, port: int | None, ignore_dates: bool) -> None:
    """Preview a campaign, and reload it whenever a file changes."""
    from funfair.studio.listener import Listener
    from funfair.studio.preview import Preview

    if not campaign.exists():
        raise click.ClickException(f"There is no {campaign}. Start a campaign with `funfair new {campaign}`.")
    listener = Listener(host, port)
    preview = Preview(campaign, terminal.report, click.echo, ignore_dates, terminal.backend_extra)
    with terminal.progress() as progress:
        preview.rebuild(progress)
    click.echo(listener.invitation(preview.PATH))
    with preview.watching():
        listener.run(preview.app(listener.is_closing))
