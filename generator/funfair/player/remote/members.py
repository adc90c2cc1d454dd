"""A phone that several members sign in on keeps each one's progress apart."""

from typing import Any

from funfair.player.storage import Storage

MOST_KEPT = 5


def change_over(storage: Storage, personal: list[str], leaving: str | None, coming: str) -> dict[str, Any]:
    """The parts of the record that change.

    The `personal` parts earn a reward, or say something of the player. `leaving` and `coming` are tokens, and
    the first is None for a visitor's.
    """
    if leaving is not None and _name(leaving) == _name(coming):
        # The same member, whose token was withdrawn.
        return {}
    record = storage.read()
    others = {name: kept for name, kept in storage.part("others", dict).items() if isinstance(kept, dict)}
    theirs = others.pop(_name(coming), {})
    if leaving is None:
        # A visitor's progress goes on, but a task is done by whoever tapped it.
        parts = {"owed": None, **theirs}
    else:
        parts = {name: theirs.get(name) for name in personal}
        own = {name: record[name] for name in personal if record.get(name)}
        if own:
            others[_name(leaving)] = own
    parts["others"] = dict(list(others.items())[-MOST_KEPT:])
    return {name: value for name, value in parts.items() if value or record.get(name)}


def _name(token: str) -> str:
    """The part before the dot names the player, and opens nothing."""
    return "player:" + token.partition(".")[0]
