"""Copies of the build's templates, filled in with a game's own names and numbers."""

from typing import Any

from funfair.kit.view import Element, View, copy_of, find
from funfair.pages.table.player.session import Session
from funfair.pages.table.rules.costs import lights_of


def put(element: Element, words: object) -> None:
    """A live region speaks again if it is given the same words."""
    if element.textContent != str(words):
        element.textContent = str(words)


def fill(element: Element, children: list[Element]) -> None:
    element.textContent = ""
    for child in children:
        element.appendChild(child)


class Pieces:
    """It lasts as long as one session is on show."""

    def __init__(self, page: View, session: Session) -> None:
        self.session = session
        self.settings = session.settings
        self.looks = session.looks
        self._page = page
        self._art: dict[str, str] = page.data["art"]
        self._drawn: dict[str, Any] = {}

    def changed(self, part: str, shown: Any) -> bool:
        """Whether a part last showed something else. The reducer never alters a list that it gave out."""
        if part in self._drawn and self._drawn[part] == shown:
            return False
        self._drawn[part] = shown
        return True

    def say(self, name: str, /, **values: object) -> str:
        return self._page.words("table_" + name, **values)

    def name(self, seat: int) -> str:
        return self.session.seats[seat]["name"]

    def number(self, plant: int) -> int:
        return self.settings["plants"][plant]["number"]

    def fuel_name(self, fuel: int) -> str:
        return str(self.looks["fuels"][fuel]["name"])

    def can_light(self, seat: int) -> int:
        return lights_of(self.settings, self.session.state["players"][seat]["plants"])

    def holdings(self, seat: int) -> str:
        cities = len(self.session.state["players"][seat]["cities"])
        return self.say("holdings", cities=cities, lights=self.can_light(seat))

    def copy(self, kind: str, /, **texts: object) -> Element:
        element = copy_of("t-" + kind, self._page.element)
        for name, words in texts.items():
            find(f'[data-text="{name}"]', element).textContent = str(words)
        return element

    def of_seat(self, kind: str, seat: int, /, **texts: object) -> Element:
        element = self.copy(kind, **texts)
        element.setAttribute("data-tone", seat)
        return element

    def of_fuel(self, kind: str, fuel: int, /, **texts: object) -> Element:
        element = self.copy(kind, **texts)
        element.style.setProperty("--fuel", self.looks["fuels"][fuel]["colour"])
        unit = element if kind == "unit" else find(".t-unit", element)
        unit.setAttribute("data-art", self._art.get("fuel " + self.looks["fuels"][fuel]["id"], ""))
        if unit.hasAttribute("role"):
            unit.setAttribute("aria-label", self.fuel_name(fuel))
        return element

    def square(self, plant: int) -> Element:
        element = self.copy("square")
        element.textContent = str(self.number(plant))
        self._tint(element, plant)
        return element

    def card(self, index: int, kind: str = "card") -> Element:
        plant, name = self.settings["plants"][index], self.looks["plants"][index]
        fuels, number, lights = plant["fuels"], plant["number"], plant["lights"]
        element = self.copy(
            kind, number=number, name=name, burns=plant["burns"] if fuels else 0, lights=lights
        )
        self._tint(element, index)
        for fuel in reversed(fuels):
            find(".t-burns", element).prepend(self.of_fuel("unit", fuel))
        art = "plant_mixed" if fuels else "plant_free"
        if len(fuels) == 1:
            art = self._art.get("burner " + self.looks["fuels"][fuels[0]]["id"], art)
        find(".t-picture", element).setAttribute("data-art", self._art.get(f"plant {number}", art))
        element.setAttribute("aria-label", self.about(index))
        return element

    def about(self, index: int) -> str:
        plant, name = self.settings["plants"][index], self.looks["plants"][index]
        words = self.say(
            "card" if plant["fuels"] else "card_free",
            number=plant["number"],
            burns=plant["burns"],
            fuel=self.say("either").join([self.fuel_name(fuel) for fuel in plant["fuels"]]),
            lights=plant["lights"],
        )
        return f"{name} · {words}" if name else words

    def belongings(self, seat: int) -> list[Element]:
        """A player's plants, and then their fuel."""
        player = self.session.state["players"][seat]
        return [*[self.card(plant) for plant in player["plants"]], self.store(seat)]

    def store(self, seat: int) -> Element:
        store = self.copy("store")
        for fuel, count in enumerate(self.session.state["players"][seat]["fuel"]):
            if count:
                store.appendChild(self.of_fuel("held", fuel, count=count))
        return store

    def _tint(self, element: Element, plant: int) -> None:
        fuels = self.settings["plants"][plant]["fuels"]
        if fuels:
            element.style.setProperty("--one", self.looks["fuels"][fuels[0]]["colour"])
            element.style.setProperty("--two", self.looks["fuels"][fuels[-1]]["colour"])
