"""Tells the player what each turn gave: one result after another, and after a reload if need be."""

from collections.abc import Callable
from typing import Any

from browser import aio, window

from funfair.player.dialogs import Dialogs
from funfair.player.dom import Element, copy_of, emit, find, mention
from funfair.player.prizes import Prizes
from funfair.player.referee import Referee, is_count, wins_of
from funfair.player.storage import Storage
from funfair.player.words import Words
from funfair.rules.prizes import Win
from funfair.rules.turns import Turn


class Results:
    """Until it is shown, a win's id is in the record at `unseen`, and the rest of a turn at `untold`."""

    def __init__(
        self, referee: Referee, storage: Storage, dialogs: Dialogs, prizes: Prizes, words: Words
    ) -> None:
        self._referee = referee
        self._record = referee.record
        self._storage = storage
        self._dialogs = dialogs
        self._prizes = prizes
        self._words = words
        self._held: list[str] = []  # the results that this visit is about to show, and the wins that it has

    def announce(self, turn: Turn, late: bool = False) -> None:
        """A turn that is `late` has not been acted out, so it is told even if it drew nothing."""
        self.hold(turn)()
        if late and turn["win"] is None and turn["missed"] is None and "given" not in turn:
            self._mention(turn["extra"])

    def hold(self, turn: Turn, heading: str = "") -> Callable[[], object]:
        """Stores a result that must wait, as for its animation. Gives the function that shows it."""
        # In mid-round, a step that gave nothing is no news after a reload.
        is_news = turn.get("over", True) or turn["missed"] or turn["extra"]
        wins: list[Any] = wins_of(turn) or ([None] if is_news else [])
        shows = [self._hold(turn, win, heading) for win in wins]
        return lambda: [show() for show in shows]

    async def pay_out(self, why: str = "") -> None:
        """In mid-turn: shows the points that come before its first dialog, or just those for this reason."""

    def show_chances(self, count: int) -> None:
        aio.run(mention(self._words("extra_chances", count=count)))

    def marks(self, page: Element) -> list[list[Any]]:
        """For the page's counters of points and cards."""
        return []

    def _hold(self, turn: Turn, win: Win | None, heading: str) -> Callable[[], object]:
        key = f"turn:{window.Math.random()}" if win is None else win["id"]
        if key in self._held:
            return lambda: None
        self._held.append(key)
        told = {"missed": turn["missed"], "extra": turn["extra"], "instead": None}
        drawn = turn.get("instead_of")
        if drawn and win == turn["win"]:
            # Which prize a fallback stands in for, and why.
            told["instead"] = drawn + (":gone" if drawn in turn.get("ran_out", []) else ":limit")
        parts: dict[str, Any] = {"untold": {**self._record.part("untold", dict), key: told}}
        if win is not None:
            parts["unseen"] = [*[id for id in self._record.part("unseen", list) if id != key], key]
            if heading:
                self.head(key, heading)
        self._record.write(parts)
        if win is not None:
            return lambda: self.show_win(win)
        return lambda: self._show_miss(key, turn["missed"])

    def head(self, win_id: str, heading: str) -> None:
        """Gives a win's dialog a heading that says where it came from."""
        self._storage.write({"headings": {**self._storage.part("headings", dict), win_id: heading}})

    def catch_up(self) -> bool:
        """Shows what an earlier visit was cut short of showing. Says whether that takes a dialog."""
        unseen, held = self._record.part("unseen", list), list(self._held)
        wins = [win for win in self._referee.wins() if win["id"] in unseen] if unseen else []
        for win in wins:
            if win["id"] not in held:
                self._held.append(win["id"])
                self.show_win(win)
        for key, told in self._record.part("untold", dict).items():
            if key.startswith("turn:") and key not in held and isinstance(told, dict):
                self._held.append(key)
                if not self._show_miss(key, told.get("missed")):
                    self._mention(told.get("extra"))
        return find("[role=dialog]") is not None

    def show_win(self, win: Win, event: str = "win", heading: str = "") -> None:
        self._dialogs.queue(lambda: self._present_win(win, event, heading))

    def _present_win(self, win: Win, event: str, heading: str) -> None:
        veil, card = copy_of("win"), self._prizes.card(win)
        heading = self._storage.part("headings", dict).get(win["id"], heading)
        if heading and isinstance(heading, str):
            find("#dialog-title", veil).textContent = heading
        card.setAttribute("data-prize", win["prize"])
        told = self._record.part("untold", dict).get(win["id"])
        why = copy_of(f"instead:{told.get('instead')}") if isinstance(told, dict) else None
        if why is not None:
            find("[data-slot=cards]", veil).appendChild(why)
        find("[data-slot=cards]", veil).appendChild(card)
        if self._storage.lasting:
            find("[data-slot=not-saved]", veil).remove()
        self._dialogs.show(veil)
        self._forget(win["id"])
        emit(event, {"page": win["page"], "prize": win["prize"]})

    def _show_miss(self, key: str, missed: Any) -> bool:
        """False for a turn that had no draw."""
        veil = copy_of(f"missed-{missed}")

        def present() -> None:
            if veil is not None:
                self._dialogs.show(veil)
            self._held.remove(key)
            self._forget(key)

        if veil is None:
            present()
        else:
            self._dialogs.queue(present)
        return veil is not None

    def _mention(self, extra: Any) -> None:
        earned = is_count(extra) and extra > 0
        aio.run(mention(self._words("last_turn_earned" if earned else "last_turn_lost", count=extra)))

    def _forget(self, key: str) -> None:
        untold = {other: told for other, told in self._record.part("untold", dict).items() if other != key}
        unseen = [other for other in self._record.part("unseen", list) if other != key]
        self._record.write({"untold": untold, "unseen": unseen})
