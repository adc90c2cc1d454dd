from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from funfair.cli import terminal
from funfair.cli.backend import shared

if TYPE_CHECKING:
    from funfair.backend.config import CampaignConfig, Key

PURPOSES = {
    "sign-in": "the host site signs its JWTs with it (HS256)",
    "shop": "the shop signs its calls with it",
    "webhook": "webhooks are signed with it",
}
NAME = click.Choice(list(PURPOSES))
USUAL_OVERLAP = 24


@click.command()
@click.argument("campaign", type=terminal.PATH)
@shared.database
@click.option("--only", type=NAME, help="Print this key and nothing else.")
@shared.single_option("--rotate", type=NAME, help="Replace this key with a new one.")
@click.option(
    "--overlap",
    type=click.IntRange(0, 720),
    metavar="HOURS",
    help=f"With --rotate: how long the old key still works. {USUAL_OVERLAP} if left out; 0 after a leak.",
)
@shared.single_option("--end-overlap", type=NAME, help="Stop this key's old ones from working, now.")
def keys(
    campaign: Path,
    database: str,
    only: str | None,
    rotate: str | None,
    overlap: int | None,
    end_overlap: str | None,
) -> None:
    """Print the secrets that a campaign shares with your other servers, or rotate one."""
    if overlap is not None and not rotate:
        raise click.UsageError("--overlap goes with --rotate. To end an overlap early, use --end-overlap.")
    if rotate and end_overlap:
        raise click.UsageError("Give --rotate or --end-overlap, not both. --overlap 0 leaves no old key.")
    if only and (rotate or end_overlap) not in (None, only):
        raise click.UsageError("--only must name the key that is being changed.")
    (found,) = shared.checked([campaign])
    with shared.opened(database) as service:
        from funfair.backend import keys as stored

        shared.loaded_config(service, found.id)
        if rotate:
            seconds = 3600 * (USUAL_OVERLAP if overlap is None else overlap)
            service.database.run(lambda each: stored.rotate(service, each, found.id, rotate, seconds))
            shared.record(service, found.id, "rotated a key", rotate)
        if end_overlap:
            service.database.write(stored.end_overlap, found.id, end_overlap)
        config = shared.loaded_config(service, found.id)
        for purpose in [only] if only else PURPOSES:
            *old, current = stored.valid(service, config, purpose)
            secret = current["secret"]
            click.echo(secret if only else f"{purpose:8} {secret}  # {PURPOSES[purpose]}")
            changed = purpose in (rotate, end_overlap)
            notes = list(_notes(config, purpose, old)) if changed or not only else []
            if changed and not old:
                notes.insert(0, "No older key works.")
            # Not on standard output, which scripts read.
            for note in notes:
                click.echo(f"{'':8} {note}", err=True)


def _notes(config: "CampaignConfig", purpose: str, old: list["Key"]) -> Iterator[str]:
    access = config["gate"]
    if purpose == "sign-in" and access["public_key"]:
        yield f"Not in use: JWTs are checked with the campaign's public_key ({access['algorithm']})."
    else:
        for key in old:
            until = datetime.fromtimestamp(key["until"] or 0, UTC)
            yield f"The old key {key['secret'][:8]}... works until {until:%Y-%m-%d %H:%M} UTC."
    if purpose == "sign-in" and (public := access.get("old_public_key")):
        yield f"old_public_key ({public['algorithm']}) works until the campaign is loaded without it."
