"""The place to publish to, as it is typed into the Publish dialog."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from pydantic import BaseModel, Field

from funfair.deploy.access_keys import AccessKey
from funfair.deploy.addresses import open_target
from funfair.deploy.record import Record
from funfair.deploy.saved import SavedTarget
from funfair.deploy.target import DeployError
from funfair.editor.words import Words
from funfair.errors import JobError
from funfair.reading.problems import Mistake
from funfair.reading.words import web_address

LONGEST = 2000


class TypedTarget(BaseModel, str_strip_whitespace=True):
    kind: Literal["bucket", "folder"] = "bucket"
    folder: str = ""
    bucket: str = ""
    endpoint: str = ""
    region: str = ""
    key: str = ""
    secret: str = Field("", repr=False)
    url: str = ""

    @classmethod
    def saved_in(cls, folder: Path) -> "TypedTarget":
        """Without the secret, which never goes back to the browser."""
        saved = None
        with suppress(DeployError):
            saved = SavedTarget.read(folder)
        if saved is None:
            return cls()
        if not saved.is_bucket:
            return cls(kind="folder", folder=saved.target, url=saved.url or "")
        key = AccessKey.read(saved.target, saved.endpoint_url)
        return cls(
            bucket=saved.target[len("s3://") :],
            endpoint=saved.endpoint_url or "",
            region=(key and key.region) or "",
            key=key.id if key else "",
            url=saved.url or "",
        )

    def save(self, campaign: Path, words: Words) -> None:
        """Only once the place has answered. Nothing is written there."""
        if not all(len(each) <= LONGEST and each.isprintable() for each in self.model_dump().values()):
            raise JobError(words("target_unreadable", most=LONGEST))
        url, key = self._address("url", words), None
        if self.kind == "folder":
            saved = SavedTarget(target=str(self._folder(campaign, words)), url=url)
        else:
            endpoint = self._address("endpoint", words)
            saved = SavedTarget(target=self._bucket(words), endpoint_url=endpoint, url=url)
            key = self._key(saved, campaign, words)
        saved.check(campaign)
        try:
            Record.read(open_target(saved.target, saved.endpoint_url, key))
        except DeployError as error:
            if not saved.is_bucket or error.__cause__ is None:
                raise
            # The rest of its message is advice for a terminal.
            raise JobError(words("target_refused", cause=error.__cause__)) from None
        if key:
            key.write(saved.target, saved.endpoint_url)
        saved.write(campaign)

    def _address(self, name: str, words: Words) -> str | None:
        if not (typed := getattr(self, name)):
            return None
        with suppress(Mistake, ValueError):
            address = web_address(typed if "://" in typed else f"https://{typed}")
            if "@" not in urlsplit(address).netloc:
                return address
        raise JobError(words("target_no_address", label=words(f"target_{name}")))

    def _folder(self, campaign: Path, words: Words) -> Path:
        # Windows copies a path with quotes round it.
        path = Path(self.folder.strip('"'))
        with suppress(RuntimeError):
            path = path.expanduser()
        if not path.is_absolute() or not path.parent.is_dir() or path.is_file():
            raise JobError(words("target_no_folder"))
        path = path.resolve()
        if path.is_relative_to(campaign) or campaign.is_relative_to(path):
            raise JobError(words("target_too_near"))
        return path

    def _bucket(self, words: Words) -> str:
        name = re.sub(r"(?i)^(s3|oss|cos)://", "", self.bucket).strip("/")
        if not re.fullmatch(r"[\w.-]+(/[^@:]*)?", name):
            raise JobError(words("target_no_bucket"))
        return f"s3://{name}"

    def _key(self, saved: SavedTarget, campaign: Path, words: Words) -> AccessKey | None:
        """None leaves it to this machine's own settings for AWS."""
        if not (self.key or self.secret):
            return None
        before, secret = self.saved_in(campaign), self.secret
        if not secret and before.key == self.key and before.endpoint == (saved.endpoint_url or ""):
            kept = AccessKey.read(f"s3://{before.bucket}", saved.endpoint_url)
            secret = kept.secret if kept else ""
        if not (self.key and secret and (self.key + secret).isascii()):
            raise JobError(words("target_half_a_key"))
        return AccessKey(id=self.key, secret=secret, region=self.region or None)
