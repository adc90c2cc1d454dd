import itertools
import json
import re
from pathlib import Path

import jwt
import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from funfair.backend import answers, openapi
from funfair.backend.keys import signature
from tests.support.backend import BACKEND
from tests.support.forms import FORMS

PUBLISHED = Path(__file__).parents[2] / "docs/openapi.json"
CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]
FAIR = FORMS + BACKEND + "chances: {per_day: 1000}\ntasks: {buy: {type: shop, name: Buy, limit: 5}}\n"
MEMBER = {"sub": "7", "aud": "fair", "exp": 2**32}
JOINING = {"name": "Mei", "phone": "13800138000", "privacy": "yes"}


def test_the_published_file_describes_the_app():
    advice = "Run: python -m funfair.backend.openapi docs/openapi.json"
    assert json.loads(PUBLISHED.read_text("utf-8")) == openapi.document(), advice


def test_every_reference_leads_to_a_schema():
    """Two models of one name would each get a longer one."""
    document = openapi.document()
    named = set(re.findall(rf'"{openapi.SCHEMAS}([^"]+)"', json.dumps(document)))
    assert named <= set(document["components"]["schemas"])


def shop_headers(backend, body):
    stamp = str(int(backend.time))
    signed = signature(backend.service.key("shop", "fair"), stamp, body)
    return {"Funfair-Timestamp": stamp, "Funfair-Signature": signed, "Content-Type": "application/json"}


def join(player):
    return player.post(
        "forms", {"page": "join", "rules": player.state["form_rules"]["join"], "fields": JOINING}
    )


def test_real_answers_hold_no_field_that_is_not_described(backend):
    backend.load(FAIR)
    player = backend.player()
    refusal, receipt, turn = player.play(), join(player).json(), player.play(1)
    assert join(backend.player(jwt=jwt.encode(MEMBER, backend.service.key("sign-in", "fair")))).is_success
    event = b'{"id": "1", "task": "buy", "subject": "7"}'
    credit = backend.client.post("/v1/fair/shop", content=event, headers=shop_headers(backend, event))
    for model, answer in [
        (answers.Refusal, refusal),
        (answers.Receipt, receipt),
        (answers.Turn, turn),
        (answers.State, player.state),
        (answers.Recovered, backend.client.get("/v1/fair/wins/" + turn["win"]["id"]).json()),
        (answers.Credit, credit.json()),
    ]:
        assert model.model_validate(answer, strict=True).model_dump(exclude_unset=True) == answer


@pytest.mark.filterwarnings("ignore")
def test_schemathesis_finds_no_fault_and_no_answer_outside_the_file(backend):
    backend.load(FAIR)
    player = backend.player()
    assert join(player).is_success
    backend.load(FAIR.replace("required: yes", "required: no"))
    backend.app.get("/openapi.json")(openapi.document)
    schema = schemathesis.openapi.from_asgi("/openapi.json", backend.app)
    form = {"page": "join", "rules": player.state["form_rules"]["join"]}
    # No generator would guess these, and without them a request gets no further than a 404.
    real = {"play": {"page": "board", "rules": None}, "submit": form, "shop": {"task": "buy"}}
    numbers, carried_out = itertools.count(), set()

    for operation in (each.ok() for each in schema.get_all_operations()):
        has_body = "requestBody" in operation.definition.raw
        fixed = {"path_parameters": {"campaign": "fair"}} if "{campaign}" in operation.path else {}
        modes = list(GenerationMode) if has_body else [GenerationMode.POSITIVE]
        for mode in modes:

            @seed(1)
            @settings(
                max_examples=10,
                database=None,
                deadline=None,
                phases=[Phase.generate],
                suppress_health_check=list(HealthCheck),
            )
            @given(operation.as_strategy(generation_mode=mode, **fixed))
            def attempt(case):
                name, number = case.operation.definition.raw["operationId"], next(numbers)
                headers = {**player.headers, "Idempotency-Key": str(number)}
                if number % 2 and isinstance(case.body, dict):
                    case.body = {**case.body, **real.get(name, {})}
                if name == "shop" and isinstance(case.body, dict):
                    headers |= shop_headers(backend, json.dumps(case.body, default=repr).encode())
                answer = case.call(headers=headers)
                case.validate_response(answer, checks=CHECKS)
                if answer.status_code < 300:
                    carried_out.add(name)

            attempt()
    assert carried_out >= {"new_player", "state", "play", "seen", "shop"}
