import sys

import click

from funfair.cli.backend import shared


@click.command()
@shared.database
def password(database: str) -> None:
    """Set the dashboard's password, and sign everyone out. It is asked for, or read from standard input."""
    with shared.opened(database) as service:
        from funfair.backend.dashboard.password import LONGEST, SHORTEST, hashed, store

        if sys.stdin.isatty():
            typed = click.prompt("New password", hide_input=True, confirmation_prompt=True)
        else:
            # PowerShell may put a byte order mark first.
            typed = sys.stdin.readline().removeprefix("\ufeff").rstrip("\r\n")
        if not SHORTEST <= len(typed) <= LONGEST:
            raise click.ClickException(
                f"A password has {SHORTEST} to {LONGEST} characters, and this one has {len(typed)}. "
                "Nothing was changed."
            )
        known = hashed(typed)
        service.database.write(store, known)
    click.echo("The password is set. Sign in at /dashboard on the backend's address.")
