"""What an anonymous player brings along when they sign in: wins, forms, scores and wallet, but no chances."""

from typing import Any

from sqlalchemy import Connection, Row, delete, exists, select, update

from funfair.backend.config import CampaignConfig
from funfair.backend.database import upsert
from funfair.backend.leaderboards import entries, names
from funfair.backend.players import State, Token
from funfair.backend.tables import erased, leads, players, views, wins
from funfair.backend.wallet_handover import move_wallet, once_for_a_person


def hand_over(connection: Connection, config: CampaignConfig, token: Token, member: str) -> None:
    """Moves only what the token's player has now, so a repeat changes nothing."""
    held = token.player
    both = select(players).where(players.c.id.in_([held, member])).order_by(players.c.id).with_for_update()
    rows = {row.id: row for row in connection.execute(both)}
    if held not in rows or rows[held].token_salt != token.salt or not is_anonymous(connection, rows[held]):
        return
    # The anonymous player keeps their own counts, so handing over resets none of their limits.
    theirs, state = rows[held].state, rows[member].state
    _move_wins(connection, config, held, member, state)
    sent = connection.execute(select(leads.c.page, leads.c.win).filter_by(player=held)).all()
    connection.execute(update(leads).filter_by(player=held).values(player=member))
    state["forms"] = _joined(state["forms"], [lead.page for lead in sent])
    state["claims"] = _joined(state["claims"], [lead.win for lead in sent if lead.win])
    move_wallet(config, theirs, state)
    for page, best in theirs.get("bests", {}).items():
        state["bests"] = {**state.get("bests", {}), page: max(best, state.get("bests", {}).get(page, best))}
    drawn = _rewards_with_a_draw(config) | once_for_a_person(config) | _doors(config)
    state["rewards"] = _joined(state["rewards"], [each for each in theirs["rewards"] if each in drawn])
    state["rewards"] = _joined(state["rewards"], _paid_tasks(config, theirs["rewards"]))
    _move_views(connection, config["id"], held, member)
    if "leaderboards" in config:
        entries.hand_over(connection, held, member)
        names.hand_over(connection, held, member)
    first = min(rows.values(), key=lambda row: (not row.visited, row.created_at, row.id == member))
    visit = {"visited": True, "channel": first.channel, "created_at": first.created_at}
    connection.execute(update(players).filter_by(id=member).values(state=state, **visit))
    connection.execute(update(players).filter_by(id=held).values(member=member, state=theirs))


def is_anonymous(connection: Connection, player: Row[Any]) -> bool:
    """A member who was erased has no subject either."""
    if player.subject is not None or player.test_until is not None:
        return False
    return not connection.scalar(select(exists().where(erased.c.player == player.id)))


def _move_wins(connection: Connection, config: CampaignConfig, held: str, member: str, state: State) -> None:
    """One beyond `per_player` was promised on the screen, so it is marked for the clerk and not withheld."""
    won = state["won"]
    for win in connection.execute(select(wins).filter_by(player=held).order_by(wins.c.number)).all():
        won[win.prize] = won.get(win.prize, 0) + 1
        limit = config["prizes"][win.prize]["per_player"] if win.prize in config["prizes"] else None
        place = {"player": member, "won_as": held, "number": sum(won.values())}
        over_limit = limit is not None and won[win.prize] > limit
        connection.execute(update(wins).filter_by(id=win.id).values(**place, over_limit=over_limit))


def _rewards_with_a_draw(config: CampaignConfig) -> set[str]:
    """The member must not draw for the same reward again."""
    at_tables = [each for terms in config.get("tables", {}).values() for each in terms["rewards"].values()]
    return {reward["id"] for reward in (*config["rewards"].values(), *at_tables) if reward["draw"]}


def _paid_tasks(config: CampaignConfig, rewards: list[str]) -> list[str]:
    """What these gave comes along, so they count towards the member's limits."""
    paid = [name for name, task in config["tasks"].items() if "draw" in task or "points" in task]
    return [each for each in rewards if each.startswith(tuple(f"task:{name}:" for name in paid))]


def _doors(config: CampaignConfig) -> set[str]:
    """They stay open for the member, but for those that gave chances, which don't come along."""
    dated = config["terms"].get("windows", {})
    return {name for name, reward in config["rewards"].items() if name in dated and not reward["extra"]}


def _move_views(connection: Connection, campaign: str, held: str, member: str) -> None:
    seen = connection.execute(select(views).filter_by(campaign=campaign, player=held)).all()
    if not seen:
        return
    if any(row.result for row in seen):
        connection.execute(update(views).filter_by(campaign=campaign, player=member).values(result=None))
    for row in seen:
        new, key = upsert(connection, views).values({**row._asdict(), "player": member}), views.primary_key
        connection.execute(
            new.on_conflict_do_update(index_elements=list(key), set_={"result": row.result})
            if row.result
            else new.on_conflict_do_nothing()
        )
    connection.execute(delete(views).filter_by(campaign=campaign, player=held))


def _joined(own: list[str], brought: list[str]) -> list[str]:
    return list(dict.fromkeys([*own, *brought]))
