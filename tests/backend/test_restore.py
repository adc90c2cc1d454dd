"""With the backup and restore commands of docs/restore.md."""

import csv
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest
from click.testing import CliRunner

from funfair.backend import tables
from funfair.backend.codes import restores
from funfair.backend.service import Service
from funfair.cli import main
from tests.support import campaigns
from tests.support.backend import BACKEND, Backend
from tests.support.postgres import PROGRAMS

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def fair(limits="", prize="tea", top=""):
    return f"""{BACKEND}title: Fair
{top}
prizes: {{{prize}: {{name: Tea, codes: tea.csv, {limits}}}}}
pages: [{{id: board, type: dice, columns: 3, rows: 3, cells: {{1: {{prize: {prize}}}}}}}]
"""


def listed(prefix, count):
    return "".join(f"{prefix}{number:03}\n" for number in range(count))


class Site:
    def __init__(self, backend, new_database):
        self.backend, self.new_database = backend, new_database
        self.backup = backend.folder.parent / "backup"
        self.given = []

    def load(self, campaign, codes=None):
        campaigns.write(self.backend.folder, campaign, codes and {"tea.csv": "code\n" + codes})
        return self.run("load")

    def run(self, command, *arguments, status=0):
        words = [command, self.backend.folder, *arguments, "--database", self.backend.url]
        done = CliRunner().invoke(main, ["backend", *map(str, words)])
        assert done.exit_code == status, done.output
        return done.output

    def win(self, times=1):
        wins = [self.backend.player().play(1)["win"] for _ in range(times)]
        self.given += [win["code"] for win in wins if win]
        assert len(set(self.given)) == len(self.given)
        return wins[-1] and wins[-1]["code"]

    def back_up(self):
        if self.backend.url.startswith("sqlite"):
            live = sqlite3.connect(self.backend.database.engine.url.database)
            with closing(live), closing(sqlite3.connect(self.backup)) as copy:
                live.backup(copy)
        else:
            dump = [PROGRAMS / "pg_dump", "--format=custom", f"--file={self.backup}", self.backend.url]
            subprocess.run(dump, check=True)
        self.backend.time += 60
        return restores.written(int(self.backend.time) - 60)

    def restore(self):
        old, url = self.backend, self.backend.url
        old.database.engine.dispose()
        if url.startswith("sqlite"):
            shutil.copy(self.backup, old.database.engine.url.database)
        else:
            url = self.new_database()
            restore = [PROGRAMS / "pg_restore", "--no-owner", "--single-transaction", f"--dbname={url}"]
            subprocess.run([*restore, self.backup], check=True)
        self.backend = Backend(url, old.folder)
        self.backend.time = old.time + 60

    def aside(self):
        return {row.code for row in self.backend.rows(tables.codes) if row.set_aside}


@pytest.fixture
def site(backend, request, monkeypatch):
    site = Site(backend, lambda: request.getfixturevalue("postgres").new_database())
    monkeypatch.setattr(Service, "now", lambda service: int(site.backend.time))
    yield site
    site.backend.database.engine.dispose()


def test_no_code_is_given_twice_after_a_restore_and_a_repeat_changes_nothing(site, tmp_path):
    site.load(fair("stock: 6"), listed("T", 300))
    site.win(2)
    taken = site.back_up()
    site.win(4)
    site.restore()
    spare = 0 if site.backend.url.startswith("sqlite") else 100
    said = site.run("set-aside")
    assert f"tea: {4 + spare} set aside, {294 - spare} left to give." in said
    assert "By its stock, it has given at most 4" in said and "counts only the 2 won" in said

    assert f"tea: {4 + spare} set aside" in site.run("set-aside", "--save", tmp_path / "aside.csv")
    with (tmp_path / "aside.csv").open(newline="") as file:
        assert list(csv.reader(file))[1:] == [[code, "tea"] for code in listed("T", 6 + spare).split()[2:]]
    assert "tea: 4 left, 2 won" in site.run("load")
    assert site.win() == f"T{6 + spare:03}"
    assert "--backup-time" in site.run("set-aside", status=1)
    site.run("set-aside", "--backup-time", taken, "--save", tmp_path / "aside.csv")
    assert len(site.aside()) == 4 + spare


def test_codes_added_since_the_backup_do_not_come_back_as_new(site, tmp_path):
    more, fresh = tmp_path / "more.csv", tmp_path / "fresh.csv"
    more.write_text("code\n" + listed("M", 1))
    fresh.write_text("code\n" + listed("F", 2))
    site.load(fair(), listed("T", 2))
    taken = site.back_up()
    site.run("codes", "tea", more)
    site.load(fair(), listed("U", 3) + listed("T", 2))
    assert site.win(4) == "U000"
    site.restore()
    said = site.run("set-aside", "--also", more)
    assert "tea: 5 set aside, 0 left" in said and "Players are told that it has run out" in said
    assert "tea: 0 new codes" in site.run("load") and "0 new" in site.run("codes", "tea", more)
    assert site.win() is None
    assert "if this list was also added before the restore" in site.run("codes", "tea", fresh)
    assert "tea: 5 set aside, 2 left" in site.run("set-aside", "--backup-time", taken, "--also", more)
    assert site.win() == "F000"


@on_sqlite
def test_it_can_be_narrowed_and_widened_afterwards(site, tmp_path):
    site.load(fair(), listed("T", 10))
    site.back_up()
    site.load(fair(), listed("T", 14))
    site.win(3)
    site.restore()
    assert "tea: 14 set aside, 0 left" in site.run("set-aside")
    assert "tea: 3 set aside, 11 put back, 11 left" in site.run("set-aside", "--most-wins", "tea=3")
    assert "tea: 3 set aside, 11 left" in site.run("set-aside")
    assert "tea: 14 set aside" in site.run("set-aside", "--most-wins", "11")
    (tmp_path / "seen.csv").write_text("code\nT001\nT004\n")
    for _ in range(2):
        site.run("set-aside", "--most-wins", "3", "--also", tmp_path / "seen.csv")
        assert site.aside() == {"T000", "T001", "T002", "T004"}
    assert "tea: 14 set aside" in site.run("set-aside", "--all")


@on_sqlite
@pytest.mark.parametrize(
    ("before", "after", "aside"),
    [
        (fair("stock: 4"), fair("stock: 9"), 8),
        (fair("stock: 9"), fair("stock: 4"), 8),
        (fair("stock: 4"), fair(), 39),
        (fair("stock: 1"), fair("stock: 1"), 0),
        (fair("per_day: 2"), fair("per_day: 3"), 9),
        (fair("per_day: 2", top="ends: 2030-11-06"),) * 2 + (4,),
        (fair("per_day: 2, expires: 2030-11-05"),) * 2 + (2,),
        (fair("stock: 20, even_release: yes", top="starts: 2030-11-01\nends: 2030-11-10"),) * 2 + (13,),
        (fair("stock: 4"), fair("stock: 4", prize="chai"), 39),
    ],
)
def test_the_looser_of_the_backups_limits_and_the_campaigns_counts(site, before, after, aside):
    site.load(before, listed("T", 40))
    site.win()
    site.back_up()
    site.load(after)
    site.backend.set_time("2030-11-07T04:00:00Z")
    site.restore()
    site.run("set-aside")
    assert site.aside() == set(listed("T", 1 + aside).split()[1:])


@on_sqlite
def test_the_backups_time_narrows_a_daily_cap_and_tells_a_second_restore_from_a_repeat(site):
    site.load(fair("per_day: 2", top="starts: 2030-11-01"), listed("T", 40))
    taken = site.back_up()
    site.win(2)
    site.restore()
    assert "tea: 10 set aside" in site.run("set-aside")
    assert "tea: 2 set aside" in site.run("set-aside", "--backup-time", taken)
    taken = site.back_up()
    site.backend.time += 3600
    site.win(2)
    site.restore()
    assert "can't tell whether it has been restored again" in site.run("set-aside", status=1)
    for _ in range(2):
        assert "tea: 2 set aside, 36 left" in site.run("set-aside", "--backup-time", taken)
    assert site.win() == "T004"


@on_sqlite
def test_a_campaign_that_is_younger_than_the_backup_is_covered_and_others_are_named(site):
    site.load(fair().replace("id: fair", "id: spring"), listed("S", 3))
    site.back_up()
    site.load(fair("stock: 2"), listed("T", 5))
    site.win()
    site.restore()
    said = site.run("set-aside")
    assert "tea: 5 set aside" in said and 'The campaign "spring" has codes too' in said
    assert 'Warning: "fair" is not in' in said and "check --database" in said
    site.run("load")
    assert "Warning" not in site.run("set-aside")


@on_sqlite
def test_wrong_options_change_nothing(site):
    site.load(fair(), listed("T", 3))
    own_list = site.backend.folder / "tea.csv"
    for status, words, *arguments in [
        (1, 'Did you mean "tea"', "--most-wins", "taa=3"),
        (2, "like 500", "--most-wins", "many"),
        (2, "The least is 0", "--most-wins", "-1"),
        (2, "with its offset", "--backup-time", "2030-11-05 03:00"),
        (1, "in the future", "--backup-time", "2030-11-05T04:01Z"),
        (2, "holds something else", "--save", own_list),
        (1, "can't be opened", "--also", own_list.with_name("lost.csv")),
    ]:
        assert words in site.run("set-aside", *arguments, status=status)
    assert not site.aside() and site.backend.database.read(restores.latest, "fair") is None
