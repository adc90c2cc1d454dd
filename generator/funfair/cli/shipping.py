"""What `deploy`, `rollback` and `releases` share."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from funfair.cli import terminal

if TYPE_CHECKING:
    from funfair.deploy.jobs import Job
    from funfair.deploy.plan import Plan

LOG_EVERY = 5

target = click.argument("target")
endpoint = click.option(
    "--endpoint-url", metavar="URL", help="The S3 address of R2, OSS, COS or another host."
)
dry_run = click.option("--dry-run", is_flag=True, help="Show the plan, and change nothing.")
url = click.option("--url", metavar="URL", help="The site's public address, if the campaign has no `url`.")


@contextmanager
def job(address: str, endpoint_url: str | None, dry_run: bool = False) -> Iterator["Job"]:
    from funfair.deploy.addresses import open_target
    from funfair.deploy.jobs import Job

    with terminal.extra("deploy", "A bucket"):
        opened = open_target(address, endpoint_url)
    with terminal.progress() as bar:
        progress = bar if sys.stderr.isatty() else _log()
        yield Job(opened, dry_run, lambda news: click.echo(news, err=True), progress)


def _log() -> Callable[[str, float], None]:
    """A line now and then, so that a long upload in CI is seen to move."""
    last = time.monotonic()

    def log(doing: str, done: float) -> None:
        nonlocal last
        if time.monotonic() - last > LOG_EVERY:
            last = time.monotonic()
            click.echo(doing, err=True)

    return log


def show_steps(plan: "Plan") -> None:
    from funfair.deploy.target import OWN

    assets = set(plan.contents.assets)
    for name in plan.uploads:
        if name in assets:
            click.echo(f"upload  {name}  {plan.contents.sizes[name] / 1000:,.1f} kB")
    for name in plan.pages:
        click.echo(f"switch  {name}")
    for name in plan.removals:
        if not name.startswith(OWN):
            click.echo(f"remove  {name}")


def show_purges(plan: "Plan", url: str | None, dry_run: bool) -> None:
    if plan.pages and (elsewhere := plan.contents.about.get("assets_url")):
        click.echo(f"This campaign has two homes. Do this at {elsewhere} and where its pages are served.")
    addresses = plan.purges(url)
    if addresses:
        heading = "You would then purge these from the CDN" if dry_run else "Purge these from the CDN"
        known = url or plan.contents.about.get("url")
        click.echo(heading + (":" if known else " (with --url, they come in full):"))
        click.echo("\n".join(addresses))
