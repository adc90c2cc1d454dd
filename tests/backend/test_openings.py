import re
from datetime import datetime

import pytest

from funfair.backend import tables
from tests.support.backend import BACKEND
from tests.support.dashboard import Marketer
from tests.support.rooms import play, seat

FAIR = """
title: Fair
timezone: Europe/Berlin
prizes: {mug: {name: A mug}}
pages:
  - {id: join, type: form, required: no, hours: 20:00-20:15, fields: [{id: name, label: Name}]}
  - id: days
    type: calendar
    doors: [{date: 2030-10-26, prize: mug}, {date: 2030-10-27, page: board}]
  - {id: board, type: dice, hours: 20:00-20:15}
"""


def test_pages_and_doors_keep_to_the_wall_clock_when_summer_time_ends(backend):
    backend.load(BACKEND + FAIR)
    backend.set_time("2030-10-26T21:59:59Z")
    player, late = backend.player(), backend.player()

    rules = player.state["form_rules"]["join"]

    def door(who, number):
        return who.post("rewards", {"id": f"door:days:{number}"})

    def lead():
        return player.post("forms", {"page": "join", "rules": rules, "fields": {"name": "Ann"}})

    assert (door(player, 2).status_code, door(player, 2).json()["error"]) == (403, "not_open")
    assert door(player, 1).json()["win"]["prize"] == "mug"
    assert door(player, 1).json()["error"] == "already_given"
    backend.set_time("2030-10-26T22:00:00Z")
    assert (door(late, 1).json()["error"], door(late, 1).json()["opens"]) == ("not_open", None)
    assert door(late, 2).is_success

    backend.set_time("2030-10-27T18:00:00Z")
    opens = datetime.fromisoformat("2030-10-27T19:00:00Z").timestamp()
    assert [(each["error"], each["opens"]) for each in (player.play(), lead().json())] == [
        ("not_open", opens)
    ] * 2
    assert player.state["chances"] == 3
    backend.set_time("2030-10-27T19:14:59Z")
    assert player.play()["chances"] == 2 and lead().is_success

    shown = " ".join(re.sub(r"<[^>]+>", " ", Marketer(backend).get().text).split())
    assert "Door 1 Closed 1 Door 2 Open now 1" in shown and "join Open now board Open now" in shown
    backend.set_time("2030-10-28T19:00:00Z")
    assert player.play()["error"] == "not_open"


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_table_that_began_in_time_is_played_out_and_rewarded(rooms, backend):
    rooms.load("hours: 04:00-05:00, finish: {prize: mug}", "prizes: {mug: {name: A mug}}")
    worker = rooms.worker()
    ann = worker.enter("Ann")
    seat(ann)
    backend.set_time("2030-11-05T05:00:00Z")
    assert worker.enter("Bob").refusal("create", seats=2) == "not_open"
    play(ann)
    assert [win.prize for win in backend.rows(tables.wins)] == ["mug"]
