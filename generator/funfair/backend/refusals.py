"""Every way in which the backend says no. A refusal spends and stores nothing."""

REFUSALS = {
    "bad_request": (400, "The request is not as the API describes it."),
    "unauthorized": (401, "The token is missing, wrong or out of date."),
    "not_started": (403, "The campaign has not started."),
    "ended": (403, "The campaign has ended."),
    "paused": (403, "The campaign is paused."),
    "not_found": (404, "There is no such thing."),
    "no_chances": (409, "There are no chances left."),
    "already_given": (409, "This reward has been given already."),
    "stale": (409, "The page is from another version of the campaign. Reload it."),
    "key_reused": (422, "This Idempotency-Key was used for another request."),
    "too_large": (413, "The request's body is too large."),
    "rate_limited": (429, "Too many requests from this address. Try again shortly."),
    "unavailable": (503, "The database does not answer. Try again with the same key."),
}
