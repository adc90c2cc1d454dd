"""Where a campaign's backend is, and how it treats callers."""

import ipaddress
from typing import TYPE_CHECKING, Annotated, Literal
from urllib.parse import urlsplit

from pydantic import Field

from funfair.campaign import short_forms
from funfair.campaign.schema import Finding, Findings
from funfair.campaign.settings.mail import Mail
from funfair.campaign.settings.sign_in import SignIn
from funfair.campaign.values import Model, WebAddress, Whole

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign

Event = Literal["win", "lead", "play", "exchange", "redemption", "sign_in_code"]
USUAL_EVENTS: tuple[Event, ...] = ("win", "lead")
WRONG_CODES = 120
MOST_PLAYERS = 1_000_000_000


class RateLimits(Model):
    """What one network address may ask for. A whole office may be behind it. 0 is no limit."""

    new_players_per_hour: Annotated[Whole, Field(ge=0, le=1_000_000)] = 1000
    """Counted by all workers together."""
    plays_per_minute: Annotated[Whole, Field(ge=0, le=1_000_000)] = 3000
    """Plays, rewards and forms. Each worker counts for itself."""
    wrong_codes: Annotated[Whole, Field(ge=0, le=1_000_000)] = WRONG_CODES
    """Wrong entry codes in ten minutes, counted by all workers together. Each right one takes off three."""
    sign_in_codes_per_hour: Annotated[Whole, Field(ge=0, le=1_000_000)] = 60
    """Sent by mail or SMS, counted by all workers together. One that is then used is not counted."""


class Webhook(Model):
    """One of your own systems, which the backend tells of what happens."""

    bare_text = "url"

    url: WebAddress
    """Where the events are posted. It is never published."""
    events: Annotated[tuple[Event, ...], short_forms.ONE_OR_MORE, Field(min_length=1)] = USUAL_EVENTS
    """All that it is told of. If left out, each win and each lead."""


class Backend(Model):
    """The service that decides turns, in place of the phone."""

    rarely_used = ("origins", "limits")

    url: WebAddress
    """Where `funfair backend run` is reached."""
    origins: Annotated[tuple[WebAddress, ...], short_forms.ONE_OR_MORE, Field(max_length=50)] = ()
    """Sites that serve the pages, besides the campaign's `url`. With neither, any site may call it."""
    sign_in: SignIn = SignIn()
    """How players show who they are."""
    mail: Mail | None = None
    """Mail to players: vouchers and sign-in codes."""
    limits: RateLimits = RateLimits()
    """What one network address may ask for."""
    webhooks: Annotated[tuple[Webhook, ...], short_forms.ONE_OR_MORE, Field(max_length=5)] = ()
    """Addresses that are told of each win and each lead, or of the events that they choose."""
    erase_after_days: Annotated[Whole, Field(ge=1, le=3650)] | None = None
    """Personal data erases itself this many days after `ends`, or after a player's last form if later."""
    expected_players: Annotated[Whole, Field(ge=1, le=MOST_PLAYERS)] | None = None
    """For the forecast that the dashboard sets beside the cost so far. 1000 if left out."""

    @property
    def receivers(self) -> dict[str, list[str]]:
        """The addresses for each type of event."""
        asked = dict.fromkeys(event for each in self.webhooks for event in each.events)
        found: dict[str, list[str]] = {
            event: [each.url for each in self.webhooks if event in each.events] for event in asked
        }
        if self.sign_in.phone and len(self.webhooks) == 1 and self.webhooks[0].events == USUAL_EVENTS:
            found["sign_in_code"] = [self.webhooks[0].url]
        return found

    def check_senders(self, campaign: "Campaign") -> Findings:
        if self.sign_in.email and self.mail is None:
            fix = 'Add "mail: {from: fair@example.com}" under "backend".'
            yield Finding(("sign_in", "email"), "A code can't be mailed without a sender.", fix)
        if self.sign_in.phone and "sign_in_code" not in self.receivers:
            fix = 'List your SMS gateway under "webhooks", with "events: sign_in_code".'
            if self.webhooks:
                yield Finding(("sign_in", "phone"), "Which webhook sends the codes to phones?", fix)
            else:
                yield Finding(("sign_in", "phone"), "No webhook sends the codes to phones.", fix, "warning")

    def check_erasure(self, campaign: "Campaign") -> Findings:
        if self.erase_after_days and campaign.ends is None:
            cause = "These days are counted from the campaign's end, and it has none."
            yield Finding(("erase_after_days",), cause, 'Add "ends" at the top of the file.', on_key=True)

    def check_url(self, campaign: "Campaign") -> Findings:
        parts = urlsplit(self.url)
        if "?" in self.url or "#" in self.url or "@" in parts.netloc:
            cause = 'The backend\'s address can\'t hold a "?", a "#" or a password.'
            yield Finding(("url",), cause, "Write it like https://play.example.com.")
        elif parts.scheme == "http" and not _is_local(parts.hostname or ""):
            cause = "Over http://, others can read tokens and prizes, and a page on https:// can't call it."
            yield Finding(("url",), cause, "Put the backend behind https://.", "warning")

    def check_sign_in_url(self, campaign: "Campaign") -> Findings:
        parts = urlsplit(self.sign_in.url or "")
        if parts.scheme == "http" and not _is_local(parts.hostname or ""):
            cause = "Over http://, others can read the passwords that players type there."
            yield Finding(("sign_in", "url"), cause, "Give the page's https:// address.", "warning")


def _is_local(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_private
    except ValueError:
        return host == "localhost" or host.endswith((".localhost", ".local"))
