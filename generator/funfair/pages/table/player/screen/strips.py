"""What is always in view round the map: the round, the players, the market and the price of fuel."""

from funfair.kit.view import Element, find, flag
from funfair.pages.table.player.screen.pieces import Pieces, fill, put
from funfair.pages.table.rules.costs import for_sale, fuel_price
from funfair.pages.table.rules.rounds import is_last


class Strips:
    def __init__(self, root: Element, pieces: Pieces) -> None:
        self._root = root
        self._pieces = pieces
        self._chips = [pieces.of_seat("chip", seat) for seat in range(pieces.settings["seats"])]
        self._prices = [pieces.of_fuel("price", fuel) for fuel in range(len(pieces.settings["fuels"]))]
        for seat, chip in enumerate(self._chips):
            chip.setAttribute("data-seat", seat)
        fill(find(".t-prices", root), self._prices)
        root.setAttribute("data-seats", len(self._chips))

    def draw(self, me: int | None) -> None:
        pieces, root = self._pieces, self._root
        state, settings = pieces.session.state, pieces.settings
        if pieces.changed("round", [state["round"], state["era"]]):
            root.setAttribute("data-round", state["round"])
            root.setAttribute("data-era", state["era"])
            progress = pieces.say("round_of", round=state["round"], rounds=settings["rounds"])
            put(find(".t-round", root), progress)
            put(find(".t-era", root), pieces.say("era", era=state["era"]))
        last = is_last(settings, state)
        if pieces.changed("last", [last]):
            flag(root, "data-last", last)
            put(find(".t-goal", root), pieces.say("last_round" if last else "goal", count=settings["target"]))
        money = None if me is None else state["players"][me]["money"]
        if pieces.changed("money", money):
            find(".t-purse", root).hidden = money is None
            put(find("[data-money]", root), money or 0)
        if pieces.changed("order", state["order"]):
            fill(find(".t-chips", root), [self._chips[seat] for seat in state["order"]])
        for seat in range(len(self._chips)):
            self._chip(seat)
        selling, auction = for_sale(state), state["auction"]
        if pieces.changed("market", [selling, auction and auction["plant"]]):
            squares = [pieces.square(plant) for plant in selling]
            if auction and auction["plant"] in selling:
                flag(squares[selling.index(auction["plant"])], "data-chosen", True)
            fill(find(".t-squares", root), squares)
        if pieces.changed("on_sale", state["on_sale"]):
            for fuel, left in enumerate(state["on_sale"]):
                if pieces.changed(f"fuel{fuel}", left):
                    price = fuel_price(settings, state, fuel)
                    put(find("b", self._prices[fuel]), "–" if price is None else price)
                    words = pieces.say("left_on_sale" if left else "sold_out", count=left)
                    put(find("small", self._prices[fuel]), words)

    def _chip(self, seat: int) -> None:
        session = self._pieces.session
        player, who, turn = session.state["players"][seat], session.seats[seat], session.state["turn"] == seat
        shown = [who["name"], len(player["cities"]), player["money"], turn, who["away"], who["mine"]]
        if self._pieces.changed(f"seat{seat}", shown):
            chip = self._chips[seat]
            for name, words in zip(("name", "cities", "money"), shown[:3], strict=True):
                put(find(f'[data-text="{name}"]', chip), words)
            flag(chip, "data-moving", turn)
            flag(chip, "data-away", who["away"])
            flag(chip, "data-own", who["mine"])
        if self._pieces.changed(f"kit{seat}", player["plants"]):
            fill(self._chips[seat].lastElementChild, [self._pieces.card(plant) for plant in player["plants"]])
