"""Who counts as a visitor, and what as a play."""

import json

from alembic import command
from sqlalchemy import MetaData, create_engine, text

from funfair.backend import tables
from funfair.backend.database import migrations
from funfair.backend.keys import signature
from tests.backend.test_dashboard import a_tester
from tests.backend.test_identity import signed
from tests.support.backend import BACKEND
from tests.support.dashboard import Marketer, words
from tests.support.rooms import seat

FAIR = f"""{BACKEND}
title: T
timezone: Pacific/Honolulu
tasks: {{buy: {{type: shop, name: Buy, chances: 2, limit: 5}}}}
pages: [{{id: board, type: dice}}, {{id: game, type: table}}]
"""


def buy(backend, subject):
    body, at = (
        json.dumps({"id": subject, "task": "buy", "subject": subject}).encode(),
        str(backend.service.now()),
    )
    signed_as = signature(backend.service.key("shop", "fair"), at, body)
    headers = {"Funfair-Timestamp": at, "Funfair-Signature": signed_as, "Content-Type": "application/json"}
    assert backend.client.post("/v1/fair/shop", content=body, headers=headers).is_success


def totals(backend):
    page = Marketer(backend).get()
    return words(page, "visitors"), words(page, "plays")


def test_a_shops_call_is_no_visit_and_the_first_visit_gives_the_channel(backend):
    backend.load(FAIR)
    buy(backend, "member-7")
    assert totals(backend) == ("0", "0")
    for channel in ("mail", "poster"):
        assert backend.player(jwt=signed(backend), channel=channel).state["chances"] == 5
    assert words(Marketer(backend).get(), "channels").endswith("Leads mail 1 0 0% 0 0% 0 0%")


def test_a_table_game_is_a_play_for_each_person_but_no_tester_even_if_it_is_abandoned(rooms, backend):
    backend.load(FAIR)
    worker = rooms.worker()
    ann, bo, idle = (worker.enter(name) for name in ("Ann", "Bo", "Idle"))
    tess = worker.enter("Tess", a_tester(backend).headers["Authorization"].split()[1])
    idle.ask("table", "create", seats=2)
    seat(ann, bo, tess, seats=4)
    for phone in (ann, bo, tess):
        phone.ask("lobby", "leave")
    assert totals(backend) == ("3", "2")
    assert words(Marketer(backend).get(), "channels").endswith("No channel 3 2 67% 0 0% 0 0%")


def test_a_table_game_on_the_phone_is_one_play_however_often_it_is_told(backend):
    backend.load(FAIR)
    for player in (backend.player(), a_tester(backend)):
        for games in ([7], [7, 8, 8]):
            assert player.post("views", {"games": games}).status_code == 204
    assert totals(backend) == ("1", "2")


def test_an_upgrade_counts_earlier_games_and_no_earlier_shop_call(rooms, backend):
    backend.load(FAIR)
    buy(backend, "never came")
    buy(backend, "member-7")
    backend.player(jwt=signed(backend)).play(1)
    worker = rooms.worker()
    seat(worker.enter("Ann"), worker.enter("Bo"))
    worker.stop()
    released = MetaData()
    with create_engine("sqlite://").begin() as empty:
        command.upgrade(migrations(empty), "0002")
        released.reflect(empty)

    def as_before(connection):
        for table in reversed(tables.metadata.sorted_tables):
            if table.name not in released.tables:
                table.drop(connection)
                continue
            old = released.tables[table.name]
            for index in {each.name for each in table.indexes} - {each.name for each in old.indexes}:
                connection.execute(text(f"DROP INDEX {index}"))
            for column in set(table.c.keys()) - {*old.c.keys(), *table.primary_key.c.keys()}:
                connection.execute(text(f"ALTER TABLE {table.name} DROP COLUMN {column}"))
            for index in old.indexes:
                index.create(connection, checkfirst=True)
        connection.execute(text("UPDATE games SET created_at = :now"), {"now": backend.service.now()})
        command.stamp(migrations(connection), "0002")

    before = {(*row[:-1], None) for row in backend.rows(tables.table_plays)}  # it kept no time
    backend.database.run(as_before)
    backend.database.engine.dispose()
    backend.database.migrate()
    assert totals(backend) == ("3", "3")
    assert set(backend.rows(tables.table_plays)) == before
