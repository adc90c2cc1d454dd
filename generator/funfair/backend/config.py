"""What the backend needs of a campaign. It is kept in the database, so every worker has the same."""

from typing import Any, NotRequired, TypedDict

from funfair.backend.access import AccessConfig, access_config
from funfair.backend.mail.config import MailConfig, mail_config
from funfair.backend.sign_in.config import SignInConfig, sign_in_config
from funfair.campaign import terms
from funfair.campaign.blocks import shows_winners
from funfair.campaign.leaderboards import BoardTerms, boards_of
from funfair.campaign.model import Campaign
from funfair.campaign.moments import moment_prizes
from funfair.campaign.outside.type_checks import fault_at
from funfair.campaign.page import Page
from funfair.campaign.page_types import PageType
from funfair.campaign.raffles import RaffleTerms, raffles
from funfair.campaign.settings.backend import USUAL_EVENTS
from funfair.campaign.tasks import tasks
from funfair.campaign.terms import Form
from funfair.campaign.wallet import wallet_use
from funfair.rules.prizes import Prize
from funfair.rules.stock import Limits
from funfair.rules.tasks import Task
from funfair.rules.turns import Reward
from funfair.rules.wallet import Terms

FORMAT = 1


class GameConfig(TypedDict):
    setup: Any
    rules: str  # the hash that its page sends


class RoomConfig(TypedDict):
    """With whatever else the room's game keeps in it."""

    looks: Any  # sent to everyone at a table
    chat: bool
    blocked_words: list[str]
    bot_name: NotRequired[str]  # with {number}
    turn_seconds: int
    rewards: dict[str, Reward]  # `finish` and `win`, where they are given


class TypeVersion(TypedDict):
    version: int
    built_in: bool  # anybody's type may have the name of one of ours


class Key(TypedDict):
    secret: str
    until: int | None  # none for the current one


class CampaignConfig(TypedDict):
    format: int
    id: str
    title: str
    url: str | None
    timezone: str
    pages: list[str]
    page_types: dict[str, str]
    types: NotRequired[dict[str, TypeVersion]]  # by name. Read it with `types_of`
    results: dict[str, str]  # titles, by id
    terms: Terms
    prizes: dict[str, Prize]
    instructions: NotRequired[dict[str, str]]  # in Markdown, by prize
    limits: dict[str, Limits]
    moments: NotRequired[list[str]]  # the prizes that are won at them
    has_points: NotRequired[bool]
    games: dict[str, GameConfig]
    rewards: dict[str, Reward]
    tasks: dict[str, Task]
    forms: dict[str, Form]
    webhooks: list[str]
    receivers: NotRequired[dict[str, list[str]]]  # by type of event. Read it with `receivers`
    entry_codes: NotRequired[dict[str, int]]  # how many each task's list has
    gate: AccessConfig
    sign_in: NotRequired[SignInConfig]  # only with a way to sign in, or sessions that end
    tables: NotRequired[dict[str, RoomConfig]]  # by page. Older configs have none
    mail: NotRequired[MailConfig]
    barcodes: NotRequired[dict[str, str]]  # the symbol, by prize
    kiosks: NotRequired[bool]
    raffles: NotRequired[dict[str, RaffleTerms]]
    leaderboards: NotRequired[dict[str, BoardTerms]]  # by page
    # Only with a `winners` block: the page, id and type of the fields that may name a winner, best first.
    winners: NotRequired[list[tuple[str, str, str]]]
    costs: NotRequired[dict[str, float]]  # of the prizes that have one
    currency: NotRequired[str | None]
    erase_after_days: NotRequired[int]
    rotated: NotRequired[dict[str, list[Key]]]  # by purpose. Not stored here: `Service.config` adds it


def campaign_config(campaign: Campaign) -> CampaignConfig:
    assert campaign.backend
    config: CampaignConfig = {
        "format": FORMAT,
        "id": campaign.id,
        "title": campaign.title,
        "url": campaign.url,
        "timezone": campaign.timezone,
        "pages": [page.id for page in campaign.pages],
        "page_types": {page.id: page.type for page in campaign.pages},
        "types": {page.type: type_version(page.page_type()) for page in campaign.pages},
        "results": campaign.result_titles,
        "terms": terms.terms(campaign),
        "prizes": terms.prizes(campaign),
        "instructions": {
            name: each.instructions for name, each in campaign.prizes.items() if each.instructions
        },
        "limits": terms.limits(campaign),
        "moments": moment_prizes(campaign),
        "has_points": wallet_use(campaign).has_points,
        "games": {page.id: _game(page, campaign) for page in campaign.pages if page.is_game},
        "rewards": campaign.claimable_rewards(),
        "forms": terms.forms(campaign),
        "gate": access_config(campaign),
        "tables": {page.id: _room(page, campaign) for page in campaign.pages if page.has_room},
        "tasks": {task["id"]: task for task in tasks(campaign)},
        "webhooks": [each.url for each in campaign.backend.webhooks],
        "receivers": campaign.backend.receivers,
        "entry_codes": {name: len(task.codes.lines) for name, task in campaign.tasks.items() if task.codes},
    }
    if campaign.backend.mail:
        config["mail"] = mail_config(campaign)
    if barcodes := {name: str(prize.barcode) for name, prize in campaign.prizes.items() if prize.barcode}:
        config["barcodes"] = barcodes
    if campaign.backend.sign_in.days:
        config["sign_in"] = sign_in_config(campaign.backend)
    if campaign.kiosk:
        config["kiosks"] = True
    if costs := {
        name: float(prize.cost) for name, prize in campaign.prizes.items() if prize.cost is not None
    }:
        config["costs"], config["currency"] = costs, campaign.currency
    if campaign.backend.erase_after_days:
        config["erase_after_days"] = campaign.backend.erase_after_days
    if campaign.raffles:
        config["raffles"] = raffles(campaign)
    if boards := boards_of(campaign):
        config["leaderboards"] = {page: board.terms(campaign) for page, board in boards.items()}
    if shows_winners(campaign):
        named = [(page.id, *field) for page in campaign.pages for field in page.naming_fields]
        config["winners"] = sorted(named, key=lambda each: each[2] != "text")
    return config


def type_version(page_type: PageType) -> TypeVersion:
    return {"version": page_type.version, "built_in": page_type.is_built_in}


def types_of(config: CampaignConfig) -> dict[str, TypeVersion]:
    """A config from before types had versions has the first of each."""
    first: TypeVersion = {"version": 1, "built_in": True}
    return config.get("types") or dict.fromkeys(config["page_types"].values(), first)


def receivers(config: CampaignConfig, event: str) -> list[str]:
    """A config from before receivers could choose sends the usual events to all."""
    if "receivers" in config:
        return config["receivers"].get(event, [])
    return config["webhooks"] if event in USUAL_EVENTS else []


def ways(config: CampaignConfig) -> list[str]:
    """To sign in."""
    return config["sign_in"]["ways"] if "sign_in" in config else []


def round_versions(config: CampaignConfig) -> dict[str, str]:
    """By page. A round that was opened under another is dropped."""
    return {page: f"{config['page_types'][page]}:{game['rules']}" for page, game in config["games"].items()}


def _game(page: Page, campaign: Campaign) -> GameConfig:
    return {"setup": page.setup(campaign), "rules": terms.game_hash(page, campaign)}


def _room(page: Page, campaign: Campaign) -> RoomConfig:
    if (server := page.page_type().part("server")) is None:
        raise fault_at(type(page), "A page with has_room needs a server.py beside this file.")
    room: RoomConfig = server.room(page, campaign)
    return room
