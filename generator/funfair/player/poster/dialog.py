"""Fills the poster's dialog."""

from typing import Any

from browser import document, window

from funfair.player.dom import Element, find, flag
from funfair.player.poster.drawing import draw
from funfair.player.sharing import AGENT

# These views ignore a download, or leave the page for it.
NO_DOWNLOADS = ("MicroMessenger", "; wv)", "Instagram", "FBAN", "FBAV", " Line/", " QQ/", "Weibo")


async def fill(dialog: Element, design: dict[str, Any], picture: str, texts: dict[str, str]) -> bool:
    """Says whether there is a poster in it now."""
    try:
        address = await draw(design, picture, texts)
    except Exception as error:
        # A picture did not arrive, or the phone refused a canvas. The next tap tries again.
        window.console.warn(f"No poster: {error!r}")
        dialog.setAttribute("data-state", "failed")
        return False
    poster = document.createElement("img")
    poster.src, poster.alt = (
        address,
        ": ".join([texts[name] for name in ("nickname", "title") if name in texts]),
    )
    flag(poster, "data-poster", True)
    find("[data-slot=poster]", dialog).appendChild(poster)
    save = find("a[download]", dialog)
    if any(mark in AGENT for mark in NO_DOWNLOADS):
        save.remove()
    else:
        save.href = address
    dialog.setAttribute("data-state", "drawn")
    return True
