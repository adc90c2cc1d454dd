from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import click

from funfair.cli import terminal
from funfair.cli.backend import shared
from funfair.saving import save

if TYPE_CHECKING:
    from funfair.backend.raffles.records import Record
    from funfair.backend.service import Service


@click.command()
@click.argument("campaign", type=terminal.PATH)
@click.argument("name", metavar="ID")
@shared.database
@click.option("--close", is_flag=True, help="End entries for good, and write entries.csv.")
@shared.single_option(
    "--source", metavar="TEXT", help="With --close: the public event that will give the seed, and when."
)
@shared.single_option("--seed", metavar="TEXT", help="Draw, once, with what the source gave.")
@shared.single_option(
    "--pass", "passed", metavar="ENTRY", help="Give its unclaimed prize to the next reserve."
)
@shared.single_option("--note", metavar="TEXT", help="With --pass: why, for the dashboard.")
@click.option("-o", "--out", metavar="DIR", type=terminal.PATH, required=True, help="The folder to publish.")
def raffle(
    campaign: Path,
    name: str,
    database: str,
    close: bool,
    source: str | None,
    seed: str | None,
    passed: str | None,
    note: str | None,
    out: Path,
) -> None:
    """Close a raffle, draw it, or pass a prize on. With none of these, write its files again."""
    if close + (seed is not None) + (passed is not None) > 1:
        raise click.UsageError(
            "Give one of --close, --seed and --pass. Entries are published before the draw."
        )
    if close != (source is not None):
        raise click.UsageError(
            '--close and --source go together: --close --source "The lottery of 3 January".'
        )
    if note is not None and passed is None:
        raise click.UsageError("--note goes with --pass.")
    (found,) = shared.checked([campaign])
    with shared.opened(database) as service:
        from funfair.backend.raffles import drawing, records

        config = shared.loaded_config(service, found.id)
        record = service.database.read(records.find, found.id, name)
        if record is None and name not in config.get("raffles", {}):
            known = ", ".join(config.get("raffles", {})) or "none"
            raise click.ClickException(
                f'"{found.id}" has no raffle "{name}" in {service.database}. It has: {known}. '
                'If you added it to campaign.yaml, run "funfair backend load".'
            )
        if record is None and not close:
            raise click.ClickException(f'"{name}" is still open. Close it first, with --close --source TEXT.')
        record = record and drawing.with_digest(service, record)
        _check_folder(out, record, seed)
        if source is not None:
            record = drawing.close(service, config, name, source)
        elif seed is not None:
            record, is_new = drawing.draw(service, found.id, name, seed)
            click.echo("Drawn." if is_new else "It was drawn already, with this seed. Nothing has changed.")
        elif passed is not None:
            click.echo(f"Passed to {drawing.pass_on(service, found.id, name, passed, note or '')}.")
        assert record
        _publish(service, record, out)


def _check_folder(out: Path, record: "Record | None", seed: str | None) -> None:
    """Before anything is done that can't be undone. What has been published is never overwritten."""
    from funfair import audit

    out.mkdir(parents=True, exist_ok=True)
    TemporaryDirectory(dir=out).cleanup()
    entries, result = out / audit.ENTRIES, out / audit.RESULT
    if entries.exists() and audit.digest_of(entries) != (record and record.digest):
        raise click.ClickException(
            f"{entries} is not this raffle's list, or has been changed. Move it, or name another folder."
        )
    if result.exists():
        there = audit.read_result(result)
        if record is None or (there.entries_sha256, there.seed) != (record.digest, record.seed or seed):
            raise click.ClickException(f"{result} is of another draw. Move it, or name another folder.")


def _publish(service: "Service", record: "Record", out: Path) -> None:
    from funfair import audit
    from funfair.backend.raffles import records

    entries, result = out / audit.ENTRIES, out / audit.RESULT
    if not entries.exists():
        service.database.read(lambda each: save(entries, records.entries_file(service, each, record)))
    click.echo(f"{entries}: {record.entries:,} entries, {record.entrants:,} entrants")
    click.echo(f"SHA-256: {record.digest}")
    if record.seed is None:
        click.echo(f"Publish that and the source now, before the seed is known: {record.source}")
        return
    save(result, service.database.read(records.result_file, record))
    drawn = audit.read_result(result)
    click.echo(f"{result}\nWinners: {' '.join(drawn.winners) or 'none'}")
    click.echo(f"Reserves: {' '.join(drawn.reserves) or 'none'}")
    for each in drawn.passes:
        click.echo(f"Passed: {each.entry} to {each.to or 'nobody'} ({each.why})")
    click.echo(f'Publish both files. Anyone can check them with "funfair audit {out}".')
