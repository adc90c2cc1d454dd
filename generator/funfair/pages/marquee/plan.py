"""The marquee's ring, and the light's first motion. Lengths are hundredths of the board's width."""

from dataclasses import dataclass
from itertools import accumulate
from unicodedata import east_asian_width

from funfair.kit.model import Slot
from funfair.kit.plan import FRAME, TALLEST_RING, PageAssets, Plan, Site, contrast, longest_word_in_ems, ring
from funfair.pages.marquee.model import RINGS, MarqueePage

# How many milliseconds the light stays on each cell. At full speed it comes to a cell of the smallest ring
# 1.6 times a second, well under the three flashes that can cause a seizure.
RUN_UP = [280, 210, 160, 125, 100]
FULL_SPEED = 80
RUN_DOWN = [95, 115, 140, 175, 220, 280, 360, 460]

MARGIN = FRAME + 1.4
LOWEST_CELL = 22  # for a picture over three lines of words
APRON = 11  # under the ring, for the chances
# What two lines hold, in Latin letters, by the number of columns.
LETTERS = {3: 22, 4: 18, 5: 14}


@dataclass(frozen=True)
class Lamp:
    """A cell as it is drawn."""

    slot: Slot
    words: str
    classes: str


def plan(page: MarqueePage, site: Site, assets: PageAssets) -> Plan:
    slots = page.slots(site.campaign)
    columns, rows = RINGS[len(slots)]
    width = (100 - 2 * MARGIN) / columns
    height = min(max(width, LOWEST_CELL), TALLEST_RING / rows)
    apron = 0 if page.part_is_moved("chances") else APRON
    if shape := page.part_shape("game"):
        height = min(max((100 * shape - 2 * MARGIN - apron) / rows, height * 0.7), width * 1.7)
    grid = ring(columns, rows)
    lamps = [_lamp(slot, spot, columns, site, assets) for slot, spot in zip(slots, grid, strict=True)]
    places = [f"translate({column * 100}%,{row * 100}%)" for column, row in grid]
    look = assets.style(
        _ratio=round((rows * height + 2 * MARGIN + apron) / 100, 4),
        _ring_margin=MARGIN,
        _ring_columns=columns,
        _ring_rows=rows,
        _lamp_width=round(width, 3),
        _lamp_height=round(height, 3),
    )
    values = {"lamps": lamps, "columns": columns, "look": look, "light": _light(places, assets)}
    data = {
        "places": places,
        "pace": [RUN_UP, FULL_SPEED, RUN_DOWN],
        "spoken": [site.words("light_stopped", cell=lamp.words) for lamp in lamps],
    }
    return Plan(values | {"lamp_size": min(width, height)}, data)


def _lamp(slot: Slot, spot: tuple[int, int], columns: int, site: Site, assets: PageAssets) -> Lamp:
    words = slot.words(site.campaign)
    longest = round(longest_word_in_ems(words.replace("-", "- ")), 2)
    classes = [assets.style(_across=spot[0], _down=spot[1], _longest_word=longest)]
    if sum(2 if east_asian_width(letter) in "WF" else 1 for letter in words) > LETTERS[columns]:
        classes.append("wordy")
    if colour := slot.colour:
        ink = max("#000000", "#ffffff", key=lambda each: contrast(each, colour))
        classes += ["coloured", assets.style(_lamp_colour=colour, _lamp_ink=ink)]
    return Lamp(slot, words, " ".join(classes))


def _light(places: list[str], assets: PageAssets) -> str:
    """It runs in CSS alone until the turn is decided. `--ahead-N` is N cells on from where it last rested."""
    size = len(places)
    run_up, lap = f"{assets.scope}-run-up", f"{assets.scope}-lap"
    assets.rule(f"@keyframes {run_up}", _keyframes(0, RUN_UP, size))
    assets.rule(f"@keyframes {lap}", _keyframes(len(RUN_UP), [FULL_SPEED] * size, size))
    return assets.style(
        **{f"_ahead_{number}": place for number, place in enumerate(places)},
        _run_up=f"{run_up} {sum(RUN_UP)}ms",
        _run_up_time=f"{sum(RUN_UP)}ms",
        _step_time=f"{FULL_SPEED}ms",
        _lap=f"{lap} {FULL_SPEED * size}ms",
    )


def _keyframes(first: int, stays: list[int], size: int) -> str:
    return "".join(
        f"{100 * moment / sum(stays):.3f}%{{transform:var(--ahead-{step % size})}}"
        for step, moment in enumerate(accumulate(stays, initial=0), first)
    )
