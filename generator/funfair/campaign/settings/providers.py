"""Outside services that vouch for a player."""

import re
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from funfair.campaign.schema import Finding, Findings
from funfair.campaign.values import Model, Name, WebAddress, YesOrNo

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign

# In the built folder. A provider sends players back to it.
RETURN_PAGE = "signed-in.html"
WECHAT_SDK = "https://res.wx.qq.com/open/js/jweixin-1.6.0.js"
DISCOVERY = "/.well-known/openid-configuration"


class Oidc(Model):
    """An OpenID Connect provider. The client's secret is in `$FUNFAIR_OIDC_SECRET`."""

    secret_in = "FUNFAIR_OIDC_SECRET"

    issuer: WebAddress
    """As the provider spells it."""
    client_id: Name
    """What the provider calls this campaign."""
    name: Name | None = None
    """What players know the account as. The button then says "Continue with" and this."""
    email: YesOrNo = True
    """Ask for the player's e-mail address too. It is kept only if the provider has verified it."""

    def check_issuer(self, campaign: "Campaign") -> Findings:
        parts = urlsplit(self.issuer)
        if "?" in self.issuer or "#" in self.issuer or "@" in parts.netloc:
            cause = 'An issuer can\'t hold a "?", a "#" or a password.'
            yield Finding(("issuer",), cause, "Write it like https://id.example.com.")
        elif DISCOVERY in self.issuer:
            cause = "This is the address of the provider's configuration, which follows from the issuer."
            yield Finding(("issuer",), cause, f"Write {self.issuer.partition(DISCOVERY)[0]}.")
        elif parts.scheme == "http" and not is_loopback(self.issuer):
            cause = "Over http://, others can read the client's secret and sign in as anyone."
            yield Finding(("issuer",), cause, "Use the provider's https:// address.")

    def check_return(self, campaign: "Campaign") -> Findings:
        yield from _needs_an_address(campaign, "issuer")


class WeChat(Model):
    """A verified WeChat service account. Its secret is in `$FUNFAIR_WECHAT_SECRET`."""

    bare_text = "app_id"
    secret_in = "FUNFAIR_WECHAT_SECRET"

    app_id: Name
    """The account's AppID."""

    def check_app_id(self, campaign: "Campaign") -> Findings:
        if not re.fullmatch("wx[0-9a-f]{16}", self.app_id):
            cause = 'An AppID is "wx" and 16 characters, each a digit or a letter from a to f.'
            yield Finding(("app_id",), cause, "Copy it from the account's settings. It is not the AppSecret.")

    def check_return(self, campaign: "Campaign") -> Findings:
        yield from _needs_an_address(campaign, "app_id")


def is_loopback(address: str) -> bool:
    return urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1")


def _needs_an_address(campaign: "Campaign", key: str) -> Findings:
    if campaign.backend and not (campaign.url or campaign.backend.origins):
        cause = "Signing in this way works only at the campaign's own address, and it names none."
        yield Finding((key,), cause, 'Add it at the top, like "url: https://example.com/fair/".', "warning")
