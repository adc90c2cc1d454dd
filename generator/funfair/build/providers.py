"""What the pages need for OpenID Connect and WeChat. The preview uses neither."""

from typing import Any

from markupsafe import Markup

from funfair.build import remote
from funfair.build.page_assets import PageAssets
from funfair.build.policy import return_policy
from funfair.build.rendering import own_script, own_styles, render, to_json
from funfair.build.sharing import public_address
from funfair.build.site import Site
from funfair.campaign.settings.providers import RETURN_PAGE, WECHAT_SDK

COLOURS = ("sky_top", "sky_bottom", "paper", "ink", "brand_ink", "accent", "accent_dark")


def plan(site: Site) -> dict[str, Any] | None:
    campaign, backend = site.campaign, remote.plan(site.campaign)
    if not (backend and campaign.backend) or "rehearsal" in site.added_services:
        return None
    given = campaign.backend.sign_in
    if not (given.oidc or given.wechat):
        return None
    return {
        "campaign": campaign.id,
        "address": backend["address"],
        "page": RETURN_PAGE,
        "wechat": given.wechat and given.wechat.app_id,
    }


def cards_plan(site: Site) -> dict[str, Any] | None:
    campaign = site.campaign
    if not (plan(site) or {}).get("wechat"):
        return None
    return {
        "script": WECHAT_SDK,
        "title": campaign.title,
        "address": campaign.url and public_address(campaign.url, ""),
    }


def render_return_page(site: Site) -> dict[str, bytes]:
    if (planned := plan(site)) is None:
        return {}
    colours = ";".join(f"--{name.replace('_', '-')}:{site.colours[name]}" for name in COLOURS)
    script, style = own_script("signed_in"), f":root{{{colours}}}" + own_styles("signed_in")
    page = render(
        "signed_in.html",
        site,
        PageAssets(site, "signed-in"),
        policy=return_policy(script, style, site.campaign),
        colours=site.colours,
        plan=Markup(to_json(planned)),
        script=Markup(script),
        style=Markup(style),
    )
    return {RETURN_PAGE: page.encode()}
