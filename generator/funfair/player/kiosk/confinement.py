"""Nothing leads out of a kiosk, and the browser is given nothing to remember."""

from typing import Any

from browser import aio, document, window

from funfair.player.app import App
from funfair.player.dom import attribute, find_all, given, mention
from funfair.player.history import page_in

REMEMBERING = ", ".join(f"{tag}:not([autocomplete=off])" for tag in ("form", "input", "textarea", "select"))


def confine(app: App) -> None:
    # With no entries of its own, Back has no earlier shopper's page to show.
    app.history.is_borrowed = True
    for name in ("click", "auxclick"):
        window.addEventListener(name, lambda event: _stop_link(app, event), True)
    for name in ("contextmenu", "dragstart"):
        window.addEventListener(name, lambda event: event.preventDefault(), True)
    watcher = window.MutationObserver.new(lambda *_: _stop_autofill())
    watcher.observe(document.body, {"childList": True, "subtree": True})
    _stop_autofill()


def _stop_link(app: App, event: Any) -> None:
    link = given(event.target.closest("a[href]"))
    if link is None:
        return
    event.preventDefault()
    address = attribute(link, "href")
    if not (address.startswith("#") and app.flow.has(page_in(address))):
        event.stopImmediatePropagation()
        aio.run(mention(app.words("kiosk_no_links")))


def _stop_autofill() -> None:
    for field in find_all(REMEMBERING):
        field.setAttribute("autocomplete", "off")
