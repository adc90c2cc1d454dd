import json

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from funfair import audit
from tests.support.commands import funfair
from tests.support.raffles import ranking, sha256

LISTED = "entry,entrant\n" + "".join(f"P{n % 7}-{n},P{n % 7}\n" for n in range(30))
ORDER = ranking(LISTED, "42")
RESULT = {
    "format": 1,
    "campaign": "fair",
    "raffle": "final",
    "source": "Lotto\x1b[2J",
    "seed": "42",
    "entries": 30,
    "entries_sha256": sha256(LISTED),
    "closed_at": 1,
    "drawn_at": 2,
    "places": {"winners": 2, "reserves": 2},
    "winners": ORDER[:2],
    "reserves": ORDER[2:4],
    "passes": [],
}


def checked(folder, listed=LISTED, result=None, **changes):
    (folder / "entries.csv").write_bytes(listed.encode())
    (folder / "result.json").write_text(result or json.dumps(RESULT | changes), "utf-8-sig")
    return funfair("audit", folder)


def passed(entry, to):
    return [{"entry": ORDER[entry], "to": ORDER[to], "why": "unclaimed", "at": 3}]


@seed(1)
@settings(max_examples=60, database=None, deadline=None)
@given(st.lists(st.integers(0, 25), max_size=120), st.integers(0, 8))
def test_keeping_only_the_best_ranks_as_sorting_everything_does(entrants, places):
    entries = [(f"e{number}", f"p{entrant}") for number, entrant in enumerate(entrants)]
    listed = "entry,entrant\n" + "".join(f"{entry},{entrant}\n" for entry, entrant in entries)
    found = audit.ranked(entries, sha256(listed), "é", places)
    assert [entry for entry, _ in found] == ranking(listed, "é")[:places]


def test_a_true_result_passes(tmp_path):
    assert "has no entries.csv" in funfair("audit", tmp_path).output
    (tmp_path / "entries.csv").write_bytes(LISTED.encode())
    early = funfair("audit", tmp_path)
    assert (early.exit_code, sha256(LISTED) in early.output) == (1, True)
    done = checked(tmp_path, passes=passed(1, 2))
    assert (done.exit_code, "is right" in done.output, "Lotto\\x1b[2J" in done.output) == (0, True, True)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"listed": LISTED.replace("\n", "\r\n")}, "not the list that was drawn from"),
        ({"listed": LISTED + "x\n", "entries_sha256": sha256(LISTED + "x\n")}, "entries.csv:32"),
        ({"seed": "43"}, "The result is wrong"),
        ({"entries": 31}, "counts 31 entries"),
        ({"winners": ORDER[1::-1]}, "winner 1 is"),
        ({"reserves": ORDER[2:3]}, "lists 1 reserves"),
        ({"passes": passed(0, 3)}, "the next reserve is"),
        ({"passes": passed(3, 2)}, "held no prize"),
        ({"format": 2}, "newer Funfair"),
        ({"winners": "all"}, "At winners"),
        ({"result": "{\n,"}, "result.json:2"),
        ({"result": "[]"}, "not a raffle's result"),
    ],
)
def test_any_change_is_found(tmp_path, changes, said):
    done = checked(tmp_path, **changes)
    assert (done.exit_code, said in done.output) == (1, True), done.output
