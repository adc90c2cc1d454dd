"""What a backend adds to the card of a win: its reference, its private link, and whether it has been used."""

from typing import Any

from browser import aio, window

from funfair.player.app import App
from funfair.player.dom import Element, attribute, find, find_all, flag
from funfair.player.referee import is_count

REFERENCE_LENGTH = 10
ON_SHOW = ".veil .prize [data-win]"


class Cards:
    def __init__(self, app: App) -> None:
        self._app = app
        # Now, before any page has put another address in the bar.
        self._home = str(window.location.href).partition("#")[0].partition("?")[0]
        app.actions["keep"] = self._copy_link
        app.card_extras.append(self._add_parts)
        app.watchers.append(self._refresh)

    def _refresh(self) -> None:
        """A clerk may have marked a win as used while its card is on show, or undone that."""
        for button in find_all(ON_SHOW):
            was_used = button.closest(".prize").hasAttribute("data-used")
            for win in self._app.referee.wins():
                if (
                    win["id"] == attribute(button, "data-win")
                    and is_count(win.get("redeemed_at")) != was_used
                ):
                    old, card = button.closest(".prize"), self._app.prizes.card(win)
                    for name in ("data-prize", "data-listed"):
                        if old.hasAttribute(name):
                            card.setAttribute(name, attribute(old, name))
                    old.replaceWith(card)

    def _copy_link(self, button: Element) -> None:
        find("code", button).textContent = self._home + "#win=" + attribute(button, "data-win")
        aio.run(self._app.prizes.copy(button))

    def _add_parts(self, card: Element, win: Any) -> None:
        words, used = self._app.words, find("[data-slot=used]", card)
        find("[data-slot=keep]", card).setAttribute("data-win", win["id"])
        find("[data-slot=reference] b", card).textContent = win["id"][:REFERENCE_LENGTH]
        if is_count(win.get("redeemed_at")):
            flag(card, "data-used", True)
            used.textContent = words("used_at", time=words.time(win["redeemed_at"]))
            for link in find_all("[data-slot=link]", card):
                link.remove()
        else:
            used.remove()
