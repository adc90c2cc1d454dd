"""What shows beside and under a mock-up."""

from PIL import ImageStat

from funfair.build import images
from funfair.build.site import Site
from funfair.campaign.layout import layout_of
from funfair.campaign.page import Page


def colour(page: Page, site: Site) -> str:
    """Empty where the page keeps its background: it has its own, or the mock-up lets it show."""
    layout = layout_of(page)
    if layout is None or layout.color or layout.image is None or page.background:
        return (layout and layout.color) or ""
    file, data = layout.image.path, images.content(layout.image.path)

    def make() -> bytes:
        small = images.draw(file, data, (256, 8192))
        edge = bytes(ImageStat.Stat(small.crop((0, small.height - 1, *small.size))).median)
        return b"#" + edge[:3].hex().encode() if edge[3] > 250 else b"clear"

    return site.cache.fetch("lower edge", [data], make).decode().removeprefix("clear")
