"""Code and data that belong to the whole campaign, and start with its first page."""

from typing import Any, NamedTuple

from funfair.build import (
    barcodes,
    consent,
    invitations,
    kiosk,
    leaderboards,
    openings,
    providers,
    remote,
    sign_in,
    sounds,
)
from funfair.build.draws import periods_plan
from funfair.build.media import publish_sound
from funfair.build.site import Site
from funfair.campaign.blocks import shows_winners
from funfair.campaign.page_types import parts
from funfair.campaign.tasks import tasks
from funfair.reading.files import TextFile


class Service(NamedTuple):
    module: str  # in the browser. It has a class `Service`
    data: Any


def services(site: Site) -> dict[str, Service]:
    """By name, in the order in which they start."""
    campaign = site.campaign
    types = {page.page_type().declaration.__name__: page.page_type() for page in campaign.pages}
    wanted = {}
    for module in parts("service_plan", site.folder):
        if found := types.get(str(module.__package__)):
            name = found.module("service") or f"{module.__package__}.service"
            wanted[found.declaration.NAME] = Service(name, module.plan(site))
    personal = [part for each in types.values() for part in getattr(each.declaration, "PERSONAL", ())]
    backend, origins = remote.plan(campaign), list(dict.fromkeys(campaign.embed))
    scripts = [_address(each, site) for each in campaign.analytics.scripts] if campaign.analytics else []
    common = {
        "countdown": {} if campaign.starts else None,
        "openings": openings.plan(campaign),
        "music": campaign.music and {"address": publish_sound(campaign.music, site)},
        "sounds": sounds.plan(site),
        "remote": backend and {**backend, "personal": ["owed", *personal]},
        "sign_in": sign_in.plan(campaign),
        "providers": providers.plan(site),
        "wechat_cards": providers.cards_plan(site),
        "wallet": {} if site.wallet.is_used else None,
        "tasks": tasks(campaign) or None,
        "periods": periods_plan(campaign),
        "codes": {"key": f"funfair:{campaign.id}:code"} if campaign.takes_codes else None,
        "barcodes": barcodes.plan(campaign),
        "invitations": invitations.plan(site),
        "raffles": {name: raffle.entries for name, raffle in campaign.raffles.items()} or None,
        "leaderboards": leaderboards.plan(campaign),
        "winners": {} if shows_winners(campaign) else None,
        "analytics": scripts if scripts and not campaign.asks_consent else None,
        "consent": consent.plan(campaign, scripts) if campaign.asks_consent else None,
        "embed": {"campaign": campaign.id, "origins": origins} if origins else None,
        "kiosk": kiosk.plan(site),
        **site.added_services,
    }
    wanted |= {name: Service(f"funfair.player.{name}", data) for name, data in common.items()}
    return {name: service for name, service in wanted.items() if service.data is not None}


def _address(script: object, site: Site) -> str:
    return site.publish("own", script.text, ".js") if isinstance(script, TextFile) else str(script)
