"""The games' short sounds: which there are, which a campaign plays, and its own recordings of them."""

import ast
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from funfair.campaign.page_types import PageType
from funfair.campaign.schema import Finding, Findings, Model
from funfair.campaign.values import Sound
from funfair.reading.media import playable
from funfair.reading.problems import quoted

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign

MAX_SECONDS = 10
# That long at an MP3's highest bit rate.
MAX_BYTES = 400_000
# What the frame of a game of skill plays by itself.
OF_SKILL = ("tap", "count", "go", "finish", "cheer")


class OwnSounds(Model):
    """Short recordings in place of the games' own sounds. They play only while sound effects are on."""

    win: Sound | None = None
    """A prize or a gift is shown."""
    lose: Sound | None = None
    """A draw gave nothing."""
    coins: Sound | None = None
    """Points or chances are given."""
    roll: Sound | None = None
    """The die shakes."""
    land: Sound | None = None
    """The die lands, or a piece is put on the table."""
    hop: Sound | None = None
    """The pawn moves one cell."""
    spin: Sound | None = None
    """The wheel or the ring of lights sets off."""
    tick: Sound | None = None
    """A peg passes the wheel's pointer."""
    blip: Sound | None = None
    """The light moves one cell."""
    stop: Sound | None = None
    """The wheel or the light stops, or a scratch card is bare."""
    scratch: Sound | None = None
    """The foil is scratched. It repeats while the finger moves."""
    flip: Sound | None = None
    """A card is turned."""
    open: Sound | None = None
    """A calendar's door or a place on the map opens."""
    tap: Sound | None = None
    """An answer or a move is chosen."""
    good: Sound | None = None
    """A catch, a pair or a right answer."""
    bad: Sound | None = None
    """A bomb, a wrong answer or a door that is shut."""
    count: Sound | None = None
    """Each second of a countdown, and the player's turn at the table."""
    go: Sound | None = None
    """A round begins."""
    finish: Sound | None = None
    """A round or a game at the table ends."""
    cheer: Sound | None = None
    """A good score, a quiz's result or a game won at the table."""

    def check_they_are_short(self, campaign: "Campaign") -> Findings:
        for name, file in vars(self).items():
            if file is None:
                continue
            stream = playable.stream(file, "sound")
            if (stream.seconds or 0) > MAX_SECONDS if stream else playable.size(file) > MAX_BYTES:
                cause = f"{quoted(file.name)} is too long for a sound effect."
                most = f"{MAX_SECONDS} seconds and {MAX_BYTES // 1000} kB"
                yield Finding((name,), cause, f"Trim it to a second or two, and at most {most}.")

    def check_they_are_played(self, campaign: "Campaign") -> Findings:
        given = [name for name, file in vars(self).items() if file]
        if given and not campaign.sounds:
            cause = "These recordings are never played, because sound effects are off."
            yield Finding((given[0],), cause, 'Turn on "sounds".', "warning")
        elif given:
            for name in sorted(set(given) - set(played(campaign))):
                yield Finding((name,), "No page of this campaign makes this sound.", "Remove it.", "warning")


NAMES = tuple(OwnSounds.model_fields)


def played(campaign: "Campaign") -> list[str]:
    names = {"win", "lose", "coins"} if campaign.gives_prizes or campaign.tasks else set()
    for page in campaign.pages:
        if page.is_skill and not vars(page).get("sounds"):
            continue
        names.update(OF_SKILL if page.is_skill else ())
        for _, _, name in asked_for(page.page_type()):
            names.update(NAMES if name is None else [name])
    return [name for name in NAMES if name in names]


@lru_cache(maxsize=256)
def asked_for(page_type: PageType) -> list[tuple[Path, int, str | None]]:
    """The file, line and name of each call to a view's `sound`. A name that is worked out is None."""
    found = []
    for file in sorted(page_type.folder.rglob("*.py")):
        if b".sound(" in (source := file.read_bytes()):
            for node in ast.walk(ast.parse(source, str(file))):
                match node:
                    case ast.Call(ast.Attribute(attr="sound"), [first, *_]):
                        found += [(file, node.lineno, name) for name in _names(first)]
    return found


def _names(node: ast.expr) -> Iterator[str | None]:
    if isinstance(node, ast.IfExp):
        yield from _names(node.body)
        yield from _names(node.orelse)
    else:
        yield str(node.value) if isinstance(node, ast.Constant) else None
