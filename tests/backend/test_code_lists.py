import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from click.testing import CliRunner
from sqlalchemy import Engine, event

from funfair.backend import loading, tables
from funfair.backend.codes import code_adding, codes_left, shared_codes
from funfair.campaign.load import load
from funfair.cli import main
from funfair.reading import codes, known_codes
from tests.support import campaigns
from tests.support.backend import BACKEND

FAIR = f"""{BACKEND}title: Fair
url: https://shop.example.com/
chances: {{per_day: 99}}
prizes: {{tea: {{name: Tea, codes: tea.csv}}, pen: {{name: Pen, codes: pen.csv}}}}
pages: [{{id: board, type: dice, columns: 3, rows: 3, cells: {{1: {{prize: tea}}, 2: {{prize: tea}}, 5: {{prize: pen}}}}}}]
"""


def listed(prefix, count):
    return "code\n" + "".join(f"{prefix}{number:03}\n" for number in range(count))


FILES = {"tea.csv": listed("T", 12), "pen.csv": listed("P", 3)}


@pytest.fixture
def parsed(monkeypatch):
    names, sheets = [], codes.sheets
    monkeypatch.setattr(codes, "sheets", lambda path: names.append(path.name) or sheets(path))
    return names


@pytest.fixture
def in_fives(monkeypatch):
    for size in ("BATCH", "LONG_BATCH"):
        monkeypatch.setattr(code_adding, size, 5)


def run(backend, command, *arguments, status=0):
    words = ["backend", command, str(backend.folder), *map(str, arguments), "--database", backend.url]
    done = CliRunner().invoke(main, words)
    assert done.exit_code == status, done.output
    return done.output


def test_an_unchanged_list_is_neither_read_nor_sent_and_says_the_same(backend, parsed):
    campaign = FAIR.replace("tea.csv", "tea.csv, stock: 50")
    campaigns.write(backend.folder, campaign, {**FILES, "tea.csv": listed("T", 12) + "T003\n"})
    first = run(backend, "load")
    assert "repeats line 5" in first and "run out after 12" in first
    parsed.clear()
    sent = []

    def note(connection, cursor, statement, parameters, *_):
        sent.append(str(parameters))

    event.listen(Engine, "before_cursor_execute", note)
    try:
        assert run(backend, "load") == first.replace("12 new", "0 new").replace("3 new", "0 new")
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    for command in ("keys", "test-link", "resend"):
        run(backend, command)
    assert sent and "T011" not in "".join(sent) and parsed == []


def test_a_list_is_read_again_when_its_bytes_its_column_or_the_reader_change(backend, parsed, monkeypatch):
    campaigns.write(backend.folder, FAIR, {**FILES, "tea.csv": "code,other\nA11,B11\nA22,B22\n"})
    run(backend, "load")
    parsed.clear()
    (backend.folder / "tea.csv").write_text("code,other\nA11,B11\nA33,B22\n")
    assert "tea: 1 new codes" in run(backend, "load")
    campaigns.write(backend.folder, FAIR.replace("tea.csv", "tea.csv#other"))
    assert "tea: 2 new codes" in run(backend, "load")
    assert parsed == ["tea.csv", "tea.csv"]
    monkeypatch.setattr(known_codes, "READER_VERSION", 2)
    assert "tea: 5 left" in run(backend, "load")
    assert parsed[2:] == ["tea.csv", "pen.csv"]


@pytest.mark.parametrize(
    ("campaign", "files", "words"),
    [
        (FAIR, {"pen.csv": "code\nP900\nT007\n"}, '"T007" on line 3 here and line 9 there'),
        (FAIR.replace("pen.csv", "tea.csv"), {}, '12 of these codes also belong to "tea"'),
        (FAIR + "verification: proof.txt", {"proof.txt": "T007"}, "holds codes"),
    ],
)
def test_checks_see_into_a_list_that_has_not_changed(backend, campaign, files, words):
    campaigns.write(backend.folder, FAIR, FILES)
    run(backend, "load")
    campaigns.write(backend.folder, campaign, files)
    assert words in run(backend, "load", status=1)
    assert len(backend.rows(tables.codes)) == 15


def test_two_known_lists_that_never_met_are_compared(backend):
    campaigns.write(backend.folder, FAIR, FILES)
    run(backend, "load")
    campaigns.write(backend.folder, FAIR, {"tea.csv": listed("U", 2), "pen.csv": "code\nP900\nT007\n"})
    run(backend, "load")
    campaigns.write(backend.folder, FAIR, {"pen.csv": "code\nP900\nT007\n", "tea.csv": FILES["tea.csv"]})
    assert "also belong" in run(backend, "load", status=1)


def test_a_known_list_is_added_for_another_campaign_and_shared_codes_are_counted_once(backend, monkeypatch):
    campaigns.write(backend.folder, FAIR, FILES)
    run(backend, "load")
    campaigns.write(backend.folder, FAIR.replace("id: fair", "id: spring"))
    assert "tea: 12 new codes" in run(backend, "load")
    monkeypatch.delattr(shared_codes, "_count")
    assert '"fair" also has 12 of the codes of "tea"' in run(backend, "load")


def test_a_bad_campaign_makes_no_database_and_changes_none(tmp_path):
    folder = campaigns.write(tmp_path / "fair", FAIR + "colour: red", FILES)
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE other (name)")
    before = (tmp_path / "other.db").read_bytes()
    for url in (f"sqlite:///{tmp_path}/new.db", f"sqlite:///{tmp_path}/other.db", "nonsense"):
        done = CliRunner().invoke(main, ["backend", "load", str(folder), "--database", url])
        assert done.exit_code == 1 and "colour" in done.output
    assert sorted(each.name for each in tmp_path.iterdir()) == ["fair", "other.db"]
    assert (tmp_path / "other.db").read_bytes() == before


def test_a_load_that_is_cut_short_offers_nothing_new_and_the_next_finishes_it(backend, monkeypatch, in_fives):
    backend.load(FAIR.replace(", codes: tea.csv", ""), FILES)
    campaigns.write(backend.folder, FAIR)
    insert = code_adding._insert

    def interrupted(connection, same, new):
        if "T005" in new:
            raise KeyboardInterrupt
        return insert(connection, same, new)

    with monkeypatch.context() as patch:
        patch.setattr(code_adding, "_insert", interrupted)
        run(backend, "load", status=1)
    player = backend.player()
    assert player.play(1)["win"]["code"] is None
    assert "tea: 7 new codes" in run(backend, "load")
    assert player.play(1)["win"]["code"] == "T000"


def test_machines_that_start_at_once_add_each_code_once_and_in_order(backend, in_fives):
    campaign = load(campaigns.write(backend.folder, FAIR, {**FILES, "tea.csv": listed("T", 100)})).campaign
    with ThreadPoolExecutor() as pool:
        notes = list(pool.map(lambda _: loading.load(backend.database, [campaign])[0], range(3)))
    assert sum(int(each[0].split()[1]) for each in notes) == 100
    assert all("tea: 100 left, 0 won" in each for each in notes)
    teas = [row.code for row in sorted(backend.rows(tables.codes)) if row.prize == "tea"]
    assert teas == listed("T", 100).split()[1:]


def test_the_count_of_a_long_list_follows_wins_and_additions(backend, monkeypatch):
    def left():
        return backend.database.read(codes_left.count, "fair", "tea")

    monkeypatch.setattr(codes_left, "FEW", 2)
    backend.load(FAIR, FILES)
    backend.player().play(1)
    assert left() == 11
    backend.load(FAIR.replace(", codes: tea.csv", ""))
    backend.player().play(1)
    assert "tea: 11 left, 2 won" in backend.load(FAIR)
    code_adding.add_codes(backend.database, "fair", "tea", ["T000", "N1"])
    assert left() == 12
