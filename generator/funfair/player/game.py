"""What every game shares: the chances, the locked button, the referee and the prize."""

from typing import Any

from browser import aio, window

from funfair.player import network
from funfair.player.app import App
from funfair.player.dom import Element, attribute, emit, enable, find, find_all, flag, say
from funfair.player.view import TEXT, BuiltPage, View
from funfair.rules.turns import Refusal, Turn

DAY = 24 * 60 * 60


class GameView(View):
    """Its page has `data-turn` for a whole turn, and `data-playing` while the game's waiting motion runs."""

    def __init__(self, app: App, element: Element, built: BuiltPage) -> None:
        super().__init__(app, element, built)
        self.game = built["game"]
        self.setup = self.game["setup"]
        self.playing = False
        self._giving_up = False
        self._late: Turn | None = None
        self._gone: list[str] = []
        self._later: list[str] = []
        self._pictures: list[Element] = []

    @property
    def chances(self) -> int:
        return self.app.referee.standing()["chances"]

    @property
    def position(self) -> int:
        """The `position` that this page's last turn showed."""
        return self.app.referee.standing()["positions"].get(self.id, 0)

    @property
    def in_season(self) -> bool:
        return self.app.referee.standing()["season"] == "open"

    def begin(self) -> None:
        """Clears away the last turn."""

    async def show(self, turn: Turn, since: float) -> None:
        """Acts out a turn that was asked for `since` milliseconds ago."""

    async def give_up(self) -> None:
        """Comes to rest without an outcome: the turn was refused, or its answer has not come."""

    async def after_turn(self) -> None:
        """The turn is over, even if refused, and its dialogs are closed. The next may be under way."""

    def marks(self) -> list[list[Any]]:
        standing = self.app.referee.standing()
        none_left, renews = standing["chances"] == 0, standing["renews"]
        words = self.words
        sold_out = self._all_gone(standing["gone"]) and not self.game["gives_more"]
        paused = standing["paused"]
        if paused:
            hint = words("paused_hint")
        elif sold_out:
            hint = words("all_gone")
        elif not none_left:
            hint = ""
        elif renews is None:
            hint = words("no_more_chances")
        else:
            hint = self._renewal(renews, standing["now"])
        closed = none_left or sold_out or paused or standing["season"] != "open"
        until = self.app.terms["starts"] if standing["season"] == "not_started" else renews
        return [
            ["[data-chances]", TEXT, str(standing["chances"]), until],
            ["[data-renewal]", TEXT, hint, until],
            ["[data-action=play]", "aria-disabled", "true" if closed else "false", until],
        ]

    def _renewal(self, renews: int, now: int) -> str:
        clock, time = window.Date.new(renews * 1000).toTimeString()[:5], self.words.time(renews)
        if renews - now > DAY:
            return self.words("more_chances", time=time)
        return self.words(
            "more_chances_tomorrow" if clock == "00:00" else "more_chances_soon", clock=clock, time=time
        )

    def refresh(self) -> None:
        if self.playing:
            return
        standing = self.app.referee.standing()
        if standing["known"]:
            super().refresh()
        else:
            # Only the backend can say no.
            self.app.results.marks(self.element)
            flag(find("[data-chances]", self.element), "data-unknown", True)
            find("[data-renewal]", self.element).textContent = ""
            enable(find("[data-action=play]", self.element), True)
        later = standing["later"]
        if standing["gone"] != self._gone or later != self._later:
            self._gone, self._later = standing["gone"], later
            for offer in find_all("[data-offers]", self.element):
                prizes = attribute(offer, "data-offers").split()
                flag(offer, "data-gone", all(prize in self._gone for prize in prizes))
                flag(offer, "data-later", any(prize in later for prize in prizes))
            flag(self.element, "data-all-gone", self._all_gone(self._gone))

    def _all_gone(self, gone: list[str]) -> bool:
        prizes = self.game["prizes"]
        return bool(gone and prizes) and all(prize in gone for prize in prizes)

    def enter(self) -> None:
        if not self._pictures:
            self._pictures = [network.image(address) for address in self.app.dialog_images]

    async def act(self, action: str, button: Element) -> None:
        if action != "play":
            await super().act(action, button)
        elif not self.playing:
            await self._take_turn(lambda: self.app.referee.play(self.game))

    def replay(self, turn: Turn) -> bool:
        if self._giving_up and self._late is None:
            self._late = turn
            return True
        if self.playing:
            return False
        self.playing = True
        aio.run(self._take_turn(None, turn))
        return True

    async def _take_turn(self, ask: Any, decided: Turn | None = None) -> None:
        button = find("[data-action=play]", self.element)
        tapped = float(attribute(button, "data-queued") or window.performance.now())
        self.playing = True
        enable(button, False)
        flag(self.element, "data-playing", True)
        flag(self.element, "data-turn", True)
        tell = None
        try:
            self.begin()
            turn = decided or await ask()
            tell = self.app.results.hold(turn)
            self.app.keep_snapshot()
            await self._act_out(turn, window.performance.now() - tapped)
            await self.app.results.pay_out()
        except Refusal:
            self._giving_up = True
            await self.give_up()
        finally:
            self.playing = self._giving_up = False
            flag(self.element, "data-playing", False)
            flag(self.element, "data-turn", False)
            try:
                self.app.refresh()
            finally:
                # A fault in the view must hide no prize.
                if tell is not None:
                    tell()
        late, self._late = self._late, None
        if tell is not None:
            self._describe_aloud(turn)
        if late is not None:
            self.replay(late)
        await self.app.dialogs.closed()
        await self.after_turn()

    async def _act_out(self, turn: Turn, since: float) -> None:
        emit("play", {"page": self.id, **turn["shown"]})
        await self.show(turn, since)

    def _describe_aloud(self, turn: Turn) -> None:
        words = self.words
        extra = words("extra_chances", count=turn["extra"]) + ". " if turn["extra"] else ""
        left = find("[data-chances]", self.element).textContent
        say(f"{self.describe(turn)} {extra}{words('chances_left')}: {left}")

    def describe(self, turn: Turn) -> str:
        """The turn in words, for screen readers."""
        return ""
