"""Every result, ready for the one that a player gets."""

from urllib.parse import quote

from funfair.build import poster
from funfair.build.sharing import public_address
from funfair.kit.plan import PageAssets, Plan, Site
from funfair.pages.quiz.result import portraits
from funfair.pages.quiz.result.model import ResultPage
from funfair.pages.quiz.shared_pages import file_names
from funfair.pages.quiz.steps import keys, with_quiz


def plan(page: ResultPage, site: Site, assets: PageAssets) -> Plan:
    campaign, invitations = with_quiz(site.campaign), file_names(site.campaign)
    results = {result.id: result for result in campaign.all_results}
    # Not with the page: a player needs only one of them.
    later = PageAssets(site, "results")
    pictures = {name: portraits.publish(result, site, later) for name, result in results.items()}
    described = {
        name: {
            "title": result.title,
            "texts": dict(zip(keys(result.text), result.text, strict=True)),
            "banded": result.min_score is not None,
            "portrait": pictures[name].address,
            "has_image": result.image is not None,
            "invitation": quote(invitations[name]),
        }
        for name, result in results.items()
    }
    folder = public_address(campaign.url, "./") if campaign.url else None
    design = poster.design(site, site.words("scan"), page.background)
    data = {"results": described, "folder": folder, "poster": design}
    return Plan({"results": results, "pictures": pictures}, data)
