"""WeChat's servers: who a code stands for, and the ticket that signs share cards."""

import asyncio
import hashlib
import json
import os
import re
import secrets
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import Connection

from funfair.backend import settings
from funfair.backend.config import CampaignConfig
from funfair.backend.service import Service
from funfair.backend.sign_in import proofs
from funfair.backend.sign_in.client_secrets import VARIABLES, secret_of
from funfair.backend.sign_in.members import Proven
from funfair.backend.sign_in.outside import Fault, asking, fetch, text_in
from funfair.rules.turns import Refusal

NAME = "WeChat"
API, API_VARIABLE = "https://api.weixin.qq.com", "FUNFAIR_WECHAT_API"
# In seconds. One request in each `TURN` may ask for a ticket, so a fault can't use up the day's ration.
RENEW_BEFORE, TURN, LOOK_AGAIN = 300, 30, 0.25
LOOKS = 12
# Wrong, used and out of date.
BAD_CODE = (40029, 40163, 42003)
CHECK_SECRET = f"Check ${VARIABLES['wechat']}"
ADVICE = {
    -1: "It is busy",
    40001: CHECK_SECRET,
    40125: CHECK_SECRET,
    40013: 'Check "app_id"',
    40164: "Add this server's address to the account's IP allowlist",
    45009: "The day's ration of calls is used up",
    45011: "The minute's ration of calls is used up",
    48001: "The account lacks this permission. It must be a verified service account",
}


def signature(ticket: str, nonce: str, timestamp: int, address: str) -> str:
    """The fields are in the order of their names, and nothing is escaped."""
    text = f"jsapi_ticket={ticket}&noncestr={nonce}&timestamp={timestamp}&url={address}"
    return hashlib.sha1(text.encode()).hexdigest()


class Account:
    def __init__(self, service: Service, config: CampaignConfig) -> None:
        given = config["sign_in"]["wechat"]
        assert given
        self._service, self._campaign = service, config["id"]
        self._app_id: str = given["app_id"]
        # Campaigns of one account share a ticket.
        self._setting = f"wechat {self._app_id}"

    async def person(self, code: str) -> Proven:
        async with asking(NAME, self._campaign):
            query = {**self._credentials(), "code": code, "grant_type": "authorization_code"}
            answer = await self._call("/sns/oauth2/access_token?" + urlencode(query))
            if answer.get("is_snapshotuser"):
                raise proofs.refused("this is WeChat's preview of the page, and no person")
            if not re.fullmatch(r"[\w-]{1,128}", openid := text_in(answer, "openid")):
                raise Fault('its answer has no "openid"')
        return Proven(f"wechat:{openid}")

    async def sign(self, address: str) -> dict[str, Any]:
        """What `wx.config` takes."""
        ticket, nonce, now = await self._ticket(), secrets.token_hex(8), self._service.now()
        signed = signature(ticket, nonce, now, address)
        return {"appId": self._app_id, "timestamp": now, "nonceStr": nonce, "signature": signed}

    async def _ticket(self) -> str:
        service = self._service
        ticket, is_due = await service.queue.run(lambda: service.database.read(self._kept))
        if is_due and await service.queue.run(lambda: service.database.run(self._take_turn)):
            try:
                return await self._renew()
            except Refusal:
                if not ticket:
                    raise
        if ticket:
            return ticket
        async with asking(NAME, self._campaign):
            # Another request is fetching it, perhaps in another worker.
            for _ in range(LOOKS):
                await asyncio.sleep(LOOK_AGAIN)
                ticket, _ = await service.queue.run(lambda: service.database.read(self._kept))
                if ticket:
                    return ticket
        raise Refusal("provider_down")

    def _kept(self, connection: Connection) -> tuple[str, bool]:
        """The ticket, while it is valid, and whether it is time for the next."""
        kept = json.loads(settings.get(connection, self._setting) or '{"ticket": "", "until": 0}')
        left = kept["until"] - self._service.now()
        return kept["ticket"] if left > 0 else "", left < RENEW_BEFORE

    def _take_turn(self, connection: Connection) -> bool:
        return self._service.limiter.count(connection, self._setting, TURN, self._service.now())[0] == 1

    async def _renew(self) -> str:
        """A stable token is the same for whoever asks, so the team's other servers keep theirs."""
        service, now = self._service, self._service.now()
        async with asking(NAME, self._campaign):
            body = json.dumps({"grant_type": "client_credential", **self._credentials()})
            token = text_in(await self._call("/cgi-bin/stable_token", body), "access_token")
            query = urlencode({"access_token": token, "type": "jsapi"})
            answer = await self._call("/cgi-bin/ticket/getticket?" + query)
            ticket, lasts = text_in(answer, "ticket"), answer.get("expires_in")
            if type(lasts) is not int:
                raise Fault('its answer has no "expires_in"')
        kept = json.dumps({"ticket": ticket, "until": now + min(lasts, 7200)})
        await service.queue.run(
            lambda: service.database.run(lambda connection: settings.put(connection, self._setting, kept))
        )
        return ticket

    def _credentials(self) -> dict[str, str]:
        if not (secret := secret_of("wechat", self._campaign)):
            raise Fault(f"${VARIABLES['wechat']} is not set")
        return {"appid": self._app_id, "secret": secret}

    async def _call(self, path: str, body: str | None = None) -> dict[str, Any]:
        """An error comes with status 200."""
        address = (os.environ.get(API_VARIABLE) or API).rstrip("/") + path
        status, answer = await fetch(address, body, {"Content-Type": "application/json"} if body else None)
        error = answer.get("errcode", 0)
        if status != 200 or type(error) is not int:
            raise Fault(f"status {status}")
        if error in BAD_CODE:
            raise proofs.refused("the code is wrong, used or out of date")
        if error:
            raise Fault(f"error {error}" + (f". {ADVICE[error]}" if error in ADVICE else ""))
        return answer
