"""An OpenID provider on loopback: oidc-provider-mock, with a check of PKCE, which it lacks."""

import base64
import hashlib
import os
import threading
from contextlib import contextmanager
from unittest import mock
from urllib.parse import parse_qsl, urlsplit

import flask
import httpx
import oidc_provider_mock
from werkzeug.serving import make_server


class Provider:
    """`change` may alter an answer's JSON, given its path. It answers while `open` is set."""

    def __init__(self, knows_clients):
        self.app = oidc_provider_mock.app(require_nonce=True, require_client_registration=knows_clients)
        self.app.before_request(self._before)
        self.app.after_request(self._after)
        self.url, self.challenges, self.open = "", {}, threading.Event()
        self.reset()

    def reset(self):
        self.change, self.calls = lambda path, answer: answer, []
        self.open.set()

    def register(self, *return_pages):
        """Gives the client's id and secret."""
        client = httpx.post(self.url + "/oauth2/clients", json={"redirect_uris": return_pages}).json()
        return client["client_id"], client["client_secret"]

    def add(self, sub, **claims):
        httpx.put(f"{self.url}/users/{sub}", json=claims).raise_for_status()

    def sign_in(self, address, sub):
        """Gives what it sends back."""
        return dict(parse_qsl(urlsplit(httpx.post(address, data={"sub": sub}).headers["Location"]).query))

    def _before(self):
        self.calls.append(flask.request.path)
        self.open.wait()
        if flask.request.path == "/oauth2/token":
            digest = hashlib.sha256(flask.request.form.get("code_verifier", "").encode()).digest()
            expected = "S256", base64.urlsafe_b64encode(digest).decode().rstrip("=")
            if self.challenges.get(flask.request.form["code"]) != expected:
                return {"error": "invalid_grant"}, 400
        return None

    def _after(self, response):
        asked, back = flask.request.args, dict(parse_qsl(urlsplit(response.location or "").query))
        if "code" in back:
            self.challenges[back["code"]] = asked.get("code_challenge_method"), asked.get("code_challenge")
        if response.is_json:
            response.data = flask.json.dumps(self.change(flask.request.path, response.json))
        return response


@contextmanager
def running(knows_clients=True):
    with mock.patch.dict(os.environ, AUTHLIB_INSECURE_TRANSPORT="1"):
        provider = Provider(knows_clients)
        server = make_server("127.0.0.1", 0, provider.app, threaded=True)
        provider.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield provider
        finally:
            provider.open.set()
            server.shutdown()
            server.server_close()
