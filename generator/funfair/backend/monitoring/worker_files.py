"""How a machine's workers share their numbers: each rewrites a small file of its own.

prometheus-client's own way maps sparse files into memory, where a full disk kills the worker that next
counts something. These take their room at the start, and are only ever overwritten.
"""

import itertools
import json
import logging
import os
import shutil
import tempfile
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

FOLDER_VARIABLE = "FUNFAIR_WORKER_METRICS"
PREFIX = "funfair-metrics-"
ROOM_BYTES = 64 * 1024
# Workers write every second, so a folder untouched for this long is from a backend that was killed.
ABANDONED_SECONDS = 600

log = logging.getLogger("funfair.backend")


@contextmanager
def folder_for_workers() -> Iterator[None]:
    try:
        folder = Path(tempfile.mkdtemp(prefix=PREFIX))
    except OSError as error:
        report(error)
        yield
        return
    for other in folder.parent.glob(PREFIX + "*"):
        with suppress(OSError):
            if (
                max(each.stat().st_mtime for each in (other, *other.iterdir()))
                < time.time() - ABANDONED_SECONDS
            ):
                shutil.rmtree(other)
    os.environ[FOLDER_VARIABLE] = str(folder)
    try:
        yield
    finally:
        del os.environ[FOLDER_VARIABLE]
        shutil.rmtree(folder, ignore_errors=True)


def report(error: OSError) -> None:
    log.warning(
        "Workers can't share their metrics (%s). Give $TMPDIR a folder with room, and restart.",
        error.strerror,
        extra={"cause": "metrics_not_shared"},
    )


class WorkerFiles:
    """A worker takes the first file that no living one holds, so deaths leave no more files than workers."""

    def __init__(self, folder: Path) -> None:
        for number in itertools.count():
            self._own = folder / f"{number}.json"
            self._held = FileLock(self._own.with_suffix(".lock"), blocking=False, thread_local=False)
            with suppress(Timeout):
                self._held.acquire()
                break
        self._whole: dict[Path, Any] = {}
        self._own.touch()
        self.inherited = self._read(self._own)
        self.write(self.inherited)

    def write(self, data: Any) -> None:
        text = json.dumps(data).encode()
        with self._own.open("r+b") as file:
            file.write((b"%d\n%b\n" % (zlib.crc32(text), text)).ljust(ROOM_BYTES))

    def of_others(self) -> list[Any]:
        files = {*self._own.parent.glob("*.json"), *self._whole} - {self._own}
        return [data for file in files if (data := self._read(file))]

    def close(self) -> None:
        self._held.release()

    def _read(self, file: Path) -> Any:
        """If it is being written at each try, what it last held."""
        for _ in range(3):
            with suppress(OSError, ValueError):
                check, text, _rest = file.read_bytes().split(b"\n", 2)
                if int(check) == zlib.crc32(text):
                    self._whole[file] = json.loads(text)
                    break
        return self._whole.get(file)
