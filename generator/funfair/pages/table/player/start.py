"""Who plays: the start screen's choice of bots, and the sheet for friends."""

from funfair.kit.view import Element, View, attribute, copy_of, find, find_all, flag
from funfair.pages.table.player.session import Seat
from funfair.pages.table.rules.names import is_for_bots


class Start:
    def __init__(self, page: View) -> None:
        self._element, self._words = page.element, page.words
        self._sheet: Element = None

    def against_bots(self) -> list[Seat]:
        bots = int(find(".table-bots input:checked", self._element).value)
        return self._seated([self._words("table_start_you"), *[None] * bots])

    def sheet(self) -> Element:
        """The same one each time, so that the names stay."""
        if self._sheet is None:
            self._sheet = copy_of("table-friends", self._element)
        return self._sheet

    def change(self, action: str, button: Element) -> bool:
        if action == "table-seat-bot":
            row = button.parentElement
            bot = attribute(button, "aria-pressed") != "true"
            button.setAttribute("aria-pressed", "true" if bot else "false")
            flag(row, "data-bot", bot)
            flag(find("input", row), "disabled", bot)
        elif action == "table-seat-add":
            row = find("li[hidden]", self._sheet)
            flag(row, "hidden", False)
            find("button", row).focus()
        elif action == "table-seat-remove":
            flag(button.parentElement, "hidden", True)
            find("[role=dialog]", self._sheet).focus()
        else:
            return False
        is_full = find("li[hidden]", self._sheet) is None
        flag(find("[data-action=table-seat-add]", self._sheet), "hidden", is_full)
        find(".warning", self._sheet).textContent = ""
        return True

    def friends(self) -> list[Seat] | None:
        """None if the sheet now says what is wrong with them."""
        fields = find_all("li:not([hidden]) input", self._sheet)
        names = [
            None if field.disabled else " ".join(field.value.split()) or attribute(field, "placeholder")
            for field in fields
        ]
        seats = self._seated(names)
        wording = self._words("table_start_bot", number=1)
        if all(seat["bot"] for seat in seats):
            fault = self._words("table_friends_nobody")
        elif any(is_for_bots(name, wording) for name in names if name):
            fault = self._words("table_friends_reserved")
        elif len({seat["name"].lower() for seat in seats}) < len(seats):
            fault = self._words("table_friends_same")
        else:
            fault = ""
        find(".warning", self._sheet).textContent = fault
        return None if fault else seats

    def _seated(self, names: list[str | None]) -> list[Seat]:
        """A bot takes each seat that has no name."""
        seats: list[Seat] = []
        bots = 0
        for name in names:
            bots += name is None
            label = name or self._words("table_start_bot", number=bots)
            seats.append({"name": label, "bot": name is None, "mine": name is not None, "away": False})
        return seats
