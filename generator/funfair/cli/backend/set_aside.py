import csv
import os
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from funfair.cli import terminal
from funfair.cli.backend import shared
from funfair.cli.backend.codes import read_list

if TYPE_CHECKING:
    from sqlalchemy import Connection

HEADING = "code,set_aside_from"


def _time(context: click.Context, option: click.Parameter, typed: str | None) -> int | None:
    if typed is None:
        return None
    try:
        time = datetime.fromisoformat(typed)
    except ValueError:
        time = None
    if time is None or time.tzinfo is None or time.year < 2000:
        raise click.BadParameter("Write it with its offset: 2030-11-05T03:00Z, or 2030-11-05T11:00+08:00.")
    return int(time.timestamp())


def _wins(context: click.Context, option: click.Parameter, typed: tuple[str, ...]) -> dict[str, int]:
    from funfair.reading import numbers, words
    from funfair.reading.problems import Mistake

    try:
        pairs = [each.rpartition("=") for each in typed]
        most = {prize and words.name(prize): numbers.whole(count) for prize, _, count in pairs}
    except Mistake as mistake:
        raise click.BadParameter(f"{mistake.cause} Write it like 500, or voucher=500.") from None
    if min(most.values(), default=0) < 0:
        raise click.BadParameter("The least is 0.")
    return most


def _own_file(context: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
    """A slip must not overwrite a list of codes, or the backup."""
    try:
        if path and path.exists():
            with path.open("rb") as file:
                if not file.readline(100).startswith(HEADING.encode()):
                    raise click.BadParameter(f"{path} holds something else. Name a new file.")
    except OSError as error:
        raise click.BadParameter(f"{path} can't be opened: {error.strerror}.") from None
    return path


@click.command()
@click.argument("campaign", type=terminal.PATH)
@shared.database
@click.option(
    "--backup-time", metavar="TIME", callback=_time, help="When the backup began, like 2030-11-05T03:00Z."
)
@click.option(
    "--most-wins",
    metavar="[PRIZE=]N",
    multiple=True,
    callback=_wins,
    help="The most wins that each prize, or this one, can have had since the backup.",
)
@click.option("--all", "everything", is_flag=True, help="Set aside every code, whatever the limits say.")
@click.option("--also", metavar="FILE", multiple=True, help="Set aside the codes in this list too.")
@click.option(
    "--save", metavar="FILE", type=terminal.PATH, callback=_own_file, help="Write them to a CSV file."
)
def set_aside(
    campaign: Path,
    database: str,
    backup_time: int | None,
    most_wins: dict[str, int],
    everything: bool,
    also: tuple[str, ...],
    save: Path | None,
) -> None:
    """After a restore, keep back the codes and winning moments that may have been given since the backup.

    Run it before any load or start, with the campaign as it was last loaded.
    """
    from funfair.reading.problems import suggest

    if everything and most_wins:
        raise click.UsageError("Give --all or --most-wins, not both.")
    (found,), named = shared.checked([campaign]), [read_list(each).lines for each in also]
    with shared.opened(database) as service:
        from funfair.backend import moments
        from funfair.backend.codes import restores
        from funfair.backend.codes import set_aside as setting_aside
        from funfair.backend.codes.set_aside_notes import notes
        from funfair.backend.config import campaign_config

        store, now = service.database, service.now()
        if backup_time is not None and backup_time > now:
            raise click.ClickException(f"--backup-time is in the future: it is {restores.written(now)} now.")
        is_repeat = store.read(restores.is_repeat, found.id, backup_time, now)
        earlier = store.read(restores.latest, found.id) if is_repeat else None
        restore = earlier or store.read(restores.begin, campaign_config(found), now)
        for prize in most_wins.keys() - {restores.EVERY_PRIZE, *restore["prizes"]}:
            raise click.ClickException(f'No prize "{prize}" has codes. {suggest(prize, restore["prizes"])}')
        restore["backup_time"] = backup_time or restore["backup_time"]
        if everything or most_wins:
            restore["everything"], restore["most_wins"] = everything, most_wins

        # No error, since the backup may be older than the campaign.
        if not store.read(restores.has_campaign, found.id):
            click.echo(
                f'Warning: "{found.id}" is not in {store}. Unless it was first loaded after the backup, '
                "this is not the restored database: check --database, and run this again."
            )
        if is_repeat:
            click.echo(
                f"This goes on from {restores.written(restore['at'])}, when codes were first set aside. "
                "If the database has been restored since then, run it again with that backup's --backup-time."
            )
        outcomes, more = setting_aside.apply(store, found, restore, named)
        for outcome in outcomes:
            click.echo("\n  ".join(notes(found, restore, outcome, is_repeat=is_repeat)))
        if not outcomes:
            click.echo("No prize has codes to set aside.")
        for prize, count in store.write(moments.set_aside, found.id, restore["at"]).items():
            click.echo(
                f"{prize}: {count:,} winning moments set aside, which may have been won since the backup.\n"
                '  They count against its stock, so don\'t lower "stock" for them.'
            )
        if also:
            click.echo(f"Named by --also, and now aside for good: {more:,} more.")
        if save:
            click.echo(f"Saved in {save}: {store.read(_save, found.id, save):,}.")
        for other in store.read(restores.others_to_do, found.id, restore):
            click.echo(f'The campaign "{other}" has codes too. Run this command for it as well.')
    click.echo("Wins since the backup count against no limit. Take a new backup before you start.")


def _save(connection: "Connection", campaign: str, path: Path) -> int:
    from funfair.backend.codes.set_aside import every

    count = 0
    try:
        # Many of them are still good.
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0), 0o600)
        with os.fdopen(descriptor, "w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(HEADING.split(","))
            for row in every(connection, campaign):
                writer.writerow(row)
                count += 1
    except OSError as error:
        raise click.ClickException(
            f"The codes are set aside, but {path} can't be written: {error.strerror}."
        ) from None
    return count
