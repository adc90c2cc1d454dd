from fastapi import APIRouter
from sqlalchemy import Connection

from funfair.backend import players
from funfair.backend.routes import TheService

router = APIRouter()


@router.post("/v1/{campaign}/players")
def new_player(campaign: str, service: TheService) -> dict[str, str]:
    def work(connection: Connection) -> str:
        service.edition(connection, campaign)
        return players.create(connection, campaign, service.now())

    return {"token": players.token_for(service, campaign, service.database.run(work))}
