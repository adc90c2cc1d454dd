"""The paths that a host's rules cover, and `_headers`, which Netlify and Cloudflare Pages both read."""

from urllib.parse import quote, unquote, urlsplit

from funfair.build.manifest import MANIFEST
from funfair.build.serving import FOR_EVER, HASHED, INDEX, REVALIDATE
from funfair.build.sharing import public_address
from funfair.campaign.model import Campaign
from funfair.campaign.settings.providers import RETURN_PAGE

HEADERS = "_headers"


def render_headers(campaign: Campaign) -> bytes:
    """No two rules overlap, since Cloudflare would join their values, and their number never grows."""
    top = folder_path(campaign.url)
    pages = ["", INDEX, "result-*", MANIFEST]
    if campaign.backend and (campaign.backend.sign_in.oidc or campaign.backend.sign_in.wechat):
        pages.append(RETURN_PAGE)
    rules = {top + name: [f"Cache-Control: {REVALIDATE}"] for name in pages}
    folders = [path + HASHED for path in folder_paths(campaign)]
    for folder in folders:
        if not any(folder.startswith(other) for other in folders if other != folder):
            rules[folder + "*"] = [f"Cache-Control: {FOR_EVER}"]
            if campaign.assets_url:
                rules[folder + "*"].append("Access-Control-Allow-Origin: *")
    return "".join("\n  ".join([path, *lines]) + "\n" for path, lines in rules.items()).encode()


def folder_path(url: str | None) -> str:
    """Where the built folder is on its host: percent-encoded, with a slash at each end."""
    return quote(unquote(urlsplit(public_address(url, "./")).path)) if url else "/"


def folder_paths(campaign: Campaign) -> list[str]:
    """The site's, and that of its copy for assets if that differs."""
    return list(dict.fromkeys(map(folder_path, [campaign.url, campaign.assets_url or campaign.url])))
