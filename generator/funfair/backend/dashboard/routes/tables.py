from collections.abc import Callable

from fastapi import APIRouter, HTTPException, Response
from sqlalchemy import Connection, select

from funfair.backend import tables
from funfair.backend.dashboard import lobbies
from funfair.backend.dashboard.routes import CampaignRequest, TheCampaign
from funfair.backend.rooms import sanctions

router = APIRouter()

DONE = {
    "unsay": "The line is gone from every phone.",
    "mute": "Muted. They can still play, but not chat.",
    "unmute": "They are no longer muted.",
    "remove": "Removed, with their name and their lines. They are kept out until you let them back in.",
    "readmit": "They can come back in, and chat.",
}


def _unmute(connection: Connection, campaign: str, player: str) -> None:
    """Somebody else may have removed them since this page was drawn, and that must stand."""
    if not connection.execute(select(tables.sanctions).filter_by(player=player, kind="removed")).first():
        sanctions.lift(connection, campaign, player)


ACTIONS: dict[str, Callable[[Connection, str, str], None]] = {
    "mute": sanctions.mute,
    "unmute": _unmute,
    "remove": sanctions.remove,
    "readmit": sanctions.lift,
}


@router.api_route("/campaigns/{campaign}/tables", methods=["GET", "POST"])
def show(request: TheCampaign, done: str = "") -> Response:
    campaign, typed = _campaign(request), request.form.get("typed", "").strip()[:200]
    found = request.service.database.read(lobbies.look, campaign, typed)
    return request.page("tables", lobbies=found, typed=typed, done=DONE.get(done))


@router.post("/campaigns/{campaign}/tables/unsay")
def remove_line(request: TheCampaign) -> Response:
    campaign, line = _campaign(request), request.form.get("line", "")
    # A longer number would not fit the database's.
    if not line.isdecimal() or len(line) > 18:
        raise HTTPException(404)
    request.service.database.write(sanctions.remove_line, campaign, int(line))
    return request.back("tables?done=unsay")


@router.post("/campaigns/{campaign}/tables/{action}")
def act(request: TheCampaign, action: str) -> Response:
    campaign, player = _campaign(request), request.form.get("player", "")

    def work(connection: Connection) -> None:
        known = select(tables.players.c.id).filter_by(campaign=campaign, id=player)
        if action not in ACTIONS or connection.scalar(known) is None:
            raise HTTPException(404)
        ACTIONS[action](connection, campaign, player)

    request.service.database.run(work)
    return request.back(f"tables?done={action}")


def _campaign(request: CampaignRequest) -> str:
    if not request.config.get("tables"):
        raise HTTPException(404)
    return request.config["id"]
