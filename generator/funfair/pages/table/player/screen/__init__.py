"""What players see of a table game. It knows only a `Session`."""

from collections.abc import Callable
from typing import Any

from browser import aio

from funfair.kit.view import Element, View, attribute, find, find_all, flag
from funfair.pages.table.player.coach import Coach
from funfair.pages.table.player.screen.board import Board
from funfair.pages.table.player.screen.drawers import Drawers
from funfair.pages.table.player.screen.news import News, rank
from funfair.pages.table.player.screen.offers import OFFERS, Offer, cost_in_words, task_of
from funfair.pages.table.player.screen.pieces import Pieces, put
from funfair.pages.table.player.screen.sheet import Sheet
from funfair.pages.table.player.screen.status import Status
from funfair.pages.table.player.screen.strips import Strips
from funfair.pages.table.player.screen.winnings import Winnings
from funfair.pages.table.player.session import Played, Session
from funfair.pages.table.rules.state import Move
from funfair.player.dom import given, reachable
from funfair.player.viewport.controls import steer
from funfair.rules.turns import Refusal


class Screen:
    def __init__(self, page: View) -> None:
        self._page = page
        root = self._root = find("[data-table]", page.element)
        self._final = find("[data-ranking]", root)
        self.winnings = Winnings(page, self._final)
        self._board = Board(find("[data-map]", root), page.data, self._choose_city)
        self._drawers = Drawers(page, root)
        self._sheet = Sheet(find(".t-sheet", root))
        self._status = Status(find(".t-line", root))
        self._session: Session | None = None
        self.coach = Coach(page)
        self.chat_slot = self._drawers.chat_slot
        root.addEventListener("click", self._clicked)
        root.addEventListener("keyup", self._tabbed)

    def show(self, session: Session, on_leave: Callable[[], None], on_again: Callable[[], None]) -> None:
        self.hide()
        self._session, self._on_leave, self._on_again = session, on_leave, on_again
        self._pieces = self._drawers.pieces = Pieces(self._page, session)
        self._offer: Offer | None = None
        self._me: int | None = None  # whose money and plants are shown
        self._city: int | None = None  # one that is only being looked at
        self._warning, self._phase = "", ""
        self._confirming = self._sending = False
        self._moves = 0
        self._cover_start(True)
        self._strips, self._news = Strips(self._root, self._pieces), News(self._root, self._pieces)
        self._board.lay(self._pieces)
        self._show_ranking(False)
        self.coach.follow(session)
        session.on_change = self._changed
        self._changed(None)

    def hide(self) -> None:
        self._session = None
        self.coach.follow(None)
        self.winnings.release()
        self._status.stop()
        self._board.halt()
        self._drawers.show("")
        self._cover_start(False)
        flag(self._root, "data-mine", False)

    def _cover_start(self, on: bool) -> None:
        flag(self._root, "hidden", not on)
        flag(find(".table-start", self._page.element), "hidden", on)
        flag(self._page.element, "data-seated", on)

    def _changed(self, played: Played | None) -> None:
        if self._session is None:
            return
        pieces, state, seats = self._pieces, self._session.state, self._session.seats
        turn, own = state["turn"], [seat for seat, who in enumerate(seats) if who["mine"]]
        if turn in own:
            self._me = turn
        elif self._me not in own:
            self._me = own[0] if own else None
        if played is not None:
            self._moves += 1
            self._warning, self._confirming = "", False
            self._news.tell(played, self._phase)
            self._sound(played, own)
        if turn is None or turn not in own or seats[turn]["bot"]:
            self._offer = None
        elif self._offer is None or self._offer.state != state:
            self._offer, self._city = OFFERS[task_of(state)](pieces, turn), None
        if state["phase"] != self._phase:
            self._phase = state["phase"]
            self._root.setAttribute("data-phase", self._phase)
            if self._phase == "over":
                rank(self._final, pieces)
                self.winnings.hold()
                self._show_ranking(True)
        self._root.setAttribute("data-moves", self._moves)
        self._strips.draw(self._me)
        self._status.draw(pieces, self._offer is not None)
        self._drawers.draw()
        self._draw_choice()
        self.coach.update()

    def _sound(self, played: Played, own: list[int]) -> None:
        state = self._pieces.session.state
        turn = state["turn"]
        if state["phase"] == "over":
            self._page.sound("cheer" if state["ranking"][0] in own else "finish")
        elif turn in own and turn != played["seat"]:
            self._page.sound("count")
        elif played["seat"] in own or played["move"][0] == "build":
            self._page.sound("land" if played["move"][0] == "build" else "tap")

    def _draw_choice(self) -> None:
        pieces, offer, city = self._pieces, self._offer, self._city
        flag(self._root, "data-mine", offer is not None)
        flag(self._root, "data-sending", self._sending)
        if offer is None:
            self._sheet.rest(pieces, self._me, self._warning)
        else:
            self._sheet.offer(pieces, offer, self._warning, self._confirming)
        self._board.draw(offer.costs if offer else {}, offer.city if offer and city is None else city)
        tip = ""
        if city is not None:
            tip = pieces.looks["cities"][city]["name"] + " · " + cost_in_words(pieces, self._me, city)
        put(find(".t-tip", self._root), tip)

    def _choose_city(self, city: int | None) -> None:
        self._drawers.show("")
        if self._offer is None or not self._offer.costs:
            self._city = city
        elif city is not None:
            self._offer.city = city
            self._warning, self._confirming = "", False
        self._draw_choice()

    def _tabbed(self, event: Any) -> None:
        if event.key == "Tab" and event.target.hasAttribute("data-city"):
            self._board.reveal(int(attribute(event.target, "data-index")))

    def _clicked(self, event: Any) -> None:
        button = given(event.target.closest("button"))
        if button is None or self._session is None or self.chat_slot.contains(button):
            return
        action = attribute(button, "data-do") or attribute(button, "data-move")
        if button.hasAttribute("data-opens"):
            self._drawers.toggle(attribute(button, "data-opens"))
        elif action == "shut":
            self._drawers.show("")
        elif action == "leave":
            self._on_leave()
        elif action == "again":
            self._on_again()
        elif action in ("map", "ranking", "collect"):
            self._show_ranking(action != "map")
            self.winnings.release()
        elif action == "city":
            self._choose_city(int(attribute(button, "data-index")))
            if self._offer is not None and self._offer.costs:
                self._sheet.first.focus()
        elif not steer(self._board.viewport, attribute(button, "data-action")):
            # The second half of a double tap would land on the next move's button.
            doubled = event.detail > 1 and action in ("main", "need", "pass")
            if action and self._offer is not None and not self._sending and not doubled:
                self._act(self._offer, action, button)

    def _act(self, offer: Offer, action: str, button: Element) -> None:
        usable, moves = attribute(button, "aria-disabled") != "true", []
        confirmed, self._confirming, self._warning = self._confirming, False, ""
        if action == "plant" and usable:
            offer.pick(int(attribute(button, "data-index")))
        elif action == "plant":
            self._warning = self._reason(
                {"open": "too_dear", "scrap": "cannot_scrap"}.get(offer.hook, "cannot_run")
            )
        elif action in ("less", "more") and usable and offer.bid is not None:
            offer.bid += 1 if action == "more" else -1
        elif action == "buy":
            # Even one that looks unusable: the rules' refusal says why.
            moves = [["buy", int(attribute(button, "data-index"))]]
        elif action in ("main", "need"):
            moves = offer.main()[1]
        elif action == "pass":
            self._warning = "" if confirmed else offer.oversight()
            self._confirming = bool(self._warning)
            moves = [] if self._confirming else [["pass"]]
        if moves:
            self._sending = True
            self._drawers.show("")
            aio.run(self._send(offer, moves))
        self._draw_choice()

    async def _send(self, offer: Offer, moves: list[Move]) -> None:
        session, warning = offer.pieces.session, ""
        try:
            for move in moves:
                if session is self._session and session.state["turn"] == offer.seat:
                    await session.move(move)
        except Refusal as refusal:
            warning = self._reason(refusal.reason)
        finally:
            if session is self._session:
                self._sending, self._warning = False, warning
                self._draw_choice()

    def _reason(self, reason: str) -> str:
        words, why = self._page.words, "table_why_" + reason
        return words(why if why in words.messages else "table_no_move")

    def _show_ranking(self, on: bool) -> None:
        self._drawers.show("")
        self._final.hidden = not on
        for part in find_all("[data-table] > :not([data-ranking])", self._root):
            reachable(part, not on)
        (self._final if on else self._sheet.element).focus()
