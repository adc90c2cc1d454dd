"""The least that a route can do and still store something: the yardstick for plays."""

import os
import secrets

from fastapi import FastAPI
from sqlalchemy import BigInteger, Column, MetaData, String, Table, insert

from funfair.backend.database import Database

ROWS = Table("bare", MetaData(), Column("id", BigInteger, primary_key=True), Column("value", String))
INSERT = insert(ROWS)


def create_app():
    app, engine = FastAPI(), Database(os.environ["FUNFAIR_DATABASE"]).engine

    @app.post("/v1/fair/plays")
    def store() -> dict[str, bool]:
        with engine.begin() as connection:
            connection.execute(INSERT, {"value": secrets.token_hex(16)})
        return {"stored": True}

    return app
