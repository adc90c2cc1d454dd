"""moto's S3 server on loopback. It counts what it is sent, and fails or stalls when told to."""

import itertools
import json
import logging
import os
import threading
from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

import boto3
from botocore.loaders import JSONFileLoader
from werkzeug.serving import make_server

# Nothing here may look for real credentials, or for a cloud's metadata service.
ENVIRONMENT = {
    "AWS_ACCESS_KEY_ID": "testing",
    "AWS_SECRET_ACCESS_KEY": "testing",
    "AWS_DEFAULT_REGION": "us-east-1",
    "AWS_EC2_METADATA_DISABLED": "true",
    "AWS_CONFIG_FILE": os.devnull,
    "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
}
# moto keeps its buckets for the whole process.
_numbers = itertools.count()


class S3:
    def __init__(self):
        from moto.server import create_backend_app

        logging.getLogger("werkzeug").setLevel(logging.ERROR)
        self._app = create_backend_app("s3")
        self.requests = []  # (method, path, environ)
        self.before = lambda method, path: None  # may give a status to fail with
        self.codes = {}  # the error's code that goes with such a status
        self.server = make_server("127.0.0.1", 0, self._answer, threaded=True)
        self.endpoint = f"http://127.0.0.1:{self.server.port}"
        self.client = boto3.client(
            "s3",
            "us-east-1",
            endpoint_url=self.endpoint,
            aws_access_key_id="testing",
            aws_secret_access_key="testing",
        )

    def _answer(self, environ, start_response):
        method, path = environ["REQUEST_METHOD"], environ["PATH_INFO"].encode("latin-1").decode()
        self.requests.append((method, path, environ))
        if status := self.before(method, path):
            environ["wsgi.input"].read(int(environ.get("CONTENT_LENGTH") or 0))
            code = self.codes.get(status)
            body = f"<Error><Code>{code}</Code><Message>No</Message></Error>".encode() if code else b""
            start_response(f"{status} Failed", [("Content-Length", str(len(body)))])
            return [body]
        return self._app(environ, start_response)

    def bucket(self):
        """A new one that anybody may read."""
        name = f"bucket-{next(_numbers)}"
        self.client.create_bucket(Bucket=name)
        reading = {"Effect": "Allow", "Principal": "*", "Action": "s3:GetObject"}
        policy = {"Version": "2012-10-17", "Statement": [{**reading, "Resource": f"arn:aws:s3:::{name}/*"}]}
        self.client.put_bucket_policy(Bucket=name, Policy=json.dumps(policy))
        return name

    def received(self):
        """The bytes since the last call, headers apart."""
        total = sum(int(environ.get("CONTENT_LENGTH") or 0) for _, _, environ in self.requests)
        self.requests.clear()
        return total


@contextmanager
def s3_server():
    s3 = S3()
    threading.Thread(target=s3.server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        # Each client would read the whole description of S3 again.
        with patch.object(JSONFileLoader, "load_file", staticmethod(cache(JSONFileLoader().load_file))):
            yield s3
    finally:
        s3.server.shutdown()
        s3.server.server_close()
