import sys
from copy import deepcopy

import pytest

from tests.stress.market import audit, trade
from tests.stress.record import Size
from tests.support.postgres import PROGRAMS


def broken(record):
    return {claim for claim, holds in audit(record).items() if not holds}


@pytest.mark.skipif(PROGRAMS is None or sys.platform != "linux", reason="needs Linux and PostgreSQL")
def test_crashes_cost_no_entry_code_point_or_moment(tmp_path):
    record = trade(tmp_path, Size(plays=200, clients=12, workers=2, patience=180, pace=0.1))
    assert broken(record) == set()

    def win_again(prize):
        return lambda tables: tables["wins"].append(
            {**next(win for win in tables["wins"] if win["prize"] == prize), "id": "another"}
        )

    for claim, spoil in {
        "every entry code was used once": lambda tables: tables["entry_codes"][0].update(player="another"),
        "every balance": lambda tables: tables["players"][0]["state"]["purse"].update(points=999),
        "the offer sold out": win_again("mug"),
        "each moment gave one win": win_again("bike"),
    }.items():
        spoil((spoilt := deepcopy(record)).tables)
        assert any(each.startswith(claim) for each in broken(spoilt))
