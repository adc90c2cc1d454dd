"""What the action sheet offers in each phase. The rules say what is legal; this only words it."""

from funfair.kit.view import Element, enable
from funfair.pages.table.player.screen.pieces import Pieces
from funfair.pages.table.rules.costs import (
    best_run,
    city_cost,
    for_sale,
    fuel_price,
    lit_by,
    most_lit,
    payout,
)
from funfair.pages.table.rules.game import legal
from funfair.pages.table.rules.needs import basket
from funfair.pages.table.rules.state import Move, Player, State


def task_of(state: State) -> str:
    return state["phase"] if state["phase"] != "auction" else "bid" if state["auction"] else "open"


class Offer:
    """It is made afresh for each state in which this phone must move, and keeps what has been picked."""

    hook = ""  # the main button's `data-move`
    way_out = "do_pass"

    def __init__(self, pieces: Pieces, seat: int) -> None:
        self.pieces, self.seat = pieces, seat
        self.say = pieces.say
        self.settings, self.state = pieces.settings, pieces.session.state
        self.player = self.state["players"][seat]
        self.legal = legal(self.settings, self.state)
        self.picked: list[int] = []  # plants
        self.city: int | None = None
        self.costs: dict[int, int] = {}  # of the cities that can be built in
        self.bid: int | None = None
        self.lowest = 0
        self.begin()

    def begin(self) -> None:
        """Picks what most players would."""

    def choices(self) -> list[Element]:
        return []

    def pick(self, plant: int) -> None:
        self.picked = [plant]

    def note(self) -> str:
        return self.pieces.holdings(self.seat)

    def main(self) -> tuple[str, list[Move]]:
        """The main button's words, and its moves. With no moves it can't be used."""
        return "", []

    def may_pass(self) -> bool:
        return ["pass"] in self.legal

    def oversight(self) -> str:
        """Why passing now is probably a mistake."""
        return ""

    def cards(self, plants: list[int], usable: list[int]) -> list[Element]:
        cards = [self.pieces.card(plant, "choice") for plant in plants]
        for plant, card in zip(plants, cards, strict=True):
            card.setAttribute("data-index", plant)
            card.setAttribute("data-plant", self.pieces.number(plant))
            enable(card, plant in usable)
        return cards


class Open(Offer):
    hook, way_out = "open", "do_sit_out"

    def begin(self) -> None:
        self.pick(self.legal[0][1])

    def choices(self) -> list[Element]:
        return self.cards(for_sale(self.state), [move[1] for move in self.legal if move[0] == "open"])

    def pick(self, plant: int) -> None:
        self.picked = [plant]
        self.bid = self.lowest = self.pieces.number(plant)

    def note(self) -> str:
        return self.pieces.about(self.picked[0]) + "\n" + super().note()

    def main(self) -> tuple[str, list[Move]]:
        return self.say("do_bid", amount=self.bid), [["open", self.picked[0], self.bid]]

    def oversight(self) -> str:
        return self.say("slip_open") if self.pieces.can_light(self.seat) <= len(self.player["cities"]) else ""


class Bid(Offer):
    hook = "bid"

    def begin(self) -> None:
        self.bid = self.lowest = self.legal[0][1]

    def choices(self) -> list[Element]:
        return lot(self.pieces)

    def main(self) -> tuple[str, list[Move]]:
        return self.say("do_bid", amount=self.bid), [["bid", self.bid]]


class Scrap(Offer):
    hook = "scrap"

    def begin(self) -> None:
        self.pick(min([move[1] for move in self.legal]))

    def choices(self) -> list[Element]:
        return self.cards(self.player["plants"], [move[1] for move in self.legal])

    def note(self) -> str:
        return self.say("scrap_note")

    def main(self) -> tuple[str, list[Move]]:
        return self.say("do_scrap", number=self.pieces.number(self.picked[0])), [["scrap", self.picked[0]]]


class Fuel(Offer):
    way_out = "do_done"

    def begin(self) -> None:
        self.basket = basket(self.settings, self.state, self.seat)

    def choices(self) -> list[Element]:
        pieces, buttons = self.pieces, []
        burnt = {fuel for plant in self.player["plants"] for fuel in self.settings["plants"][plant]["fuels"]}
        for fuel in sorted(burnt):
            price, held = fuel_price(self.settings, self.state, fuel), self.player["fuel"][fuel]
            name, cost = pieces.fuel_name(fuel), "–" if price is None else price
            button = pieces.of_fuel(
                "buy", fuel, name=name, price=cost, held=self.say("fuel_held", count=held)
            )
            button.setAttribute("data-index", fuel)
            button.setAttribute("data-fuel", pieces.looks["fuels"][fuel]["id"])
            button.setAttribute("aria-label", self.say("fuel_label", fuel=name, amount=cost, count=held))
            enable(button, ["buy", fuel] in self.legal)
            buttons.append(button)
        return buttons

    def note(self) -> str:
        units = self.basket["units"]
        if not units:
            return self.say("fuel_enough" if self.basket["enough"] else "fuel_beyond")
        lacking = [
            self.say("fuel_units", count=units.count(fuel), fuel=self.pieces.fuel_name(fuel))
            for fuel in sorted(set(units))
        ]
        return self.say("fuel_short", fuel=" + ".join(lacking))

    def main(self) -> tuple[str, list[Move]]:
        moves: list[Move] = [["buy", fuel] for fuel in self.basket["units"]]
        return self.say("do_need", amount=self.basket["cost"]) if moves else "", moves

    def oversight(self) -> str:
        return self.say("slip_fuel") if self.basket["units"] else ""


class Build(Offer):
    hook, way_out = "build", "do_done"

    def begin(self) -> None:
        for move in self.legal:
            if move[0] == "build":
                self.costs[move[1]] = city_cost(self.settings, self.state, self.seat, move[1]) or 0
        # Where to begin is too big a choice to make for anyone.
        if self.player["cities"]:
            self.city = min(self.costs, key=lambda city: self.costs[city])

    def choices(self) -> list[Element]:
        if self.city is None:
            return [self.pieces.copy("site", name=self.say("first_city"), cost=self.say("first_city_note"))]
        name = self.pieces.looks["cities"][self.city]["name"]
        return [self.pieces.copy("site", name=name, cost=cost_in_words(self.pieces, self.seat, self.city))]

    def main(self) -> tuple[str, list[Move]]:
        if self.city is None or self.city not in self.costs:
            return self.say("step_build"), []
        return self.say("do_build", amount=self.costs[self.city]), [["build", self.city]]

    def oversight(self) -> str:
        cities = self.player["cities"]
        with_one_more: Player = {**self.player, "cities": [*cities, 0]}
        return self.say("slip_build") if most_lit(self.settings, with_one_more) > len(cities) else ""


class Supply(Offer):
    hook = "run"

    def begin(self) -> None:
        self.best = best_run(self.settings, self.player)
        self.picked = self.best[1]
        self.runs = [move for move in self.legal if move[0] == "run"]

    def choices(self) -> list[Element]:
        usable = [plant for run in self.runs for plant in run[1]]
        return [*self.cards(self.player["plants"], usable), self.pieces.store(self.seat)]

    def pick(self, plant: int) -> None:
        others = [other for other in self.picked if other != plant]
        self.picked = others if plant in self.picked else sorted([*others, plant])

    def note(self) -> str:
        if not self._moves():
            return self.say("run_short")
        lit = lit_by(self.settings, self.player, self.picked)
        return self.say("run_note", count=lit, cities=len(self.player["cities"]))

    def main(self) -> tuple[str, list[Move]]:
        amount = payout(self.settings, lit_by(self.settings, self.player, self.picked))
        return self.say("do_run", amount=amount) if self._moves() else self.say("step_supply"), self._moves()

    def may_pass(self) -> bool:
        return False  # running nothing is the same

    def _moves(self) -> list[Move]:
        return [run for run in [self.best, *self.runs] if run[1] == self.picked][:1]


OFFERS = {"open": Open, "bid": Bid, "scrap": Scrap, "fuel": Fuel, "build": Build, "supply": Supply}


def lot(pieces: Pieces) -> list[Element]:
    """The plant that is being sold, and how the bidding stands."""
    auction = pieces.session.state["auction"]
    if auction is None:
        return []
    plant, leader = auction["plant"], auction["leader"]
    top = pieces.of_seat(
        "lot", leader, name=pieces.name(leader), bid=auction["bid"], about=pieces.about(plant)
    )
    return [pieces.card(plant), top]


def cost_in_words(pieces: Pieces, seat: int | None, city: int) -> str:
    state = pieces.session.state
    taken = state["slots"][city]
    if seat in taken:
        return pieces.say("city_yours")
    if len(taken) >= state["era"]:
        return pieces.say("city_full")
    fee = pieces.settings["fees"][len(taken)]
    if seat is None:
        return pieces.say("cost_first", fee=fee)
    cost, player = city_cost(pieces.settings, state, seat, city) or 0, state["players"][seat]
    words = pieces.say("cost" if player["cities"] else "cost_first", fee=fee, path=cost - fee, amount=cost)
    return words if cost <= player["money"] else words + " · " + pieces.say("too_dear")
