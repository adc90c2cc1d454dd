"""The OpenAPI file. `python -m funfair.backend.openapi docs/openapi.json` writes it."""

import inspect
import json
import re
import sys
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from funfair.backend import answers
from funfair.backend.app import ROUTES
from funfair.backend.refusals import REFUSALS
from funfair.backend.routes import KEY, Route, health

SCHEMAS = "#/components/schemas/"
ABOUT = (
    "What Funfair's pages ask of a backend. Times are Unix seconds. The same Idempotency-Key from the same "
    "player gives the same answer for the campaign's life. Answers may gain fields."
)
TOKEN = {"type": "http", "description": "From `POST players`.", "scheme": "bearer"}
RETRY_AFTER = {"Retry-After": {"description": "Seconds.", "schema": {"type": "integer"}}}


def document() -> dict[str, Any]:
    paths = {"/healthz": {"get": _operation(health.health, answers.Health, {"unavailable"})}}
    for route in ROUTES:
        path = "/v1/{campaign}/" + route.path
        paths.setdefault(path, {})[route.method.lower()] = _described(route, path)
    models = [
        answers.Refusal,
        answers.Health,
        *(each for route in ROUTES for each in (route.body, route.answer)),
    ]
    wanted: Any = [(model, "validation") for model in models if model]
    schemas = models_json_schema(wanted, ref_template=SCHEMAS + "{model}")[1]["$defs"]
    for name, schema in schemas.items():
        for field in schema["properties"].values():
            # An answer's default is only how its model says that the field may be left out.
            if hasattr(answers, name) or field.get("default") is None:
                field.pop("default", None)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Funfair backend", "description": ABOUT, "version": "1"},
        "paths": paths,
        "components": {"schemas": schemas, "securitySchemes": {"player": TOKEN}},
    }


def _described(route: Route, path: str) -> dict[str, Any]:
    reasons, more = {*route.refusals.split(), "not_found", "unavailable", "busy"}, dict[str, Any]()
    more["parameters"] = [_parameter(name, "path", required=True) for name in re.findall(r"{(\w+)}", path)]
    for name, about in route.optional.items():
        place = "query" if name.startswith("?") else "header"
        more["parameters"].append(_parameter(name.lstrip("?"), place, required=False, description=about))
    if route.token:
        reasons.add("unauthorized")
        more["security"] = [{"player": []}]
    if route.key:
        reasons |= {"key_reused", "rate_limited"}
        schema = {"type": "string", "pattern": f"^{KEY.pattern}$"}
        more["parameters"].append(_parameter("Idempotency-Key", "header", required=True, schema=schema))
    if route.body:
        reasons |= {"bad_request", "too_large"}
        schema = {"$ref": SCHEMAS + route.body.__name__}
        more["requestBody"] = {
            "required": route.needs_body,
            "content": _json(schema if route.needs_body else {"anyOf": [schema, {"type": "null"}]}),
        }
    return _operation(route.handle, route.answer, reasons, route.status, **more)


def _operation(
    handle: Any, answer: type[BaseModel] | None, reasons: set[str], done: int = 200, **more: Any
) -> dict[str, Any]:
    content = {"content": _json({"$ref": SCHEMAS + answer.__name__})} if answer else {}
    responses = {str(done) if answer else "204": {"description": "Successful Response", **content}}
    for status in sorted({REFUSALS[reason][0] for reason in reasons}):
        these = sorted(reason for reason in reasons if REFUSALS[reason][0] == status)
        responses[str(status)] = {
            "description": "\n".join(f"- `{reason}`: {REFUSALS[reason][1]}" for reason in these),
            "content": _json({"$ref": SCHEMAS + "Refusal", "properties": {"error": {"enum": these}}}),
            **({"headers": RETRY_AFTER} if status in (429, 503) else {}),
        }
    return {
        "summary": handle.__name__.replace("_", " ").title(),
        **({"description": inspect.getdoc(handle)} if handle.__doc__ else {}),
        "operationId": handle.__name__,
        **more,
        "responses": responses,
    }


def _parameter(name: str, place: str, **more: Any) -> dict[str, Any]:
    return {"name": name, "in": place, "schema": {"type": "string"}, **more}


def _json(schema: dict[str, Any]) -> dict[str, Any]:
    return {"application/json": {"schema": schema}}


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(document(), indent=1, ensure_ascii=False) + "\n", "utf-8")
