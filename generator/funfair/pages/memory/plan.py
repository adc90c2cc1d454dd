"""How the cards lie, and what is on them."""

from funfair.kit.model import Picture
from funfair.kit.plan import PageAssets, Plan, Site
from funfair.pages.memory import scoring
from funfair.pages.memory.model import MemoryPage

# The most cards for each number of columns on an upright screen. A wide one swaps columns and rows.
COLUMNS = ((6, 2), (12, 3), (24, 4), (30, 5), (36, 6))
WIDEST_PHONE = 420
FACE_SHARE = 0.8  # of a card's width


def plan(page: MemoryPage, site: Site, assets: PageAssets) -> Plan:
    count = 2 * page.pair_count
    columns = next(columns for most, columns in COLUMNS if count <= most)
    width = WIDEST_PHONE // max(3, columns)
    drawings: list[Picture | str]
    if page.faces:
        drawings = [face.image for face in page.faces]
        names = [
            face.name or site.words("memory_picture", number=at) for at, face in enumerate(page.faces, 1)
        ]
    else:
        drawings = [assets.default(f"./{name}") for name in page.face_ids]
        names = [site.words(f"memory_{name}") for name in page.face_ids]
    # All are fetched before the round, so that no request depends on a card.
    sprites = [
        assets.sprite(drawing, width * FACE_SHARE, width * FACE_SHARE, "faces") for drawing in drawings
    ]
    back = assets.picture(page.back, 2 * width, 2 * width).address if page.back else assets.vector("./back")
    values = {
        "count": count,
        "columns": columns,
        "rows": -(-count // columns),
        "sprites": sprites,
        "card_back": back,
    }
    faces = {
        id: {"sprite": sprite, "name": name}
        for id, sprite, name in zip(page.face_ids, sprites, names, strict=True)
    }
    note = site.words(
        "memory_scoring",
        pair=scoring.PAIR,
        combo=scoring.COMBO,
        bonus=scoring.bonus(page.pair_count, 0, 0),
        miss=scoring.MISS,
        second=1000 // scoring.TICK,
    )
    return Plan(values, {"faces": faces}, notes=[note])
