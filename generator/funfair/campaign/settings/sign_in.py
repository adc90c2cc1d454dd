"""How players show who they are."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from funfair.campaign import short_forms
from funfair.campaign.schema import Finding, Findings
from funfair.campaign.settings.providers import Oidc, WeChat
from funfair.campaign.values import Country, Domain, Model, PublicKey, WebAddress, Whole, YesOrNo

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign

# In the order of the sheet.
WAYS = ("wechat", "url", "oidc", "email", "phone")
ONLY_BY = {"email": ("ignore_plus_tags", "allow_domains", "block_domains"), "phone": ("countries",)}
SESSION_DAYS = 30
CODE_SECONDS, CODE_TRIES = 600, 5

Domains = Annotated[tuple[Domain, ...], short_forms.ONE_OR_MORE, Field(max_length=5000)]


class SignIn(Model):
    """The ways in which players show who they are. A JWT from the host site or app always works."""

    rarely_used = (
        *("session_days", "ignore_plus_tags", "allow_domains", "block_domains"),
        *("countries", "sms_per_day", "public_key", "old_public_key"),
    )

    required: YesOrNo = False
    """Refuse anonymous players, those who have played already too."""
    email: YesOrNo = False
    """By a six-digit code in a mail."""
    phone: YesOrNo = False
    """By a six-digit code, which a webhook hands to your own SMS gateway."""
    url: WebAddress | None = None
    """Your site's own sign-in page. It sends players back to `return_to`, with `#jwt=`."""
    oidc: Oidc | None = None
    """By an OpenID Connect provider."""
    wechat: WeChat | None = None
    """Silently, inside WeChat."""
    session_days: Annotated[Whole, Field(ge=1, le=400)] | None = None
    """How long a sign-in lasts. If left out, 30 days, or for good where the page offers no way to sign in."""
    ignore_plus_tags: YesOrNo = False
    """Treat ann+1@example.com and ann@example.com as one player."""
    allow_domains: Domains = ()
    """Only e-mail addresses at these domains and their subdomains may sign in."""
    block_domains: Domains = ()
    """E-mail addresses at these domains and their subdomains may not."""
    countries: Annotated[tuple[Country, ...], short_forms.ONE_OR_MORE, Field(max_length=250)] = ()
    """Only these countries' phones are sent a code. A number without a `+` is read as the first one's."""
    sms_per_day: Annotated[Whole, Field(ge=1, le=10_000_000)] = 1000
    """The most codes that go to phones in 24 hours, for all players together. It bounds the bill."""
    public_key: PublicKey | None = None
    """A PEM file for RS256 or ES256, never published. If left out, HS256 with the key from `backend keys`."""
    old_public_key: PublicKey | None = None
    """The PEM file that is being replaced. Its JWTs are accepted too, until you take it out."""

    @classmethod
    def idle_keys(cls, given: Mapping[str, str]) -> set[str]:
        idle = {key for way, keys in ONLY_BY.items() if way not in given for key in keys}
        return idle | (set() if "phone" in given else {"sms_per_day"})

    @property
    def ways(self) -> list[str]:
        """Those that the page offers."""
        return [way for way in WAYS if getattr(self, way)]

    @property
    def days(self) -> int | None:
        """Of a session."""
        return self.session_days or (SESSION_DAYS if self.ways else None)

    def check_unused(self, campaign: "Campaign") -> Findings:
        for way, keys in ONLY_BY.items():
            for key in keys:
                if getattr(self, key) and not getattr(self, way):
                    cause = f'"{key}" applies only to signing in by {way}.'
                    yield Finding((key,), cause, f'Add "{way}: yes", or take it out.', "warning", True)

    def check_countries(self, campaign: "Campaign") -> Findings:
        if self.phone and not self.countries:
            cause = "Codes go to phones in any country, where a text can be dear, and players must type a +."
            yield Finding(
                ("phone",), cause, 'Add the players\' countries, like "countries: [GB]".', "warning"
            )

    def check_domains(self, campaign: "Campaign") -> Findings:
        for allowed in self.allow_domains:
            if any(f".{allowed}".endswith(f".{blocked}") for blocked in self.block_domains):
                cause = f"Nobody at {allowed} can sign in, because it is blocked too."
                yield Finding(("allow_domains",), cause, "Take it out of one of the lists.", "warning")
