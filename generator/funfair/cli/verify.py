from pathlib import Path

import click

from funfair.cli import terminal


@click.command()
@click.argument("url")
@click.option("--built", metavar="FOLDER", type=terminal.PATH, help="The built folder that should be live.")
@click.option(
    "--timeout",
    metavar="SECONDS",
    type=click.FloatRange(0.1, 600),
    default=15,
    help="How long to wait for an answer. 15 if left out.",
)
@terminal.strict
def verify(url: str, built: Path | None, timeout: float, strict: bool) -> None:
    """Check a live site and its backend, and say how to mend what is wrong."""
    from funfair.deploy.verify.inspection import inspect

    with terminal.progress() as progress:
        release, findings = inspect(url, built, timeout, progress)
    terminal.report(findings)
    backend = " and the backend" if release.manifest.backend else ""
    verdict = "" if findings else "\nNothing is wrong."
    click.echo(f"Checked {len(release.manifest.files):,} files{backend} at {release.folder}{verdict}")
    if terminal.fails(findings, strict):
        raise SystemExit(1)
