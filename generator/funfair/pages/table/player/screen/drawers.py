"""The detail behind each strip, the chat and the menu. Only the open one is kept up to date."""

from typing import Any

from browser import window

from funfair.kit.view import Element, View, attribute, find, find_all, flag
from funfair.pages.table.player.screen.pieces import Pieces, fill, put
from funfair.pages.table.rules.costs import for_sale
from funfair.player.dom import given

# Long enough for a mouse to cross from a strip to its drawer.
LINGER = 250


class Drawers:
    def __init__(self, page: View, root: Element) -> None:
        self.open = ""
        self.pieces: Pieces
        self.chat_slot = find(".t-chat-slot", root)
        self._page, self._root = page, root
        self._pinned = False
        self._timer: Any = 0
        for element in find_all("[data-hover], [data-drawer]", root):
            element.addEventListener("pointerenter", self._entered)
            element.addEventListener("pointerleave", self._left)
        root.addEventListener("keydown", self._key)
        observer = window.MutationObserver.new(lambda records, _: self._heard(records))
        observer.observe(self.chat_slot, {"childList": True, "subtree": True})

    def toggle(self, name: str) -> None:
        self.show("" if self.open == name and self._pinned else name, pinned=True)
        if self.open:
            self._drawer().focus()

    def show(self, name: str, pinned: bool = False) -> None:
        """No name shuts it. One that is not pinned is open only while the mouse is on it."""
        pinned = pinned and bool(name)
        if pinned != self._pinned:
            self._pinned, page = pinned, self._page.id
            self._page.app.history.opened("drawer:" + page, int(pinned), lambda: self.show(""), page)
        if name == self.open:
            return
        if self.open:
            strip = find(f'[data-opens="{self.open}"]', self._root)
            if self._drawer().matches(":focus-within"):
                strip.focus()
            strip.setAttribute("aria-expanded", "false")
            self._drawer().hidden = True
        self.open = name
        flag(self._page.element, "data-menu", name == "menu")
        if name:
            find(f'[data-opens="{name}"]', self._root).setAttribute("aria-expanded", "true")
            self._drawer().hidden = False
            self.draw()
        if name == "chat":
            find("[data-unread]", self._root).hidden = True
            for log in find_all("[role=log]", self.chat_slot):
                log.scrollTop = log.scrollHeight

    def draw(self) -> None:
        if self.open and self.open != "chat":
            getattr(self, "_" + self.open)(self.pieces, find(".t-scroll", self._drawer()))

    def _drawer(self) -> Element:
        return find(f'[data-drawer="{self.open}"]', self._root)

    def _market(self, pieces: Pieces, body: Element) -> None:
        state = pieces.session.state
        if pieces.changed("whole market", [state["market"], state["era"], state["deck_size"]]):
            selling = for_sale(state)
            fill(find(".t-now", body), [pieces.card(plant) for plant in selling])
            fill(find(".t-later", body), [pieces.card(plant) for plant in state["market"][len(selling) :]])
            find(".t-later-title", body).hidden = len(selling) == len(state["market"])
            put(find(".t-deck", body), pieces.say("deck_left", count=state["deck_size"]))

    def _players(self, pieces: Pieces, body: Element) -> None:
        state, seats = pieces.session.state, pieces.session.seats
        if pieces.changed("rows", state["order"]):
            fill(body, [pieces.of_seat("player", seat) for seat in state["order"]])
        for row, seat in zip(find_all(".t-player", body), state["order"], strict=True):
            player, who = state["players"][seat], seats[seat]
            if pieces.changed(f"row{seat}", [player, dict(who), state["order"]]):
                fresh = pieces.of_seat(
                    "player",
                    seat,
                    name=who["name"],
                    away=pieces.say("seat_away") if who["away"] else "",
                    money=player["money"],
                    holdings=pieces.holdings(seat),
                )
                find(".t-bot", fresh).hidden = not who["bot"]
                fill(find(".t-cards", fresh), pieces.belongings(seat))
                body.replaceChild(fresh, row)

    def _fuel(self, pieces: Pieces, body: Element) -> None:
        state = pieces.session.state
        if not pieces.changed("ladders", [state["on_sale"], state["era"]]):
            return
        ladders = []
        for index, fuel in enumerate(pieces.settings["fuels"]):
            restock = pieces.say("restock", count=fuel["restock"][state["era"] - 1])
            ladders.append(pieces.of_fuel("ladder", index, name=pieces.fuel_name(index), restock=restock))
            stocked, rungs = fuel["prices"][: state["on_sale"][index]], []
            for price in sorted(set(fuel["prices"])):
                rungs.append(pieces.copy("rung", price=price, left=f"×{stocked.count(price)}"))
                flag(rungs[-1], "data-empty", price not in stocked)
            fill(find(".t-rungs", ladders[-1]), rungs)
        fill(body, ladders)

    def _menu(self, pieces: Pieces, body: Element) -> None:
        settings = pieces.settings
        if pieces.changed("menu", True):
            ending = pieces.say("ending", rounds=settings["rounds"], count=settings["target"])
            put(find(".t-ending", body), ending)
            rungs = [pieces.copy("rung", price=lit, left=pay) for lit, pay in enumerate(settings["payouts"])]
            fill(find(".t-payouts", body), rungs)

    def _entered(self, event: Any) -> None:
        window.clearTimeout(self._timer)
        name = attribute(event.target, "data-opens")
        # On a phone a drawer covers its strip, even if a mouse is plugged in.
        hovering = event.pointerType == "mouse" and window.matchMedia("(hover: hover)").matches
        if name and hovering and not self._pinned:
            self.show(name)

    def _left(self, event: Any) -> None:
        if event.pointerType == "mouse":
            self._timer = window.setTimeout(lambda: self._lapse(), LINGER)

    def _lapse(self) -> None:
        if not self._pinned:
            self.show("")

    def _key(self, event: Any) -> None:
        if event.key == "Escape":
            self.show("")

    def _heard(self, records: Any) -> None:
        filled = self.chat_slot.childElementCount > 0
        find('[data-opens="chat"]', self._root).hidden = not filled
        if not filled:
            find("[data-unread]", self._root).hidden = True
            if self.open == "chat":
                self.show("")
        elif self.open != "chat":
            for record in records:
                if record.addedNodes.length and given(record.target.closest("[role=log]")) is not None:
                    find("[data-unread]", self._root).hidden = False
