"""The lists of games and of people, and the seats of a game that has yet to start."""

from browser import document

from funfair.kit.view import Element, View, copy_of, find, flag
from funfair.pages.table.player.lobby.socket import Message
from funfair.pages.table.player.screen.pieces import fill

# A phone would spend its time drawing a longer list, and nobody would read it.
MOST_PEOPLE, MOST_GAMES = 60, 40
TINTS = 6


def tint(element: Element, name: str) -> None:
    """The same on every phone."""
    element.setAttribute("data-tint", str(sum(ord(character) for character in name) % TINTS))


def _slot(name: str, within: Element) -> Element:
    return find(f"[data-slot={name}]", within)


class Hall:
    def __init__(self, page: View, element: Element) -> None:
        self._page, self._words, self._element = page.element, page.words, element
        self._games: dict[str, tuple[Message, Element]] = {}
        self._people: list[Message] = []

    def show_lobby(self, lobby: Message, me: str) -> None:
        people, tables = lobby["people"], lobby["tables"]
        _slot("count", self._element).textContent = str(lobby["present"])
        shown = sorted(people, key=lambda each: each["id"] != me)[:MOST_PEOPLE]
        if shown != self._people:
            self._people = shown
            faces = [self._person(each["name"], each["id"] == me) for each in shown]
            fill(_slot("people", self._element), faces)
        self._list_games(sorted(tables, key=lambda table: table["status"] != "open")[:MOST_GAMES])

    def show_room(self, table: Message) -> None:
        seats = [
            self._person(seat and seat["name"], number == table["seat"])
            for number, seat in enumerate(table["seats"])
        ]
        fill(_slot("seats", self._element), seats)
        hint = "table_lobby_host_hint" if table["host"] else "table_lobby_guest_hint"
        _slot("hint", self._element).textContent = self._words(hint)
        flag(find("[data-ask=start]", self._element), "hidden", not table["host"])

    def _list_games(self, tables: list[Message]) -> None:
        """Rows are kept, so that somebody else's arrival takes no button from under a finger."""
        holder, before = _slot("games", self._element), self._games
        self._games = {}
        for table in tables:
            drawn, row = before.pop(table["id"], ({}, None))
            if row is None:
                row = holder.appendChild(copy_of("lobby-game", self._page))
            if drawn != table:
                self._fill(row, table)
            self._games[table["id"]] = (table, row)
        for _, row in before.values():
            row.remove()
        for place, (_, row) in enumerate(self._games.values()):
            there = holder.children.item(place)
            if not there.isSameNode(row):
                holder.insertBefore(row, there)

    def _fill(self, row: Element, table: Message) -> None:
        is_open, taken = table["status"] == "open", len(table["names"])
        row.setAttribute("data-game", table["id"])
        names, pips = _slot("names", row), _slot("pips", row)
        names.textContent = pips.textContent = ""
        for name in table["names"]:
            names.appendChild(document.createElement("bdi")).textContent = name
        for number in range(table["seats"]):
            flag(pips.appendChild(document.createElement("i")), "data-taken", number < taken or not is_open)
        status = "table_lobby_open" if is_open else "table_lobby_playing"
        _slot("status", row).textContent = self._words(
            status, taken=taken, seats=table["seats"], watchers=table["watchers"]
        )
        flag(find("[data-ask=join]", row), "hidden", not is_open)
        flag(find("[data-ask=watch]", row), "hidden", is_open)

    def _person(self, name: str | None, mine: bool) -> Element:
        """With no name, a free seat."""
        element = copy_of("lobby-person", self._page)
        if name is not None:
            tint(element, name)
        find("bdi", element).textContent = self._words("table_lobby_free") if name is None else name
        find("small", element).textContent = self._words("table_lobby_you") if mine else ""
        return element
