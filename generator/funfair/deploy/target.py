"""Where a site is put: a folder or a bucket."""

from typing import Protocol

from funfair.errors import JobError

# Funfair's own folder in a target, for the record of releases, their pages and the lock.
OWN = ".funfair/"


class DeployError(JobError):
    """A site cannot be put live or taken back."""


class Target(Protocol):
    """Every write appears whole or not at all."""

    address: str

    def sizes(self, folder: str) -> dict[str, int]:
        """Of all that is stored below a folder, whose name ends in a slash."""

    def read(self, name: str) -> bytes | None:
        """As it was before it was compressed."""

    def write(self, name: str, data: bytes, encoding: str | None = None) -> int:
        """Stores a file as it should be served. Gives the bytes sent."""

    def copy(self, source: str, name: str, encoding: str | None) -> None: ...

    def delete(self, name: str) -> None: ...

    def stored_size(self, size: int, encoding: str | None) -> int | None:
        """What `sizes` should say of a file, if that is known without compressing it."""
