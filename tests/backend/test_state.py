"""The state's wins in pages, and what comes along with other requests."""

import pytest
from sqlalchemy import select

from funfair.backend import answers, tables
from funfair.backend.routes import state
from tests.support.backend import BACKEND, Player
from tests.support.campaigns import BOARD

CELLS = ", ".join(f"{cell}: {{prize: mug}}" for cell in range(1, 12))
EVERY_CELL = f"""
title: Fair
chances: {{per_day: 100}}
prizes: {{pen: {{name: Pen}}, mug: {{name: Mug, per_player: 1, fallback: pen}}}}
pages: [{{id: board, type: dice, cells: {{{CELLS}}}}}]
"""


def wins(player, query=""):
    return player.backend.client.get("/v1/fair/wins?" + query, headers=player.headers)


def test_wins_come_in_pages_that_leave_none_out(backend):
    backend.load(BACKEND + EVERY_CELL)
    player, won = backend.player(), []
    while len(won) < state.WINS_AT_ONCE:
        won += [each["id"] for each in [player.play(1)["win"]] if each]
    assert ([win["id"] for win in player.state["wins"]], player.state["earlier"]) == (won, None)
    while len(won) < state.WINS_AT_ONCE + 2:
        won += [each["id"] for each in [player.play(1)["win"]] if each]
    latest = player.state
    older = wins(player, f"before={latest['earlier']}").json()
    assert ([win["id"] for win in older["wins"] + latest["wins"]], older["earlier"]) == (won, None)
    assert answers.Wins.model_validate(older, strict=True).model_dump() == older
    assert [win["id"] for win in wins(player, "prizes=mug,%00").json()["wins"]] == won[:1]
    assert wins(backend.player()).json() == wins(player, "prizes=").json() == {"wins": [], "earlier": None}
    for before in ("", "-1", "x", "²", "2147483648", "9" * 5000):
        assert wins(player, "before=" + before).json()["error"] == "bad_request"


def test_a_new_player_can_have_their_state_and_first_page_in_the_same_request(backend):
    backend.load(BACKEND + BOARD)
    assert list(backend.client.post("/v1/fair/players?page=%00").json()) == ["token"]
    answer = backend.client.post("/v1/fair/players?state&page=board").json()
    assert answer["state"] == Player(backend, answer["token"]).state
    assert [view.page for view in backend.rows(tables.views)] == ["board"]


def test_views_come_with_a_play_and_are_no_part_of_its_key(backend):
    backend.load(BACKEND + BOARD)
    player = backend.player()
    assert player.play(1, page="nowhere", seen={"pages": ["thanks"]})["error"] == "not_found"
    turn = player.play(1, key="one", seen={"pages": ["board", "nowhere"]})
    assert player.play(key="one") == turn
    assert backend.database.read(lambda each: each.scalars(select(tables.views.c.page)).all()) == ["board"]


@pytest.mark.parametrize(("token", "status"), [("{}", 204), ("{}0", 401), ("\\ud800", 401), ("", 401)])
def test_views_may_come_as_plain_text_with_the_token(backend, token, status):
    backend.load(BACKEND + BOARD)
    token = token.format(backend.player().headers["Authorization"].split()[1])
    body = f'{{"pages": ["thanks"], "token": "{token}"}}'
    answer = backend.client.post("/v1/fair/views", content=body, headers={"Content-Type": "text/plain"})
    assert (answer.status_code, len(backend.rows(tables.views))) == (status, status == 204)
