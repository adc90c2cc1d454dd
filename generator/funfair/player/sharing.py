"""Passing a link on, in the way that this browser has."""

from browser import window

from funfair.player.clipboard import copy_text_of
from funfair.player.dialogs import Dialogs
from funfair.player.dom import attribute, copy_of, feature, find

AGENT = str(window.navigator.userAgent)
FRAMED = bool(getattr(feature(window.location, "ancestorOrigins"), "length", 0))
# Its menu shares the outermost page, so in an iframe a link is copied as anywhere else.
IN_WECHAT = "MicroMessenger" in AGENT and not FRAMED
# The player closed the sheet, or tapped again while it was opening.
DECLINED = ("AbortError", "InvalidStateError")


async def share(dialogs: Dialogs, link: str, title: str, text: str) -> str | None:
    """Gives the way that was taken, or None if the player thought better of it.

    In WeChat the caller has put the link in the address bar.
    """
    if IN_WECHAT:
        dialogs.show(copy_of("wechat"))
        return "wechat"
    if feature(window.navigator, "share") is not None:
        sheet = window.navigator.share({"title": title, "text": text, "url": link})
        refusal = await sheet.then(lambda *_: "", lambda error: str(getattr(error, "name", "Error")))
        if not refusal or refusal in DECLINED:
            return None if refusal else "sheet"
    dialog = copy_of("link")
    holder = find("[data-link]", dialog)
    holder.textContent = link
    dialogs.show(dialog)
    if await copy_text_of(holder):
        status = find("[data-copied]", dialog)
        status.textContent = attribute(status, "data-copied")
    return "link"
