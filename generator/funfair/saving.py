"""Writing a file so that it is whole or unchanged, whenever the writer stops."""

import os
import shutil
import uuid
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path


def save(path: Path, data: bytes | Iterable[bytes], mode: int = 0o666) -> None:
    """A file that is replaced keeps its permissions, and a new one gets `mode`."""
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        with open(partial, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.writelines([data] if isinstance(data, bytes) else data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(path, partial)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def is_writable(path: Path) -> bool:
    """`save` asks only the folder's leave, so it would replace a read-only file."""
    return bool(path.stat().st_mode & 0o222) and os.access(path, os.W_OK)
