"""The lines of the lobby or of one table, and the field that adds to them."""

from typing import Any

from browser import window

from funfair.kit.view import Element, copy_of, find, flag
from funfair.pages.table.player.lobby.hall import tint
from funfair.pages.table.player.lobby.socket import Message, Socket

MOST_LINES = 100
NEAR_THE_END = 40


class Chat:
    def __init__(self, page: Element, socket: Socket, offline: str) -> None:
        self.element = copy_of("lobby-chat", page)
        self.table: str | None = None
        self._line = copy_of("lobby-line", page)
        self._socket = socket
        self._offline = offline
        self._log = find("[role=log]", self.element)
        self._field = find("input", self.element)
        self._refusal = find("[role=alert]", self.element)
        self._lines: dict[int, Element] = {}
        self._sent = ""
        self._height, self._following = 0, True  # it stays at its end, unless the reader has scrolled back
        self._log.addEventListener("scroll", lambda event: self._scrolled())
        window.ResizeObserver.new(lambda entries, observer: self._follow()).observe(self._log)
        find("form", self.element).addEventListener("submit", lambda event: self._say(event))
        # The field keeps the focus, and so the keyboard stays where it is under the finger.
        find("button", self.element).addEventListener("mousedown", lambda event: event.preventDefault())

    def enter(self, table: str | None) -> None:
        """The backend now sends the recent lines again, less any that were removed meanwhile."""
        if table != self.table:
            self._field.value = ""
        self.table, self._lines, self._following = table, {}, True
        self._log.textContent = self._refusal.textContent = ""

    def put_in(self, slot: Element) -> None:
        if not slot.contains(self.element):
            slot.appendChild(self.element)
            self._follow()

    def add(self, said: Message, mine: bool) -> None:
        if said["table"] != self.table:
            # A place's lines may come before the place does.
            self.enter(said["table"])
        if said["id"] in self._lines:
            return
        self._following = self._following or mine
        line = self._lines[said["id"]] = self._line.cloneNode(True)
        tint(line, said["name"])
        flag(line, "data-own", mine)
        find(".chat-name", line).textContent = said["name"]
        find(".chat-text", line).textContent = said["text"]
        self._log.appendChild(line)
        if len(self._lines) > MOST_LINES:
            self._lines.pop(next(iter(self._lines))).remove()
        self._follow()

    def remove(self, line_id: int) -> None:
        line = self._lines.pop(line_id, None)
        if line is not None:
            line.remove()

    def refuse(self, words: str) -> None:
        """What was typed comes back, to be mended or sent later."""
        self._refusal.textContent = words
        if not self._field.value:
            self._field.value = self._sent

    def _scrolled(self) -> None:
        log = self._log
        if log.clientHeight == self._height:
            self._following = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END

    def _follow(self) -> None:
        self._height = self._log.clientHeight
        if self._following:
            self._log.scrollTop = self._log.scrollHeight

    def _say(self, event: Any) -> None:
        event.preventDefault()
        text = self._field.value
        if not text.strip():
            return
        if self._socket.send("say", table=self.table, text=text):
            self._sent, self._field.value, self._refusal.textContent = text, "", ""
        else:
            self._refusal.textContent = self._offline
