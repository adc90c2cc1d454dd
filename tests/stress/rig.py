"""Real `funfair backend run` processes on loopback, watched through Linux's /proc."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.ports import reserved_port

# All the load comes from one address.
LIMITS = "limits: {new_players_per_hour: 1000000, plays_per_minute: 1000000}"


def family(pid):
    """A process and its children."""
    return [pid, *map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())]


def allow_many_sockets():
    """For this process and those that it starts."""
    import resource  # Windows has none.

    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


class Server:
    def __init__(self, campaigns, database, workers, log, environment):
        self.port, self.database, self.log, self.size = reserved_port(), database, log, workers
        arguments = ["funfair", "backend", "run", *campaigns, "--workers", workers, "--port", self.port]
        self._command = [sys.executable, "-m", *map(str, arguments)]
        self._environment = {
            **os.environ,
            "FUNFAIR_DATABASE": database,
            "no_proxy": "127.0.0.1",
            **environment,
        }
        self.process = None
        log.write_text("")

    def start(self):
        """Until every worker is ready."""
        ready, deadline = self._started() + self.size, time.monotonic() + 180
        with self.log.open("a") as output:
            self.process = subprocess.Popen(
                self._command,
                env=self._environment,
                cwd=self.log.parent,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        while self._started() < ready:
            assert self.process.poll() is None and time.monotonic() < deadline, self.log.read_text()
            time.sleep(0.01)

    def _started(self):
        return self.log.read_text().count("startup complete")

    def stop(self):
        """Gracefully. Gives the exit status."""
        self.process.terminate()
        return self.process.wait(60)

    def kill(self):
        if self.process:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def workers(self):
        """Their process ids, if there are several."""
        found = []
        for child in family(self.process.pid):
            with suppress(OSError):
                if b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes():
                    found.append(child)
        return found

    def kill_busiest_worker(self):
        os.kill(
            max(self.workers(), key=lambda pid: len(list(Path(f"/proc/{pid}/fd").iterdir()))), signal.SIGKILL
        )

    def peak_bytes(self):
        """Each process's highest memory so far, added up."""
        statuses = (Path(f"/proc/{pid}/status").read_text() for pid in family(self.process.pid))
        return 1024 * sum(int(re.search(r"VmHWM:\s+(\d+)", status)[1]) for status in statuses)


@contextmanager
def backend(campaign, database, workers, log, environment=None):
    """`campaign` is a folder, or a list of them."""
    campaigns = campaign if isinstance(campaign, list) else [campaign]
    server = Server(campaigns, database, workers, log, environment or {})
    try:
        server.start()
        yield server
        server.stop()
    finally:
        server.kill()
