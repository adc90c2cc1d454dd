import sys
from typing import TYPE_CHECKING

import click

from funfair.cli.backend import shared

if TYPE_CHECKING:
    from sqlalchemy import Connection


@click.command()
@shared.database
@shared.single_option(
    "--name", metavar="NAME", help="Of an account. The owner's single password if left out."
)
def password(database: str, name: str | None) -> None:
    """Set a dashboard password, and sign its users out. It is asked for, or read from standard input."""
    with shared.opened(database) as service:
        from funfair.backend import audit_log
        from funfair.backend.dashboard import accounts

        is_single = name is None or accounts.folded(name) == accounts.OWNER
        account = accounts.SINGLE if is_single else service.database.read(accounts.needed, name or "")
        known = asked()

        def work(connection: "Connection") -> None:
            accounts.Editor(connection, audit_log.COMMAND, service.now()).set_password(account, known)

        service.database.run(work)
    click.echo("The password is set. Sign in at /dashboard on the backend's address.")


def asked() -> str:
    """The hash of a new password."""
    from funfair.backend.dashboard.password import new

    if sys.stdin.isatty():
        return new(click.prompt("New password", hide_input=True, confirmation_prompt=True))
    # PowerShell may put a byte order mark first.
    return new(sys.stdin.readline().removeprefix("\ufeff").rstrip("\r\n"))
