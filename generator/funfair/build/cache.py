"""Results of build stages, kept by the hash of their inputs."""

import hashlib
import marshal
import os
import re
import sys
import threading
import uuid
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any, Self

import platformdirs

from funfair.resources import ASSETS, PACKAGE, TEMPLATES

MAX_BYTES = 500_000_000
# The smallest file takes a block of the disk.
BLOCK = 4096
# $FUNFAIR_CACHE may name a folder that holds other things, and those are never dropped.
ENTRY_NAME = re.compile(r"[0-9a-f]{64}\.(stage|[0-9a-f]{32}\.partial)")


class Cache:
    def __init__(self, folder: Path | None, *, max_bytes: int = MAX_BYTES) -> None:
        """With no folder, results last only as long as this object."""
        self.folder = folder
        self._max_bytes = max_bytes
        self._memory: dict[str, bytes] = {}
        self._memory_bytes = 0
        self._lock = threading.Lock()
        self._written_since_sweep: int | None = None

    @classmethod
    def default(cls) -> Self:
        chosen = os.environ.get("FUNFAIR_CACHE")
        return cls(Path(chosen).expanduser() if chosen else platformdirs.user_cache_path("funfair", False))

    def fetch(self, stage: str, inputs: Sequence[bytes | str], make: Callable[[], bytes]) -> bytes:
        """What `make` returns, or returned for the same stage and inputs. It may itself call `fetch`."""
        key = _digest([fingerprint(), stage, *inputs])
        if self.folder is None:
            return self._from_memory(key, make)
        entry = self.folder / f"{key}.stage"
        result = _read(entry)
        if result is None:
            result = make()
            # A full or read-only disk makes builds slower, not wrong.
            with suppress(OSError):
                _write(entry, result)
                self._count(self.folder, len(result))
        return result

    def value(self, stage: str, inputs: Sequence[bytes | str], make: Callable[[], Any]) -> Any:
        """The same for plain data or compiled code."""
        return marshal.loads(self.fetch(stage, inputs, lambda: marshal.dumps(make())))

    def _from_memory(self, key: str, make: Callable[[], bytes]) -> bytes:
        result = self._memory.get(key)
        if result is None:
            result = make()
        with self._lock:
            self._memory_bytes += len(result) - len(self._memory.pop(key, b""))
            self._memory[key] = result
            while self._memory_bytes > self._max_bytes:
                self._memory_bytes -= len(self._memory.pop(next(iter(self._memory))))
        return result

    def _count(self, folder: Path, size: int) -> None:
        """A sweep lists the whole folder, so each one leaves room for many writes."""
        room = self._max_bytes // 10
        with self._lock:
            written = self._written_since_sweep
            if written is not None and written + max(size, BLOCK) <= room:
                self._written_since_sweep = written + max(size, BLOCK)
            else:
                self._written_since_sweep = 0
                _sweep(folder, self._max_bytes - room)


@cache
def fingerprint() -> str:
    """Changes whenever the same inputs might give another result. A checkout and its wheel have the same."""
    code = {path for folder in (PACKAGE, TEMPLATES, ASSETS) for path in folder.rglob("*.py")}
    return _digest([sys.version, sys.platform, *_library_versions(), *sorted(map(Path.read_bytes, code))])


def _library_versions() -> list[str]:
    """Extras are left out: ffmpeg's version is an input of its stages, and HEIC decodes alike in all."""
    try:
        needs = [need for need in metadata.requires("funfair") or [] if "extra ==" not in need]
    except metadata.PackageNotFoundError:
        return sorted(f"{library.name} {library.version}" for library in metadata.distributions())
    versions = []
    for name in sorted({re.split(r"[^\w.-]", need)[0] for need in needs}):
        with suppress(metadata.PackageNotFoundError):
            versions.append(f"{name} {metadata.version(name)}")
    return versions


def _digest(parts: Iterable[bytes | str]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        data = part.encode("utf-8", "surrogatepass") if isinstance(part, str) else part
        digest.update(f"{isinstance(part, str)} {len(data)}:".encode())
        digest.update(data)
    return digest.hexdigest()


def _checksum(entry: Path, result: bytes) -> bytes:
    return bytes.fromhex(_digest([entry.name, result]))


def _read(entry: Path) -> bytes | None:
    try:
        stored = entry.read_bytes()
    except OSError:
        return None
    checksum, result = stored[:32], stored[32:]
    if checksum != _checksum(entry, result):
        return None
    # Many disks keep no access times, so the time of change stands for the last use.
    with suppress(OSError):
        os.utime(entry)
    return result


def _write(entry: Path, result: bytes) -> None:
    entry.parent.mkdir(parents=True, exist_ok=True)
    partial = entry.with_suffix(f".{uuid.uuid4().hex}.partial")
    try:
        partial.write_bytes(_checksum(entry, result) + result)
        partial.replace(entry)
    finally:
        partial.unlink(missing_ok=True)


def _sweep(folder: Path, max_bytes: int) -> None:
    entries = []
    for file in list(os.scandir(folder)):
        # Another build may be sweeping too.
        with suppress(OSError):
            if ENTRY_NAME.fullmatch(file.name):
                status = file.stat()
                entries.append((status.st_mtime_ns, max(status.st_size, BLOCK), file.name))
    total = 0
    for _, size, name in sorted(entries, reverse=True):
        total += size
        if total > max_bytes:
            with suppress(OSError):
                (folder / name).unlink()
