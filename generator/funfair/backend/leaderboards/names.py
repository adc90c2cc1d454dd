"""What a player is called on the leaderboards."""

import zlib
from collections.abc import Iterable

from sqlalchemy import Connection

from funfair.backend.config import CampaignConfig


def shown(connection: Connection, config: CampaignConfig, players: Iterable[str]) -> dict[str, str]:
    return {player: f"Player {1000 + zlib.crc32(player.encode()) % 9000}" for player in players}


def chosen(connection: Connection, player: str) -> str | None:
    return None


def clear(connection: Connection, player: str) -> None:
    """Nobody has chosen one."""
