"""A real PgBouncer on loopback, set up as the docs say, in front of the tests' PostgreSQL."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from tests.support.ports import reserved_port

PROGRAM = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
DOCS = Path(__file__).parents[2] / "docs/hosting-the-backend.md"

# Few server connections, used in turn, so that no client keeps meeting the same one.
CONFIG = """
[databases]
* = host=127.0.0.1 port={postgres} user=funfair
{documented}
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
default_pool_size = 3
server_round_robin = 1
"""


class PgBouncer:
    def __init__(self, postgres):
        self.postgres, self.folder, self.port = postgres, Path(tempfile.mkdtemp()), reserved_port()
        documented = re.search(r"```ini\n(\[pgbouncer].*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)
        config = CONFIG.format(postgres=postgres.port, port=self.port, documented=documented[1])
        (self.folder / "pgbouncer.ini").write_text(config, encoding="utf-8")
        # Like PostgreSQL, it refuses to run as root.
        if postgres.user:
            shutil.chown(self.folder, postgres.user)
        self.start()

    def start(self):
        with (self.folder / "log").open("a") as log:
            command = [PROGRAM, "pgbouncer.ini"]
            self.process = subprocess.Popen(command, user=self.postgres.user, cwd=self.folder, stderr=log)
        deadline = time.monotonic() + 30
        while True:
            with socket.socket() as trial:
                if trial.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            assert self.process.poll() is None and time.monotonic() < deadline, self.log
            time.sleep(0.01)

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def address_of(self, direct):
        return direct.replace(f":{self.postgres.port}/", f":{self.port}/")

    def stop(self):
        self.process.kill()
        self.process.wait()

    def close(self):
        self.stop()
        shutil.rmtree(self.folder)
