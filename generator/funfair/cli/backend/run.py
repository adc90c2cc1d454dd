import ipaddress
import os
from pathlib import Path

import click

from funfair.cli import terminal
from funfair.cli.backend import shared
from funfair.cli.backend.load import load_all


def _networks(context: click.Context, option: click.Parameter, typed: str) -> list[str]:
    try:
        return [str(ipaddress.ip_network(each, strict=False)) for each in typed.replace(",", " ").split()]
    except ValueError as error:
        raise click.BadParameter(f"{error}. Write it like 127.0.0.1,10.0.0.0/8.") from None


def _use_log_format(context: click.Context, option: click.Parameter, name: str) -> None:
    with terminal.backend_extra():
        from funfair.backend import logs
    logs.use_format(name)


@click.command()
@click.argument("campaigns", metavar="[CAMPAIGN]...", type=terminal.PATH, nargs=-1)
@shared.database
@click.option(
    "--listen-database",
    "direct",
    metavar="URL",
    envvar="FUNFAIR_LISTEN_DATABASE",
    help="PostgreSQL's own address, for table games behind a pooler. Or $FUNFAIR_LISTEN_DATABASE.",
)
@click.option("--workers", type=click.IntRange(1, 64), default=1, help="How many processes.")
@terminal.host
@click.option("--port", type=click.IntRange(0, 65535), default=8100, help="Port to listen on.")
@click.option(
    "--trusted-proxies",
    "proxies",
    metavar="LIST",
    envvar="FUNFAIR_TRUSTED_PROXIES",
    default="",
    callback=_networks,
    help="Addresses or networks whose X-Forwarded-For is believed. None if left out.",
)
@click.option(
    "--log-format",
    type=click.Choice(["text", "json"]),
    envvar="FUNFAIR_LOG_FORMAT",
    default="text",
    # So that a mistake in another option is told in this format too.
    is_eager=True,
    expose_value=False,
    callback=_use_log_format,
    help="json gives one object a line. Also $FUNFAIR_LOG_FORMAT.",
)
def run(
    campaigns: tuple[Path, ...],
    database: str,
    direct: str | None,
    workers: int,
    host: str,
    port: int,
    proxies: list[str],
) -> None:
    """Load the campaigns, and serve all that the database has until stopped."""
    with terminal.backend_extra():
        from funfair.backend import server
        from funfair.backend.rooms import listening

    # The port comes first, so that a second start by mistake changes nothing in the live backend.
    with server.listen(host, port) as listener:
        found = shared.with_folders(campaigns)
        folders = {campaign.id: folder for campaign, folder in found}
        with shared.opened(database, create=bool(found)) as service:
            if direct:
                listening.check(service.database, direct)
                os.environ[listening.VARIABLE] = direct
            service.types.folders = folders
            service.database.run(service.types.record)
            load_all(service, [campaign for campaign, _ in found])
            for warning in service.database.read(service.types.all_mismatches):
                click.echo(f"Warning: {warning}")
        # A list that was read may hold a million codes, and this process lives on.
        del found
        name = f"[{host}]" if ":" in host else host
        click.echo(f"The backend is at http://{name}:{listener.getsockname()[1]}")
        server.serve(database, folders, listener, workers, proxies)
