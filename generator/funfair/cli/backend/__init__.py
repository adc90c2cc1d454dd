import click

from funfair.cli.backend.load import load
from funfair.cli.backend.run import run

COMMANDS = [
    run,
    load,
]


@click.group(commands=COMMANDS)
def backend() -> None:
    """Run the service that decides turns, guards stock and collects leads."""
