"""The one model of a campaign."""

from collections.abc import Mapping
from itertools import islice
from pathlib import Path
from typing import Annotated

from pydantic import Field

from funfair.campaign import flow, moments, openings
from funfair.campaign.draws import drawn
from funfair.campaign.extensible import Extensible
from funfair.campaign.milestones import Milestones, milestone_findings
from funfair.campaign.named_draws import MAX_DRAWS, NamedDraw
from funfair.campaign.page import Page
from funfair.campaign.poster import Poster, qr_findings
from funfair.campaign.prize import Prize
from funfair.campaign.raffles import MAX_RAFFLES, Raffle
from funfair.campaign.schema import Finding, Findings, repeated_ids
from funfair.campaign.settings.analytics import Analytics
from funfair.campaign.settings.assets_url import AssetsUrl
from funfair.campaign.settings.backend import Backend
from funfair.campaign.settings.budget import Budget
from funfair.campaign.settings.embed import Embed
from funfair.campaign.settings.kiosk import Kiosk, kiosk_findings
from funfair.campaign.settings.theme import Theme
from funfair.campaign.settings.verification import Verification, verification_findings
from funfair.campaign.sounds import OwnSounds
from funfair.campaign.tasks import MAX_TASKS, Task
from funfair.campaign.values import (
    END,
    CampaignId,
    End,
    Id,
    Language,
    MarkdownFile,
    Model,
    Name,
    Picture,
    Sound,
    Start,
    Text,
    TimeZone,
    WebAddress,
    Whole,
    YesOrNo,
)
from funfair.reading.code_list import CodeList
from funfair.rules.draws import Share
from funfair.rules.turns import Reward
from funfair.rules.windows import Window

FORMAT = 1
MAX_PAGES = 500
MAX_PRIZES = 500


class Chances(Model):
    """How often one player may play. All games share them."""

    per_day: Annotated[Whole, Field(ge=0, le=1_000_000)] = 3
    """Chances given each day. Unused ones lapse at midnight."""
    total: Annotated[Whole, Field(ge=1)] | None = None
    """The most plays in the whole campaign, extra chances included."""


class Campaign(Extensible):
    """The top of campaign.yaml."""

    rarely_used = ("format", "currency", "assets_url", "embed", "kiosk", "verification", "budget")

    format: Annotated[Whole, Field(ge=1)] = FORMAT
    """The version of this file's format."""
    id: CampaignId
    """Names the built folder and the players' saved state. The folder's name if left out."""
    title: Text
    """The name of the campaign, in the browser's tab and in shared links."""
    description: Text | None = None
    """A sentence for shared links."""
    language: Language = "en"
    """The language of the text. The interface comes in `en` and `zh-CN`; others start from English."""
    timezone: TimeZone = "UTC"
    """The zone of every time in this file, and of the midnight when chances renew."""
    currency: Text | None = None
    """The currency of the prizes' costs."""
    url: WebAddress | None = None
    """The public address of the built folder. Most apps show the share image only if it is given."""
    assets_url: AssetsUrl | None = None
    """The address of a copy of the built folder, from which the pages load all their other files."""
    embed: Embed = ()
    """The sites that show the campaign in an iframe, and are told its height and events."""
    verification: Verification = ()
    """Files that prove you own the site, published under their exact names beside `index.html`."""
    budget: Budget | None = None
    """How heavy a page may be before the build warns, such as `500 kB` or `1.5 MB`."""
    share_image: Picture | None = None
    """The picture on a shared link."""
    starts: Start | None = None
    """When play opens. Until then players see a countdown."""
    ends: End | None = None
    """The last minute of play, or the last day. After it players see a closing screen."""
    theme: Theme = Theme()
    """The look of every page."""
    music: Sound | None = None
    """Music that loops from the first tap, with a button to mute it."""
    sounds: YesOrNo = False
    """Whether the games play short sound effects, with a button to mute them."""
    own_sounds: OwnSounds = OwnSounds()
    """Your own recordings in place of those effects."""
    rules: MarkdownFile | None = None
    """A Markdown file for the rules sheet. The odds are added to it."""
    strings: dict[Name, Text] = Field(default_factory=dict)
    """Interface text to replace, by name."""
    chances: Chances = Chances()
    """How often one player may play."""
    tasks: Annotated[dict[Id, Task], Field(max_length=MAX_TASKS)] = Field(default_factory=dict)
    """What players can do for extra chances, points or prizes, by id."""
    milestones: Milestones = Field(default_factory=dict)
    """What a player is given with their Nth play, in any game, by that number."""
    poster: Poster = Poster()
    """The picture that players save and share: of a quiz's result, or as an invitation."""
    backend: Backend | None = None
    """The service that decides turns. Without one, the phone does."""
    analytics: Analytics | None = None
    """Your own analytics scripts. They need no backend."""
    consent: YesOrNo = False
    """Ask each visitor first, and load no analytics script before a yes."""
    kiosk: Kiosk | None = None
    """For a screen in a shop: a winner scans their prize, and the next shopper starts afresh."""
    prizes: Annotated[dict[Id, Prize], Field(max_length=MAX_PRIZES)] = Field(default_factory=dict)
    """What can be won, by id."""
    draws: Annotated[dict[Id, NamedDraw], Field(max_length=MAX_DRAWS)] = Field(default_factory=dict)
    """Draws that many places share, by id. They can have special periods and a sure win."""
    raffles: Annotated[dict[Id, Raffle], Field(max_length=MAX_RAFFLES)] = Field(default_factory=dict)
    """Prizes that staff draw once, among all who played, by id. They need a backend."""
    pages: Annotated[tuple[Page, ...], Field(min_length=1, max_length=MAX_PAGES)]
    """The pages, in order."""

    # A type's `additions.py` may override these four.

    @classmethod
    def idle_keys(cls, given: Mapping[str, str]) -> set[str]:
        needs = {"consent": "analytics", "own_sounds": "sounds"}
        return super().idle_keys(given) | {key for key, other in needs.items() if other not in given}

    @property
    def result_titles(self) -> dict[str, str]:
        """What a player can turn out to be, by id."""
        return {}

    @property
    def claims(self) -> dict[str, str]:
        """By prize, the page that its winner fills in."""
        return {}

    @property
    def hero(self) -> str | Path:
        """The default art that stands for it, on a first page and in a shared link."""
        return "hero"

    @property
    def code_lists(self) -> list[tuple[str, CodeList]]:
        """Each with the id of its prize or task."""
        owners = (*self.prizes.items(), *self.tasks.items())
        return [(name, listed) for name, owner in owners if (listed := vars(owner).get("codes"))]

    @property
    def is_silenced(self) -> bool:
        """A game of skill beeps in a campaign that leaves `sounds` out, but not in one that says no."""
        return "sounds" in self.model_fields_set and not self.sounds

    @property
    def asks_consent(self) -> bool:
        return self.consent and self.analytics is not None

    @property
    def sign_in_ways(self) -> list[str]:
        return self.backend.sign_in.ways if self.backend else []

    @property
    def takes_codes(self) -> bool:
        return any(task.type == "code" for task in self.tasks.values())

    def play_findings(self) -> Findings:
        """What only playing its games can show. It is asked once there are no errors."""
        yield from ()

    @property
    def invite_task(self) -> Task | None:
        return next((task for task in self.tasks.values() if task.type == "invite"), None)

    @property
    def has_poster(self) -> bool:
        return self.invite_task is not None or any(page.shows_result for page in self.pages)

    @property
    def gives_prizes(self) -> bool:
        """Or points. Then it has "My prizes". With a backend, the `grants` call can give any prize."""
        by_task = any(task.prize or task.draw or task.points for task in self.tasks.values())
        by_backend = bool(self.raffles or (self.backend and self.prizes))
        return by_task or by_backend or any(page.gives_prizes for page in self.pages)

    @property
    def tasks_give_only_chances(self) -> bool:
        return all(task.gives_only_chances for task in self.tasks.values())

    @property
    def prizes_can_run_out(self) -> bool:
        return self.backend is not None or any(prize.expires for prize in self.prizes.values())

    @property
    def has_periods(self) -> bool:
        return any(draw.periods for draw in self.draws.values())

    @property
    def stamps_prizes(self) -> bool:
        """Whether a prize that is on show can be off offer."""
        return self.prizes_can_run_out or self.has_periods

    @property
    def claim_forms(self) -> set[str]:
        """The pages that only a win opens."""
        return set(self.claims.values())

    @property
    def cards(self) -> dict[str, Prize]:
        return {name: prize for name, prize in self.prizes.items() if prize.card}

    @property
    def wallet_page(self) -> str | None:
        """The page that the games' counters of points and cards lead to."""
        return next((page.id for page in self.pages if page.spends_wallet), None)

    def side_trips(self, page: Page) -> list[str]:
        """The pages that this one opens outside the flow, and that lead back to it."""
        counters = self.wallet_page if page.is_game else None
        return [*page.side_trips, *([counters] if counters else [])]

    def drawn(self, draw: list[Share] | str) -> list[str]:
        """The ids of the prizes that a draw can pick, whether it stands in place or is named."""
        return drawn(draw, self)

    def claimable_rewards(self) -> dict[str, Reward]:
        """By id, those that a phone may ask for."""
        return {
            reward["id"]: reward
            for page in self.pages
            for reward in page.rewards()
            if not page.needs_server(reward, self)
        }

    def windows(self) -> dict[str, list[Window]]:
        return openings.windows(self)

    def exits(self) -> dict[str, list[str | None]]:
        """Where each page can lead. None is the end."""
        return {page.id: list(page.exits(self.after(page))) for page in self.pages}

    def after(self, page: Page) -> str | None:
        """The id of the page that this one's button leads to."""
        if page.next:
            return None if page.next == END else page.next
        ids = [other.id for other in self.pages]
        aside = self.claim_forms
        following = (other for other in ids[ids.index(page.id) + 1 :] if other not in aside)
        return None if page.id in aside else openings.unless_behind_a_door(next(following, None), page, self)

    def check_page_ids(self, campaign: "Campaign") -> Findings:
        return repeated_ids(self.pages, "pages", "page")

    def check_dates(self, campaign: "Campaign") -> Findings:
        if self.starts and self.ends and self.ends <= self.starts:
            fix = f"It starts on {self.starts:%Y-%m-%d at %H:%M}."
            yield Finding(("ends",), "The campaign ends before it starts.", fix)

    def check_chances(self, campaign: "Campaign") -> Findings:
        if self.chances.per_day == 0 and not self.tasks and any(page.is_game for page in self.pages):
            cause = "Players get no chances, so nobody can play."
            yield Finding(
                ("chances", "per_day"), cause, 'Give at least 1; "total" caps the plays.', "warning"
            )

    def check_consent(self, campaign: "Campaign") -> Findings:
        if self.consent and self.analytics is None:
            cause = "There are no analytics scripts to ask about, so visitors are not asked."
            yield Finding(("consent",), cause, 'Add "analytics", or take this out.', "warning")

    def check_kiosk(self, campaign: "Campaign") -> Findings:
        return kiosk_findings(self)

    def check_milestones(self, campaign: "Campaign") -> Findings:
        return milestone_findings(self)

    def check_moments(self, campaign: "Campaign") -> Findings:
        return moments.findings(self)

    def check_verification(self, campaign: "Campaign") -> Findings:
        return verification_findings(self)

    def check_url(self, campaign: "Campaign") -> Findings:
        return self.url_findings()

    def url_findings(self) -> Findings:
        """What its pages would get wrong with this `url`, or with none."""
        return qr_findings(self)

    def check_pages_open(self, campaign: "Campaign") -> Findings:
        return islice(openings.never_open(self), flow.MAX_ALIKE)

    def check_pages_are_reached(self, campaign: "Campaign") -> Findings:
        return islice(flow.unreached_pages(self), flow.MAX_ALIKE)
