"""The Content-Security-Policy of an entry page."""

import base64
import hashlib
from urllib.parse import quote, urlsplit

from funfair.campaign.model import Campaign


def policy(inline_script: str, inline_style: str, campaign: Campaign) -> str:
    backend = _origins([campaign.backend.url] if campaign.backend else [])
    own = [*campaign.analytics.scripts, *campaign.analytics.hosts] if campaign.analytics else []
    analytics = _origins([address for address in own if isinstance(address, str)])
    return "; ".join(
        (
            "default-src 'none'",
            f"script-src 'self' {_allow(inline_script)}{analytics}",
            f"style-src 'self' {_allow(inline_style)}",
            f"img-src 'self' data:{analytics}",
            "font-src 'self' data:",
            "media-src 'self' blob:",
            f"connect-src 'self'{backend}{analytics}",
            "base-uri 'none'",
            "form-action 'none'",
        )
    )


def static_policy(inline_script: str, inline_style: str) -> str:
    """For a page with no runtime: it loads no script and fetches nothing."""
    return (
        f"default-src 'none'; script-src {_allow(inline_script)}; style-src 'self' {_allow(inline_style)}; "
        "img-src 'self' data:; font-src 'self' data:; base-uri 'none'; form-action 'none'"
    )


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
