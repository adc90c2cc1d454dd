"""Outside services that vouch for a player."""

from funfair.campaign.values import Model, Name, WebAddress


class Oidc(Model):
    """An OpenID Connect provider. The client's secret is in `$FUNFAIR_OIDC_SECRET`."""

    issuer: WebAddress
    """As the provider spells it."""
    client_id: Name
    """What the provider calls this campaign."""


class WeChat(Model):
    """A WeChat Official Account. Its secret is in `$FUNFAIR_WECHAT_SECRET`."""

    app_id: Name
    """The account's AppID."""
