"""The `funfair` command. Each command imports its work only when it runs."""

import io
import os
import sys
from typing import Any

import click

from funfair.campaign.outside import own_types, type_faults
from funfair.cli import terminal
from funfair.cli.audit import audit
from funfair.cli.backend import backend
from funfair.cli.build import build
from funfair.cli.check import check
from funfair.cli.codes import codes
from funfair.cli.demo import demo
from funfair.cli.deploy import deploy
from funfair.cli.edit import edit
from funfair.cli.forecast import forecast
from funfair.cli.new import new
from funfair.cli.new_type import new_type
from funfair.cli.releases import releases
from funfair.cli.rollback import rollback
from funfair.cli.serve import serve
from funfair.cli.target import target
from funfair.cli.verify import verify
from funfair.errors import JobError


def _allow_own_types(context: click.Context, option: click.Parameter, given: bool) -> None:
    # In the environment, so that the backend's workers have it too.
    if given:
        os.environ[own_types.SWITCH] = "1"


OWN_TYPES = click.Option(
    ["--own-types"],
    is_flag=True,
    expose_value=False,
    callback=_allow_own_types,
    help="Run the code in the campaign's types/ folder.",
)


class Commands(click.Group):
    """Tells a failure that the user can mend in plain words, and a mistake in a page type with its line."""

    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except (click.ClickException, click.exceptions.Exit, BrokenPipeError):
            raise
        except Exception as error:
            if fault := type_faults.problem(error):
                terminal.report([fault])
                raise SystemExit(1) from None
            if isinstance(error, JobError):
                raise click.ClickException(str(error)) from None
            if isinstance(error, OSError):
                subject = error.filename or "The job failed"
                raise click.ClickException(f"{subject}: {error.strerror or error}.") from None
            raise


MAKING = [new, new_type, edit, check, build, serve, demo, forecast, codes]
LIVE = [deploy, verify, rollback, releases, target, backend, audit]


@click.group(cls=Commands, commands=MAKING + LIVE, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="funfair")
def main() -> None:
    """Turn a campaign.yaml into activity pages that play on any phone."""
    for stream in (sys.stdout, sys.stderr):
        # A Windows console may have no way to write a campaign's characters.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", line_buffering=True)


for command in (main, *main.commands.values(), *backend.commands.values()):
    command.params.append(OWN_TYPES)
