"""Playing together: the lobby, a table's waiting room, and the way from them to the game's screen."""

from collections.abc import Callable
from typing import Any

from browser import aio

from funfair.kit.view import Element, View, attribute, copy_of, find, flag
from funfair.pages.table.player.lobby.chat import Chat
from funfair.pages.table.player.lobby.hall import Hall
from funfair.pages.table.player.lobby.keyboard import Keyboard
from funfair.pages.table.player.lobby.notices import Notices
from funfair.pages.table.player.lobby.seat_record import SeatRecord
from funfair.pages.table.player.lobby.session import RemoteSession
from funfair.pages.table.player.lobby.socket import Message, Socket
from funfair.pages.table.player.screen import Screen
from funfair.player.backend import backend_of
from funfair.player.dom import emit, given
from funfair.rules.turns import Refusal

FOCUS = {"name": "#lobby-name", "hall": ".lobby-hall h2", "room": ".lobby-room h2"}


class Visit:
    def __init__(self, page: View, screen: Screen) -> None:
        app, element = page.app, page.element
        self._app, self._page, self._screen = app, element, screen
        self._id, self._words = page.id, page.words
        self._element = copy_of("lobby", element)
        self._notices = Notices(element, self._words)
        self._socket = Socket(app.referee, self._id, self._heard, self._connection)
        self._remedies = backend_of(app.referee).remedies
        self._hall = Hall(page, self._element)
        self._chat = Chat(element, self._socket, self._notices.explain("offline"))
        self._seat_record = SeatRecord(page, screen.winnings)
        self._returning = self._paused = False
        self._name = find("#lobby-name", self._element)
        self._welcome: Message = {}
        self._lobby: Message | None = None  # it may come before the player has a name
        self._table: Message | None = None
        self._session: RemoteSession | None = None
        self._hearing: dict[str, Callable[[Message], None]] = {
            "welcome": self._welcomed,
            "lobby": self._show_lobby,
            "table": self._show_table,
            "seats": self._reseat,
            "moved": self._moved,
            "said": lambda said: self._chat.add(said, said["from"] == self._welcome["you"]),
            "unsaid": lambda unsaid: self._chat.remove(unsaid["id"]),
            "reward": lambda reward: aio.run(self._seat_record.reward(reward)),
            "closed": lambda closed: self._notices.refused(self._words("table_lobby_closed")),
            "refused": self._refused,
        }
        Keyboard(element)
        app.watchers.append(lambda: None if element.isConnected else self.close())
        for part in (self._element, self._notices.element):
            part.addEventListener("click", lambda event: self._tapped(event))
        find(".lobby-name", self._element).addEventListener("submit", lambda event: self._give_name(event))
        find(".lobby-create", self._element).addEventListener("submit", lambda event: self._create(event))

    def open(self) -> None:
        if not self._page.contains(self._element):
            self._page.appendChild(self._element)
            self._view("connecting")
            self._socket.open()
            self._app.history.opened("lobby:" + self._id, 1, self.close, self._id)

    def close(self) -> None:
        """A seat stays the player's, as when the phone drops."""
        self._socket.close()
        self._stand_up()
        self._notices.connection("")
        self._element.remove()
        flag(self._page, "data-in-lobby", False)
        self._app.history.opened("lobby:" + self._id, 0, self.close)

    def _heard(self, message: Message) -> None:
        # Only now is it known whether there is a ranking to read first.
        if self._returning and message["type"] in ("lobby", "table"):
            self._returning = False
            aio.run(self._seat_record.catch_up())
        if message["type"] in self._hearing:
            self._hearing[message["type"]](message)

    def _connection(self, trouble: str) -> None:
        self._notices.connection(trouble)
        if trouble in self._remedies:
            self._remedies[trouble](Refusal(trouble))
        self._lobby = None
        if not trouble:
            self._chat.enter(self._chat.table)
            self._returning = True
        elif trouble == "removed":
            self._seat_record.give_up()
            self._stand_up()
            self._view("shut")

    def _welcomed(self, welcome: Message) -> None:
        self._welcome = welcome
        if self._lobby is not None:
            self._show_lobby(self._lobby)

    def _show_lobby(self, lobby: Message) -> None:
        self._lobby = lobby
        self._stand_up()
        self._seat_record.give_up()
        if self._welcome["name"] is None:
            if attribute(self._element, "data-lobby") != "name":
                self._name.value = self._app.storage.part("lobby_name", str)
            self._view("name")
            return
        self._hall.show_lobby(lobby, self._welcome["you"])
        self._view("hall")
        self._place_chat(None, find("[data-slot=chat]", self._element))

    def _show_table(self, table: Message) -> None:
        if self._table is not None and self._table["id"] != table["id"]:
            self._stand_up()
        waited = attribute(self._element, "data-lobby") in ("hall", "room") and table["number"] == 0
        self._table, self._lobby = table, None
        self._seat_record.take()
        self._app.history.opened("room:" + self._id, 1, self._ask_to_leave, self._id)
        if table["state"] is None:
            self._hall.show_room(table)
            self._view("room")
            self._place_chat(table["id"], find("[data-slot=chat]", self._element))
            return
        if self._session is None:
            self._session = RemoteSession(self._socket, table, self._words)
            self._view("table")
            self._screen.show(self._session, self._ask_to_leave, self._ask_to_leave)
            if waited and table["seat"] is not None:
                bots = len([seat for seat in table["seats"] if seat["bot"]])
                emit("table_start", {"page": self._id, "seats": len(table["seats"]), "bots": bots})
        else:
            self._session.adopt(table)
        self._place_chat(table["id"], self._screen.chat_slot)
        self._update_notices()

    def _reseat(self, message: Message) -> None:
        if self._table is None or self._table["id"] != message["table"]:
            return
        self._table = {**self._table, **message}
        if self._session is None:
            self._hall.show_room(self._table)
        else:
            self._session.reseat(message)
            self._update_notices()

    def _moved(self, message: Message) -> None:
        if self._session is not None and self._session.id == message["table"]:
            self._session.moved(message)
            if ["over"] in message["events"] and self._table and self._table["seat"] is not None:
                won = message["state"]["ranking"][0] == self._table["seat"]
                emit("table_end", {"page": self._id, "outcome": "won" if won else "lost"})
            self._update_notices()

    def _refused(self, refusal: Message) -> None:
        reason, asked = refusal["error"], refusal["of"]
        words = self._notices.explain(reason, asked)
        if asked == "move" and self._session is not None:
            self._session.settle(reason)
            if reason == "paused":
                self._notices.refused(words)
        elif asked == "say":
            self._chat.refuse(words)
        elif asked == "name":
            find("#lobby-name-refused", self._element).textContent = words
            self._name.focus()
        elif reason in self._remedies:
            self._remedies[reason](Refusal(reason, refusal))
        else:
            self._notices.refused(words)

    def _update_notices(self) -> None:
        session = self._session
        playing = session is not None and session.state["phase"] != "over"
        seats = session.seats if session is not None and playing else []
        self._notices.stood_in(any(seat["mine"] and seat["bot"] for seat in seats))
        paused = bool(self._table and self._table.get("paused"))
        if playing and paused != self._paused:
            self._paused = paused
            aio.run(self._app.referee.sync())

    def _stand_up(self) -> None:
        session, self._session, self._table = self._session, None, None
        self._app.history.opened("room:" + self._id, 0, self._ask_to_leave)
        if session is not None:
            self._screen.hide()
            session.settle("")
            self._chat.element.remove()
            self._update_notices()

    def _view(self, name: str) -> None:
        if name == attribute(self._element, "data-lobby") and self._page.hasAttribute("data-in-lobby"):
            return
        self._element.setAttribute("data-lobby", name)
        flag(self._page, "data-in-lobby", name != "table")
        back = self._words("table_lobby_leave" if name == "room" else "table_lobby_back")
        find("[data-ask=back]", self._element).textContent = back
        if name in FOCUS:
            find(FOCUS[name], self._element).focus()

    def _place_chat(self, table: str | None, slot: Element) -> None:
        if table != self._chat.table:
            self._chat.enter(table)
        if self._welcome["chat"]:
            self._chat.put_in(slot)
        else:
            self._chat.element.remove()

    def _tapped(self, event: Any) -> None:
        button = given(event.target.closest("[data-ask]"))
        action = "" if button is None else attribute(button, "data-ask")
        if action in ("join", "watch"):
            self._socket.send(action, table=attribute(button.closest("[data-game]"), "data-game"))
        elif action in ("start", "resume"):
            self._socket.send(action)
        elif action == "leave":
            self._app.dialogs.close()
            self._leave()
        elif action == "back" and self._table is not None:
            self._leave()
        elif action == "back":
            self.close()

    def _ask_to_leave(self) -> None:
        """An observer has nothing to lose, and nor has anybody once the game is over."""
        session = self._session
        if session and session.state["phase"] != "over" and any(seat["mine"] for seat in session.seats):
            veil = copy_of("lobby-leave", self._page)
            veil.addEventListener("click", lambda event: self._tapped(event))
            self._app.dialogs.show(veil)
        else:
            self._leave()

    def _leave(self) -> None:
        if not self._socket.send("leave"):
            self.close()

    def _give_name(self, event: Any) -> None:
        event.preventDefault()
        find("#lobby-name-refused", self._element).textContent = ""
        self._app.storage.write({"lobby_name": self._name.value})
        self._socket.send("name", name=self._name.value)

    def _create(self, event: Any) -> None:
        event.preventDefault()
        self._socket.send("create", seats=int(find("[name=seats]:checked", self._element).value))
