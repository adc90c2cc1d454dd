"""What staff do to a board: remove an entry, put it back, and confirm the ranks, which gives their prizes."""

from collections import Counter
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import Connection, insert, select, update

from funfair.backend import audit_log, stock
from funfair.backend.config import CampaignConfig
from funfair.backend.leaderboards import entries, periods, ranking
from funfair.backend.service import Service
from funfair.backend.tables import boards, players, rank_prizes
from funfair.backend.transaction import Answer, fingerprint_of, open_player
from funfair.errors import JobError
from funfair.rules import turns
from funfair.rules.draws import CERTAIN
from funfair.rules.grants import Grant, Occasion
from funfair.rules.turns import Player, Turn

PAGE = "rank:"


class Winner(NamedTuple):
    rank: int
    player: str
    score: int
    grant: Grant


def winners(connection: Connection, config: CampaignConfig, page: str, board: int) -> list[Winner]:
    """As the board stands. A score of 0 takes no play, so it wins nothing."""
    bands = config["leaderboards"][page]["ranks"]
    top = ranking.top(connection, board, bands[-1]["last"]) if bands else []
    return [
        Winner(rank, row.player, row.score, band["grant"])
        for band in bands
        for rank, row in enumerate(top[band["first"] - 1 : band["last"]], band["first"])
        if row.score > 0
    ]


def digest(found: list[Winner]) -> str:
    return fingerprint_of("ranks", found)


def remove(
    connection: Connection, campaign: str, page: str, period: str, player: str, removed: bool = True
) -> None:
    board = _lock(connection, campaign, page, period)
    if board.confirmed_at is not None:
        raise JobError("This period has been confirmed, so its ranks stand.")
    connection.execute(select(players.c.id).filter_by(id=player).with_for_update())
    if not entries.find(connection, campaign, page, period, player).id:
        raise JobError("This player has no entry in this period. They may have signed in, or been erased.")
    entries.set_removed(connection, board.id, player, removed)


def confirm(
    connection: Connection,
    campaign: str,
    page: str,
    period: str,
    service: Service,
    seen: str | None = None,
    who: str = audit_log.COMMAND,
) -> bool:
    """Whether this call did it. All winners get theirs, or nobody. `seen` is the `digest` that staff saw."""
    board, config = _lock(connection, campaign, page, period), service.config(connection, campaign)
    if board.confirmed_at is not None:
        return False
    needs_end(config, page, period, service.now())
    found = _locked_winners(connection, config, page, board.id)
    if seen not in (None, digest(found)):
        raise JobError("The winners or their prizes have changed since you looked. Check them again.")
    stock.lock(connection, campaign, 0)
    for winner in found:
        row = {"board": board.id, "rank": winner.rank, "player": winner.player, "score": winner.score}
        gave = _give(connection, service, config, page, period, winner)
        connection.execute(insert(rank_prizes).values(**row, gave=gave))
    connection.execute(update(boards).filter_by(id=board.id).values(confirmed_at=service.now()))
    audit_log.record(connection, campaign, who, service.now(), "confirmed ranks", f"{page}, {period}")
    return True


def needs_end(config: CampaignConfig, page: str, period: str, now: int) -> None:
    if page not in config.get("leaderboards", {}):
        raise JobError(f'The page "{page}" has no leaderboard now. Put it back, and load the campaign.')
    found = periods.named(config["leaderboards"][page], config["terms"]["zone"], period)
    if found.settles is None:
        raise JobError('This period never ends. Give the campaign its "ends", and load it.')
    if found.ends and now < found.ends:
        raise JobError("This period has not ended, so its ranks may still change.")
    if now < found.settles:
        raise JobError(f"The last rounds may still come in. Try again in {found.settles - now} seconds.")


def _lock(connection: Connection, campaign: str, page: str, period: str) -> Any:
    query = select(boards).filter_by(campaign=campaign, page=page, period=period)
    if (board := connection.execute(query.with_for_update()).first()) is None:
        raise JobError("Nobody has scored in this period.")
    return board


def _locked_winners(connection: Connection, config: CampaignConfig, page: str, board: int) -> list[Winner]:
    """A sign-in or an erasure can change who they are, until they are locked."""
    locked: set[str] = set()
    while True:
        found = winners(connection, config, page, board)
        if not (others := {winner.player for winner in found} - locked):
            return found
        them = select(players.c.id).where(players.c.id.in_(others)).order_by(players.c.id)
        connection.execute(them.with_for_update())
        locked |= others


def _give(
    connection: Connection, service: Service, config: CampaignConfig, page: str, period: str, winner: Winner
) -> Answer:
    """The rank was promised its prize, so only stock and codes limit it, and a pause doesn't hold it up."""
    unlimited: Any = {
        **config,
        "prizes": {name: {**each, "per_player": None} for name, each in config["prizes"].items()},
        "limits": {
            name: {**each, "per_day": None, "even_release": False} for name, each in config["limits"].items()
        },
    }
    opened = open_player(service, connection, winner.player, lock=False, calling=False)
    transaction = replace(opened, config=unlimited, paused=False, lane=0)
    about = {"rank": winner.rank, "period": period, "score": winner.score}
    turn = transaction.decide(partial(_settle, PAGE + page), winner.grant, present=False, about=about)
    if turn["missed"] and (prize := sure_prize(winner.grant)):
        raise JobError(
            f'"{prize}" has run out or expired at rank {winner.rank:,}, so nothing was given to anyone. '
            'Load more stock or codes, a later "expires" or a "fallback", and confirm again.'
        )
    transaction.save()
    before, after = (each.state["purse"] for each in (opened, transaction))
    return {
        "wins": [win["id"] for win in turn["wins"]],
        "points": after.get("points", 0) - before.get("points", 0),
        "chances": turn["extra"],
        "cards": dict(Counter(after.get("cards", {})) - Counter(before.get("cards", {}))),
    }


def sure_prize(grant: Grant) -> str | None:
    draw = grant.get("draw", [])
    return None if isinstance(draw, str) else next((e["prize"] for e in draw if e["odds"] == CERTAIN), None)


def _settle(place: str, grant: Grant, player: Player, occasion: Occasion) -> tuple[Player, Turn]:
    # Winning moments are for those who play at them.
    occasion.pop("moment", None)
    return turns.settle({"grants": [grant]}, place, player, occasion)
