from funfair.build.easel import Easel
from funfair.build.media import publish_video
from funfair.build.site import Site
from funfair.campaign.pages.base import Page


def plan(page: Page, site: Site, easel: Easel) -> dict[str, str | None]:
    assert page.video is not None
    video, poster = publish_video(page.video, site)
    return {"video": video, "poster": poster and easel.preloaded(poster)}
