import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event

from funfair.backend import statements, tables
from funfair.backend.raffles import drawing
from funfair.errors import JobError
from tests.backend.test_dashboard import a_tester, send
from tests.backend.test_handover import sign_in
from tests.support.backend import BACKEND
from tests.support.commands import funfair
from tests.support.dashboard import Marketer, words
from tests.support.raffles import FILES, RAFFLE, SOURCE, close, draw, erase, ranking, sha256

FAIR = RAFFLE + BACKEND.replace("}", ", webhooks: ['http://127.0.0.1:1/']}")


def crowd(backend, *plays, text=FAIR):
    backend.load(text, FILES)
    players = [backend.player() for _ in plays]
    for player, count in zip(players, plays, strict=True):
        for _ in range(count):
            assert player.play(1)["roll"] == 1
    return players


def own(player, name="final"):
    return player.state["raffles"][name]


def in_order(backend, players):
    """Each place's entry and its player."""
    named = {own(player)["entrants"][0]: player for player in players if own(player)["entrants"]}
    rows = sorted(backend.rows(tables.raffle_places), key=lambda row: row.place)
    return [(row.entry, named[row.entry.partition("-")[0]]) for row in rows]


def pass_on(backend, entry):
    return drawing.pass_on(backend.service, "fair", "final", entry)


def test_the_commands_publish_a_draw_that_anyone_can_repeat(backend, tmp_path):
    players, out = crowd(backend, 3, 1, 4, 1, 5, 2, 0, text=FAIR), tmp_path / "public"
    a_tester(backend).play(1)
    pseudonym = own(players[2])["entrants"][0]

    def raffle(*more, name="final", folder=out):
        return funfair(
            "backend", "raffle", backend.folder, name, "--database", backend.url, "-o", folder, *more
        )

    assert "still open" in raffle("--seed", "1").output
    assert "It has: final" in raffle("--close", "--source", "x", name="fnal").output
    assert "is empty" in raffle("--close", "--source", " ").output
    closed = raffle("--close", "--source", SOURCE)
    assert "Character 2 of the seed is U+00A0" in raffle("--seed", "4\u00a08").output
    listed = (out / "entries.csv").read_text()
    assert sha256(listed) in closed.output
    assert (listed.split()[0], listed.count("\n"), listed.count(f",{pseudonym}\n")) == (
        "entry,entrant",
        17,
        4,
    )
    assert not [row.id for row in backend.rows(tables.players) if row.id in listed]

    players[6].play(1)
    backend.load(FAIR.replace("winners: 2", "winners: 1"), FILES)
    assert (own(players[6])["entries"], own(players[2])["total"]) == (0, 16)
    assert "closed already" in raffle("--close", "--source", "another").output
    assert raffle("--seed", "七 7").exit_code == 0
    result, order = json.loads((out / "result.json").read_text()), ranking(listed, "七 7")
    assert (result["format"], result["winners"], result["reserves"]) == (1, order[:2], order[2:5])

    assert "drawn already" in raffle("--seed", "8", folder=tmp_path / "other").output
    assert "Nothing has changed" in raffle("--seed", "七 7").output
    assert f"Passed to {order[2]}" in raffle("--pass", order[1]).output
    checked = funfair("audit", out)
    assert (checked.exit_code, f"{order[1]} to {order[2]}: unclaimed" in checked.output) == (0, True)
    assert sorted(row.code for row in backend.rows(tables.wins) if row.prize == "trip") == [
        "TRIP-1",
        "TRIP-3",
    ]
    (out / "entries.csv").write_text("somebody's own file")
    assert "has been changed" in raffle().output
    assert (out / "entries.csv").read_text() == "somebody's own file"


def test_entries_are_by_play_day_or_player_and_follow_a_sign_in(backend):
    more = (
        "raffles:\n  daily: {prize: coupon, entries: per_day}\n  once: {prize: coupon, entries: per_player}"
    )
    phone, other, erased = crowd(backend, 2, 1, 3, text=FAIR.replace("raffles:", more))
    phone.play(1, key="twice"), phone.play(1, key="twice")
    erase(backend, erased)
    backend.time += 86400
    phone.play(1), erased.play(1)
    sign_in(phone)
    member = sign_in(other)

    def counts():
        return [
            [own(each, name)["entries"] for name in ("final", "daily", "once")] for each in (member, erased)
        ]

    assert counts() == [[5, 2, 1], [1, 1, 1]]
    assert [close(backend, name).entries for name in ("final", "daily", "once")] == [6, 3, 2]
    assert counts() == [[5, 2, 1], [1, 1, 1]]


def test_table_games_cost_no_chance_so_a_days_earn_one_entry(backend):
    (player,) = crowd(
        backend, 2, text=FAIR.replace("  - {id: address", "  - {id: t, type: table}\n  - {id: address")
    )
    for games in ([1, 2, 3], [4]):
        player.post("views", {"games": games})
        backend.time += 86400
    assert (own(player)["entries"], close(backend).entries) == (4, 4)


def test_two_draws_at_once_give_one_set_of_ordinary_wins_after_the_end(backend):
    players = crowd(backend, *[1] * 6, text=FAIR.replace("stock: 2,", "stock: 2, per_day: 1,"))
    backend.set_time("2030-12-01T00:00:00Z")

    def attempt(seed):
        try:
            close(backend)
            return draw(backend, seed)[1]
        except JobError:
            return False

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(attempt, "aabb")) == [False, False, False, True]
    (entry, first), *rest = in_order(backend, players)
    assert [own(player)["outcome"] for _, player in rest] == ["won", "reserve", "reserve", "reserve"]
    assert sorted(own(player)["outcome"] for player in players).count("lost") == 1
    (win,) = first.state["wins"]
    assert (win["code"], win["page"], win["id"]) == ("TRIP-1", "raffle:final", own(first)["win"])
    assert (sum(row.won for row in backend.rows(tables.stock)), len(backend.rows(tables.wins))) == (2, 2)
    told = [row.event["win"] for row in backend.rows(tables.outbox)]
    assert (len(told), told[0]["id"], told[0]["entry"]) == (2, win["id"], entry)
    send(first, "address", win["id"], name="Ana")
    assert first.state["claims"] == [win["id"]]


def test_with_too_little_stock_nothing_is_drawn(backend):
    crowd(backend, 1, 1)
    close(backend)
    backend.load(FAIR.replace("stock: 2", "stock: 1").replace("winners: 2", "winners: 1"), FILES)
    with pytest.raises(JobError, match="nothing was drawn"):
        draw(backend)
    assert (backend.rows(tables.wins), backend.rows(tables.raffles)[0].seed) == ([], None)
    backend.load(FAIR, FILES)
    assert draw(backend)[1]
    assert sorted(row.code for row in backend.rows(tables.wins)) == ["TRIP-1", "TRIP-2"]


def test_only_an_unclaimed_win_is_passed_on_and_only_while_a_reserve_is_left(backend):
    players = crowd(backend, 1, 1, 1, 1)
    close(backend), draw(backend)
    (a, first), (b, second), (c, third), (d, fourth) = in_order(backend, players)
    send(first, "address", own(first)["win"], name="Ana")
    lost = own(second)["win"]
    coupon = second.play(5)["win"]
    member = sign_in(second)
    for entry, why in ((a, "has claimed"), (c, "holds a prize"), ("x", "holds a prize")):
        with pytest.raises(JobError, match=why):
            pass_on(backend, entry)
    assert pass_on(backend, b) == c
    with pytest.raises(JobError, match="passed on already"):
        pass_on(backend, b)
    assert (own(member)["outcome"], [win["id"] for win in member.state["wins"]]) == ("passed", [coupon["id"]])
    assert backend.client.get(f"/v1/fair/wins/{lost}").status_code == 404
    assert max(backend.rows(tables.outbox)).event["win"]["replaces"] == lost
    assert {row.prize: row.number for row in backend.rows(tables.wins)} == {"trip": 1, "coupon": 1}
    assert pass_on(backend, c) == d
    with pytest.raises(JobError, match="No reserve is left"):
        pass_on(backend, d)
    assert (third.state["wins"], fourth.state["wins"][0]["code"]) == ([], "TRIP-4")
    assert sum(row.won for row in backend.rows(tables.stock) if row.prize == "trip") == 2


def test_staff_hold_a_raffle_in_the_dashboard_and_an_erased_winner_leaves_it_checkable(backend, tmp_path):
    players, staff = crowd(backend, 2, 1, 1, 1, 1), Marketer(backend)
    assert "Entries, one per play 6 Entrants 5" in words(staff.get("raffles"))
    assert staff.get("raffles/final/entries.csv").status_code == 404
    assert "has not ended" in words(staff.post("raffle-close", raffle="final", source="<b>x</b>"))
    assert not backend.rows(tables.raffles)
    page = staff.post("raffle-close", raffle="final", source="<b>x</b>", confirmed="yes")
    listed = staff.get("raffles/final/entries.csv").text
    assert (sha256(listed) in page.text, "<b>x</b>" in page.text) == (True, False)

    order = ranking(listed, "42")
    named = {own(player)["entrants"][0]: player for player in players}
    first, second, third, fourth, fifth = (named[entry.partition("-")[0]] for entry in order)
    erase(backend, first)
    staff.post("raffle-draw", raffle="final", seed=" 42 ", confirmed="yes")
    assert staff.post("raffle-draw", raffle="final", seed="43", confirmed="yes").status_code == 409
    assert [len(each.state["wins"]) for each in (first, second, third)] == [0, 1, 1]
    erase(backend, fourth)
    page = staff.post("raffle-pass", raffle="final", entry=order[1], note="Ana moved", confirmed="yes")
    assert ("Ana moved" in page.text, own(fifth)["outcome"]) == (True, "won")
    erase(backend, second)
    assert "Ana moved" not in staff.get("raffles").text

    for name in ("entries.csv", "result.json"):
        (tmp_path / name).write_bytes(staff.get(f"raffles/final/{name}").content)
    passes = json.loads((tmp_path / "result.json").read_text())["passes"]
    assert [(order.index(each["entry"]), order.index(each["to"]), each["why"]) for each in passes] == [
        (0, 2, "erased"),
        (1, 3, "unclaimed"),
        (3, 4, "erased"),
    ]
    assert ((tmp_path / "entries.csv").read_text(), funfair("audit", tmp_path).exit_code) == (listed, 0)


def test_two_entrants_who_become_one_member_win_once(backend):
    phones = crowd(backend, 1, 1)
    close(backend)
    member = [sign_in(phone) for phone in phones][-1]
    draw(backend)
    assert (len(member.state["wins"]), own(member)["outcome"], len(own(member)["entrants"])) == (1, "won", 2)


def test_a_raffle_adds_no_statement_to_a_play(backend, monkeypatch):
    ran, run = [], statements._run
    monkeypatch.setattr(
        statements, "_run", lambda each, steps, **more: ran.extend(steps) or run(each, steps, **more)
    )
    event.listen(backend.database.engine, "before_cursor_execute", lambda *_: ran.append("other"))
    counts = []
    for text in (FAIR, FAIR.replace("raffles:\n  final", "# final")):
        (player,) = crowd(backend, 1, text=text)
        ran.clear()
        player.play(1)
        counts.append(len(ran))
    assert counts[0] == counts[1] > 0


def test_a_door_counts_as_a_day_but_not_as_a_play(backend):
    doors = ", ".join(f"{{date: 2030-11-0{day}, body: Hi}}" for day in (4, 5, 6))
    more = "  daily: {prize: coupon, entries: per_day}\n  once: {prize: coupon, entries: per_player}\n"
    calendar = f"pages:\n  - {{id: c, type: calendar, catch_up: yes, doors: [{doors}]}}\n"
    opener, player, _ = crowd(backend, 0, 2, 0, text=FAIR.replace("pages:\n", more + calendar))
    for who, door in ((opener, 1), (opener, 2), (player, 2)):
        assert who.post("rewards", {"id": f"door:c:{door}"}).is_success
    backend.set_time("2030-11-06T04:00:00Z")
    assert opener.post("rewards", {"id": "door:c:3"}).is_success

    def counts():
        return [[own(who, name)["entries"] for name in names] for who in (opener, player)]

    names = ("final", "daily", "once")
    assert counts() == [[0, 2, 1], [2, 1, 1]]
    for name in names:
        close(backend, name)
    assert counts() == [[0, 2, 1], [2, 1, 1]]
    assert [own(opener, name)["total"] for name in names] == [2, 3, 2]


def test_an_anonymous_entrant_is_found_by_their_pseudonym_and_can_be_erased(backend):
    ann, _ = crowd(backend, 2, 1)
    staff, typed = Marketer(backend), own(ann)["entrants"][0].lower() + "-2"
    found = words(staff.post("people", typed=typed))
    assert (found.count("Erase…"), "Raffles Has entered" in found) == (1, True)
    erase(backend, ann)
    assert "No personal data" in words(staff.post("people", typed=typed))
