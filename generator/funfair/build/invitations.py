"""A small static page for each result, which invites the visitor to play."""

from funfair.build.site import Site


def address(result_id: str) -> str:
    return f"result-{result_id}.html"


def render_invitations(site: Site) -> dict[str, bytes]:
    return {}
