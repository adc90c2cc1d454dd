from sqlalchemy import text

from funfair.backend.database import Database


def test_postgresql_is_told_to_drop_the_locks_of_a_machine_that_has_gone(postgres):
    database = Database(postgres.new_database())
    with database.engine.connect() as connection:
        connection.execute(text("SELECT 1"))
        connection.rollback()
        assert connection.scalar(text("SHOW tcp_keepalives_idle")) == "10"
    database.engine.dispose()
