from typing import Annotated, Any, Literal

from pydantic import Field

from funfair.campaign.draws import winnable
from funfair.campaign.schema import found_by
from funfair.campaign.short_forms import ONE_OR_MORE
from funfair.kit.model import Campaign, Findings, Id, Kind, Page, Part, Picture, Text, Whole, YesOrNo
from funfair.pages.table.rules.state import Settings
from funfair.pages.table.settings import country, economy, economy_checks, map_checks
from funfair.pages.table.settings.parts import (
    MAX_CITIES,
    MAX_FUELS,
    MAX_LINKS,
    MAX_PLANTS,
    MAX_ROUNDS,
    SEATS,
    Amount,
    City,
    CityLink,
    Fuel,
    Plant,
    TableReward,
)
from funfair.reading import numbers
from funfair.rules.turns import Reward

Cities = Annotated[Whole, Field(ge=1, le=MAX_CITIES)]
TurnTime = Annotated[int, Kind("duration", lambda typed, folder: numbers.duration(typed, 600_000))]

CHECKS = (
    *(map_checks.ids, map_checks.places, map_checks.links, map_checks.reach, map_checks.room),
    *(economy_checks.numbers, economy_checks.burning, economy_checks.fuels, economy_checks.deck),
    *(economy_checks.first_plants, economy_checks.goals, economy_checks.income),
)


class TablePage(Page):
    """A board game of auctions and networks, against bots or other people. It costs no chance."""

    layout_parts = Page.parts_with(
        picture=Part(".table-hero", "picture"),
        game=Part(".table-start", needed=True),
        shelf=Part(".table-prizes"),
    )
    is_place = True
    has_room = True
    unfinished = "lobby"
    how_often = "table_free_play"
    rarely_used = (
        "cities",
        "links",
        "plants",
        "fuels",
        "payouts",
        "money",
        "fees",
        "era_two",
        "target",
        "rounds",
        "blocked_words",
        "turn_time",
    )

    players: Annotated[Whole, Field(ge=SEATS[0], le=SEATS[-1])] = 3
    """The seats that a game starts with. Bots fill the empty ones."""
    length: Literal["short", "long"] = "short"
    """Sets `era_two`, `target` and `rounds`. A short game takes about 15 minutes."""
    image: Picture | None = None
    """The ground under the cities and links. The built-in one is 1200 x 1500."""
    cities: Annotated[tuple[City, ...], Field(max_length=MAX_CITIES)] = ()
    """Your own cities, or new names for the built-in ones."""
    links: Annotated[tuple[CityLink, ...], Field(max_length=MAX_LINKS)] = ()
    """All the links. If left out, your own cities are linked to their neighbours, at a cost by distance."""
    plants: Annotated[tuple[Plant, ...], Field(max_length=MAX_PLANTS)] = ()
    """Your own deck, or names and pictures for the built-in plants."""
    fuels: Annotated[dict[Id, Fuel], Field(max_length=MAX_FUELS)] = Field(default_factory=dict)
    """Changes to `peat`, `gas`, `pellets` and `crystal`, or new fuels for your own plants, by id."""
    payouts: Annotated[tuple[Amount, ...], Field(min_length=2, max_length=MAX_CITIES + 1)] | None = None
    """The income for lighting 0, 1, 2 and more cities. The last holds for any more."""
    money: Annotated[Whole, Field(ge=1, le=9999)] | None = None
    """What each player starts with."""
    fees: Annotated[tuple[Amount, ...], Field(min_length=3, max_length=3)] | None = None
    """The fees of a city's three slots."""
    era_two: Cities | None = None
    """The cities that one player needs to open the second slots."""
    target: Cities | None = None
    """The cities that one player needs to end the game. Left out, it suits the map and the seats."""
    rounds: Annotated[Whole, Field(ge=1, le=MAX_ROUNDS)] | None = None
    """The round after which the game ends in any case."""
    chat: YesOrNo = True
    """Whether people can chat in the lobby and at the tables, with a backend."""
    blocked_words: Annotated[tuple[Text, ...], Field(max_length=1000), ONE_OR_MORE] = ()
    """Words to keep out of names and chat."""
    turn_time: TurnTime = 60_000
    """How long the others wait for a move before a bot takes the seat, with a backend. Up to 10min."""
    finish: TableReward | None = None
    """A reward for playing a game to its end."""
    win: TableReward | None = None
    """A reward for winning one, on top of `finish`."""

    def settings(self, seats: int) -> Settings:
        return economy.settings(self, seats)

    def looks(self, campaign: Campaign) -> dict[str, Any]:
        """The names and places, in the order of `settings`. A game keeps those that it began with."""
        return {
            "size": list(country.size(self)),
            "cities": [city._asdict() for city in country.places(self, campaign.language)],
            "links": [list(link) for link in country.links(self)],
            "fuels": [
                {"id": name, "name": fuel.name or name, "colour": fuel.colour or ""}
                for name, fuel in economy.fuels(self, self.players, campaign.language).items()
            ],
            "plants": [plant.name or "" for plant in economy.plants(self)],
        }

    def rewards_by_deed(self) -> dict[str, Reward]:
        return {
            deed: given.as_reward(f"table:{self.id}:{deed}", self.id)
            for deed, given in (("finish", self.finish), ("win", self.win))
            if given
        }

    def rewards(self) -> list[Reward]:
        return list(self.rewards_by_deed().values())

    def needs_server(self, reward: Reward, campaign: Campaign) -> bool:
        prizes = [campaign.prizes[name] for name in winnable(reward["draw"], campaign)]
        return any(prize.stock is not None or prize.codes or prize.per_day for prize in prizes)

    def check_game(self, campaign: Campaign) -> Findings:
        return found_by(CHECKS, self)
