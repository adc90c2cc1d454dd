from pathlib import Path
from typing import TYPE_CHECKING

import click

from funfair.cli import terminal
from funfair.cli.backend import shared

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from funfair.backend.config import CampaignConfig

STATUS = {"open": "taking scores", "settling": "ending", "ended": "ended", "confirmed": "confirmed"}


@click.command()
@click.argument("campaign", type=terminal.PATH)
@click.argument("page")
@shared.database
@shared.single_option("--period", metavar="ID", help="Such as 2027-11-08, 2027-W45 or campaign.")
@shared.single_option("--remove", metavar="PLAYER", help="Take this player off the period.")
@shared.single_option("--put-back", metavar="PLAYER", help="Undo --remove.")
@click.option(
    "--confirm", is_flag=True, help="Fix the ranks of a period that has ended, and give their prizes."
)
def leaderboard(
    campaign: Path,
    page: str,
    database: str,
    period: str | None,
    remove: str | None,
    put_back: str | None,
    confirm: bool,
) -> None:
    """List a leaderboard's periods, or show one. Remove an entry from it, or confirm it."""
    steps = confirm + (remove is not None) + (put_back is not None)
    if steps > 1:
        raise click.UsageError("Give one of --remove, --put-back and --confirm.")
    if steps and not period:
        raise click.UsageError("Name the period with --period. The command alone lists them.")
    (found,) = shared.checked([campaign])
    with shared.opened(database) as service:
        from funfair.backend.leaderboards import review

        config = shared.loaded_config(service, found.id)
        if page not in config.get("leaderboards", {}):
            known = ", ".join(config.get("leaderboards", {})) or "none"
            raise click.ClickException(
                f'"{found.id}" has no leaderboard on "{page}" in {service.database}. It has: {known}. '
                'If you added it to campaign.yaml, run "funfair backend load".'
            )
        if period and confirm:
            is_new = service.database.write(review.confirm, found.id, page, period, service)
            click.echo("Confirmed." if is_new else "It was confirmed already. Nothing has changed.")
        elif period and steps:
            player = remove or put_back or ""
            service.database.write(review.remove, found.id, page, period, player, remove is not None)
        service.database.read(_show, config, page, period, service.now())


def _show(
    connection: "Connection", config: "CampaignConfig", page: str, period: str | None, now: int
) -> None:
    from funfair.backend.dashboard import leaderboards

    its = [each for each in leaderboards.all_of(connection, config, now) if each.page == page]
    chosen = [each for each in its if period in (None, each.period.id)]
    if its and not chosen:
        raise click.ClickException(
            f'Nobody has scored in "{period}". The latest period is {its[0].period.id}.'
        )
    if not its:
        click.echo("Nobody has scored yet.")
    for board in chosen:
        listing = leaderboards.Listing(connection, config, board)
        due = ", and its prizes wait for --confirm" if board.is_due else ""
        click.echo(f"{board.period.id}: {listing.size:,} listed, {STATUS[board.status]}{due}")
        if period:
            ranked = listing.ranked()
            below = [each for each in listing.flagged()[0] if each not in ranked]
            for each in (*ranked, *below, *listing.removed()[0]):
                notes = [each.prize, *(f"Suspect: {sign}" for sign in each.signs)]
                line = f"{each.rank or 'removed':>7} {each.score:>9,}  {each.player}  {each.name}"
                click.echo("  ".join([line, *filter(None, notes)]))
