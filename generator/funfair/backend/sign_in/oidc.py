"""OpenID Connect's code flow. Nothing is stored: state, nonce and PKCE all follow from the phone's secret."""

import hmac
import re
import secrets
import time
from typing import Any
from urllib.parse import urlsplit

from authlib.oauth2.auth import ClientAuth
from authlib.oauth2.rfc6749.parameters import prepare_grant_uri, prepare_token_request
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from authlib.oidc.core import CodeIDToken
from email_validator import EmailNotValidError, validate_email
from joserfc import jwt
from joserfc.errors import JoseError
from joserfc.jwk import KeySet
from joserfc.jws import JWSRegistry

from funfair.backend.config import CampaignConfig
from funfair.backend.identity import LEEWAY, SUBJECT
from funfair.backend.service import Service
from funfair.backend.sign_in import proofs
from funfair.backend.sign_in.client_secrets import VARIABLES, secret_of
from funfair.backend.sign_in.members import Proven
from funfair.backend.sign_in.outside import Fault, asking, fetch, text_in
from funfair.campaign.settings.providers import DISCOVERY

NAME = "OpenID Connect"
# In seconds. A player may have to make an account there first.
TIME_TO_SIGN_IN = 1800
KEEP_DOCUMENTS = 3600
# Never "none", nor one whose key would be the client's secret.
ALGORITHMS = [f"{kind}{bits}" for kind in ("RS", "PS", "ES") for bits in (256, 384, 512)] + ["Ed25519"]
ENDPOINTS = ("authorization_endpoint", "token_endpoint", "jwks_uri")

_documents: dict[str, tuple[float, dict[str, Any]]] = {}  # by address, with when each was fetched


class Provider:
    def __init__(self, service: Service, config: CampaignConfig) -> None:
        settings = config["sign_in"]["oidc"]
        assert settings
        self._service, self._campaign = service, config["id"]
        self._issuer: str = settings["issuer"]
        self._client: str = settings["client_id"]
        self._scope = "openid email" if settings["email"] else "openid"

    async def begin(self, return_to: str) -> dict[str, str]:
        async with asking(NAME, self._campaign):
            about = await self._discover()
        secret = f"{self._service.now() + TIME_TO_SIGN_IN}.{secrets.token_hex(16)}"
        state = self._derive("state", secret, return_to)
        address = prepare_grant_uri(
            about["authorization_endpoint"],
            self._client,
            "code",
            return_to,
            self._scope,
            state,
            nonce=self._derive("nonce", secret, return_to),
            code_challenge=create_s256_code_challenge(self._derive("verifier", secret, return_to)),
            code_challenge_method="S256",
        )
        return {"address": address, "state": state, "secret": secret}

    async def finish(self, code: str, state: str, secret: str, return_to: str) -> Proven:
        if not hmac.compare_digest(state.encode(), self._derive("state", secret, return_to).encode()):
            raise proofs.refused("it was begun in another browser")
        if int(secret.partition(".")[0]) <= self._service.now():
            raise proofs.refused("it took too long")
        async with asking(NAME, self._campaign):
            about = await self._discover()
            tokens = await self._trade(about, code, self._derive("verifier", secret, return_to), return_to)
            claims = await self._claims(about, tokens, self._derive("nonce", secret, return_to))
        return Proven(f"oidc:{claims['sub']}", _verified_email(claims) if "email" in self._scope else None)

    def _derive(self, what: str, secret: str, return_to: str) -> str:
        return self._service.sign(f"oidc {what}", self._campaign, f"{return_to}\n{secret}")

    async def _discover(self) -> dict[str, Any]:
        address = self._issuer.rstrip("/") + DISCOVERY
        about = await _document(address)
        schemes = ("https", urlsplit(self._issuer).scheme)
        try:
            if text_in(about, "issuer").rstrip("/") != self._issuer.rstrip("/"):
                raise Fault(f'it calls itself {about["issuer"][:200]}, which is not the campaign\'s "issuer"')
            for name in ENDPOINTS:
                # The phone is sent to one of them, so a `javascript:` address would run there.
                if not text_in(about, name).startswith(tuple(f"{scheme}://" for scheme in schemes)):
                    raise Fault(f'its "{name}" is not an https:// address')
        except Fault:
            _documents.pop(address, None)
            raise
        return about

    async def _trade(self, about: dict[str, Any], code: str, verifier: str, return_to: str) -> dict[str, Any]:
        secret, offered = (
            secret_of("oidc", self._campaign),
            about.get("token_endpoint_auth_methods_supported"),
        )
        only_post = isinstance(offered, list) and "client_secret_basic" not in offered
        method = "none" if not secret else "client_secret_post" if only_post else "client_secret_basic"
        address, headers, body = ClientAuth(self._client, secret, method).prepare(
            "POST",
            about["token_endpoint"],
            {"Content-Type": "application/x-www-form-urlencoded"},
            prepare_token_request("authorization_code", "", return_to, code=code, code_verifier=verifier),
        )
        status, tokens = await fetch(address, body, dict(headers))
        error = str(tokens.get("error", ""))
        if error == "invalid_grant":
            raise proofs.refused("the code is wrong, used or out of date")
        if error in ("invalid_client", "unauthorized_client"):
            raise Fault(f'it refuses the client. Check "client_id" and ${VARIABLES["oidc"]}')
        if status != 200:
            raise Fault(f"status {status} {error if re.fullmatch('[a-z_]{1,40}', error) else ''}".strip())
        return tokens

    async def _claims(self, about: dict[str, Any], tokens: dict[str, Any], nonce: str) -> dict[str, Any]:
        text = text_in(tokens, "id_token")
        try:
            try:
                token = _decode(text, await _document(about["jwks_uri"]))
            except JoseError:
                # It may have changed its keys.
                token = _decode(text, await _document(about["jwks_uri"], again=True))
            options: Any = {"iss": {"essential": True, "value": about["issuer"]}}
            expected = {"nonce": nonce, "client_id": self._client, "access_token": tokens.get("access_token")}
            CodeIDToken(token.claims, token.header, options, expected).validate(self._service.now(), LEEWAY)
        except (JoseError, ValueError, LookupError, TypeError, AttributeError) as error:
            claim = f' in "{error.claim}"' if hasattr(error, "claim") else ""
            raise Fault(f"its ID token is not valid: {type(error).__name__}{claim}") from None
        if not (isinstance(token.claims["sub"], str) and SUBJECT.fullmatch(token.claims["sub"])):
            raise Fault('its ID token\'s "sub" is not text of 1 to 255 characters')
        return token.claims


def _decode(text: str, keys: Any) -> jwt.Token:
    registry = JWSRegistry(algorithms=ALGORITHMS, strict_check_header=False)
    return jwt.decode(text, KeySet.import_key_set(keys), registry=registry)


async def _document(address: str, again: bool = False) -> dict[str, Any]:
    fetched, document = _documents.get(address, (0.0, {}))
    if again or not document or time.monotonic() - fetched > KEEP_DOCUMENTS:
        status, document = await fetch(address)
        if status != 200:
            raise Fault(f"status {status} for its configuration or its keys")
        _documents[address] = time.monotonic(), document
    return document


def _verified_email(claims: dict[str, Any]) -> str | None:
    """Some providers spell the flag as text."""
    if claims.get("email_verified") not in (True, "true") or not isinstance(claims.get("email"), str):
        return None
    try:
        return validate_email(claims["email"], check_deliverability=False).normalized
    except EmailNotValidError:
        return None
