"""What a table page lists, as it is written."""

from typing import Annotated

from pydantic import Field

from funfair.campaign.short_forms import ONE_OR_MORE
from funfair.campaign.values import Name
from funfair.kit.model import Colour, Grant, Id, Model, Picture, Text, Whole

SEATS = range(2, 7)
MAX_CITIES, MAX_LINKS, MAX_PLANTS, MAX_FUELS, MAX_UNITS, MAX_ROUNDS = 60, 200, 60, 4, 40, 40

Amount = Annotated[Whole, Field(ge=0, le=9999)]
Price = Annotated[Whole, Field(ge=1, le=999)]
Units = Annotated[Whole, Field(ge=0, le=MAX_UNITS)]


class City(Model):
    """A place to build in. If no city has `x` and `y`, the list only renames built-in ones."""

    bare_list = ("id", "x", "y")

    id: Id
    """What links call it."""
    name: Text | None = None
    """What players call it. Its id if left out."""
    x: Whole | None = None
    """Pixels from the picture's left."""
    y: Whole | None = None
    """Pixels from the picture's top."""


class CityLink(Model):
    """A way between two cities, in both directions."""

    bare_list = ("city", "to", "cost")

    city: Name
    """The id of the city at one end."""
    to: Name
    """The id of the city at the other."""
    cost: Annotated[Whole, Field(ge=0, le=999)]
    """What it costs to build along it."""


class Plant(Model):
    """A card of the deck. If no plant has `lights`, the list only names and pictures built-in ones."""

    number: Price
    """Its lowest bid. No two plants share one."""
    name: Text | None = None
    """What players call it."""
    image: Picture | None = None
    """Its picture. That of its fuel's plants if left out."""
    fuel: Annotated[tuple[Name, ...], Field(max_length=2), ONE_OR_MORE] = ()
    """The id of its fuel, or two that it burns in any mix. It needs none if left out."""
    burns: Annotated[Whole, Field(ge=0, le=6)] | None = None
    """The units that one run burns. 1 if left out, for a plant with a fuel."""
    lights: Annotated[Whole, Field(ge=1, le=20)] | None = None
    """The cities that one run lights."""


class Fuel(Model):
    """Something that plants burn. What is left out stays as it is built in."""

    bare_text = "name"
    rarely_used = ("prices", "start", "restock")

    name: Text | None = None
    """What players call it."""
    image: Picture | None = None
    """Its picture."""
    colour: Colour | None = None
    """Its colour, and that of its plants."""
    prices: Annotated[tuple[Price, ...], Field(min_length=1, max_length=MAX_UNITS)] | None = None
    """The price of each unit that there is, in any order. The cheapest on sale goes first."""
    start: Units | None = None
    """The units on sale in round one."""
    restock: Annotated[tuple[Units, ...], Field(min_length=1, max_length=3), ONE_OR_MORE] | None = None
    """The units that come back each round, by era. Left out, it grows with the number of players."""


class TableReward(Grant):
    """A reward for a table game. A player gets it once, and never for a seat that a bot finished."""

    bare_text = "prize"
