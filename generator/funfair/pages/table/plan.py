"""What the table's templates and view need."""

from typing import Any

from funfair.build import pyramid
from funfair.kit.plan import OddsTable, PageAssets, Plan, Site
from funfair.pages.table.model import TablePage
from funfair.pages.table.settings import economy
from funfair.pages.table.settings.parts import SEATS

PIECE = 72


def plan(page: TablePage, site: Site, assets: PageAssets) -> Plan:
    cut = pyramid.cut([[page.image]], site) if page.image else None
    rewards = page.rewards()
    return Plan(
        values={"cut": cut, "own_plants": [plant.image for plant in economy.plants(page) if plant.image]},
        data={
            **_settings(page),
            "looks": page.looks(site.campaign),
            "picture": cut.description() if cut else {},
            "art": _art(page, assets),
            "rewards": rewards,
        },
        later=["funfair.pages.table.player.lobby.visit"] if site.campaign.backend else [],
        draws=[
            OddsTable(site.words("table_draw_" + reward["id"].rpartition(":")[2]), reward["draw"])
            for reward in rewards
            if reward["draw"]
        ],
        notes=[
            site.words("table_rule", deed=site.words("table_draw_" + deed), gift=site.words.grant(grant))
            for deed, grant in (("finish", page.finish), ("win", page.win))
            if grant and grant.points
        ],
    )


def _art(page: TablePage, assets: PageAssets) -> dict[str, str]:
    """Gives each `data-art` its picture, and names the one for each fuel, fuel's plants and own plant.

    They go by id and number, not by place, since a game may have begun with another build's lists.
    """
    pieces = {path.stem for path in (page.page_type().folder / "art").glob("*.svg")} - {"map", "parts"}
    addresses = {name: assets.vector("./" + name) for name in sorted(pieces)}
    art = {}
    for fuel, model in economy.fuel_models(page).items():
        art["fuel " + fuel], art["burner " + fuel] = "fuel_" + model, "plant_" + model
    images = {"fuel " + name: fuel.image for name, fuel in economy.fuels(page, page.players).items()}
    images |= {f"plant {plant.number}": plant.image for plant in economy.plants(page)}
    for number, (thing, image) in enumerate(images.items()):
        if image:
            art[thing] = f"own_{number}"
            addresses[art[thing]] = assets.picture(image, PIECE, PIECE).address
    for name, address in addresses.items():
        assets.rule(f".{assets.scope} [data-art={name}]", f"background-image:url({address})")
    return art


def _settings(page: TablePage) -> dict[str, Any]:
    """What all sizes of table share comes only once: the distances and the deck are most of the bytes."""
    every: list[dict[str, Any]] = [dict(page.settings(seats)) for seats in SEATS]
    shared = {key: value for key, value in every[0].items() if all(each[key] == value for each in every)}
    return {
        "shared": shared,
        "by_seats": [{key: value for key, value in each.items() if key not in shared} for each in every],
    }
