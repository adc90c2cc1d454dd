"""How well the bots play that stand in for an audience: at one skill, or at a mix of several."""

import re
import unicodedata
from fractions import Fraction

from funfair.campaign.ways import Ways

Mix = tuple[tuple[int, Fraction], ...]  # each skill, from the lowest, with its share of the players

USUAL_MIX: Mix = ((20, Fraction(3, 10)), (50, Fraction(1, 2)), (90, Fraction(1, 5)))
MOST_SKILLS = 5
_PART = re.compile(r"([0-9]{1,3})(?::([0-9]{1,3}(?:\.[0-9]{1,3})?)%?)?")


def as_mix(skill: int | Mix) -> Mix:
    return ((skill, Fraction(1)),) if isinstance(skill, int) else skill


def read_skill(typed: str) -> int | Mix | None:
    """`70`, `20,80` in equal shares, or `20:75%,80:25%`. None for anything else."""
    text = re.sub(r"\s*([:%])\s*(?=[0-9%]|$)|\s+(?=%)", r"\1", unicodedata.normalize("NFKC", typed).strip())
    parts = [_PART.fullmatch(part) for part in re.split(r"[\s,;、]+", text)]
    found = {int(part[1]): part[2] for part in parts if part}
    if not len(found) == len(parts) <= MOST_SKILLS or max(found) > 100:
        return None
    shares = {
        skill: Fraction(share or 0) / 100 if any(found.values()) else Fraction(1, len(found))
        for skill, share in found.items()
    }
    if sum(shares.values()) != 1 or 0 < list(found.values()).count(None) < len(found):
        return None
    mix = tuple(sorted((skill, share) for skill, share in shares.items() if share))
    return mix[0][0] if len(mix) == 1 else mix


def written(skill: int | Mix) -> str:
    """As `read_skill` takes it."""
    if isinstance(skill, int):
        return str(skill)
    return ", ".join(f"{each}:{float(share * 100):g}%" for each, share in skill)


def mixed(bots: list[Ways], shares: list[Fraction]) -> Ways:
    """A player's first play picks their bot. The position then remembers it, so they keep their skill."""
    if len(bots) == 1:
        return bots[0]
    found: Ways = {0: []}
    for number, (ways, share) in enumerate(zip(bots, shares, strict=True)):
        for start, each in ways.items():
            moved = [way._replace(position=1 + way.position * len(bots) + number) for way in each]
            found[1 + start * len(bots) + number] = moved
            found[0] += [way._replace(chance=way.chance * share) for way in moved if start == 0]
    return dict(sorted(found.items()))
