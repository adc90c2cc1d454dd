"""The time and the memory of one run of the installed command."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

# A process of its own, because a child's peak memory starts from that of its parent.
WATCH = """
import json, resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
seconds, used = time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN)
peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(json.dumps({"seconds": seconds, "cpu": used.ru_utime + used.ru_stime, "peak": peak}))
"""


def timed_build(source, folder):
    """Into `out` in the folder, with its `cache`. Gives `seconds`, `cpu` seconds, and `peak` bytes."""
    return timed(folder, "build", source, "-o", folder / "out")


def timed(folder, *arguments):
    funfair = shutil.which("funfair", path=Path(sys.executable).parent)
    # An installed package has its bytecode.
    environment = {**os.environ, "FUNFAIR_CACHE": str(folder / "cache"), "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, "-c", WATCH, funfair, *arguments]
    return json.loads(subprocess.check_output(command, env=environment))
