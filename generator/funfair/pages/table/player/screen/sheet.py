"""The action sheet. Its buttons stay from move to move, so the keyboard's focus does too."""

from funfair.kit.view import Element, attribute, enable, find, find_all, flag
from funfair.pages.table.player.screen.offers import Offer, lot
from funfair.pages.table.player.screen.pieces import Pieces, fill, put


class Sheet:
    def __init__(self, element: Element) -> None:
        self.element = element
        self.first, self._second = find(".t-first", element), find(".t-second", element)
        self._less, self._more = find(".t-less", element), find(".t-more", element)
        self._choices, self._note = find(".t-choices", element), find(".t-note", element)

    def offer(self, pieces: Pieces, offer: Offer, warning: str, confirming: bool) -> None:
        pieces.changed("resting", False)
        if pieces.changed("choices", [offer, offer.city]):
            self._choose_from(offer.choices())
        for card in find_all("[data-plant]", self._choices):
            picked = int(attribute(card, "data-index")) in offer.picked
            card.setAttribute("aria-pressed", "true" if picked else "false")
        self._tell(warning or offer.note(), bool(warning))
        words, moves = offer.main()
        self._button(self.first, words, offer.hook)
        self.first.setAttribute("data-do", "main" if offer.hook else "need")
        enable(self.first, bool(moves))
        way_out = pieces.say("do_confirm" if confirming else offer.way_out)
        self._button(self._second, way_out if offer.may_pass() else "", "pass")
        flag(self._second, "data-confirm", confirming)
        flag(self._second, "data-alone", not words)
        self._less.hidden = self._more.hidden = offer.bid is None
        if offer.bid is not None:
            enable(self._less, offer.bid > offer.lowest)
            enable(self._more, offer.bid < offer.player["money"])

    def rest(self, pieces: Pieces, me: int | None, warning: str) -> None:
        """While others move it shows what is being sold, or else one's own plants."""
        state = pieces.session.state
        seat = state["turn"] if me is None else me
        player = None if seat is None else state["players"][seat]
        if pieces.changed(
            "choices", ["rest", state["auction"] or (player and [player["plants"], player["fuel"]])]
        ):
            self._choose_from(lot(pieces) or ([] if seat is None else pieces.belongings(seat)))
        note = pieces.say("onlooker") if me is None else pieces.holdings(me)
        self._tell(warning or note, bool(warning))
        over = state["phase"] == "over"
        if pieces.changed("resting", [over]):
            self._button(self.first, pieces.say("do_see_ranking") if over else "", "")
            self.first.setAttribute("data-do", "ranking")
            enable(self.first, True)
            self._button(self._second, "", "")
            self._less.hidden = self._more.hidden = True

    def _choose_from(self, choices: list[Element]) -> None:
        focused = find(":focus", self._choices)
        fill(self._choices, choices)
        if focused is not None:
            again = find(f'[data-index="{attribute(focused, "data-index")}"]', self._choices)
            (self.element if again is None else again).focus()

    def _tell(self, words: str, warning: bool) -> None:
        put(self._note, words)
        flag(self._note, "data-warning", warning)

    def _button(self, button: Element, words: str, move: str) -> None:
        if not words and button.matches(":focus"):
            self.element.focus()
        button.hidden = not words
        put(button, words)
        if words and move:
            button.setAttribute("data-move", move)
        else:
            button.removeAttribute("data-move")
