"""Games that take inputs."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from funfair.backend import answers, erasure, stock, tables
from funfair.backend.rooms import pausing
from funfair.campaign.outside import time_limit
from tests.backend.test_dashboard import a_tester, send
from tests.backend.test_handover import sign_in
from tests.support.dashboard import Marketer, words
from tests.support.safe import RULES, fair, safe

RIGHT, WRONG = {"guess": 1}, {"guess": 2}
HOOK = "webhooks: 'http://127.0.0.1:1/hook'"


@pytest.fixture(autouse=True)
def own_types(monkeypatch):
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")


def begin(player, **body):
    """The safe's number is 1."""
    turn = player.play(2, page="safe", **body)
    player.round = turn.get("round")
    return turn


def act(player, sent, key=None, **body):
    player.backend.luck.clear()
    return player.post("actions", {"page": "safe", "round": player.round, "input": sent, **body}, key)


def refusal(answer):
    return answer.status_code, answer.json()["error"]


def playing(backend, text=None, **files):
    backend.load(text or fair(), {**safe(), **files})
    player = backend.player()
    begin(player)
    return player


def test_a_round_costs_one_chance_outlasts_a_reload_and_keeps_its_state_secret(backend):
    backend.load(fair(backend=HOOK), safe())
    player = backend.player()
    first = begin(player)
    assert (first["view"], first["over"], first["chances"]) == ({"tried": []}, False, 1)
    backend.time += 1.5
    missed, refused = act(player, WRONG).json(), act(player, 5)
    assert (missed["ms"], missed["shown"], refusal(refused)) == (1500, {"ms": 1500}, (422, "bad_input"))
    state, again = player.state, begin(player)
    assert state["rounds"] == {"safe": {"round": first["round"], "view": {"tried": [WRONG]}}}
    assert (again["round"], again["view"], again["chances"]) == (first["round"], missed["view"], 1)
    marketer = Marketer(backend)
    assert words(marketer.get(), "plays") == "1"

    assert refusal(act(player, RIGHT, round="other")) == (409, "round_over")
    last = act(player, RIGHT, "last").json()
    assert (last["over"], last["score"], last["win"]["prize"], last["position"]) == (True, 10, "tea", 7)
    assert (last["chances"], last["shown"]["chances"], {"ran_out", "open"} & set(last)) == (1, 99, set())
    assert act(player, RIGHT, "last").json() == last
    assert refusal(act(player, WRONG, "last")) == (422, "key_reused")
    assert refusal(act(player, RIGHT)) == (409, "round_over")
    assert (player.state["rounds"], player.state["positions"]) == ({}, {"safe": 7})

    begin(player)
    exports = [marketer.get(f"exports/{name}.csv").text for name in ("winners", "leads")]
    (event,) = (row.event for row in backend.rows(tables.outbox))
    assert "SECRET" in str(backend.rows(tables.players))
    assert "SECRET" not in str(
        [first, missed, refused.text, state, again, last, player.state, exports, event]
    )
    for model, answer in [(answers.Turn, first), (answers.State, state)]:
        assert model.model_validate(answer, strict=True).model_dump(exclude_unset=True) == answer


def test_each_win_of_one_step_takes_its_own_stock_code_and_webhook(backend):
    prizes = "{tea: {name: T, codes: codes.txt}, pen: {name: P, per_player: 1}, tv: {name: TV, stock: 1}}"
    text = fair("holds: [tea, pen, tea, pen, tv, tv, tv]", prizes=prizes, backend=HOOK)
    player = playing(backend, text, **{"codes.txt": "A1\nB2\nC3"})
    turn = act(player, RIGHT).json()
    won = [(win["prize"], win["code"]) for win in turn["wins"]]
    assert won == [("tea", "A1"), ("pen", None), ("tea", "B2"), ("tv", None)]
    assert (turn["win"], turn["ran_out"]) == (turn["wins"][0], ["tv"])
    assert [win["id"] for win in player.state["wins"]] == [win["id"] for win in turn["wins"]]
    assert [row.event["win"] for row in backend.rows(tables.outbox)] == turn["wins"]
    assert {row.prize: row.won for row in backend.database.read(stock.totals, "fair").values()} == {
        "tea": 2,
        "pen": 1,
        "tv": 1,
    }


def test_requests_at_once_open_one_round_end_it_once_and_never_deadlock(backend, monkeypatch):
    backend.load(fair("holds: [tea, pen], numbers: 1", prizes="{tea: {name: T}, pen: {name: P}}"), safe())
    monkeypatch.setattr("funfair.backend.database.TRIES", 1)
    players = [backend.player() for _ in range(8)]

    def finish(number):
        player = players[number % 8]
        sent = {"guess": 0, "order": 1 if number % 2 else -1}
        return player.post("actions", {"page": "safe", "round": opened[number], "input": sent}).status_code

    with ThreadPoolExecutor(8) as pool:
        twice = [player for player in players for _ in range(2)]
        opened = list(pool.map(lambda each: each.post("plays", {"page": "safe"}).json()["round"], twice))
        assert (
            sorted(pool.map(finish, [*range(8), *(each // 2 for each in range(16))]))
            == [200] * 8 + [409] * 16
        )
    assert {(each.state["chances"], len(each.state["wins"])) for each in players} == {(1, 2)}


def test_an_input_is_refused_as_a_play_is_and_the_round_waits(backend):
    dates = "starts: 2030-11-05\nends: 2030-11-06\ntimezone: UTC"
    player = playing(backend, fair(top=dates))
    backend.database.run(lambda each: pausing.pause(each, "fair"))
    assert refusal(act(player, RIGHT)) == (403, "paused")
    backend.database.run(lambda each: pausing.resume(each, "fair"))
    for day, reason in [("04", "not_started"), ("07", "ended")]:
        backend.set_time(f"2030-11-{day}T12:00:00Z")
        assert refusal(act(player, RIGHT)) == (403, reason)
    backend.set_time("2030-11-06T12:00:00Z")
    form = "{id: join, type: form, required: yes, fields: [{id: name, label: Name}]}, {id: board, type: dice}"
    backend.load(fair(top=dates, pages=form))
    assert refusal(act(player, RIGHT)) == (403, "form_required")
    send(player, "join", name="Ana")
    assert refusal(act(player, RIGHT, rules="other")) == (409, "stale")
    assert refusal(act(player, RIGHT, page="board")) == (409, "round_over")
    assert refusal(act(player, RIGHT, page="join")) == (404, "not_found")
    assert act(player, RIGHT, rules=player.state["rules"]["safe"]).json()["over"]


def test_a_tester_plays_a_round_before_the_start_with_fake_codes(backend):
    text = fair("holds: [tea, tea]", "starts: 2031-01-01", prizes="{tea: {name: T, codes: codes.txt}}")
    backend.load(text, {**safe(), "codes.txt": "A1"})
    tester = a_tester(backend)
    begin(tester)
    assert [win["code"][:5] for win in act(tester, RIGHT).json()["wins"]] == ["TEST-"] * 2
    assert [row.given for row in backend.rows(tables.codes)] == [False]


@pytest.mark.parametrize("change", [(fair("holds: [tea], numbers: 4"), safe()), (fair(), safe(version=2))])
def test_a_round_left_open_under_other_rules_gives_its_chance_back_once(backend, change):
    player = playing(backend)
    backend.load(*change)
    assert refusal(act(player, RIGHT)) == (409, "round_over")
    assert [(player.state["rounds"], player.state["chances"]) for _ in range(2)] == [({}, 2)] * 2
    assert (begin(player)["chances"], player.state["chances"]) == (1, 1)


def test_signing_in_brings_no_round_and_erasure_forgets_what_was_typed(backend):
    player = playing(backend)
    act(player, {"guess": "Ana Souza"}, "typed")
    begin(player)
    member = sign_in(player)
    member.round = player.round
    assert (member.state["rounds"], refusal(act(member, RIGHT))) == ({}, (409, "round_over"))
    assert list(player.state["rounds"]) == ["safe"]
    (row,) = (row for row in backend.rows(tables.players) if row.subject)
    backend.database.run(lambda each: erasure.erase(backend.service, each, row.id))
    assert "Souza" not in str([backend.rows(each) for each in tables.metadata.tables.values()])
    assert refusal(act(player, {"guess": "Ana Souza"}, "typed")) == (422, "key_reused")


def test_an_input_is_bounded_and_must_be_fit_to_store(backend):
    player = playing(backend)
    headers = {**player.headers, "Idempotency-Key": "k", "Content-Type": "application/json"}

    def status(guess):
        body = f'{{"page": "safe", "round": "{player.round}", "input": {{"guess": {guess}}}}}'
        return backend.client.post("/v1/fair/actions", content=body, headers=headers).status_code

    long, deep = json.dumps("x" * 16_373), "[" * 16 + "]" * 16
    unfit = [long, deep, "[" * 500 + "]" * 500, "NaN", "1e99", r'"\u0000"', r'{"\ud800": 1}']
    assert [status(each) for each in unfit] == [422] * len(unfit)
    assert status(long.replace("x", "", 1)) == 200
    assert act(player, {"guess": json.loads(deep)[0]}).is_success


def test_rules_that_never_end_are_stopped_and_change_nothing(backend, caplog, monkeypatch):
    endless = RULES.replace('raise Refusal("sulking")', "while input: len(input)")
    player = playing(backend, **{"types/safe/rules.py": endless})
    before = backend.rows(tables.players)
    with monkeypatch.context() as patch:
        patch.setattr(time_limit, "SECONDS", 0.1)
        assert refusal(act(player, "sulk")) == (500, "rules_failed")
    assert backend.rows(tables.players) == before
    assert "types/safe/rules.py:12: TooSlow" in caplog.text
    assert act(player, RIGHT).json()["over"]


def test_rules_that_fail_change_nothing_and_are_logged_in_one_line(backend, caplog):
    player = playing(backend)
    before = backend.rows(tables.players), backend.rows(tables.answers)
    for sent in ("jam", "sulk", "nul"):
        assert refusal(act(player, sent)) == (500, "rules_failed")
    assert (backend.rows(tables.players), backend.rows(tables.answers)) == before
    assert len(caplog.text.splitlines()) == 3
    assert "types/safe/rules.py:10: RuntimeError: the lock is jammed" in caplog.messages[0]

    (backend.folder / "types/safe/rules.py").write_text(RULES.replace('{"tried": state["tried"]}', "1 / 0"))
    newcomer = backend.player()
    assert (begin(newcomer)["error"], newcomer.state["chances"]) == ("rules_failed", 2)
    assert (player.state["rounds"], player.state["chances"]) == ({}, 1)
