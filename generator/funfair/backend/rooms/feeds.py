"""What a client is told of itself, of the lobby and of a chat."""

import asyncio
from typing import Any

from sqlalchemy import Connection, Row, bindparam, exists, func, select

from funfair.backend.rooms import bounds, reading
from funfair.backend.rooms.client import Client
from funfair.backend.rooms.feed import Feed, broadcast
from funfair.backend.rooms.guests import LIVE
from funfair.backend.rooms.messages import frame
from funfair.backend.rooms.reading import Rows
from funfair.backend.tables import chat_lines, games, guests, players, sanctions, seats
from funfair.rules.turns import Refusal

_SELVES = (
    select(
        guests,
        games.c.status,
        players.c.token_salt,
        exists().where(reading.SITS_THERE).label("seated"),
        exists().where(sanctions.c.player == guests.c.player, sanctions.c.kind == "removed").label("removed"),
    )
    .join(players, players.c.id == guests.c.player)
    .outerjoin(games, games.c.id == guests.c.game)
    .where(guests.c.player == bindparam("player"))
)


class PlayerFeed(Feed[Rows]):
    """Puts each of a player's sockets where the player is."""

    kind = "player"
    _names: dict[str, str | None] | None = None

    def read(self, connection: Connection) -> Rows:
        return connection.execute(_SELVES, {"player": self.ids[0]}).all()

    def tell(self, found: Rows, others: set[Client], newcomers: set[Client]) -> None:
        before, self._names = self._names or {}, {guest.page: guest.name for guest in found}
        for client in others | newcomers:
            guest = next((each for each in found if each.page == client.page), None)
            if guest is None or guest.removed:
                client.refuse(Refusal("removed" if guest else "unavailable"))
                continue
            if guest.token_salt != client.token.salt:
                client.refuse(Refusal("unauthorized"))
                continue
            client.guest = guest.id
            game = guest.game if guest.status in (*LIVE, "over") else None
            afresh = client in newcomers or before.get(guest.page) != guest.name
            if afresh:
                at = game if guest.seated else None
                client.send(frame("welcome", you=guest.id, name=guest.name, table=at, chat=client.chat))
            # Their other socket, on another worker, has closed.
            if not guest.socket:
                self.hub.beat.set()
            self.hub.place(client, game, afresh=afresh)


class LobbyFeed(Feed[str]):
    kind = "lobby"
    _latest: str | None = None

    def read(self, connection: Connection) -> str:
        place = {"campaign": self.ids[0], "page": self.ids[1]}
        here = select(guests.c.id, guests.c.name, func.count().over().label("all")).filter_by(**place)
        here = here.where(guests.c.name.is_not(None), guests.c.socket != "").order_by(guests.c.folded)
        people = connection.execute(here.limit(bounds.LISTED)).all()
        live = select(games.c.id, games.c.status, games.c.size.label("seats"), reading.WATCHERS)
        live = live.filter_by(**place).where(games.c.status.in_(LIVE))
        live = live.order_by(games.c.status, games.c.created_at.desc(), games.c.id).limit(bounds.LISTED)
        listed = {row.id: {**row._asdict(), "names": []} for row in connection.execute(live)}
        taken = select(seats.c.game, seats.c.name).where(seats.c.game.in_(listed), seats.c.name != "")
        for row in connection.execute(taken.order_by(seats.c.seat)):
            listed[row.game]["names"].append(row.name)
        return frame(
            "lobby",
            people=[{"id": each.id, "name": each.name} for each in people],
            present=people[0].all if people else 0,
            tables=list(listed.values()),
        )

    def tell(self, found: str, others: set[Client], newcomers: set[Client]) -> None:
        broadcast(newcomers if found == self._latest else others | newcomers, found)
        self._latest = found
        for client in newcomers:
            self.hub.open_chat(client, None)

    async def rest(self) -> None:
        await asyncio.sleep(bounds.LOBBY_PAUSE)


class ChatFeed(Feed[Rows]):
    """On PostgreSQL a line may commit after a later one, so it compares the latest lines, not a last id."""

    kind = "chat"
    _shown: frozenset[int] = frozenset()
    WINDOW = 4 * bounds.RECENT_LINES

    def read(self, connection: Connection) -> Rows:
        campaign, page, game = self.ids
        line = chat_lines.c
        there = select(line.id, line.guest, line.name, line.text, line.removed)
        there = there.filter_by(campaign=campaign, page=page, game=game)
        return connection.execute(there.order_by(line.id.desc()).limit(self.WINDOW)).all()[::-1]

    def tell(self, found: Rows, others: set[Client], newcomers: set[Client]) -> None:
        standing = [line for line in found if not line.removed]
        before, self._shown = self._shown, frozenset(line.id for line in standing)
        oldest = found[0].id if len(found) == self.WINDOW else 0
        for gone in sorted(before - self._shown):
            if gone >= oldest:
                broadcast(others, frame("unsaid", id=gone))
        # An erasure lets older lines back into the window, and those are not news.
        floor = min(before) if len(before) > bounds.RECENT_LINES else 0
        for line in standing:
            if line.id not in before and line.id > floor:
                broadcast(others, self._said(line))
        if newcomers:
            for line in standing[-bounds.RECENT_LINES :]:
                broadcast(newcomers, self._said(line))

    def _said(self, line: Row[Any]) -> str:
        return frame(
            "said", id=line.id, table=self.ids[2], name=line.name, text=line.text, **{"from": line.guest}
        )

    async def rest(self) -> None:
        await asyncio.sleep(bounds.POLL)
