"""The album and the offers."""

from typing import Any

from browser import aio, window

from funfair.kit.view import Element, View, animate, attribute, find, flag
from funfair.player.dom import emit, mention
from funfair.player.motion import sleep
from funfair.player.view import TEXT
from funfair.rules import offers
from funfair.rules.turns import Refusal, Reward

# An answer can come sooner than the second half of a double tap.
DOUBLE_TAP = 600
TOLD = {"cannot_afford": "refused_short", "gone": "refused_gone", "already_given": "refused_limit"}
PULSE: list[dict[str, Any]] = [
    {"transform": "none"},
    {"transform": "scale(1.08)", "offset": 0.35, "easing": "ease-out"},
    {"transform": "none"},
]


class Page(View):
    def prepare(self) -> None:
        self._offers: dict[str, Reward] = self.data["offers"]
        self._busy = False
        backend = self.app.referee.backend
        if backend is not None:
            backend.late_refusal_watchers.append(lambda refusal: self._refused_late(refusal))

    def marks(self) -> list[list[Any]]:
        standing = self.app.referee.standing()
        held = standing["cards"]
        marks = [[f'[data-card="{card}"] .count b', TEXT, held.get(card, 0)] for card in self.data["cards"]]
        if self.data["cards"]:
            have = len([card for card in self.data["cards"] if held.get(card)])
            marks.append(["[data-collected]", TEXT, have])
            marks.append([".album", "data-complete", "true" if have == len(self.data["cards"]) else "false"])
        won = [win["prize"] for win in self.app.referee.wins()]
        had = offers.at_their_limit(self.data["prizes"], won, standing["got"])
        for name in self._offers:
            marks += self._offer_marks(name, had)
        return [[selector, key, str(value), standing["renews"]] for selector, key, value in marks]

    def _offer_marks(self, name: str, had: list[str]) -> list[list[Any]]:
        standing, offer, tile = self.app.referee.standing(), self._offers[name], f'[data-tile="{name}"]'
        price = offer["price"]
        short = offers.lacking(price, standing["points"], standing["cards"])
        state = self._barred(offer, had) or ("short" if short["points"] or short["cards"] else "ready")
        # Until the backend has answered, only it can say no.
        is_on = (state == "ready" or not standing["known"]) and standing["season"] == "open"
        marks: list[list[Any]] = [
            [tile, "data-state", state],
            [
                tile + " [data-offer]",
                "aria-disabled",
                "false" if is_on and not standing["paused"] else "true",
            ],
            [tile + " .status", TEXT, self._status(offer, state, short)],
        ]
        if price["points"]:
            marks.append([tile + " progress", "value", min(standing["points"], price["points"])])
        for at, card in enumerate(price["cards"]):
            is_held = price["cards"][: at + 1].count(card) <= standing["cards"].get(card, 0)
            marks.append([f'{tile} [data-needs="{at}"]', "data-held", "true" if is_held else "false"])
        return marks

    def _barred(self, offer: Reward, had: list[str]) -> str:
        """Why no amount of points or cards would buy it, if that is so."""
        standing, terms = self.app.referee.standing(), self.app.terms

        def lacks(barred: list[str]) -> bool:
            return bool(offers.out_of_reach(offer, terms, standing["now"], self.data["prizes"], barred))

        if offers.is_used_up(offer, standing["got"]) or lacks(had):
            return "taken"
        if lacks([*had, *standing["gone"]]):
            for_good = [prize for prize in standing["gone"] if prize not in standing["later"]]
            return "gone" if lacks([*had, *for_good]) else "later"
        is_full = terms["total"] is not None and standing["plays"] + standing["chances"] >= terms["total"]
        return "taken" if is_full and offers.gives_only_chances(offer) else ""

    def _status(self, offer: Reward, state: str, short: Any) -> str:
        words, limit = self.words, offer.get("limit")
        if state == "short" and short["cards"]:
            return words("short_of_cards", count=len(short["cards"]))
        if state == "short":
            return words("short_of_points", count=short["points"])
        if state == "ready":
            taken = self.app.referee.standing()["got"].get(offer["id"], 0)
            return "" if limit is None else words("offer_left", count=limit - taken)
        return words(
            "offer_taken" if state == "taken" else "offer_gone" if state == "gone" else "offer_later"
        )

    def refresh(self) -> None:
        super().refresh()
        if self._busy:
            for name in self._offers:
                find(f'[data-offer="{name}"]', self.element).setAttribute("aria-disabled", "true")

    async def act(self, action: str, button: Element) -> None:
        if action != "offer":
            await super().act(action, button)
        elif not self._busy:
            tapped, tile = window.performance.now(), button.closest("[data-tile]")
            self._set_busy(tile, True)
            try:
                await self._take(attribute(button, "data-offer"), tile)
                await sleep(tapped + DOUBLE_TAP - window.performance.now())
            finally:
                self._set_busy(tile, False)

    def _set_busy(self, tile: Element, on: bool) -> None:
        self._busy = on
        flag(tile, "data-taking", on)
        self.refresh()

    async def _take(self, name: str, tile: Element) -> None:
        try:
            turn = await self.app.referee.reward(self._offers[name])
        except Refusal as refusal:
            self._refused(refusal)
            return
        tell = self.app.results.hold(
            turn, "" if offers.sure_prize(self._offers[name]) is None else self.words("yours")
        )
        self.app.keep_snapshot()
        self.app.refresh()
        self.sound("tap")
        animate(tile, PULSE, 400)
        emit("exchange", {"page": self.id, "offer": name})
        tell()
        if turn["extra"]:
            self.app.results.show_chances(turn["extra"])

    def _refused(self, refusal: Refusal) -> None:
        """A referee with a backend tells the reasons that every page shares."""
        if refusal.reason in TOLD:
            aio.run(mention(self.words(TOLD[refusal.reason])))
            aio.run(self.app.referee.sync())
        self.app.refresh()

    def _refused_late(self, refusal: Refusal) -> None:
        if refusal.reason in ("cannot_afford", "gone"):
            aio.run(mention(self.words(TOLD[refusal.reason])))
