import pytest
from hypothesis import HealthCheck, example, given, seed, settings
from hypothesis import strategies as st
from sqlalchemy import bindparam, insert, select
from sqlalchemy.exc import IntegrityError

from funfair.backend import tables
from funfair.backend.statements import Statement

ADD = Statement(insert(tables.campaigns))
FIND = Statement(select(tables.campaigns).filter_by(id=bindparam("name")))
TEXT = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0"))


def campaign(name, **more):
    return {"id": name, "revision": 1, "edition": {}, "paused": False, "paused_at": None, **more}


@seed(1)
@settings(max_examples=40, database=None, deadline=None, suppress_health_check=list(HealthCheck))
@given(name=TEXT, number=st.none() | st.integers(-(2**62), 2**62), paused=st.booleans())
@example(name="'); DROP TABLE campaigns; --", number=-1, paused=True)
@example(name="\\'\\\\ %s %(name)s $1 ? :name \n 奖", number=0, paused=False)
def test_text_stays_text_and_reads_as_it_does_the_usual_way(backend, name, number, paused):
    row = campaign(name, edition={name: [name, number]}, paused=paused, paused_at=number)
    backend.database.write(lambda each: each.execute(tables.campaigns.delete()))
    backend.database.write(ADD.later, row)
    assert [each._asdict() for each in backend.database.read(FIND.rows, {"name": name})] == [row]
    assert [each._asdict() for each in backend.rows(tables.campaigns)] == [row]


def test_a_transaction_that_fails_keeps_nothing_and_leaves_nothing_for_the_next(backend):
    def clash(connection):
        ADD.rows(connection, campaign("a"))
        ADD.later(connection, campaign("b"))
        ADD.later(connection, campaign("a"))

    def give_up(connection):
        ADD.later(connection, campaign("c"))
        raise KeyError

    for work, error in ((clash, IntegrityError), (give_up, KeyError)):
        with pytest.raises(error):
            backend.database.write(work)
    backend.database.write(ADD.later, campaign("d"))
    assert [row.id for row in backend.rows(tables.campaigns)] == ["d"]


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_connections_that_a_restart_broke_are_replaced_unseen(backend, postgres):
    held = [backend.database.engine.connect() for _ in range(6)]
    for each in held:
        each.close()
    postgres.stop()
    postgres.start()
    backend.database.write(ADD.later, campaign("a"))
    assert len(backend.database.read(FIND.rows, {"name": "a"})) == 1
