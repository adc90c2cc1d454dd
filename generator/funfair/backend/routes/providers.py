"""Signing in by OpenID Connect or WeChat, and WeChat's share cards."""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import BaseModel, Field

from funfair.backend import answers
from funfair.backend.config import CampaignConfig, ways
from funfair.backend.routes import Call, malformed, route
from funfair.backend.sign_in import own_addresses, proofs, wechat
from funfair.backend.transaction import Answer
from funfair.campaign.settings.providers import RETURN_PAGE
from funfair.rules.turns import Refusal

if TYPE_CHECKING:
    from funfair.backend.sign_in.oidc import Provider

REFUSALS = "provider_down rate_limited"

Printable = Annotated[str, Field(max_length=4096, pattern="^[ -~]*$")]


class Leaving(BaseModel):
    return_to: Printable = Field(description=f"The address of the campaign's `{RETURN_PAGE}`.")


class Return(BaseModel):
    way: Literal["oidc", "wechat"]
    code: Printable = Field(min_length=1, description="As the provider sent it back.")
    state: Printable = Field("", description="For `oidc`, likewise.")
    secret: Printable = Field("", description="For `oidc`: from `POST departures`.")
    return_to: Printable = Field("", description="For `oidc`: as it was given to `POST departures`.")


class SignedPage(BaseModel):
    address: Printable = Field(description="The page's, on one of the campaign's sites, without its `#`.")


@route("POST", "departures", answers.Departure, refusals=REFUSALS)
async def leave_for_provider(call: Call, body: Leaving) -> Answer:
    """Begins a sign-in by OpenID Connect."""
    config = await _admitted(call, "oidc")
    if not own_addresses.is_return_page(config, body.return_to):
        raise malformed("body.return_to", f'Give {RETURN_PAGE} under the campaign\'s "url" or "origins"')
    return await _provider(call, config).begin(body.return_to)


@route("POST", "proofs", answers.Proof, refusals=f"unauthorized {REFUSALS}")
async def return_from_provider(call: Call, body: Return) -> Answer:
    """Trades the code that a provider sent back, which works once."""
    config = await _admitted(call, body.way)
    if body.way == "wechat":
        who = await wechat.Account(call.service, config).person(body.code)
    else:
        who = await _provider(call, config).finish(body.code, body.state, body.secret, body.return_to)
    return {"jwt": proofs.sign(call.service, call.campaign, who)}


@route("POST", "wechat-signatures", answers.WeChatSignature, refusals=REFUSALS)
async def sign_for_wechat(call: Call, body: SignedPage) -> Answer:
    """Gives what WeChat's `wx.config` takes."""
    config = await _admitted(call, "wechat")
    if not own_addresses.is_own(config, body.address):
        raise malformed("body.address", 'Give one on the site of the campaign\'s "url" or "origins"')
    return await wechat.Account(call.service, config).sign(body.address)


def _provider(call: Call, config: CampaignConfig) -> "Provider":
    """Not before it is needed, as Authlib takes a while to import."""
    from funfair.backend.sign_in.oidc import Provider

    return Provider(call.service, config)


async def _admitted(call: Call, way: str) -> CampaignConfig:
    service = call.service
    config = await service.queue.run(lambda: service.database.read(service.config, call.campaign))
    if way not in ways(config):
        raise Refusal("not_found")
    service.limiter.per_minute(
        f"providers {call.campaign}", config["gate"]["plays_per_minute"], service.now()
    )
    return config
