"""A bot's move, by rules of thumb. It reads only what every player can see."""

from collections.abc import Callable

from funfair.kit.rules import Below
from funfair.pages.table.rules import auction, costs, scrap
from funfair.pages.table.rules.rounds import is_last
from funfair.pages.table.rules.state import MOST_PLANTS, Move, Player, Settings, State

_GROWTH = 3  # the cities that it hopes to add before it next buys a plant


def choose(settings: Settings, state: State, below: Below) -> Move:
    seat, phase = state["turn"] or 0, state["phase"]
    if phase == "auction":
        return _bid(settings, state, seat, below)
    if phase == "scrap":
        return _scrap(settings, state, seat)
    if phase == "fuel":
        return _buy(settings, state, seat)
    if phase == "build":
        return _build(settings, state, seat, below)
    return costs.best_run(settings, state["players"][seat])


def _bid(settings: Settings, state: State, seat: int, below: Below) -> Move:
    player, bidding = state["players"][seat], state["auction"]
    moves = auction.legal(settings, {**state, "auction": None}, seat)
    own, worth = player["plants"], _appraiser(settings, state, seat)
    now = worth(own)
    kept = [own] if len(own) < MOST_PLANTS else [[each for each in own if each != gone] for gone in own]
    spare = player["money"] - sum([_running_cost(settings, state, plant) for plant in own]) * 2 // 3
    gains = {}
    for move in moves:
        if move[0] == "open" and move[2] <= spare:
            best = max([worth([*plants, move[1]]) for plants in kept])
            gains[move[1]] = best - now - move[2] + below(5)
    if bidding is None:
        wanted = max(gains, key=lambda plant: gains[plant]) if gains else None
        if wanted is None or (gains[wanted] <= 0 and state["round"] > 1):
            return moves[0] if state["round"] == 1 else ["pass"]
        return ["open", wanted, settings["plants"][wanted]["number"]]
    # It pays over the odds only as far as this plant beats the next best.
    lowest = settings["plants"][bidding["plant"]]["number"]
    edge = gains.pop(bidding["plant"], 0) - max([0, *gains.values()])
    limit = min(spare, lowest + min(edge * 2 // 3, 3 + lowest // 2))
    return ["bid", min(limit, bidding["bid"] + 1 + below(3))] if limit > bidding["bid"] else ["pass"]


def _scrap(settings: Settings, state: State, seat: int) -> Move:
    own, worth = state["players"][seat]["plants"], _appraiser(settings, state, seat)
    return max(
        scrap.legal(settings, state, seat),
        key=lambda move: worth([plant for plant in own if plant != move[1]]),
    )


def _appraiser(settings: Settings, state: State, seat: int) -> Callable[[list[int]], int]:
    """Prices a set of plants: cities that they will light soon count in full, and later ones by half."""
    player, target, cards = state["players"][seat], settings["target"], settings["plants"]
    income = max(1, (costs.payout(settings, target) - costs.payout(settings, 0)) // max(1, target))
    soon = min(len(player["cities"]) + _GROWTH, target + 1)
    # Money that piles up buys nothing else, so a rich bot will pay more for each city.
    keenness = income * (3 + player["money"] // (income * 8))
    to_run = {
        plant: _running_cost(settings, state, plant) for plant in player["plants"] + costs.for_sale(state)
    }

    def worth(plants: list[int]) -> int:
        lights = running = 0
        for plant in plants:
            lights += cards[plant]["lights"]
            running += to_run[plant]
        return (min(lights, soon) + min(lights, target + 2)) * keenness // 2 - 2 * running

    return worth


def _running_cost(settings: Settings, state: State, index: int) -> int:
    plant = settings["plants"][index]
    if not plant["fuels"]:
        return 0
    # Others buy too, so it reckons with a few units gone.
    prices = [
        settings["fuels"][fuel]["prices"][max(state["on_sale"][fuel] - 3, 0)] for fuel in plant["fuels"]
    ]
    return plant["burns"] * min(prices)


def _buy(settings: Settings, state: State, seat: int) -> Move:
    """One run's fuel for as many plants as its cities need, the best plants first."""
    player = state["players"][seat]
    held = player["fuel"][:]
    dark = len(player["cities"]) + min(_GROWTH, player["money"] // (settings["fees"][0] * 2 + 1) + 1)
    plants = [settings["plants"][plant] for plant in player["plants"]]
    needed = []
    for plant in sorted(plants, key=lambda plant: (bool(plant["fuels"]), -plant["lights"])):
        if dark > 0 and plant["fuels"]:
            needed.append(plant)
        dark -= plant["lights"]
    # A mixed plant takes what the others leave.
    for plant in sorted(needed, key=lambda plant: len(plant["fuels"])):
        short, left, offers = plant["burns"], held[:], []
        for fuel in plant["fuels"]:
            used = min(short, left[fuel])
            left[fuel] -= used
            short -= used
            price = costs.fuel_price(settings, state, fuel)
            if price is not None:
                offers.append((price, fuel))
        if not short:
            held = left
        elif offers and short <= sum([state["on_sale"][fuel] for _, fuel in offers]):
            price, fuel = min(offers)
            if price * short <= player["money"] and costs.room_for(settings, player, fuel) > 0:
                return ["buy", fuel]
    return ["pass"]


def _build(settings: Settings, state: State, seat: int, below: Below) -> Move:
    player = state["players"][seat]
    offers = []
    for city in range(len(state["slots"])):
        cost = costs.city_cost(settings, state, seat, city)
        if cost is not None and cost <= player["money"]:
            offers.append((cost + below(2), city))
    if not offers:
        return ["pass"]
    built = len(player["cities"])
    if not built:
        return ["build", _home(settings, state, offers, below)]
    (cost, city), lights = min(offers), _can_light(settings, state, seat)
    if built < lights:
        return ["build", city]
    if is_last(settings, state):
        return ["pass"]  # a dark city would only cost it the tie-break
    if built + 1 >= settings["target"]:
        for rival, other in enumerate(state["players"]):
            # Adding up their plants is quick, and clears most rivals.
            most = costs.lights_of(settings, other["plants"])
            if rival != seat and most > lights and _can_light(settings, state, rival) > lights:
                return ["pass"]
        return ["build", city]
    return ["build", city] if player["money"] - cost >= settings["money"] // 2 else ["pass"]


def _home(settings: Settings, state: State, offers: list[tuple[int, int]], below: Below) -> int:
    """A first city with free neighbours that are cheap to reach."""
    free = [city for _, city in offers]
    scores = []
    for cost, city in offers:
        paths = settings["distances"][city]
        scores.append((cost + sum(sorted([paths[other] for other in free])[:5]) + below(8), city))
    return min(scores)[1]


def _can_light(settings: Settings, state: State, seat: int) -> int:
    """With the fuel that it holds, if it had the cities."""
    player: Player = {**state["players"][seat], "cities": list(range(len(state["slots"])))}
    return costs.most_lit(settings, player)
