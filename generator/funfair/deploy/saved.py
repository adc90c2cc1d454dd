"""The target that is saved in a campaign's folder, which the editor publishes to."""

import json
from pathlib import Path
from urllib.parse import urlsplit

from pydantic import BaseModel

from funfair.deploy.target import DeployError
from funfair.reading.problems import Mistake
from funfair.reading.words import web_address
from funfair.saving import save

FILE_NAME = ".funfair-target.json"
FORMAT = 1
MAX_BYTES = 20_000


class SavedTarget(BaseModel, extra="forbid"):
    format: int = FORMAT
    target: str
    endpoint_url: str | None = None
    url: str | None = None

    @property
    def is_bucket(self) -> bool:
        return self.target.lower().startswith("s3://")

    @classmethod
    def read(cls, folder: Path) -> "SavedTarget | None":
        path = folder / FILE_NAME
        if not path.is_file():
            return None
        with path.open("rb") as file:
            data = file.read(MAX_BYTES)
        again = "Save it again with `funfair target`."
        try:
            given = json.loads(data)
            if given["format"] > FORMAT:
                raise DeployError(f"{path} was written by a newer Funfair. Upgrade this one.")
            saved = cls.model_validate(given)
            saved.model_dump_json()
        except (ValueError, LookupError, TypeError, RecursionError):
            raise DeployError(f"{path} is damaged. {again}") from None
        if not saved.is_bucket and not Path(saved.target).is_absolute():
            raise DeployError(f"{path} names {saved.target}, which is no full path on this machine. {again}")
        saved.check(folder)
        return saved

    def write(self, folder: Path) -> None:
        self.check(folder)
        save(folder / FILE_NAME, self.model_dump_json(indent=2, exclude_none=True).encode() + b"\n")

    def check(self, folder: Path) -> None:
        if not self.target.isprintable():
            raise DeployError("The target has a control character in it. Type it again.")
        places = [self.endpoint_url or ""]
        if self.is_bucket:
            places.append(self.target)
            if not self.target.split("/")[2]:
                raise DeployError("The target names no bucket. Write it like s3://my-bucket/autumn-fair.")
        for option, address in (("--endpoint-url", self.endpoint_url), ("--url", self.url)):
            if address is None:
                continue
            try:
                parts = urlsplit(address)
                places.append(parts.netloc)
                if "@" not in parts.netloc and web_address(address) != address:
                    raise ValueError(address)
            except (Mistake, ValueError):
                raise DeployError(f"Write {option} in full, like https://example.com.") from None
        if any("@" in place for place in places) or "?" in (self.endpoint_url or ""):
            raise DeployError("A saved target may hold no key or password. Set AWS_PROFILE instead.")
        if not self.is_bucket and folder.resolve().is_relative_to(Path(self.target).resolve()):
            raise DeployError(
                f"The campaign's own folder is in {self.target}, so its costs and codes would be served too. "
                "Give a web root apart from it."
            )
