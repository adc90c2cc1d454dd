"""Rotating keys. The command is another process to the backend, and shares only the database."""

import hmac
import json
import time

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec, rsa

from funfair.backend import keys
from tests.backend.test_identity import arrive, fair, public, signed
from tests.support.commands import funfair

SHOP = fair() + "tasks: {order: {type: shop, name: Buy, chances: 1, limit: 99}}\n"
HOUR = 3600


@pytest.fixture
def command(backend):
    backend.time = time.time()
    backend.load(SHOP)
    return lambda *more: funfair("backend", "keys", backend.folder, "--database", backend.url, *more)


def signs_in(backend, key):
    return arrive(backend, jwt=signed(backend, key)).is_success


def buys(backend, key):
    body, at = json.dumps({"id": "1", "task": "order", "subject": "ann"}), str(backend.service.now())
    signature = hmac.digest(key.encode(), f"{at}.{body}".encode(), "sha256").hex()
    headers = {"Funfair-Timestamp": at, "Funfair-Signature": signature}
    return backend.client.post("/v1/fair/shop", content=body, headers=headers).is_success


def signs_webhooks(backend, key):
    config = backend.database.read(backend.service.config, "fair")
    return keys.signature(key, "1", b"{}") in keys.webhook_signatures(backend.service, config, "1", b"{}")


@pytest.mark.parametrize(
    ("name", "works"), [("sign-in", signs_in), ("shop", buys), ("webhook", signs_webhooks)]
)
def test_old_keys_work_until_their_overlap_is_over(backend, command, name, works):
    def rotate(*more):
        return command("--rotate", name, "--only", name, *more).stdout.strip()

    def working():
        return [works(backend, key) for key in made]

    def others():
        return [line for line in command().stdout.splitlines() if not line.startswith(name)]

    made, before = [backend.service.key(name, "fair")], others()
    assert (command("--only", name).stdout.strip(), working()) == (made[0], [True])
    made += [rotate("--overlap", 1), rotate()]
    backend.load(SHOP)
    assert (working(), len(set(made)), others()) == ([True, True, True], 3, before)
    listed = command()
    assert [f"{key[:8]}... works until" in listed.stderr for key in made] == [True, True, False]
    assert len(listed.stdout.splitlines()) == 3 and made[2] in listed.stdout
    backend.time = time.time() + HOUR
    assert working() == [False, True, True]
    backend.time += 23 * HOUR
    assert working() == [False, False, True]

    # Neither of these depends on a worker's clock.
    backend.time = time.time() - HOUR
    assert "No older key works" in command("--end-overlap", name).stderr
    assert working() == [False, False, True]
    made += [rotate(), rotate("--overlap", 0)]
    assert working() == [False, False, False, False, True]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_options_that_make_no_sense_together_change_nothing(command):
    before = command().output
    for wrong in (
        ["--overlap", 0],
        ["--rotate", "shop", "--end-overlap", "shop"],
        ["--rotate", "token"],
        ["--rotate", "shop", "--rotate", "webhook"],
        ["--end-overlap", "shop", "--end-overlap", "webhook"],
        ["--rotate", "shop", "--only", "webhook"],
    ):
        assert command(*wrong).exit_code == 2
    assert command().output == before


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_an_old_public_key_works_until_it_leaves_the_campaign(backend, command):
    old, new = rsa.generate_private_key(65537, 2048), ec.generate_private_key(ec.SECP256R1())
    files = {"old.pem": public(old), "new.pem": public(new)}
    tokens = [signed(backend, old, "RS256"), signed(backend, new, "ES256"), signed(backend)]

    def taken(settings):
        backend.load(fair(f"sign_in: {{{settings}}}"), files)
        return [arrive(backend, jwt=token).is_success for token in tokens]

    assert taken("public_key: new.pem, old_public_key: old.pem") == [True, True, False]
    assert "old_public_key (RS256) works until" in command().stderr
    unaddressed = jwt.encode({"sub": "a", "exp": backend.time}, old, "RS256")
    assert '"aud"' in arrive(backend, jwt=unaddressed).json()["message"]
    assert taken("public_key: new.pem") == [False, True, False]
    assert taken("old_public_key: old.pem") == [True, False, True]
