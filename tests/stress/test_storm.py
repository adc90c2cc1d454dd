import sys
from copy import deepcopy

import pytest

from tests.stress.audit import audit
from tests.stress.record import Size
from tests.stress.storm import weather
from tests.support.postgres import PROGRAMS


def broken(record):
    return {claim for claim, holds in audit(record).items() if not holds}


# One test, so that the storm blows once however the tests are shared out.
@pytest.mark.skipif(PROGRAMS is None or sys.platform != "linux", reason="needs Linux and PostgreSQL")
def test_a_killed_worker_a_crashed_database_a_rush_and_a_restart_cost_no_prize_code_or_chance(tmp_path):
    record = weather(tmp_path, Size(plays=600, clients=40, workers=2, patience=180, pace=0.1, stalls=True))
    assert broken(record) == set()
    assert " ERROR " not in (tmp_path / "log").read_text()

    def a_win(spoilt, prize):
        return next(win for win in spoilt.tables["wins"] if win["prize"] == prize)

    def again(prize):
        return lambda spoilt: spoilt.tables["wins"].extend([a_win(spoilt, prize)] * record.size.limits[prize])

    def say_gone_at_once(spoilt):
        play, answers = next(each for each in spoilt.heard.items() if each[1][0][0] == 200)
        answers[0][1]["ran_out"], spoilt.times[play] = ["ticket"], (0, 0)

    for claim, spoil in {
        "no prize is over its stock": again("mug"),
        "no prize is over its daily cap": again("daily"),
        "stock, codes and daily caps ran out, to the last unit": lambda spoilt: spoilt.tables["wins"].remove(
            a_win(spoilt, "card")
        ),
        "no prize was said to have run out while some was left": say_gone_at_once,
        "the stock taken equals the wins": lambda spoilt: spoilt.tables["stock"][-1].update(won=9999),
        "no code was given twice, or lost": again("voucher"),
        "no chance was spent twice": lambda spoilt: spoilt.tables["answers"][0]["answer"].update(chances=99),
        "every answered win is stored, and no other": lambda spoilt: spoilt.tables["wins"].pop(),
    }.items():
        spoil(spoilt := deepcopy(record))
        assert claim in broken(spoilt)
