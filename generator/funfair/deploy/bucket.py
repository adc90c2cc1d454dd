"""An S3-compatible bucket. It negotiates no encoding, so text is stored compressed.

Only calls that AWS, R2, OSS and COS all have are used: no conditional write, and no `DeleteObjects`,
whose checksum OSS and COS reject.
"""

import base64
import gzip
import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

import boto3
import brotli
from botocore import exceptions
from botocore.config import Config

from funfair.build.manifest import is_inside
from funfair.build.serving import cache_control, compress, content_type
from funfair.deploy.access_keys import AccessKey
from funfair.deploy.target import DeployError
from funfair.deploy.together import WORKERS

ATTEMPTS = 5
# These take the bucket's name only as part of the host's.
VIRTUAL_HOSTED = (".aliyuncs.com", ".myqcloud.com")

CREDENTIALS = "Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or AWS_PROFILE."
ELSEWHERE = "For R2, OSS or COS, give --endpoint-url."
REGION = "Set AWS_DEFAULT_REGION to the bucket's region, and check --endpoint-url."
FIXES = {
    "NoSuchBucket": f"Check the bucket's name, or create it first. {ELSEWHERE}",
    "AccessDenied": "The key needs to list the bucket, and to get, put and delete objects in it.",
    "InvalidAccessKeyId": f"{CREDENTIALS} {ELSEWHERE}",
    # R2's answer to a wrong key. An answer with no body has its status for a code.
    **dict.fromkeys(("Unauthorized", "401"), f"The key is wrong, or has been revoked. {CREDENTIALS}"),
    "SignatureDoesNotMatch": "Check AWS_SECRET_ACCESS_KEY.",
    "ExpiredToken": "Sign in again.",
    "RequestTimeTooSkewed": "Set this machine's clock.",
    "AuthorizationHeaderMalformed": REGION,
    "InvalidRegionName": REGION,
    "PermanentRedirect": REGION,
}
AGAIN = "Run the same command again to finish."


class Bucket:
    def __init__(self, address: str, endpoint: str | None, key: AccessKey | None = None) -> None:
        self._bucket, _, prefix = address[len("s3://") :].partition("/")
        prefix = prefix.strip("/")
        if not self._bucket or (prefix and not is_inside(prefix)):
            raise DeployError(f'"{address}" is no bucket address. Write it like s3://my-bucket/autumn-fair.')
        self._prefix = prefix + "/" if prefix else ""
        self.address = f"s3://{self._bucket}/{prefix}".rstrip("/")
        with self._explained():
            try:
                self.client = _client(endpoint, key)
            except ValueError as error:
                raise DeployError(f"{error}. Write it in full, like https://s3.example.com.") from None

    def sizes(self, folder: str) -> dict[str, int]:
        with self._explained():
            pages = self.client.get_paginator("list_objects_v2").paginate(
                Bucket=self._bucket, Prefix=self._prefix + folder
            )
            return {
                entry["Key"].removeprefix(self._prefix): entry["Size"]
                for page in pages
                for entry in page.get("Contents", [])
                # Consoles make such keys to stand for folders.
                if not entry["Key"].endswith("/")
            }

    def read(self, name: str) -> bytes | None:
        with self._explained():
            try:
                answer = self.client.get_object(**self._key(name))
            except self.client.exceptions.NoSuchKey:
                return None
            data: bytes = answer["Body"].read()
        try:
            unpack = {"gzip": gzip.decompress, "br": brotli.decompress}
            return bytes(unpack.get(answer.get("ContentEncoding"), bytes)(data))
        except (OSError, EOFError, brotli.error):
            # Somebody else's file, wrongly labelled.
            return data

    def write(self, name: str, data: bytes, encoding: str | None = None) -> int:
        body = compress(data, encoding) if encoding else data
        with self._explained():
            self.client.put_object(
                **self._key(name),
                Body=body,
                ContentType=content_type(name),
                CacheControl=cache_control(name),
                ContentMD5=base64.b64encode(hashlib.md5(body, usedforsecurity=False).digest()).decode(),
                **({"ContentEncoding": encoding} if encoding else {}),
            )
        return len(body)

    def copy(self, source: str, name: str, encoding: str | None) -> None:
        """Inside the bucket, and with the source's headers."""
        with self._explained():
            self.client.copy_object(**self._key(name), CopySource=self._key(source))

    def delete(self, name: str) -> None:
        with self._explained():
            self.client.delete_object(**self._key(name))

    def stored_size(self, size: int, encoding: str | None) -> int | None:
        return None if encoding else size

    def _key(self, name: str) -> dict[str, str]:
        return {"Bucket": self._bucket, "Key": self._prefix + name}

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except exceptions.ClientError as error:
            code, said = (error.response.get("Error", {}).get(key) or "" for key in ("Code", "Message"))
            cause = f"{code}: {said}".strip(": .")
            raise DeployError(f"{self.address} answered {cause!r}. {FIXES.get(code, AGAIN)}") from error
        except (exceptions.NoCredentialsError, exceptions.PartialCredentialsError) as error:
            raise DeployError(f"There are no credentials for {self.address}. {CREDENTIALS}") from error
        except exceptions.ParamValidationError as error:
            raise DeployError(
                f'"{self._bucket}" can\'t be the name of a bucket. Check the target.'
            ) from error
        except (exceptions.ConnectionError, exceptions.HTTPClientError) as error:
            where = urlsplit(self.client.meta.endpoint_url).netloc
            cause = f"{where} can't be reached, after {ATTEMPTS} tries ({type(error).__name__})."
            raise DeployError(f"{cause} Check the network and the endpoint. {AGAIN}") from error
        except exceptions.BotoCoreError as error:
            raise DeployError(f"{self.address}: {str(error).rstrip('.')}.") from error


def _client(endpoint: str | None, key: AccessKey | None) -> Any:
    session = boto3.Session(key.id, key.secret, region_name=key.region) if key else boto3.Session()
    config = Config(
        request_checksum_calculation="when_required",
        response_checksum_validation="when_required",
        retries={"mode": "standard", "total_max_attempts": ATTEMPTS},
        # One more, so that the lock is renewed while all the others are busy.
        max_pool_connections=WORKERS + 1,
        connect_timeout=10,
        read_timeout=20,
    )
    client = session.client("s3", endpoint_url=endpoint, config=config)
    # The endpoint may also have come from the environment or a profile.
    if (urlsplit(client.meta.endpoint_url).hostname or "").endswith(VIRTUAL_HOSTED):
        config = config.merge(Config(s3={"addressing_style": "virtual"}))
        client = session.client("s3", endpoint_url=endpoint, config=config)
    return client
