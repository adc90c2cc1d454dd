"""What a player is called on a campaign's leaderboards, by the rules of a lobby's names."""

import hashlib
import re
import zlib
from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, delete, select, update

from funfair.backend.config import CampaignConfig
from funfair.backend.database import upsert
from funfair.backend.rooms import wording
from funfair.backend.tables import board_names, sanctions
from funfair.backend.transaction import PlayerTransaction
from funfair.rules.turns import Refusal

NUMBER = "{number}"
_OF_PLAYERS = select(*board_names.c["player", "name"]).where(
    board_names.c.player.in_(bindparam("players", expanding=True))
)


def shown(connection: Connection, config: CampaignConfig, players: Iterable[str]) -> dict[str, str]:
    """By player. One who has chosen none is "Player 4821"."""
    stand_in = _stand_in(config)
    found = {each: stand_in.replace(NUMBER, str(1000 + zlib.crc32(each.encode()) % 9000)) for each in players}
    rows = connection.execute(_OF_PLAYERS, {"players": list(found)}) if found else ()
    return found | {row.player: row.name for row in rows}


def chosen(connection: Connection, player: str) -> str | None:
    name: str | None = connection.scalar(select(board_names.c.name).filter_by(player=player))
    return name


def rename(transaction: PlayerTransaction, typed: str) -> str:
    """For a player who is locked. A tester's name is only checked, so that it stays free."""
    connection, player = transaction.connection, transaction.player
    if (old := chosen(connection, player)) == typed:
        return typed
    transaction.needs_open()
    given = connection.scalars(select(sanctions.c.kind).filter_by(player=player)).all()
    # Or a name would be a way to go on talking.
    if "removed" in given or (given and old):
        raise _invalid("muted")
    if transaction.is_test or transaction.at_kiosk:
        return _accept(transaction.config, typed)[0]
    return choose(connection, transaction.config, player, typed)


def choose(connection: Connection, config: CampaignConfig, player: str, typed: str) -> str:
    """Gives it as it is shown. If it is refused, the caller must roll back, to keep the old one."""
    name, folded = _accept(config, typed)
    mark = hashlib.sha256(folded.encode()).hexdigest()[:32]
    # Before the old one goes, so that a plain refusal writes nothing.
    holder = connection.execute(select(board_names.c.player).filter_by(campaign=config["id"], mark=mark))
    if any(row.player != player for row in holder.all()):
        raise _invalid("name_taken")
    forget(connection, player)
    new = upsert(connection, board_names).values(campaign=config["id"], mark=mark, player=player, name=name)
    if connection.scalar(new.on_conflict_do_nothing().returning(board_names.c.mark)) is None:
        raise _invalid("name_taken")
    return name


def clear(connection: Connection, player: str) -> None:
    """For staff. Nobody can take that name again."""
    connection.execute(update(board_names).filter_by(player=player).values(player=None, name=None))


def forget(connection: Connection, player: str) -> None:
    connection.execute(delete(board_names).filter_by(player=player))


def hand_over(connection: Connection, held: str, member: str) -> None:
    """At a sign-in. A member who has a name keeps it."""
    if chosen(connection, member) is None:
        connection.execute(update(board_names).filter_by(player=held).values(player=member))
    else:
        forget(connection, held)


def _accept(config: CampaignConfig, typed: str) -> tuple[str, str]:
    """A name shows on all of a campaign's boards, so each one's words count."""
    blocked = [word for board in config["leaderboards"].values() for word in board["blocked_words"]]
    try:
        name, folded = wording.name(typed, blocked)
    except Refusal as refusal:
        raise _invalid(refusal.reason) from None
    reserved = map(re.escape, wording.folded(_stand_in(config)).split(NUMBER))
    if re.fullmatch(r"\d+".join(reserved), folded):
        raise _invalid("name_taken")
    return name, folded


def _stand_in(config: CampaignConfig) -> str:
    return next((board["stand_in"] for board in config.get("leaderboards", {}).values()), "Player " + NUMBER)


def _invalid(fault: str) -> Refusal:
    return Refusal("invalid", {"fields": {"name": fault}})
