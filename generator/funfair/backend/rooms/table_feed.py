"""What those at a table are told. It also keeps time, so a game that nobody follows stands still."""

import asyncio
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, select

from funfair.backend.rooms import bounds, playing, reading
from funfair.backend.rooms.client import Client
from funfair.backend.rooms.feed import RETRY_SECONDS, Feed, FeedOwner, broadcast
from funfair.backend.rooms.game import RoomGame, rules_of
from funfair.backend.rooms.guests import LIVE
from funfair.backend.rooms.messages import frame
from funfair.backend.rooms.notices import wait_for
from funfair.backend.tables import moves

_MOVES = (
    select(moves.c.seat, moves.c.told)
    .where(moves.c.game == bindparam("game"), moves.c.number.between(bindparam("first"), bindparam("last")))
    .order_by(moves.c.number)
)


class Found(NamedTuple):
    game: Row[Any]
    rules: RoomGame
    occupants: reading.Rows
    moves: reading.Rows  # since the last read
    since: float  # when this worker began
    paused: bool

    @property
    def seats(self) -> list[dict[str, Any] | None]:
        taken = {
            each.seat: {"name": each.name, "bot": each.bot, "away": bool(each.player and not each.socket)}
            for each in self.occupants
        }
        return [taken.get(seat) for seat in range(self.game.size)]

    @property
    def is_bots_turn(self) -> bool:
        return bool(self.game.status == "playing" and self.occupants[self.game.state["turn"]].bot)

    @property
    def seconds_left(self) -> float | None:
        if self.game.due is None or self.is_bots_turn or self.paused:
            return None
        return max(0.0, round(playing.deadline(self.game, self.since) / 1000 - bounds.now(), 1))

    def part(self, client: Client) -> dict[str, Any]:
        mine = reading.seat_of(self.occupants, client.player)
        is_open = self.game.status == "open"
        return {"seat": mine and mine.seat, "host": is_open and reading.host(self.occupants) == client.player}


class TableFeed(Feed[Found | None]):
    kind = "table"

    def __init__(self, hub: FeedOwner, game: str) -> None:
        super().__init__(hub, game)
        self.game = game
        self._last: Found | None = None
        self._turned = asyncio.Event()
        self.tasks.append(hub.spawn(self._keep_time()))

    def read(self, connection: Connection) -> Found | None:
        game = connection.execute(reading.GAME, {"game": self.game}).one_or_none()
        if game is None or game.status not in (*LIVE, "over"):
            return None
        if (rules := rules_of(self.hub.service, connection, game)) is None:
            return None
        made: reading.Rows = []
        if self._last and game.number > self._last.game.number:
            span = {"game": self.game, "first": self._last.game.number + 1, "last": game.number}
            made = connection.execute(_MOVES, span).all()
        occupants = connection.execute(reading.SEATS, {"game": self.game}).all()
        return Found(game, rules, occupants, made, self.hub.since, playing.is_paused(connection, game))

    def tell(self, found: Found | None, others: set[Client], newcomers: set[Client]) -> None:
        last, self._last = self._last, found
        if found is None:
            for client in others | newcomers:
                client.send(frame("closed", table=self.game))
                self.hub.place(client, None)
            return
        if last and last.game.status == "open":
            started = found.game.status != "open"
            newcomers = newcomers | {
                each for each in others if started or found.part(each) != last.part(each)
            }
            others = others - newcomers
        if last and others:
            self._tell_changes(last, found, others)
        for client in newcomers:
            client.send(self._whole(found, client))
            self.hub.open_chat(client, self.game)
        if found.game.status == "over":
            for client in newcomers | (others if found.moves else set()):
                mine = reading.seat_of(found.occupants, client.player)
                for reward in (mine and mine.rewards) or ():
                    client.send(frame("reward", **reward))
        if last is None or _turn(last) != _turn(found):
            self._turned.set()

    def _tell_changes(self, last: Found, found: Found, clients: set[Client]) -> None:
        for move in found.moves:
            broadcast(clients, move.told)
        timer_reset = not found.moves and found.game.due != last.game.due
        # A move's own message has a running timer, even if a pause came with it.
        pause_told = found.paused == last.paused and not (found.paused and found.moves)
        people_changed = (found.seats, found.game.watchers) != (last.seats, last.game.watchers)
        if timer_reset or not pause_told or people_changed:
            about = {"seats": found.seats, "watchers": found.game.watchers, "paused": found.paused}
            broadcast(clients, frame("seats", table=self.game, **about, seconds_left=found.seconds_left))

    def _whole(self, found: Found, client: Client) -> str:
        game = found.game
        return frame(
            "table",
            id=game.id,
            status=game.status,
            **found.part(client),
            seats=found.seats,
            watchers=game.watchers,
            settings=game.setup["settings"],
            looks=game.setup["looks"],
            number=game.number,
            state=game.state and found.rules.public(game.state),
            seconds_left=found.seconds_left,
            paused=found.paused,
        )

    async def _keep_time(self) -> None:
        wait: float | None = None
        while True:
            turned, found = await wait_for(self._turned, wait), self._last
            if turned or found is None:
                wait = found and _wait(found)
                continue
            move = partial(playing.bot_move, self.hub.service, name=self.game, since=self.hub.since)
            try:
                await self.hub.run(partial(move, number=found.game.number))
            except Exception as error:
                self.hub.report(error)
            # The move's notice comes sooner, unless it failed or the campaign is paused.
            wait = RETRY_SECONDS


def _turn(found: Found) -> tuple[object, ...]:
    return found.game.status, found.game.number, found.game.due, found.is_bots_turn, found.paused


def _wait(found: Found) -> float | None:
    if found.paused:
        return RETRY_SECONDS
    if found.is_bots_turn:
        goes_on = found.moves and found.moves[-1].seat == found.game.state["turn"]
        return bounds.BOT_STEP if goes_on else bounds.BOT_PAUSE
    left = found.seconds_left
    if left is None:
        return None
    # A later deadline is stored at once, so that every worker keeps to it.
    return 0 if playing.deadline(found.game, found.since) > found.game.due else left + 0.1
