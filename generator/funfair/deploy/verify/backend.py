"""Whether the site's backend is up, lets its pages in and has its rules. Nothing here makes a player."""

from collections.abc import Iterator

import httpx
from pydantic import BaseModel, ValidationError

from funfair.deploy.verify.findings import Fault, Sighting
from funfair.deploy.verify.release import Backend
from funfair.deploy.verify.visitor import Answer, UnreachableError, Visitor

MOST_BYTES = 1_000_000
SENT_HEADERS = ("authorization", "content-type", "idempotency-key")
LOAD = "`funfair backend load CAMPAIGN`"
DOWN = Fault(
    "error",
    "The backend is not working",
    "Check that it and its database are running, and that `backend.url` is its address.",
)
NO_HEALTH = Fault("warning", "The backend's health is unknown", "Have it, or its proxy, serve GET /healthz.")
NOT_LOADED = Fault("error", "The backend does not have this campaign", f"Run {LOAD}.")
NO_RULES = Fault(
    "warning",
    "The backend's rules could not be compared with the site's",
    "Upgrade Funfair's backend, or add GET /v1/{campaign}/rules to your own.",
)
OTHER_RULES = Fault(
    "error",
    "The backend has other rules than the site, and refuses these plays",
    f"Run {LOAD} with the campaign that the site was built from, or deploy the one that the backend has.",
)
MORE_RULES = Fault("warning", "The backend has games that the site lacks", OTHER_RULES.mend)


class Said(BaseModel):
    rules: dict[str, str] | None = None
    error: str | None = None


def check_backend(visitor: Visitor, backend: Backend, site: str) -> Iterator[Sighting]:
    address = httpx.URL(backend.address)
    try:
        health = visitor.ask(address.join("../../healthz"), most=MOST_BYTES)
        if health.status >= 500:
            yield DOWN, _status(health)
            return
        rules = visitor.ask(address.join("rules"), most=MOST_BYTES, keep=MOST_BYTES)
        # Rules that were read show as much, and a proxy may pass on nothing but /v1/.
        if health.status != 200 and rules.status != 200:
            yield NO_HEALTH, _status(health)
        yield from _check_rules(visitor, backend, rules)
        yield from _check_cors(visitor, address, site)
    except UnreachableError as error:
        yield DOWN, f"{address}: {error}"


def _check_rules(visitor: Visitor, backend: Backend, answer: Answer) -> Iterator[Sighting]:
    theirs = _said(answer).rules if answer.status == 200 else None
    if theirs is not None:
        for game, rules in backend.rules.items():
            if theirs.get(game) != rules:
                yield OTHER_RULES, f"{game}: {'differs' if game in theirs else 'not in the backend'}"
        yield from ((MORE_RULES, game) for game in theirs.keys() - backend.rules.keys())
    elif answer.status >= 500 and answer.status != 501:
        yield DOWN, _status(answer)
    elif answer.status == 404 and _has_route(visitor, answer.url):
        yield NOT_LOADED, _status(answer)
    else:
        yield NO_RULES, _status(answer)


def _has_route(visitor: Visitor, url: httpx.URL) -> bool:
    """A missing campaign and a missing route are both `not_found`, but only a route minds the method."""
    return _said(visitor.ask(url, method="OPTIONS", most=MOST_BYTES, keep=MOST_BYTES)).error == "wrong_method"


def _check_cors(visitor: Visitor, address: httpx.URL, site: str) -> Iterator[Sighting]:
    asking = {
        "Origin": site,
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": ",".join(SENT_HEADERS),
    }
    preflight = visitor.ask(address.join("plays"), asking, method="OPTIONS", most=MOST_BYTES)
    title = f"The backend does not let pages from {site} call it (CORS)"
    passing = Fault(
        "error", title, "Have the backend and its proxy answer OPTIONS and send the headers in docs/api.md."
    )
    allowed = {each.strip() for each in preflight.header("access-control-allow-headers").split(",")}
    if "*" in allowed:
        # The wildcard does not stand for Authorization.
        allowed |= {*SENT_HEADERS} - {"authorization"}
    if not 200 <= preflight.status < 300:
        yield passing, f"the preflight of {_status(preflight)}"
    elif "," in (origins := preflight.header("access-control-allow-origin")):
        mend = "Send one origin in Access-Control-Allow-Origin. A proxy must not add its own."
        yield Fault("error", title, mend), f"the preflight allows {origins}"
    elif not preflight.is_readable_from(site):
        mend = f"Add {site} to `backend.origins`, and run {LOAD}."
        yield Fault("error", title, mend), f"the preflight of {preflight.url} does not allow the origin"
    elif lacking := [name for name in SENT_HEADERS if name not in allowed]:
        yield passing, f"the preflight does not allow {', '.join(lacking)}"
    else:
        # With no token this is refused, and a page must be able to read refusals too.
        answer = visitor.ask(address.join("state"), {"Origin": site}, most=MOST_BYTES)
        if not answer.is_readable_from(site):
            yield passing, f"{_status(answer)} does not allow the origin"


def _said(answer: Answer) -> Said:
    try:
        return Said.model_validate_json(answer.start)
    except ValidationError:
        return Said()


def _status(answer: Answer) -> str:
    return f"{answer.url}: status {answer.status}"
