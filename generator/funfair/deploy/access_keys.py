"""A bucket's key as typed into the editor. It is kept with the user's settings, never with a campaign."""

from contextlib import suppress
from pathlib import Path

import platformdirs
from pydantic import BaseModel, Field

from funfair.build.site import digest
from funfair.saving import save


class AccessKey(BaseModel):
    format: int = 1
    id: str
    secret: str = Field(repr=False)
    region: str | None = None

    @classmethod
    def read(cls, address: str, endpoint: str | None) -> "AccessKey | None":
        """A damaged one is asked for again."""
        with suppress(OSError, ValueError):
            return cls.model_validate_json(key_file(address, endpoint).read_bytes())
        return None

    def write(self, address: str, endpoint: str | None) -> None:
        path = key_file(address, endpoint)
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        save(path, self.model_dump_json().encode(), 0o600)


def key_file(address: str, endpoint: str | None) -> Path:
    """Named for the endpoint too, so that a changed target sends nothing signed with it elsewhere."""
    name = digest(f"{endpoint} {address.rstrip('/')}", 32)
    return platformdirs.user_config_path("funfair", False) / "keys" / f"{name}.json"
