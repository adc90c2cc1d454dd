from typing import TYPE_CHECKING

import click

from funfair.cli.backend import shared
from funfair.cli.backend.password import asked

if TYPE_CHECKING:
    from sqlalchemy import Connection


@click.command()
@shared.database
@shared.single_option("--add", metavar="NAME", help="Make an account. Its password is asked for.")
@shared.single_option("--change", metavar="NAME", help="Change this account's role or campaigns.")
@shared.single_option("--remove", metavar="NAME", help="Remove this account, and sign it out.")
@shared.single_option(
    "--role", metavar="ROLE", type=click.Choice(["till", "manager", "owner"]), help="till, manager or owner."
)
@click.option(
    "--campaign", "held_to", metavar="ID", multiple=True, help="Hold it to this campaign. May be repeated."
)
@click.option("--all-campaigns", is_flag=True, help="With --change: hold it to none any longer.")
def staff(
    database: str,
    add: str | None,
    change: str | None,
    remove: str | None,
    role: str | None,
    held_to: tuple[str, ...],
    all_campaigns: bool,
) -> None:
    """List the dashboard's accounts. Add, change or remove one."""
    if sum(name is not None for name in (add, change, remove)) > 1:
        raise click.UsageError("Give one of --add, --change and --remove.")
    if held_to and all_campaigns:
        raise click.UsageError("Give --campaign or --all-campaigns, not both.")
    if (add is not None or change is not None) != bool(role or held_to or all_campaigns):
        raise click.UsageError("--add and --change go with --role, --campaign or --all-campaigns.")
    if add is not None and not role:
        raise click.UsageError("Give the account its --role: till, manager or owner.")
    with shared.opened(database) as service:
        from funfair.backend import audit_log
        from funfair.backend.dashboard import accounts

        known = "" if add is None else asked()

        def work(connection: "Connection") -> list[accounts.Account]:
            editor = accounts.Editor(connection, audit_log.COMMAND, service.now())
            if add is not None and role:
                editor.add(add, role, held_to, known)
            elif change is not None:
                old = accounts.needed(connection, change)
                kept = [] if all_campaigns else old.campaigns or []
                editor.set_rights(old, role or old.role, held_to or kept)
            elif remove is not None:
                editor.remove(accounts.needed(connection, remove))
            return accounts.listed(connection)

        found = service.database.run(work)
        click.echo("\n".join(map(accounts.described, found)) or "There are no accounts yet.")
