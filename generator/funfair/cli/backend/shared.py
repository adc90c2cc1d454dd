"""What the backend's commands share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from funfair.cli import terminal
from funfair.rules.turns import Refusal

if TYPE_CHECKING:
    from funfair.backend.config import CampaignConfig
    from funfair.backend.service import Service
    from funfair.campaign.model import Campaign

database = click.option(
    "--database",
    metavar="URL",
    envvar="FUNFAIR_DATABASE",
    default="sqlite:///funfair.db",
    help="A SQLAlchemy URL, or $FUNFAIR_DATABASE. funfair.db in this folder if left out.",
)


def _only_value(context: click.Context, option: click.Parameter, typed: tuple[str, ...]) -> str | None:
    if len(set(typed)) > 1:
        raise click.UsageError(f"{option.opts[0]} takes one value. Run the command once for each.")
    return typed[0] if typed else None


# For an option that names what to change. Click would drop all values but the last, without a word.
single_option = partial(click.option, multiple=True, callback=_only_value)


def checked(paths: Sequence[Path]) -> list["Campaign"]:
    return [campaign for campaign, _ in with_folders(paths)]


def with_folders(paths: Sequence[Path]) -> list[tuple["Campaign", Path]]:
    """Lists of codes that the command's database has already are not read."""
    with terminal.backend_extra():
        from funfair.backend.codes.code_lists import known_from
    with known_from(click.get_current_context().params["database"]):
        campaigns = terminal.checked(paths, strict=False)
    for campaign, _ in campaigns:
        if campaign.backend is None:
            raise click.ClickException(
                f'"{campaign.id}" has no backend. Add "backend: {{url: ...}}" to its campaign.yaml.'
            )
    return campaigns


def loaded_config(service: "Service", campaign: str) -> "CampaignConfig":
    """For commands whose output is worthless if it comes from the wrong database."""
    try:
        return service.database.read(service.config, campaign)
    except Refusal:
        raise click.ClickException(
            f'"{campaign}" is not in {service.database}. Check --database, or run "funfair backend load".'
        ) from None


def record(service: "Service", campaign: str, action: str, detail: str = "") -> None:
    from funfair.backend import audit_log

    service.database.write(audit_log.record, campaign, audit_log.COMMAND, service.now(), action, detail)


@contextmanager
def opened(url: str, *, create: bool = False) -> Iterator["Service"]:
    with terminal.backend_extra():
        from sqlalchemy.exc import DatabaseError

        from funfair.backend.causes import outage
        from funfair.backend.database import Database
        from funfair.backend.service import Service
    store = Database(url)
    file = store.engine.url.database or ""
    if store.engine.name == "sqlite" and not Path(file).exists():
        if not create:
            raise click.ClickException(f"There is no {file}. Name the backend's database with --database.")
        # It holds the secret and people's data.
        Path(file).touch(0o600)
    try:
        store.migrate()
        yield Service(store)
    except DatabaseError as error:
        cause = outage(error)
        raise click.ClickException(
            f"The database {store} can't be used: {error.orig}" + (f"\n{cause}" if cause else "")
        ) from None
    finally:
        store.engine.dispose()
