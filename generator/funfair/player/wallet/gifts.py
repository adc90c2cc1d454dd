"""Tells the player of all that a turn gave, in order: in a dialog, or with a chip that takes no tap."""

from collections.abc import Callable
from typing import Any

from browser import aio, window

from funfair.player.app import App
from funfair.player.dom import Element, copy_of, emit, find, find_all
from funfair.player.referee import counts, wins_of
from funfair.player.results import Results
from funfair.player.wallet import counters, flight
from funfair.rules.turns import Turn

Told = dict[str, Any]  # a `Gift`, with its `heading`, its `instead` and the mark `gift`

# Points for these reasons would be missed in a chip.
AWAITED = ("milestone", "shop", "grants")


class Gifts(Results):
    """Each gift is in the record at `untold` until it is shown, under its win's id if it has one."""

    def __init__(self, app: App) -> None:
        super().__init__(app.referee, app.storage, app.dialogs, app.prizes, app.words)
        self._app = app
        self._latest: list[str] = []  # what is left to tell of the last turn that was held
        self._after_round: list[str] = []

    def marks(self, page: Element) -> list[list[Any]]:
        return counters.marks(page, self._referee)

    def hold(self, turn: Turn, heading: str = "") -> Callable[[], object]:
        keys = self._store(turn, heading) if "given" in turn else []
        usual = None if "given" in turn else super().hold(turn, heading)
        if turn.get("over", True):
            keys, self._after_round = keys + self._after_round, []
            self._latest = keys
        else:
            # A round's clock is running: a milestone waits for its end, and no step waits for a chip.
            self._after_round += [key for key in keys if self._gift(key).get("why") == "milestone"]
            keys, self._latest = [key for key in keys if key not in self._after_round], []

        def release() -> None:
            if usual is not None:
                usual()
            self._tell(keys, wins_of(turn) + self._referee.wins())

        return release

    def _store(self, turn: Turn, heading: str) -> list[str]:
        """Gives the keys of its gifts, but for a win that this visit has had."""
        keys, untold, unseen = [], dict(self._untold()), self._record.part("unseen", list)
        for gift in turn["given"]:
            key = gift.get("win") or f"gift:{window.Math.random()}"
            if key not in self._held:
                keys.append(key)
                untold[key] = self._told(gift, turn, heading)
        self._held += keys
        won = [win["id"] for win in wins_of(turn) if win["id"] in keys and win["id"] not in unseen]
        self._record.write({"untold": untold, "unseen": unseen + won})
        return keys

    def _told(self, gift: Any, turn: Turn, heading: str) -> Told:
        why, ran_out, words = gift.get("why"), turn.get("ran_out", []), self._words
        told = {**gift, "gift": True, "heading": heading}
        if why == "lap":
            told["heading"] = words("lap_bonus")
        elif why == "milestone":
            told["heading"] = words("milestone_reached")
        elif not why:
            # Whoever asked for the turn shows its own chances.
            told["chances"] = 0
        if "instead_of" in gift:
            told["instead"] = gift["instead_of"] + (":gone" if gift["instead_of"] in ran_out else ":limit")
        if gift.get("missed") == "limit" and ran_out:
            told["missed"] = "gone"
        if gift.get("points") or told.get("chances"):
            told["missed"] = None
        return told

    async def pay_out(self, why: str = "") -> None:
        keys = self._latest
        while keys and not self._takes_dialog(keys[0]) and why in ("", self._gift(keys[0]).get("why")):
            await self._pay(keys.pop(0))

    def show_chances(self, count: int) -> None:
        for chip in self._chips({"chances": count}):
            aio.run(flight.pay(chip, None))

    def catch_up(self) -> bool:
        wins = self._referee.wins()
        known = [win["id"] for win in wins]
        keys = [
            key
            for key in self._untold()
            if self._gift(key) and key not in self._held and (key in known or key.startswith("gift:"))
        ]
        self._held += keys
        self._tell(keys, wins)
        return super().catch_up()

    def _tell(self, keys: list[str], wins: list[Any]) -> None:
        """A chip comes before the turn's dialogs or after them. One that lies between has a dialog too."""
        due = list(keys)
        keys.clear()
        places = [place for place, key in enumerate(due) if self._takes_dialog(key)]
        first, after = (places[0], places[-1] + 1) if places else (len(due), len(due))
        if not places and find(".veil:not(.tasks)") is not None:
            # The player is reading something else, such as the last place of a hunt.
            first = after = 0
        for key in due[:first]:
            aio.run(self._pay(key))
        for key in due[first:after]:
            self._queue(key, wins)
        if due[after:]:
            aio.run(self._pay_later(due[after:]))

    def _takes_dialog(self, key: str) -> bool:
        told = self._gift(key)
        return bool(told.get("win") or told.get("card") or told.get("missed") or told.get("why") in AWAITED)

    async def _pay_later(self, keys: list[str]) -> None:
        await self._dialogs.closed()
        for key in keys:
            await self._pay(key)

    async def _pay(self, key: str) -> None:
        told = self._gift(key)
        self._forget(key)
        self._emit(told)
        for chip in self._chips(told):
            find("b", chip).textContent = f"{told['heading']} {chip.textContent}".strip()
            counter = self._counter("[data-points]") if chip.hasAttribute("data-pays") else None
            self._count(counter, told["points"])
            await flight.pay(chip, counter)
            self._count(counter, 0)

    def _count(self, counter: Element, flying: int) -> None:
        """It gives away nothing of a turn that is still being acted out."""
        if counter is not None:
            to_come = sum([self._gift(key).get("points", 0) for key in self._latest])
            counter.textContent = str(max(0, self._referee.standing()["points"] - to_come - flying))

    def _queue(self, key: str, wins: list[Any]) -> None:
        told = self._gift(key)
        won = [win for win in wins if win["id"] == key]
        self._dialogs.queue(lambda: self._present(key, told, won[0] if won else None))

    def _present(self, key: str, told: Told, win: Any) -> None:
        if win is not None:
            self._present_win(win, "win", "")
        else:
            veil = copy_of(f"missed-{told.get('missed')}")
            self._dialogs.show(self._gift_dialog(key, told) if veil is None else veil)
            self._forget(key)
        veil, chips = find(".veil"), self._chips(told)
        if told.get("heading"):
            find("#dialog-title", veil).textContent = told["heading"]
        if win is not None:
            # The end of its card can be out of sight.
            find("[data-slot=name]", veil).after(*chips)
        elif chips:
            find("[data-slot=cards]", veil).append(*chips)
        self._emit(told)
        if chips or told.get("card"):
            aio.run(self._fly_from(veil, told))

    def _gift_dialog(self, key: str, told: Told) -> Element:
        veil = copy_of("gift")
        card = copy_of(f"card:{told.get('prize')}")
        for part in (copy_of(f"instead:{told.get('instead')}"), card):
            if part is not None:
                find("[data-slot=cards]", veil).appendChild(part)
        if card is not None:
            cards, words = self._cards_shown(key), self._words
            copies = cards.get(told["prize"], 1)
            find("h2", veil).textContent = words("got_a_card")
            find("[data-slot=copies]", card).textContent = f"×{copies}" if copies > 1 else words("new_card")
            for line in find_all("[data-slot=set]", card):
                size = len(find_all('template[data-template^="card:"]'))
                have = words("cards_collected", have=len(cards), all=size)
                line.textContent = have if len(cards) < size else words("cards_complete")
        return veil

    def _cards_shown(self, key: str) -> dict[str, int]:
        """The player's cards with this gift, but without those that are still to be shown."""
        cards = dict(self._referee.standing()["cards"])
        for other in self._untold():
            told = self._gift(other)
            if other != key and told.get("card") and told.get("prize") in cards:
                cards[told["prize"]] -= 1
        return {card: copies for card, copies in cards.items() if copies > 0}

    async def _fly_from(self, veil: Element, told: Told) -> None:
        """Once the dialogs are closed, from where its card and its coin stood."""
        things = [
            (thing, self._place_of(thing), counter)
            for selector, counter in (
                (".card-face", f'[data-card="{told.get("prize")}"]'),
                ("[data-pays] img", "[data-points]"),
            )
            for thing in find_all(selector, veil)
        ]
        await self._dialogs.closed()
        for thing, box, counter in things:
            aio.run(flight.fly(thing.cloneNode(True), box, self._counter(counter)))

    def _place_of(self, thing: Element) -> Any:
        """A dialog that is popping up is not yet at its size."""
        width, height = thing.offsetWidth, thing.offsetHeight
        return window.DOMRect.new(
            (window.innerWidth - width) / 2, (window.innerHeight - height) / 2 - 40, width, height
        )

    def _chips(self, told: Told) -> list[Element]:
        chips = []
        for kind in ("points", "chances"):
            count = counts(told).get(kind)
            chip = copy_of("gain:" + kind) if count else None
            if chip is not None:
                is_points = kind == "points"
                words = self._words("points_gained" if is_points else "cell_chances", count=count)
                find("b", chip).textContent = words
                chip.toggleAttribute("data-pays", is_points)
                chips.append(chip)
        return chips

    def _emit(self, told: Told) -> None:
        page = "" if self._app.flow.current is None else self._app.flow.current.id
        if told.get("card"):
            emit("card", {"page": page, "prize": told.get("prize")})
        if told.get("points"):
            emit("points", {"page": page, "points": told["points"]})

    def _counter(self, selector: str) -> Element:
        return find("[data-page][data-current] " + selector)

    def _untold(self) -> dict[str, Any]:
        untold: dict[str, Any] = self._record.part("untold", dict)
        return untold

    def _gift(self, key: str) -> Told:
        """Empty if it is not in the record, as when another tab has shown it."""
        told = self._untold().get(key)
        if not (isinstance(told, dict) and told.get("gift")):
            return {}
        heading = told.get("heading")
        sound = {
            "points": counts(told).get("points", 0),
            "heading": heading if isinstance(heading, str) else "",
        }
        return {**told, **sound}
