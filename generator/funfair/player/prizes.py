"""The card of a win, and "My prizes"."""

from collections.abc import Callable
from typing import Any

from funfair.player.clipboard import copy_text_of
from funfair.player.dialogs import Dialogs
from funfair.player.dom import Element, attribute, copy_of, find, find_all, flag, say
from funfair.player.referee import Referee
from funfair.player.words import Words
from funfair.rules.prizes import Win


class Prizes:
    def __init__(self, referee: Referee, dialogs: Dialogs, words: Words, extras: list[Any]) -> None:
        self._referee = referee
        self._dialogs = dialogs
        self._words = words
        self._extras = extras
        self.add_wallet: Callable[[Element], None] = lambda cards: None

    def show_all(self) -> None:
        veil = copy_of("wins")
        self._list(veil)
        self._dialogs.show(veil)

    def refresh(self) -> None:
        veil = find(".veil.wins")
        if veil is not None:
            self._list(veil)

    def _list(self, veil: Element) -> None:
        """Adds the wins that it lacks, but not one that a turn under way is about to reveal."""
        coming = self._referee.record.part("unseen", list)
        cards = find("[data-slot=cards]", veil)
        listed = [attribute(card, "data-listed") for card in find_all("[data-listed]", cards)]
        for win in self._referee.wins():
            if win["id"] not in listed and not (win["id"] in coming and find("[data-turn]") is not None):
                card = self.card(win)
                card.setAttribute("data-listed", win["id"])
                cards.prepend(card)
        self.add_wallet(cards)
        flag(find("[data-slot=empty]", veil), "hidden", cards.childElementCount > 0)

    async def copy(self, button: Element) -> None:
        done = await copy_text_of(find("code", button))
        outcome = self._words("copied" if done else "copy_failed")
        find("[data-slot=copy]", button).textContent = outcome
        say(outcome)

    def card(self, win: Win) -> Element:
        """The name, code and link are the win's own. The rest is the prize's, while the campaign has it."""
        card = copy_of("prize:" + win["prize"])
        if card is None:
            card = copy_of("prize")
        slots = {str(slot.getAttribute("data-slot")): slot for slot in find_all("[data-slot]", card)}
        slots["name"].textContent = win["name"]
        slots["when"].textContent = self._words("won_at", time=self._words.time(win["at"]))
        if win["code"]:
            slots["code"].textContent = win["code"]
        else:
            slots["voucher"].remove()
        if win["link"]:
            slots["link"].setAttribute("href", win["link"])
        else:
            slots["link"].remove()
        for extra in self._extras:
            extra(card, win)
        return card
