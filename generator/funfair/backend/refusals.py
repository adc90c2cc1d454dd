"""Every way in which the backend says no. A refusal spends and stores nothing."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

Headers = Sequence[tuple[bytes, bytes]]

REFUSALS = {
    "bad_request": (400, "The request is not as the API describes it."),
    "unauthorized": (401, "The token is missing, wrong or out of date."),
    "not_started": (403, "The campaign has not started."),
    "ended": (403, "The campaign has ended."),
    "not_open": (403, "This page or door is shut. `opens` says when it next opens, or is null."),
    "paused": (403, "The campaign is paused."),
    "not_found": (404, "There is no such thing."),
    "wrong_method": (405, "This route does not take that method."),
    "no_chances": (409, "There are no chances left."),
    "already_given": (409, "This reward has been given already."),
    "cannot_afford": (409, "The player lacks points or cards for this offer."),
    "gone": (409, "This offer's prize can't be given. Nothing was taken."),
    "form_required": (403, "The form on `page` must be sent first."),
    "already_sent": (409, "This form has been sent already."),
    "invalid": (422, "Some values are not accepted. `fields` says which."),
    "not_done": (409, "This task has not been done."),
    "bad_code": (422, "There is no such code."),
    "code_used": (409, "This code has been used already."),
    "stale": (409, "The page is from another version of the campaign. Reload it."),
    "round_over": (409, "This round is over, or unknown."),
    "bad_input": (422, "The game does not take this input now."),
    "key_reused": (422, "This Idempotency-Key was used for another request."),
    "too_large": (413, "The request's body is too large."),
    "rate_limited": (429, "Too many requests from this address. Try again shortly."),
    "failed": (500, "The backend has a fault. Try again with the same key."),
    "rules_failed": (500, "The game's rules have a fault. Nothing was spent, and trying again won't help."),
    "provider_down": (502, "The sign-in provider or WeChat is slow, down or wrong. The log says which."),
    "busy": (503, "Too many are playing at once. Nothing was spent. Try again with the same key."),
    "unavailable": (503, "The database does not answer. Try again with the same key."),
}

SIGN_IN = {"message": "This campaign is for players who have signed in.", "sign_in": True}


class Reply(NamedTuple):
    status: int
    headers: Headers
    body: bytes  # JSON, or nothing
    cache: int = 0  # in seconds

    def all_headers(self, added: Headers) -> Headers:
        about = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(self.body))]
        kept = b"public, max-age=%d" % self.cache if self.cache else b"no-store"
        return [*(about if self.body else ()), (b"cache-control", kept), *self.headers, *added]


def refusal_reply(reason: str, details: Mapping[str, Any] = {}) -> Reply:
    status, message = REFUSALS[reason]
    said = {"error": reason, "message": message, **details}
    headers = [(b"www-authenticate", b"Bearer")] if status == 401 else []
    if "retry_after" in said:
        headers.append((b"retry-after", b"%d" % said["retry_after"]))
    if "allow" in said:
        headers.append((b"allow", said.pop("allow").encode()))
    # As ASCII, since details may repeat half of a surrogate pair from the request.
    return Reply(status, headers, json.dumps(said).encode())
