"""A small static page for each result, which invites the visitor to play."""

from collections import Counter
from pathlib import Path
from urllib.parse import quote

from markupsafe import Markup

from funfair.build import art, brand, fonts, sharing
from funfair.build.page_assets import source
from funfair.build.policy import static_policy
from funfair.build.rendering import own_script, own_styles, render
from funfair.build.site import digest
from funfair.kit.model import Campaign
from funfair.kit.plan import PageAssets, Site
from funfair.pages.quiz.result import portraits
from funfair.pages.quiz.steps import with_quiz

# Of an id in a file's name, which most systems limit to 255 bytes.
LONGEST = 180
RESULT = Path(__file__).parent / "result"


def file_names(campaign: Campaign) -> dict[str, str]:
    """By result. Windows and macOS take names that differ only by case for one file."""
    ids = [result.id for result in with_quiz(campaign).all_results]
    alike = Counter(name.casefold() for name in ids)

    def stem(name: str) -> str:
        short = name.encode()[:LONGEST].decode(errors="ignore")
        is_clear = alike[name.casefold()] == 1 or name == name.casefold()
        return name if is_clear and short == name else f"{short}.{digest(name, 6)}"

    return {name: f"result-{stem(name)}.html" for name in ids}


def render_pages(site: Site) -> dict[str, bytes]:
    campaign, theme = site.campaign, site.campaign.theme
    page = next((page for page in campaign.pages if page.type == "result"), None)
    if page is None:
        return {}
    site.progress("Making the invitations", 0.95)
    background = page.background or theme.background
    cards = portraits.Cards(site, source(background or art.draw(f"scenes/{theme.name}", site.colours)))
    names, script = file_names(campaign), own_script(RESULT / "invitation.js")
    own, font = own_styles("base", "parts", RESULT / "invitation.css"), fonts.font_css(site)
    shared = {
        "icon": sharing.icon(site),
        "colours": site.colours,
        "brand_stylesheet": brand.own_stylesheet(site),
        "script": Markup(script),
    }
    pages = {}
    for result in with_quiz(campaign).all_results:
        assets, name = PageAssets(site, "invitation"), names[result.id]
        replaced = brand.paint_theme(site, assets)
        body = render(
            RESULT / "invitation_body.html",
            site,
            assets,
            result=result,
            background=background,
            portrait=portraits.publish(result, site, assets),
        )
        style = own + assets.stylesheet() + font
        pages[name] = render(
            RESULT / "invitation.html",
            site,
            assets,
            result=result,
            body=body,
            style=Markup(style),
            policy=static_policy(script, style, campaign),
            replaced=replaced,
            address=sharing.public_address(campaign.url, quote(name)),
            share_image=sharing.public_address(campaign.url, cards.publish(result)),
            **shared,
        ).encode()
    return pages
