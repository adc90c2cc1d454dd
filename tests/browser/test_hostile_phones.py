"""Storage that fails, odd settings, and browsers that lack things."""

import pytest

from tests.support.phone import CLOSE, DIALOG

DENIED = "() => { throw new DOMException('denied', 'SecurityError') }"
BLOCKED = {
    "throws": f"""
        for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, {{ get: {DENIED} }});
        if (navigator.locks) navigator.locks.request = async {DENIED};""",
    "null": "Object.defineProperty(window, 'localStorage', { value: null })",
    "full": f"Storage.prototype.setItem = {DENIED}",
}

OLDEST = """
for (const [owner, names] of [
  [Object, ["hasOwn", "groupBy"]],
  [window, ["structuredClone", "HTMLDialogElement", "WeakRef", "FinalizationRegistry", "requestIdleCallback", "BroadcastChannel", "reportError"]],
  [Array.prototype, ["at", "findLast", "findLastIndex", "toSorted", "toReversed"]],
  [String.prototype, ["at", "isWellFormed"]],
  [Set.prototype, ["union", "difference", "intersection"]],
  [Promise, ["withResolvers"]],
  [AbortSignal, ["timeout"]],
  [HTMLElement.prototype, ["inert"]],
  [Navigator.prototype, ["locks", "clipboard", "share"]],
  [Crypto.prototype, ["randomUUID", "subtle"]],
  [CanvasRenderingContext2D.prototype, ["roundRect"]],
]) for (const name of names) delete owner[name];
"""

WIN = {"id": "a", "prize": "mug", "name": "An old mug", "page": "board", "at": 1, "code": None, "link": None}


@pytest.mark.parametrize("script", BLOCKED.values(), ids=BLOCKED)
def test_it_plays_with_storage_blocked_and_warns_a_winner(visit, script):
    phone = visit(script=script)
    phone.roll(2)
    assert "can’t keep your prizes" in phone.text(DIALOG)
    phone.page.click(CLOSE)
    phone.roll(6)
    assert (phone.cell, phone.chances) == (8, 1)
    phone.page.click("[data-current] [data-action=prizes]")
    assert "0089" in phone.text(DIALOG)


@pytest.mark.parametrize(
    "record",
    [
        '{"version": 1, "pur',
        "",
        "null",
        "[1]",
        '{"purse": 3, "positions": [], "wins": {}, "unseen": 1, "snapshot": 2}',
    ],
)
def test_it_plays_on_from_a_ruined_record(visit, record):
    phone = visit()
    phone.store(record)
    phone.reload().roll(2)
    assert (phone.reload().cell, phone.chances, len(phone.record["wins"])) == (2, 2, 1)


def test_damage_to_one_value_costs_no_other(visit):
    phone = visit()
    phone.store(
        {
            "version": 1,
            "purse": {"day": None, "used": -4, "earned": 2, "plays": "many"},
            "positions": {"board": 7, "other": 1.5},
            "wins": [None, {"id": 3}, WIN],
            "unseen": [{}],
            "from a later release": True,
        }
    )
    assert (phone.reload().cell, phone.chances) == (7, 5)
    phone.roll(1)
    phone.page.click("[data-current] [data-action=prizes]")
    assert "An old mug" in phone.text(DIALOG)
    assert phone.record["from a later release"] is True


def test_a_newer_record_is_never_overwritten(visit):
    phone = visit()
    newer = {"version": 2, "positions": {"board": 7}}
    phone.store(newer)
    phone.reload().roll(1)
    phone.roll(1)
    assert (phone.cell, phone.chances, phone.record) == (9, 1, newer)


@pytest.mark.parametrize(
    "script",
    [
        OLDEST,
        *(
            f"Object.defineProperty(navigator, 'language', {{ value: {tag} }})"
            for tag in ("'en_US@posix'", "undefined")
        ),
    ],
    ids=["oldest", "invalid language", "no language"],
)
def test_it_plays_on_odd_and_old_browsers(visit, script):
    phone = visit(script=script)
    phone.roll(2)
    phone.page.click("[data-action=copy]")
    phone.page.click(CLOSE)
    phone.next("thanks")
    assert phone.record["positions"] == {"board": 2}
