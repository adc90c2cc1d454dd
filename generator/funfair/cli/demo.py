import click

from funfair.cli import terminal
from funfair.cli.build import OUT, build_all
from funfair.resources import starter_folder


@click.command()
@terminal.host
@terminal.port
def demo(host: str, port: int | None) -> None:
    """Build every starter into dist/, and serve them with a gallery."""
    from funfair.starting import usable_starters
    from funfair.studio.gallery import gallery
    from funfair.studio.listener import Listener

    listener = Listener(host, port)
    sites = build_all([starter_folder(name) for name in usable_starters()], OUT)
    click.echo(listener.invitation("/"))
    listener.run(gallery(sites))
