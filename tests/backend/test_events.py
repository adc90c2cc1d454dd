import csv
import io

from funfair.backend import tables
from tests.backend.test_tasks import signed_in
from tests.support.commands import funfair
from tests.support.dashboard import Marketer
from tests.support.rooms import play, seat

OLD, NEW = "http://127.0.0.1:1/old", "http://127.0.0.1:1/new"
FAIR = f"""
id: fair
title: Fair
timezone: Asia/Shanghai
backend:
  url: http://127.0.0.1:1
  webhooks: ['{OLD}', {{url: '{NEW}', events: [play, exchange, redemption]}}]
prizes: {{tea: {{name: "=Tea"}}, mug: {{name: Mug}}}}
pages:
  - {{id: board, type: dice, cells: {{1: {{prize: tea, points: 5}}}}}}
  - {{id: shop, type: exchange, offers: {{cup: {{price: {{points: 5}}, prize: mug}}}}}}
"""


def sent(backend, url):
    return [row.event for row in sorted(backend.rows(tables.outbox)) if row.url == url]


def test_only_receivers_that_ask_hear_of_plays_exchanges_and_redemptions(backend):
    backend.load(FAIR)
    player, staff = signed_in(backend, "ann"), Marketer(backend)
    win = player.play(1, key="first-play")["win"]
    player.play(1, key="first-play"), player.play(1)
    bought = [player.post("rewards", {"id": "offer:shop:cup"}).json() for _ in range(2)]
    assert bought[1]["error"] == "cannot_afford"
    for press in ("one", "two"):
        staff.post("redeem", win=win["id"], press=press)

    assert [event["type"] for event in sent(backend, OLD)] == ["win", "win"]
    won, lost, exchange, redemption = sent(backend, NEW)
    assert won["play"]["gave"] == {"prizes": ["tea"], "wins": [win["id"]], "points": 5, "chances": 0}
    assert (lost["play"]["page"], lost["play"]["gave"]["prizes"]) == ("board", [])
    assert (exchange["exchange"]["offer"], exchange["exchange"]["price"]["points"]) == ("cup", 5)
    assert exchange["exchange"]["gave"]["wins"] == [bought[0]["win"]["id"]]
    assert (redemption["redemption"]["win"], redemption["player"]["subject"]) == (win, "ann")


def test_the_command_and_the_dashboard_export_each_play_once_as_text(backend, tmp_path):
    backend.load(FAIR)
    player = signed_in(backend, "@ann")
    player.play(1, key="first-play"), player.play(1, key="first-play"), player.play(1)
    player.post("rewards", {"id": "offer:shop:cup"})
    file = tmp_path / "out" / "plays.csv"
    done = funfair("backend", "export", backend.folder, "plays", "-o", file, "--database", backend.url)
    assert done.exit_code == 0, done.output
    assert file.read_bytes() == Marketer(backend).get("exports/plays.csv").content
    headings, won, lost = csv.reader(io.StringIO(file.read_text("utf-8-sig")))
    won, lost = (dict(zip(headings, row, strict=True)) for row in (won, lost))
    assert won["Played (Asia/Shanghai)"].startswith("\t2030-11-05 12:00:00") and "\t@ann" in won.values()
    assert (won["Page"], won["Prizes"], won["Points"], lost["Prizes"]) == ("board", "\t=Tea", "\t5", "")


def test_a_table_game_is_told_of_at_its_end_and_exported(rooms, backend):
    backend.load(FAIR.partition("pages:")[0] + "pages: [{id: game, type: table, rounds: 1, finish: mug}]")
    ann = rooms.worker().enter("Ann")
    seat(ann)
    play(ann)
    (event,) = sent(backend, NEW)
    assert (event["play"]["page"], event["play"]["gave"]["prizes"]) == ("game", ["mug"])
    assert '"game","mug","Mug"' in Marketer(backend).get("exports/plays.csv").text
