from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from funfair.backend import lanes, stock, tables
from tests.support.backend import BACKEND

DAY = 86_400


@seed(1)
@settings(max_examples=200, database=None, deadline=None)
@given(st.lists(st.integers(0, 12), min_size=1, max_size=6), st.integers(0, 60), st.randoms())
def test_quotas_hold_exactly_what_is_left_and_stand_while_it_is_taken(won, limit, luck):
    first, higher = lanes.quotas(won, limit), lanes.quotas(won, limit + 3)
    assert sum(most - won[lane] for lane, most in first.items()) == max(0, limit - sum(won))
    assert all(higher[lane] >= most for lane, most in first.items())
    while found := lanes.quotas(won, limit):
        assert found.items() <= first.items()
        won[luck.choice(list(found))] += 1


def load(backend, prize, codes=0):
    text = f"title: Fair\nprizes:\n  mug: {{name: Mug, {prize}}}\npages:\n- {{id: spin, type: scratch, draw: {{mug: 100%}}}}\n"
    backend.load(BACKEND + text, {"codes.txt": "".join(f"C{number:04}\n" for number in range(codes))})
    return backend.database.read(backend.service.config, "fair")


def rush(backend, config, count, *, days=0):
    """Gives the codes of those who got one."""

    def take(number):
        return backend.database.write(stock.take, config, "mug", int(backend.time) + days * DAY, number % 5)

    with ThreadPoolExecutor(8) as threads:
        return [code for taken, code in threads.map(take, range(count)) if taken]


def test_a_rush_wins_exactly_the_stock_and_wastes_no_code(backend):
    won = rush(backend, load(backend, "stock: 70, codes: codes.txt", codes=100), 90)
    assert len(won) == len(set(won)) == 70
    assert {row.code for row in backend.rows(tables.codes) if row.given} == set(won)


def test_limits_hold_through_new_days_a_slow_clock_and_a_change_of_stock(backend):
    assert len(rush(backend, load(backend, "code: ONE"), 12)) == 12
    config = load(backend, "stock: 40, per_day: 15")
    assert [len(rush(backend, config, 20, days=days)) for days in (0, 1, 0, 2, 3)] == [3, 15, 0, 10, 0]
    assert len(rush(backend, load(backend, "stock: 30"), 5, days=4)) == 0
    assert len(rush(backend, load(backend, "stock: 43"), 5, days=4)) == 3


@pytest.mark.parametrize("prize", ["code: ONE", "stock: 500, codes: codes.txt"])
@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_a_win_does_not_wait_for_another_of_the_same_prize(backend, prize):
    config, now = load(backend, prize, codes=500), int(backend.time)
    with backend.database.engine.begin() as one, backend.database.engine.begin() as other:
        other.exec_driver_sql("SET LOCAL lock_timeout = '5s'")
        first, second = stock.take(one, config, "mug", now, 1), stock.take(other, config, "mug", now, 2)
    assert (first[0], second[0]) == (True, True)
    assert first[1] is None or first[1] != second[1]
    assert backend.database.read(stock.totals, "fair")["mug"].won == 2
