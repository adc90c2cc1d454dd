"""How a raffle's entries are ranked, and the check that anyone can run on its two published files."""

import hashlib
import heapq
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, NonNegativeInt, ValidationError

from funfair.errors import JobError

FORMAT = 1
ENTRIES, RESULT = "entries.csv", "result.json"
HEADING = "entry,entrant\n"
LONGEST_LINE, LARGEST_RESULT = 1000, 5_000_000

Entry = tuple[str, str]  # its pseudonym, and its entrant's


class Places(BaseModel):
    winners: NonNegativeInt
    reserves: NonNegativeInt


class Passed(BaseModel):
    entry: str
    to: str | None  # none if no reserve was left
    why: Literal["unclaimed", "erased", "duplicate"]
    at: int


class Result(BaseModel):
    """result.json."""

    model_config = ConfigDict(strict=True)

    format: int
    campaign: str
    raffle: str
    entries: int
    entries_sha256: str
    source: str
    closed_at: int
    seed: str
    drawn_at: int
    places: Places
    winners: list[str]
    reserves: list[str]
    passes: list[Passed]


def ranked(entries: Iterable[Entry], digest: str, seed: str, places: int) -> list[Entry]:
    """The best entry of each of the first entrants, in order. It holds twice `places` entries at most."""
    start = hashlib.sha256(f"{digest}\n{seed}\n".encode())
    best: dict[str, tuple[str, str]] = {}
    bar = "g"  # above any hash
    for entry, entrant in entries if places else ():
        hashed = start.copy()
        hashed.update(entry.encode())
        if (rank := hashed.hexdigest()) < bar and (entrant not in best or rank < best[entrant][0]):
            best[entrant] = rank, entry
            if len(best) >= 2 * places:
                best = dict(heapq.nsmallest(places, best.items(), key=lambda each: each[1]))
                bar = max(best.values())[0]
    return [(entry, entrant) for entrant, (_, entry) in sorted(best.items(), key=lambda each: each[1])][
        :places
    ]


def digest_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def audit(folder: Path) -> Result:
    """Gives the result if it is right, and else raises what is wrong."""
    if (folder / ENTRIES).is_file() and not (folder / RESULT).exists():
        raise JobError(
            f"{folder} has no {RESULT}, which is published after the draw. Until then, keep the SHA-256 of "
            f"{ENTRIES}: {digest_of(folder / ENTRIES)}"
        )
    for name in (ENTRIES, RESULT):
        if not (folder / name).is_file():
            raise JobError(f"{folder} has no {name}. Name the folder that holds {ENTRIES} and {RESULT}.")
    result, digest = read_result(folder / RESULT), digest_of(folder / ENTRIES)
    if digest != result.entries_sha256:
        raise JobError(
            f"{folder / ENTRIES} is not the list that was drawn from. Its SHA-256 is {digest}, and {RESULT} "
            f"has {result.entries_sha256}. Saving it from a spreadsheet or an editor changes it, and so "
            "may Git on Windows. Download it again, and use it as published."
        )
    if (count := sum(1 for _ in _entries(folder / ENTRIES))) != result.entries:
        raise JobError(f"{RESULT} counts {result.entries:,} entries, and {ENTRIES} has {count:,}.")
    winners, places = result.places.winners, result.places.winners + result.places.reserves
    order = [entry for entry, _ in ranked(_entries(folder / ENTRIES), digest, result.seed, places)]
    _compare("winner", result.winners, order[:winners])
    _compare("reserve", result.reserves, order[winners:])
    _check_passes(result)
    return result


def read_result(path: Path) -> Result:
    again = "Use the file as it was published."
    if path.stat().st_size > LARGEST_RESULT:
        raise JobError(f"{path} is too large to be a raffle's result. {again}")
    try:
        given: Any = json.loads(path.read_bytes())
        if isinstance(given, dict) and type(given.get("format")) is int and given["format"] > FORMAT:
            raise JobError(f"{path} was made by a newer Funfair. Upgrade this one.")
        return Result.model_validate_json(json.dumps(given))
    except json.JSONDecodeError as error:
        raise JobError(f"{path}:{error.lineno}: it is not JSON. {again}") from None
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "its top"
        raise JobError(f"{path} is not a raffle's result. At {place}: {first['msg']}. {again}") from None
    except (ValueError, RecursionError):
        raise JobError(f"{path} is not JSON. {again}") from None


def _entries(path: Path) -> Iterator[Entry]:
    with path.open(encoding="utf-8", errors="replace") as file:
        if file.readline(LONGEST_LINE) != HEADING:
            raise JobError(f'{path}:1: the heading must be "{HEADING.strip()}".')
        for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE), ""), 2):
            entry, _, entrant = line.removesuffix("\n").partition(",")
            if not (entry and entrant) or "," in entrant or len(line) == LONGEST_LINE:
                raise JobError(f"{path}:{number}: a line must have an entry, a comma and an entrant.")
            yield entry, entrant


def _compare(kind: str, listed: list[str], drawn: list[str]) -> None:
    wrong = "The result is wrong:"
    for number, (one, other) in enumerate(zip(listed, drawn, strict=False), 1):
        if one != other:
            raise JobError(f"{wrong} {kind} {number} is {one!r} in {RESULT}, but the seed gives {other!r}.")
    if len(listed) != len(drawn):
        raise JobError(f"{wrong} {RESULT} lists {len(listed):,} {kind}s, but the seed gives {len(drawn):,}.")


def _check_passes(result: Result) -> None:
    holders, waiting = set(result.winners), iter(result.reserves)
    for number, passed in enumerate(result.passes, 1):
        wrong, due = f"The result is wrong: pass {number}", next(waiting, None)
        if passed.entry not in holders:
            raise JobError(f"{wrong} is from {passed.entry!r}, which held no prize.")
        if passed.to != due:
            raise JobError(f"{wrong} goes to {passed.to!r}, but the next reserve is {due!r}.")
        holders = holders - {passed.entry} | ({due} if due else set())
