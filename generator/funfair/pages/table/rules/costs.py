"""What things cost, fit and pay. The phases, the bots and the screen all ask here."""

from funfair.pages.table.rules.state import FOR_SALE, Move, Player, Settings, State, replaced


def for_sale(state: State) -> list[int]:
    return state["market"] if state["era"] == 3 else state["market"][:FOR_SALE]


def city_cost(settings: Settings, state: State, seat: int, city: int) -> int | None:
    """None if it has no open slot, or the seat is there already."""
    taken = state["slots"][city]
    if len(taken) >= state["era"] or seat in taken:
        return None
    network, paths = state["players"][seat]["cities"], settings["distances"][city]
    return settings["fees"][len(taken)] + (min([paths[own] for own in network]) if network else 0)


def fuel_price(settings: Settings, state: State, fuel: int) -> int | None:
    """None if it is sold out."""
    left = state["on_sale"][fuel]
    return settings["fuels"][fuel]["prices"][left - 1] if left else None


def room_for(settings: Settings, player: Player, fuel: int) -> int:
    """How many more units fit, once what is held has been moved between plants to make way."""
    plants = [settings["plants"][plant] for plant in player["plants"]]
    # Fuels that share a mixed plant compete for it: the tightest group of them sets the limit.
    groups = [[fuel]]
    for other in sorted({each for plant in plants if len(plant["fuels"]) > 1 for each in plant["fuels"]}):
        if other != fuel and player["fuel"][other]:
            groups += [[*group, other] for group in groups]
    rooms = []
    for group in groups:
        room = -sum([player["fuel"][each] for each in group])
        for plant in plants:
            for each in plant["fuels"]:
                if each in group:
                    room += 2 * plant["burns"]
                    break
        rooms.append(room)
    return min(rooms)


def payout(settings: Settings, lit: int) -> int:
    return settings["payouts"][min(lit, len(settings["payouts"]) - 1)]


def lights_of(settings: Settings, plants: list[int]) -> int:
    return sum([settings["plants"][plant]["lights"] for plant in plants])


def lit_by(settings: Settings, player: Player, plants: list[int]) -> int:
    return min(len(player["cities"]), lights_of(settings, plants))


def runs(settings: Settings, player: Player) -> list[Move]:
    """Every choice of plants, and of fuel to burn in them. The first runs nothing."""
    held, mixed = player["fuel"], 0
    found: list[Move] = [["run", [], [0] * len(held)]]
    for index in sorted(player["plants"]):
        fuels, burns = settings["plants"][index]["fuels"], settings["plants"][index]["burns"]
        longer = [
            ["run", [*plants, index], after]
            for _, plants, burnt in found
            for after in _burning(fuels, burns, burnt, held)
        ]
        # Two mixed plants can come to the same sum in several ways.
        mixed += len(fuels) > 1
        found += {str(run): run for run in longer}.values() if mixed > 1 else longer
    return found


def best_run(settings: Settings, player: Player) -> Move:
    """Lights the most cities, with the least fuel."""
    return max(runs(settings, player), key=lambda run: (lit_by(settings, player, run[1]), -sum(run[2])))


def most_lit(settings: Settings, player: Player) -> int:
    return lit_by(settings, player, best_run(settings, player)[1])


def _burning(fuels: list[int], burns: int, burnt: list[int], held: list[int]) -> list[list[int]]:
    if not fuels:
        return [burnt]
    first, last = fuels[0], fuels[-1]
    ways = []
    for share in range(0 if first != last else burns, min(burns, held[first] - burnt[first]) + 1):
        after = replaced(burnt, first, burnt[first] + share)
        after[last] += burns - share
        if after[last] <= held[last]:
            ways.append(after)
    return ways
