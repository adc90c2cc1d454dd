"""Which target an address names."""

import re
from pathlib import Path

from funfair.deploy.access_keys import AccessKey
from funfair.deploy.folder import Folder
from funfair.deploy.target import DeployError, Target


def open_target(address: str, endpoint: str | None = None, key: AccessKey | None = None) -> Target:
    if address.lower().startswith("s3://"):
        # boto3 is an extra.
        from funfair.deploy.bucket import Bucket

        return Bucket(address, endpoint, key)
    if not address.strip() or re.match(r"[a-z][a-z0-9+]+:/", address, re.IGNORECASE):
        raise DeployError(
            f'"{address}" is no target. Give a folder, or s3://bucket/prefix: for R2, OSS and COS too, '
            "with their address in --endpoint-url."
        )
    # As scp and rsync read it. One letter before the colon is a drive.
    if re.match(r"[^/\\:]{2,}:", address):
        raise DeployError(
            f'"{address}" names another machine, and Funfair does not use SSH. Run the deploy there, '
            "or deploy to a folder here and copy that with rsync."
        )
    if endpoint:
        raise DeployError(f"--endpoint-url is for a bucket, but {address} is a folder. Write s3://{address}.")
    return Folder(Path(address))
