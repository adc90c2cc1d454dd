"""The service's routes, put together."""

from fastapi import FastAPI
from sqlalchemy import text

from funfair.backend.door import Door
from funfair.backend.failures import handle_failures
from funfair.backend.routes import forms, players, plays, state, views
from funfair.backend.service import Service

ROUTERS = [
    players.router,
    plays.router,
    forms.router,
    state.router,
    views.router,
]


def create_app(service: Service) -> FastAPI:
    app = FastAPI(title="Funfair backend", version="1", docs_url=None, redoc_url=None)
    app.state.service = service
    app.add_middleware(Door, service)
    handle_failures(app)
    for router in ROUTERS:
        app.include_router(router)

    @app.get("/healthz")
    def health() -> dict[str, str]:
        service.database.run(lambda connection: connection.execute(text("SELECT 1")), writes=False)
        return {"status": "ok"}

    return app
