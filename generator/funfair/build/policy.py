"""The Content-Security-Policy of an entry page."""

import base64
import hashlib
from urllib.parse import quote, urlsplit

from funfair.build.serving import HASHED
from funfair.campaign.model import Campaign
from funfair.campaign.settings.providers import WECHAT_SDK


def policy(inline_script: str, inline_style: str, campaign: Campaign) -> str:
    backend = _origins([campaign.backend.url] if campaign.backend else [])
    if any(page.has_room for page in campaign.pages):
        # Browsers don't count ws: as http:, nor wss: as https:.
        backend += backend.replace(" http", " ws")
    own = [*campaign.analytics.scripts, *campaign.analytics.hosts] if campaign.analytics else []
    analytics = _origins([address for address in own if isinstance(address, str)])
    home = _home(campaign)
    has_wechat = bool(campaign.backend and campaign.backend.sign_in.wechat)
    return "; ".join(
        (
            "default-src 'none'",
            f"script-src {home} {_allow(inline_script)}{analytics}{f' {WECHAT_SDK}' * has_wechat}",
            # The empty one takes the rules of later pages.
            f"style-src {home} {_allow(inline_style)} {_allow('')}",
            f"img-src {home} data:{analytics}",
            f"font-src {home} data:",
            f"media-src {home} blob:",
            f"connect-src {home}{backend}{analytics}",
            # WeChat's bridge may call the app through a frame.
            *(["frame-src weixin: weixinping: weixinpreinject:"] if has_wechat else []),
            "base-uri 'none'",
            "form-action 'none'",
        )
    )


def without_analytics(campaign: Campaign) -> str:
    """Added to a page's policy, it cuts off the analytics scripts that are running."""
    directives = policy("", "", campaign.model_copy(update={"analytics": None})).split("; ")
    return "; ".join(each for each in directives if each.startswith(("script-", "img-", "connect-")))


def static_policy(inline_script: str, inline_style: str, campaign: Campaign) -> str:
    """For a page with no runtime: it loads no script and fetches nothing."""
    home = _home(campaign)
    return (
        f"default-src 'none'; script-src {_allow(inline_script)}; style-src {home} {_allow(inline_style)}; "
        f"img-src {home} data:; font-src {home} data:; base-uri 'none'; form-action 'none'"
    )


def return_policy(inline_script: str, inline_style: str, campaign: Campaign) -> str:
    """For the page that a provider returns to: it calls the backend and nothing else."""
    assert campaign.backend
    return (
        f"default-src 'none'; script-src {_allow(inline_script)}; style-src {_allow(inline_style)}; "
        f"img-src data:; connect-src{_origins([campaign.backend.url])}; base-uri 'none'; form-action 'none'"
    )


def sealed_policy(inline_style: str) -> str:
    """For a file that is sent on its own: it runs nothing and asks for nothing."""
    style = _allow(inline_style)
    return f"default-src 'none'; style-src {style}; img-src data:; base-uri 'none'; form-action 'none'"


def _home(campaign: Campaign) -> str:
    """Only the campaign's own folder: strangers may share the asset host."""
    return f"'self' {campaign.assets_url}{HASHED}" if campaign.assets_url else "'self'"


def _origins(addresses: list[str]) -> str:
    """Each after a space. An address with no host is on the page's own origin."""
    found = []
    for address in map(urlsplit, addresses):
        if address.hostname:
            host = quote(address.hostname.encode("idna"), safe="*")
            found.append(f" {address.scheme}://{host}" + (f":{address.port}" if address.port else ""))
    return "".join(dict.fromkeys(found))


def _allow(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
