"""Runs the workers."""

import os

import uvicorn
from fastapi import FastAPI

from funfair.backend.app import create_app
from funfair.backend.database import Database
from funfair.backend.service import Service

# Workers are new processes. A password in their arguments would show in every process list.
DATABASE_VARIABLE = "FUNFAIR_DATABASE"


def worker_app() -> FastAPI:
    return create_app(Service(Database(os.environ[DATABASE_VARIABLE])))


def serve(database: str, host: str, port: int, workers: int) -> None:
    os.environ[DATABASE_VARIABLE] = database
    uvicorn.run(
        f"{__name__}:worker_app", factory=True, host=host, port=port, workers=workers, access_log=False
    )
