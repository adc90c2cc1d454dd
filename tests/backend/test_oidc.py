"""Signing in by OpenID Connect, against a provider that others wrote."""

import time

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import rsa

from funfair.backend import tables
from funfair.backend.sign_in import oidc, outside
from funfair.backend.sign_in.own_addresses import is_return_page
from tests.support import campaigns, openid

BACK = "https://shop.example/fair/signed-in.html"
one_database = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture(scope="module")
def running():
    with openid.running() as provider:
        provider.client, provider.secret = provider.register(BACK)
        yield provider


@pytest.fixture
def provider(running, backend, monkeypatch):
    running.reset()
    monkeypatch.setenv("FUNFAIR_OIDC_SECRET", running.secret)
    monkeypatch.setattr(oidc, "_documents", {})
    # Its clock stands still, and a token from the future would be refused.
    backend.time = time.time() + 900
    ways = f"{{oidc: {{issuer: '{running.url}', client_id: '{running.client}'}}}}"
    head = (
        f"id: fair\nurl: https://shop.example/fair\nbackend: {{url: 'http://127.0.0.1:1', sign_in: {ways}}}\n"
    )
    backend.load(head + campaigns.BOARD)
    return running


def begin(backend, return_to=BACK):
    return backend.client.post("/v1/fair/departures", json={"return_to": return_to})


def come_back(backend, provider, sub="ann"):
    begun = begin(backend).json()
    return {
        "way": "oidc",
        "secret": begun["secret"],
        "return_to": BACK,
        **provider.sign_in(begun["address"], sub),
    }


def finish(backend, body):
    return backend.client.post("/v1/fair/proofs", json=body)


def test_one_account_is_one_player_on_any_device_and_only_a_verified_address_is_kept(backend, provider):
    provider.add("ann", email="Ann@example.com", email_verified=True)
    provider.add("bob", email="ann@example.com")
    phone, tablet, other = (
        backend.player(**finish(backend, come_back(backend, provider, sub)).json())
        for sub in ("ann", "ann", "bob")
    )
    phone.play(2)
    assert tablet.state["chances"] == other.state["chances"] - 1
    kept = {row.subject: row.email for row in backend.rows(tables.players)}
    assert kept == {"oidc:ann": "Ann@example.com", "oidc:bob": None}
    assert provider.calls.count("/jwks") == provider.calls.count("/.well-known/openid-configuration") == 1


@one_database
def test_a_code_works_once_in_time_and_only_in_the_browser_that_began(backend, provider):
    mine, theirs = come_back(backend, provider), come_back(backend, provider, "bob")
    assert "another browser" in finish(backend, {**theirs, "secret": mine["secret"]}).json()["message"]
    assert finish(backend, {**mine, "code": theirs["code"]}).status_code == 401
    proof = finish(backend, mine).json()
    assert finish(backend, mine).status_code == 401
    backend.player(**proof)
    backend.time += 1801
    assert "too long" in finish(backend, theirs).json()["message"]
    assert backend.client.post("/v1/fair/players", json=proof).status_code == 401


@one_database
def test_an_id_token_is_checked_in_every_part_and_new_keys_are_fetched(backend, provider, caplog):
    assert finish(backend, come_back(backend, provider)).is_success
    key = rsa.generate_private_key(65537, 2048)
    published = {"keys": [{**jwt.algorithms.RSAAlgorithm.to_jwk(key.public_key(), True), "kid": "new"}]}

    def outcome(claims, signer=key, algorithm="RS256", keys=published):
        def change(path, answer):
            if "id_token" in answer:
                genuine = jwt.decode(answer["id_token"], options={"verify_signature": False})
                changed = {name: value for name, value in (genuine | claims).items() if value is not None}
                answer["id_token"] = jwt.encode(changed, signer, algorithm, {"kid": "new"})
            return keys if keys and path == "/jwks" else answer

        provider.change = change
        return finish(backend, come_back(backend, provider)).status_code

    assert outcome({}, keys=None) == 502
    assert outcome({}) == 200
    assert outcome({}, None, "none") == outcome({}, provider.secret * 2, "HS256") == 502
    wrong = [
        {"nonce": "x"},
        {"nonce": None},
        {"aud": "x"},
        {"iss": "https://x.example"},
        {"exp": 1},
        {"sub": ""},
        {"sub": "\0"},
    ]
    assert [outcome(claims) for claims in wrong] == [502] * len(wrong)
    assert 'in "nonce"' in caplog.text


@one_database
def test_a_provider_that_is_wrong_or_slow_is_named_in_the_log(backend, provider, monkeypatch, caplog):
    for changed in (
        {"issuer": "https://x.example"},
        {"authorization_endpoint": "javascript:1"},
        {"jwks_uri": 1},
    ):
        provider.change = lambda path, answer, changed=changed: answer | changed
        assert begin(backend).json()["error"] == "provider_down"
    provider.reset()
    monkeypatch.setenv("FUNFAIR_OIDC_SECRET_FAIR", "mistyped")
    assert finish(backend, come_back(backend, provider)).status_code == 502
    assert "$FUNFAIR_OIDC_SECRET" in caplog.text and "mistyped" not in caplog.text
    returned = come_back(backend, provider)
    provider.open.clear()
    monkeypatch.setattr(outside, "TIMEOUT", 0.05)
    assert finish(backend, returned).status_code == 502
    assert "OpenID Connect failed for fair: timed out." in caplog.text
    assert begin(backend, "https://elsewhere.example/fair/signed-in.html").status_code == 400


@pytest.mark.parametrize(
    "url", ["https://shop.example/fair", "https://shop.example/fair/", "https://shop.example/fair/index.html"]
)
def test_a_return_address_is_the_campaigns_own(url):
    config = {"url": url, "gate": {"origins": ["https://shop.example", "https://mirror.example"]}}
    assert is_return_page(config, BACK) and is_return_page(config, "https://mirror.example/a/signed-in.html")
    for folder in [
        *(
            "https://shop.example",
            "https://shop.example/fairy",
            "http://shop.example/fair",
            "//shop.example/fair",
        ),
        *(
            "https://shop.example/fair/../x",
            "https://shop.example/fair/%2e%2e/x",
            "https://shop.example/fair/..\\x",
        ),
        *("https://shop.example/fair/?to=", "https://shop.example/fair/#", "https://shop.example:99999/fair"),
        *(
            "https://shop.example.x.example/fair",
            "https://x.example\\@shop.example/fair",
            "http://localhost/fair",
        ),
    ]:
        assert not is_return_page(config, folder + "/signed-in.html"), folder
    unnamed = {"url": None, "gate": {"origins": []}}
    assert is_return_page(unnamed, "http://localhost:8000/signed-in.html") and not is_return_page(
        unnamed, BACK
    )
