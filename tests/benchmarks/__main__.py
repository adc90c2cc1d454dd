"""`make bench`, or `python -m tests.benchmarks NAME...` for some of it."""

import argparse
import inspect
import sys
import tempfile
from contextlib import ExitStack, closing
from importlib import import_module
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.stress import rig
from tests.support import chromium
from tests.support.postgres import PROGRAMS, Postgres

HELPERS = {"filming", "__main__", "command", "npm", "slow_phone"}
BENCHMARKS = sorted({path.stem for path in Path(__file__).parent.glob("*.py")} - HELPERS)


def run(name, trial):
    """A benchmark's `run` is given what its parameters name: `folder`, `browser`, `postgres` or `trial`."""
    benchmark = import_module(f"tests.benchmarks.{name}")
    needs = inspect.signature(benchmark.run).parameters
    print(f"\n{benchmark.__doc__}", flush=True)
    if "postgres" in needs and (PROGRAMS is None or sys.platform != "linux"):
        print("Skipped: it needs Linux and PostgreSQL's server programs.")
        return
    with ExitStack() as stack:
        given = {"folder": Path(stack.enter_context(tempfile.TemporaryDirectory())), "trial": trial}
        if "browser" in needs:
            given["browser"] = chromium.launch(stack.enter_context(sync_playwright()))
            print(f"Chromium {given['browser'].version}")
        if "postgres" in needs:
            rig.allow_many_sockets()
            given["postgres"] = stack.enter_context(closing(Postgres(durable=True)))
        benchmark.run(**{need: given[need] for need in needs})


parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
parser.add_argument("names", metavar="NAME", nargs="*", help=", ".join(BENCHMARKS))
parser.add_argument("--trial", action="store_true", help="run some of them tiny, only to see that they work")
arguments = parser.parse_args()
if unknown := set(arguments.names) - set(BENCHMARKS):
    parser.error(f"There is no {min(unknown)}. Choose from {', '.join(BENCHMARKS)}.")
for each in arguments.names or BENCHMARKS:
    run(each, arguments.trial)
