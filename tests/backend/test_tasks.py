import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import jwt

from funfair.backend import tables
from funfair.backend.keys import signature
from tests.support.backend import BACKEND
from tests.support.campaigns import BOARD
from tests.support.live import listening

FAIR = f"""{BOARD}  - {{id: join, type: form, fields: [{{id: name, label: Name}}]}}
{BACKEND}
tasks:
  daily: {{type: check_in, name: Check in, limit: 2}}
  sale: {{type: link, name: Look, link: 'https://example.com', chances: 2}}
  join: {{type: form, name: Join, page: join}}
  order: {{type: shop, name: Buy, chances: 3, limit: 2}}
"""


def claim(player, task):
    answer = player.post("rewards", {"id": "task:" + task}).json()
    return answer.get("error") or answer["extra"]


def call(backend, event, subject="ann", task="order", age=0, purpose="shop"):
    body = json.dumps({"id": event, "task": task, "subject": subject}).encode()
    timestamp = str(backend.service.now() - age)
    signed = signature(backend.service.key(purpose, "fair"), timestamp, body)
    headers = {
        "Content-Type": "application/json",
        "Funfair-Timestamp": timestamp,
        "Funfair-Signature": signed,
    }
    return backend.client.post("/v1/fair/shop", content=body, headers=headers).json()


def signed_in(backend, subject):
    claims = {"sub": subject, "aud": "fair", "exp": backend.service.now() + 60}
    return backend.player(jwt=jwt.encode(claims, backend.service.key("sign-in", "fair")))


def test_a_check_in_follows_the_campaigns_midnight_up_to_its_limit(backend):
    backend.load(FAIR)
    player, answers = backend.player(), []
    for moment in ("05T04:00", "05T15:59", "05T16:00", "07T04:00"):
        backend.set_time(f"2030-11-{moment}:00Z")
        answers.append(claim(player, "daily"))
    assert answers == [1, "already_given", 1, "already_given"]
    assert player.state["chances"] == 5


def test_the_phone_can_claim_a_link_once_a_form_once_sent_and_a_purchase_never(backend):
    backend.load(FAIR)
    player = backend.player()
    answers = [claim(player, task) for task in ("sale", "sale", "join", "order", "other")]
    assert answers == [2, "already_given", "not_done", "not_done", "not_found"]
    form = {"page": "join", "rules": player.state["form_rules"]["join"], "fields": {"name": "Ann"}}
    assert player.post("forms", form).is_success
    assert [claim(player, "join"), claim(player, "join")] == [1, "already_given"]


def test_purchases_before_the_first_visit_count_once_each_up_to_the_limit(backend):
    backend.load(FAIR)
    first = call(backend, 1001)
    assert first == {"extra": 3, "chances": 6, "times": 1}
    assert call(backend, "b")["times"] == 2
    assert call(backend, "1001") == first
    assert call(backend, "b", "bob")["error"] == "key_reused"
    assert call(backend, "c")["error"] == "already_given"
    assert signed_in(backend, "ann").state["chances"] == 9


def test_a_purchase_counts_before_a_required_form_has_been_sent(backend):
    backend.load(FAIR.replace("type: form, fields", "type: form, required: yes, fields"))
    assert call(backend, "a")["extra"] == 3


def test_calls_at_the_same_moment_give_no_second_reward(backend):
    backend.load(FAIR)
    with ThreadPoolExecutor(8) as pool:
        twins = list(pool.map(lambda _: call(backend, "a"), range(8)))
        orders = list(pool.map(lambda number: call(backend, number, "bob"), range(8)))
    assert twins == [{"extra": 3, "chances": 6, "times": 1}] * 8
    assert sum("extra" in answer for answer in orders) == 2
    assert [signed_in(backend, name).state["chances"] for name in ("ann", "bob")] == [6, 9]


def test_a_refused_call_stores_nothing(backend):
    backend.load(FAIR)
    faults = [{"purpose": "webhook"}, {"age": 301}, {"age": -301}, {"task": "sale"}, {"subject": "a\0"}]
    errors = [call(backend, "a", **fault)["error"] for fault in faults]
    assert errors == ["unauthorized"] * 3 + ["not_found", "bad_request"]
    assert backend.rows(tables.players) == backend.rows(tables.shop_events) == []


def test_the_shop_example_in_the_docs_works(backend):
    backend.load(FAIR)
    backend.time = time.time()
    docs, example = (Path(__file__).parents[2] / "docs/real-prizes.md").read_text(encoding="utf-8"), {}
    exec(re.search(r"```python\n(.*?)```", docs, re.DOTALL)[1], example)
    with listening(backend.app) as address:
        answer = example["reward"](address, "fair", backend.service.key("shop", "fair"), "A-1", "ann")
    assert json.dumps(answer) in docs
