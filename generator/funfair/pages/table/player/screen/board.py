"""The map: links, cities and who has built in them."""

from collections.abc import Callable
from typing import Any

from funfair.kit.view import Element, find, find_all, flag
from funfair.pages.table.player.screen.pieces import Pieces, fill
from funfair.player.viewport.camera import Camera
from funfair.player.viewport.controls import KEYS, steer
from funfair.player.viewport.fingers import Fingers
from funfair.player.viewport.markers import Markers
from funfair.player.viewport.tiles import Tiles
from funfair.player.viewport.viewport import Plane, Viewport
from funfair.player.viewport.wheel import follow_wheel

REACH = 28
# The side of the square of screen that each city needs for its links' costs, its name, and large markers.
ROOMS = (42, 62, 115)
# With less, cities and costs touch. A low screen then opens on a part of the map.
LEGIBLE = 52


class Land(Markers):
    """Tells the styles how much room the cities have."""

    cities = 1

    def rest(self, camera: Camera) -> None:
        super().rest(camera)
        room = camera.scale * (camera.picture_width * camera.picture_height / self.cities) ** 0.5
        self._mount.element.setAttribute("data-room", len([least for least in ROOMS if room >= least]))


class Board:
    def __init__(self, element: Element, data: Any, tapped: Callable[[int | None], None]) -> None:
        self._element = element
        self._size = data["looks"]["size"]
        self._tapped = tapped
        self._land = Land(find(".t-land", element))
        planes: list[Plane] = [self._land]
        if data["picture"]:
            planes.append(Tiles(find(".t-levels", element), data["picture"]))
        self.viewport = Viewport(element, self._size[0], self._size[1], planes)
        self._fingers = Fingers(self.viewport, self._tap)
        self._cities: list[Element] = []
        follow_wheel(self.viewport)
        element.addEventListener("keydown", self._key)

    def lay(self, pieces: Pieces) -> None:
        self._pieces = pieces
        places = self._places = pieces.looks["cities"]
        self._slots: list[list[int]] = [[] for _ in places]
        self._offers: dict[int, int] = {}
        self._chosen: int | None = None
        width, height = pieces.looks["size"]

        def place(element: Element, x: float, y: float) -> Element:
            element.style.left = str(int(x * 1e5 / width)) + "e-3%"
            element.style.top = str(int(y * 1e5 / height)) + "e-3%"
            return element

        lines, tolls = [], []
        for first, second, cost in pieces.looks["links"]:
            a, b = places[first], places[second]
            lines.append(f"M{a['x']} {a['y']}L{b['x']} {b['y']}")
            tolls.append(place(pieces.copy("toll"), (a["x"] + b["x"]) / 2, (a["y"] + b["y"]) / 2))
            tolls[-1].textContent = str(cost)
        fill(find(".t-tolls", self._element), tolls)
        find("svg", self._element).setAttribute("viewBox", f"0 0 {width} {height}")
        for path in find_all("path", self._element):
            path.setAttribute("d", "".join(lines))
        self._cities = [
            place(pieces.copy("city", name=city["name"]), city["x"], city["y"]) for city in places
        ]
        for index, element in enumerate(self._cities):
            element.setAttribute("data-city", places[index]["id"])
            element.setAttribute("data-index", index)
            self._label(index)
        fill(find(".t-cities", self._element), self._cities)

        # A game outlives edits of the campaign, and this build's ground may not be the one that it began on.
        flag(self._element, "data-bare", [width, height] != list(self._size))
        camera = self.viewport.camera
        camera.picture_width, camera.picture_height = width, height
        camera.leave_room([(city["x"], city["y"]) for city in places])
        camera.legible = LEGIBLE / (width * height / len(places)) ** 0.5
        camera.resize(1, 1)
        camera.look_at(width / 2, height / 2, camera.opening())
        self._land.cities = len(places)
        self.viewport.measure()

    def draw(self, offers: dict[int, int], chosen: int | None) -> None:
        """`offers` has the cost of each city that can be built in now."""
        slots, touched = self._pieces.session.state["slots"], []
        if slots != self._slots:
            touched = [city for city, taken in enumerate(slots) if taken != self._slots[city]]
            for city in touched:
                for number, slot in enumerate(find_all(".t-slots > *", self._cities[city])):
                    now = slots[city][number : number + 1]
                    if now != self._slots[city][number : number + 1]:
                        fill(slot, [self._pieces.of_seat("token", seat) for seat in now])
            self._slots = slots
        before, self._offers = self._offers, offers
        for city in {**before, **offers}:
            if before.get(city) != offers.get(city):
                element = self._cities[city]
                flag(element, "data-affordable", city in offers)
                element.tabIndex = 0 if city in offers else -1
                element.lastElementChild.textContent = str(offers.get(city, ""))
                touched.append(city)
        for city in touched:
            self._label(city)
        if chosen != self._chosen:
            for each in (self._chosen, chosen):
                if each is not None:
                    flag(self._cities[each], "data-chosen", each == chosen)
            self._chosen = chosen
            if chosen is not None:
                self.reveal(chosen)

    def reveal(self, city: int) -> None:
        self.viewport.reveal(self._places[city]["x"], self._places[city]["y"])

    def halt(self) -> None:
        self.viewport.halt()
        self._fingers.release()

    def _label(self, city: int) -> None:
        words = [self._places[city]["name"], *[self._pieces.name(seat) for seat in self._slots[city]]]
        if city in self._offers:
            words.append(self._pieces.say("do_build", amount=self._offers[city]))
        self._cities[city].setAttribute("aria-label", ", ".join(words))

    def _tap(self, x: float, y: float) -> bool:
        gaps = [((city["x"] - x) ** 2 + (city["y"] - y) ** 2, at) for at, city in enumerate(self._places)]
        gap, nearest = min(gaps)
        hit = bool(gap <= (REACH / self.viewport.camera.scale) ** 2)
        self._tapped(nearest if hit else None)
        return hit

    def _key(self, event: Any) -> None:
        modified = event.ctrlKey or event.metaKey or event.altKey
        if not modified and steer(self.viewport, KEYS.get(event.key, "")):
            event.preventDefault()
