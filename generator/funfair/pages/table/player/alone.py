"""A game on this phone: one person against bots, or friends who pass it round."""

from collections.abc import Callable
from typing import Any

from browser import window

from funfair.kit.view import still
from funfair.pages.table.player.alone_record import Match, Record
from funfair.pages.table.player.session import Played, Seat
from funfair.pages.table.rules.bots import choose
from funfair.pages.table.rules.game import apply, deal, public, start
from funfair.pages.table.rules.state import Move, Settings, State
from funfair.player.luck import RANGE, below
from funfair.rules.turns import Refusal

# Milliseconds that a bot leaves for reading the move before its own.
PACE = {"buy": 220, "pass": 450, "bid": 600, "build": 650}
NEWS = 950


def new_match(settings: Settings, looks: Any, seats: list[Seat]) -> Match:
    game = deal(settings, below)
    return {"id": below(RANGE), "game": game, "looks": looks, "seats": seats, "state": start(game)}


def earned(seats: list[Seat], state: State) -> list[str]:
    """Among friends nobody earns the win, since one person could play every seat."""
    people = [number for number, seat in enumerate(seats) if not seat["bot"]]
    return ["finish", "win"] if people == state["ranking"][:1] else ["finish"]


class Alone:
    """A `Session`. Every move is stored before anybody is told of it."""

    def __init__(
        self, record: Record, match: Match, on_over: Callable[[bool], None], on_lost: Callable[[], None]
    ) -> None:
        self.settings = match["game"]["settings"]
        self.looks = match["looks"]
        self.seats = match["seats"]
        self.state = public(match["state"])
        self.deadline: float | None = None
        self.on_change: Callable[[Played | None], None] = lambda played: None
        self._record = record
        self._match = match
        self._on_over = on_over  # it is told whether a person won
        self._on_lost = on_lost  # another tab has ended the game
        self._running = False
        self._timer = 0

    async def move(self, move: Move) -> None:
        turn = self.state["turn"]
        if not self._running or turn is None or self.seats[turn]["bot"]:
            raise Refusal("not_your_turn")
        if self.catch_up():
            raise Refusal("stale")
        self._play(turn, move)

    def run(self, on: bool) -> None:
        if on != self._running:
            self._running = on
            self._wake_bot(0 if still() else NEWS)

    def catch_up(self) -> bool:
        """Takes over what another tab has played. Says whether there was anything."""
        place = [self._match["id"], len(self._match["game"]["moves"])]
        if self.state["phase"] == "over" or self._record.place() == place:
            return False
        match = self._record.match()
        if match is None or match["id"] != self._match["id"]:
            self._on_lost()
        else:
            self._match = match
            # Slower than the tab that is playing, so that two tabs' bots don't race.
            self._tell(None, 2 * NEWS)
        return True

    def _play(self, seat: int, move: Move) -> None:
        match = self._match
        match["state"], events = apply(self.settings, match["state"], seat, move)
        match["game"]["moves"].append(move)
        is_over = match["state"]["phase"] == "over"
        if is_over:
            self._record.end(earned(self.seats, match["state"]))
        else:
            self._record.advance(match)
        pause = NEWS if events else PACE.get(move[0], NEWS)
        self._tell({"seat": seat, "move": move, "events": events}, pause)
        if is_over:
            self._on_over(not self.seats[self.state["ranking"][0]]["bot"])

    def _tell(self, played: Played | None, pause: int) -> None:
        self.state = public(self._match["state"])
        self._wake_bot(0 if played and still() else pause)
        self.on_change(played)

    def _wake_bot(self, pause: int) -> None:
        """One move a timer, so that the page answers taps in between."""
        window.clearTimeout(self._timer)
        turn = self.state["turn"]
        if self._running and turn is not None and self.seats[turn]["bot"]:
            self._timer = window.setTimeout(lambda: self._bot_moves(turn), pause)

    def _bot_moves(self, seat: int) -> None:
        if not self.catch_up():
            self._play(seat, choose(self.settings, self.state, below))
