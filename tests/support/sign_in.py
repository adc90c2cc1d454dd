"""Codes, as they wait in a test backend's outbox."""

from funfair.backend import tables

MAIL = "mail: {from: fair@example.com}"
GATEWAY = "webhooks: 'http://127.0.0.1:1/sms'"


def sent(backend):
    """Each one's address and code, the oldest first."""
    rows = sorted(backend.rows(tables.outbox), key=lambda row: row.id)
    about = [row.event.get("sign_in_code", row.event) for row in rows if row.url.startswith("urgent+")]
    return [(each.get("phone") or each["to"], each["code"]) for each in about]


def last_code(backend):
    return sent(backend)[-1][1]


def another(code):
    return f"{(int(code) + 1) % 10**6:06}"
