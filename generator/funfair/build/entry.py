"""index.html: the first page, finished, and the dialogs that any page can open."""

from markupsafe import Markup

from funfair.build import brand, fonts, leaderboards, openings, sharing
from funfair.build.draws import draw_rules
from funfair.build.layout import backdrop
from funfair.build.page_assets import PageAssets
from funfair.build.phone_words import common_words
from funfair.build.policy import policy
from funfair.build.rendered_pages import RenderedPage
from funfair.build.rendering import own_styles, render, to_json
from funfair.build.scoping import marked
from funfair.build.scripts import POSTER, Scripts, boot_script
from funfair.build.services import services
from funfair.build.site import Site, digest
from funfair.campaign import terms
from funfair.rules.misses import odds_of_nothing


def render_entry(site: Site, pages: list[RenderedPage], scripts: Scripts) -> str:
    site.progress("Putting the entry page together", 0.9)
    campaign, first = site.campaign, pages[0]
    shell, dialog_assets = PageAssets(site, "shell"), PageAssets(site, "dialogs")
    replaced = brand.paint_theme(site, dialog_assets)
    dialogs = _dialogs(site, pages, dialog_assets)
    seasons = render("seasons.html", site, shell, boards=leaderboards.shown(campaign))
    if shut := openings.plan(campaign):
        backdrops = {page.id: backdrop.colour(page, site) for page in campaign.pages if page.id in shut}
        seasons += render("shut.html", site, shell, pages=pages, plans=shut, backdrops=backdrops)
    sheets = [
        own_styles("base", "parts", "dialogs", "seasons"),
        *(css for _, css in first.styles()),
        own_styles("shut") if shut else "",
        own_styles("remote") if campaign.backend else "",
        own_styles("sign_in") if campaign.sign_in_ways else "",
        own_styles("wechat") if "wechat" in campaign.sign_in_ways else "",
        own_styles("wallet") if site.wallet.is_used else "",
        own_styles("gone") if campaign.stamps_prizes else "",
        own_styles("periods") if campaign.has_periods else "",
        own_styles("tasks") if campaign.tasks else "",
        own_styles("codes") if campaign.takes_codes else "",
        own_styles("sharing") if campaign.has_poster else "",
        own_styles("invitations") if campaign.invite_task else "",
        own_styles("consent") if campaign.asks_consent else "",
        own_styles("kiosk") if campaign.kiosk else "",
        own_styles("barcodes") if any(prize.barcode for prize in campaign.prizes.values()) else "",
        own_styles("raffles") if campaign.raffles else "",
        own_styles("leaderboards") if leaderboards.shown(campaign) else "",
    ]
    sheets += [dialog_assets.stylesheet(), shell.stylesheet(), first.css, fonts.font_css(site)]
    style = "".join(sheets)

    rules = terms.terms(campaign)
    shared = services(site)
    modules = {name: service.module for name, service in shared.items()}
    # Nothing waits for the sounds, or for their player.
    late = modules.pop("sounds", None)
    started = [scripts.service(module) for module in modules.values()]
    if campaign.invite_task:
        # Fetched only when a player sets out to invite.
        shared["invitations"].data["script"] = scripts.bundle(POSTER)
    opening = first.description(site, scripts, first)
    others = {
        each.page.id: site.publish("page", to_json(each.description(site, scripts, first)), ".json")
        for each in pages[1:]
    }
    late_service = late and [scripts.bundle(late), late]
    strings = common_words(scripts.modules(), site.words)
    # A stored snapshot is true only of the rules and the words that it was made under.
    stamped = [first.page.id, first.plan.data, opening["game"], rules, strings | opening["words"]]
    settings = {
        "id": campaign.id,
        "stamp": digest(to_json(stamped)),
        "terms": rules,
        # With a backend, a prize's code and link come only with a win.
        "prizes": {} if campaign.backend else terms.prizes(campaign),
        "strings": strings,
        "dialog_images": dialog_assets.images,
        "services": modules,
        "late": late_service,
        "first": opening,
        "pages": others,
    }
    bundles = [*opening["files"], *started, scripts.player]
    boot = boot_script(campaign, shared)
    data = {"campaign": settings} | {name: service.data for name, service in shared.items()}
    return render(
        "index.html",
        site,
        shell,
        policy=policy(boot, style, campaign),
        replaced=replaced,
        share_image=sharing.share_image(site),
        icon=sharing.icon(site),
        colours=site.colours,
        style=Markup(style),
        brand_stylesheet=brand.own_stylesheet(site),
        data={name: Markup(to_json(each)) for name, each in data.items()},
        first=first.html,
        seasons=seasons,
        dialogs=dialogs,
        boot=Markup(boot),
        scripts=[scripts.runtime(), *bundles],
    )


def _dialogs(site: Site, pages: list[RenderedPage], assets: PageAssets) -> Markup:
    """A type that is in use adds its own in `dialogs.html`."""
    added = [
        marked(render(file, site, assets, words=site.words.of(kind)), kind.name, is_page=False)
        for kind in dict.fromkeys(each.page.page_type() for each in pages)
        if (file := kind.folder / "dialogs.html").is_file()
    ]
    games = [each for each in pages if each.page.gives_prizes]
    return render(
        "dialogs.html",
        site,
        assets,
        games=games,
        added=added,
        boards=leaderboards.shown(site.campaign),
        odds_of_nothing=odds_of_nothing,
        draw_rules=draw_rules(site.campaign),
    )
