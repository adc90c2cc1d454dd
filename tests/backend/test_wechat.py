"""WeChat's sign-in and signatures, against a stand-in."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from funfair.backend import tables
from funfair.backend.sign_in import client_secrets, outside
from funfair.backend.sign_in.wechat import signature
from funfair.campaign.load import load
from tests.support import campaigns
from tests.support.backend import Backend
from tests.support.wechat import APP_ID, SECRET, WeChat

PAGE = "https://shop.example/fair/?utm_source=a%20b"
HEAD = "id: fair\nurl: https://shop.example/fair/\nbackend: {{url: 'http://127.0.0.1:1', sign_in: {{{}}}}}\n"
FAIR = HEAD.format(f"wechat: {{app_id: {APP_ID}}}") + campaigns.BOARD
one_database = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture
def wechat(backend, monkeypatch):
    with closing(WeChat(lambda: backend.time)) as wechat:
        monkeypatch.setenv("FUNFAIR_WECHAT_API", wechat.url)
        monkeypatch.setenv("FUNFAIR_WECHAT_SECRET", SECRET)
        backend.load(FAIR)
        yield wechat


def prove(backend, code):
    return backend.client.post("/v1/fair/proofs", json={"way": "wechat", "code": code})


def sign(backend, address=PAGE):
    return backend.client.post("/v1/fair/wechat-signatures", json={"address": address})


def test_the_manuals_example_is_signed_as_it_says():
    ticket = "sM4AOVdWfPE4DxkXGEs8VMCPGGVi4C3VM0P37wVUCFvkVAy_90u5h9nbSlYy3-Sl-HhTdfl2fzFy1AOcHKP7qg"
    signed = signature(ticket, "Wm3WZYTPz0wzccnW", 1414587457, "http://mp.weixin.qq.com?params=value")
    assert signed == "0f9de62fce790f9a083d5c99e95740ceb90c27ed"


def test_an_openid_is_one_player_and_a_used_or_old_code_or_a_snapshot_is_nobody(backend, wechat):
    first, second, old = (wechat.code_for("o-Mei_1") for _ in range(3))
    for code in (first, second):
        backend.player(**prove(backend, code).json())
    backend.time += 300
    for code in (first, old, "a&secret=b", wechat.code_for("o-virtual", snapshot=True)):
        assert prove(backend, code).status_code == 401
    assert [row.subject for row in backend.rows(tables.players)] == ["wechat:o-Mei_1"]


def test_workers_share_one_ticket_and_keep_it_while_the_next_fails(backend, wechat):
    other = Backend(backend.url, backend.folder)
    with ThreadPoolExecutor(6) as pool:
        signed = list(pool.map(sign, [backend, other] * 3))
    other.database.engine.dispose()
    assert all(wechat.verifies(each.json(), PAGE) for each in signed)
    assert wechat.calls == ["/cgi-bin/stable_token", "/cgi-bin/ticket/getticket"]

    backend.time += 7000
    wechat.instead = 200, '{"errcode": 45009, "errmsg": "reach max api daily quota limit"}'
    assert all(wechat.verifies(sign(backend).json(), PAGE) for _ in range(3))
    assert len(wechat.calls) == 3
    backend.time += 200
    assert sign(backend).status_code == 502
    backend.time += 30
    wechat.instead = None
    assert wechat.verifies(sign(backend).json(), PAGE)
    assert sign(backend, "https://elsewhere.example/").status_code == 400


@one_database
def test_its_errors_are_explained_in_the_log_without_the_secret(backend, wechat, monkeypatch, caplog):
    for wechat.instead, words in [
        ((200, '{"errcode": 40164, "errmsg": "invalid ip"}'), "IP allowlist"),
        ((200, '{"errcode": -1}'), "busy"),
        ((200, '{"openid": ["a"]}'), 'no "openid"'),
        ((200, "[" * 5000), "no JSON"),
        ((200, " " * 600_000), "too long"),
        ((503, "{}"), "status 503"),
    ]:
        assert prove(backend, "a").json()["error"] == "provider_down"
        assert words in caplog.messages[-1]
    wechat.close()
    assert prove(backend, "a").status_code == 502
    assert caplog.messages[-1] == "WeChat failed for fair: connection refused." and SECRET not in caplog.text
    monkeypatch.delenv("FUNFAIR_WECHAT_SECRET")
    assert prove(backend, "a").status_code == 502 and "is not set" in caplog.messages[-1]
    assert "$FUNFAIR_WECHAT_SECRET" in next(client_secrets.warnings(load(backend.folder).campaign))


@one_database
def test_plays_go_on_while_sign_ins_wait_for_it(backend, wechat, monkeypatch):
    waiting = backend.service.queue.threads + 2
    monkeypatch.setattr(outside, "MOST_WAITING", waiting)
    monkeypatch.setattr(outside, "TIMEOUT", 60)
    wechat.open.clear()
    with backend.client, ThreadPoolExecutor(waiting) as pool:
        asked = [pool.submit(prove, backend, wechat.code_for("o-1")) for _ in range(waiting)]
        while len(wechat.calls) < waiting and not any(each.done() for each in asked):
            time.sleep(0.01)
        turn, one_more = backend.player().play(2), prove(backend, "a")
        wechat.open.set()
    assert turn["roll"] == 2 and one_more.status_code == 502
    assert all(each.result().is_success for each in asked)


@pytest.mark.parametrize(
    ("text", "severity", "words"),
    [
        (
            FAIR + "tasks: {friends: {type: invite, name: Ask, limit: 5}}",
            "warning",
            "bans rewards for inviting",
        ),
        (FAIR.replace(APP_ID, SECRET), "error", "not the AppSecret"),
        (FAIR.replace("url: https://shop.example/fair/", ""), "warning", "own address"),
        (
            HEAD.format("oidc: {issuer: 'http://id.example', client_id: a}") + campaigns.BOARD,
            "error",
            "https://",
        ),
    ],
    ids=["invitation", "secret", "no address", "http"],
)
def test_check_says_what_would_not_work(tmp_path, text, severity, words):
    problems = load(campaigns.write(tmp_path, text)).problems
    assert [problem.severity for problem in problems if words in problem.render()] == [severity]
