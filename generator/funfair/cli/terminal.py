"""What the commands share: options, problems, progress and failure."""

import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import click

from funfair.extras import install_line

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign
    from funfair.deploy.verify.findings import Finding
    from funfair.reading.problems import Problem

SECONDS_BETWEEN_LINES = 5
PATH = click.Path(path_type=Path, readable=False)

strict = click.option("--strict", is_flag=True, help="Fail on warnings too.")
host = click.option("--host", default="127.0.0.1", help="Address to listen on. 0.0.0.0 lets your phone in.")
port = click.option("--port", type=click.IntRange(0, 65535), help="Port to listen on. 8000, or any free one.")


def report(problems: Sequence["Problem | Finding"]) -> None:
    for problem in problems:
        first, _, rest = problem.render().partition("\n")
        colour = "red" if problem.severity == "error" else "yellow"
        click.echo(f"{click.style(first, fg=colour, bold=True)}\n{rest}".rstrip() + "\n", err=True)
    if problems:
        errors = sum(problem.severity == "error" for problem in problems)
        counts = {"error": errors, "warning": len(problems) - errors}
        click.echo(", ".join(f"{n} {kind}{'s' * (n > 1)}" for kind, n in counts.items() if n) + ".", err=True)


def fails(problems: Sequence["Problem | Finding"], strict: bool) -> bool:
    return any(strict or problem.severity == "error" for problem in problems)


def checked(paths: Sequence[Path], *, strict: bool) -> list[tuple["Campaign", Path]]:
    """Each campaign and its folder. Unless all pass their check, the command ends."""
    from funfair.campaign.load import load

    found: dict[str, tuple[Campaign, Path]] = {}
    failed = False
    for path in paths:
        loaded = load(path)
        if loaded.problems and len(paths) > 1:
            click.echo(f"In {path}:", err=True)
        report(loaded.problems)
        if loaded.campaign is None or fails(loaded.problems, strict):
            failed = True
            continue
        # Windows and macOS would put ids that differ only in case into one folder.
        first, folder = found.setdefault(loaded.campaign.id.casefold(), (loaded.campaign, loaded.folder))
        if folder != loaded.folder:
            both = f'{folder} and {loaded.folder} both have the id "{first.id}"'
            raise click.ClickException(f"{both}. Give one of them another `id:` in its campaign.yaml.")
    if failed:
        raise SystemExit(1)
    return list(found.values())


@contextmanager
def extra(name: str, needed_by: str) -> Iterator[None]:
    """Round the imports that need it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise click.ClickException(
            f"{needed_by} needs {error.name}. In Funfair's folder, run: {install_line(name)}"
        ) from None


def backend_extra() -> AbstractContextManager[None]:
    return extra("backend", "The backend")


@contextmanager
def _logged_progress() -> Iterator[Callable[[str, float], None]]:
    latest, over = [("Working", 0.0)], threading.Event()

    def write() -> None:
        while not over.wait(SECONDS_BETWEEN_LINES):
            doing, done = latest[0]
            click.echo(f"{doing} ({done:.0%})", err=True)

    writer = threading.Thread(target=write, daemon=True)
    writer.start()
    try:
        yield lambda doing, done: latest.__setitem__(0, (doing, done))
    finally:
        over.set()
        writer.join()


@contextmanager
def progress(in_logs: bool = False) -> Iterator[Callable[[str, float], None]]:
    """A bar on a terminal. A log gets nothing, or with `in_logs` a line every few seconds."""
    if not sys.stderr.isatty():
        with _logged_progress() if in_logs else nullcontext(lambda doing, done: None) as tell:
            yield tell
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    columns = (BarColumn(), TimeElapsedColumn(), TextColumn("{task.description}", markup=False))
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=1)
        yield lambda doing, done: bar.update(task, description=doing, completed=done)
