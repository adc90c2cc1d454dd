from fastapi import APIRouter
from sqlalchemy import text

from funfair.backend.dependencies import TheService

router = APIRouter()


@router.get("/healthz")
def health(service: TheService) -> dict[str, str]:
    """200 when the database answers."""
    service.database.run(lambda connection: connection.execute(text("SELECT 1")), writes=False)
    return {"status": "ok"}
