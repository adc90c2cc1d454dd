"""What a visit costs the backend. No request is intercepted, as that would hide the preflights."""

import pytest
from playwright.sync_api import expect
from sqlalchemy import update

from funfair.backend import tables
from funfair.backend.routes import state
from tests.browser.test_busy import COVER, NOW, WAIT, make_room, until
from tests.browser.test_form import CLAIM, OPTIONAL, SEND
from tests.browser.test_remote import change, roll
from tests.browser.test_remote_identity import signed
from tests.support.phone import CLOSE, PLAY

STOCKED = COVER.replace("icon: 🎫", "stock: 100")
EARLIER = "[data-action=earlier]"


def seen(live):
    return sorted(view.page for view in live.rows(tables.views))


def visit_for_three_turns(phone):
    """At a person's pace, with two wins."""
    phone.page.clock.fast_forward(15_000)
    phone.next("board")
    phone.page.clock.fast_forward(15_000)
    for face, tickets in ((2, []), (1, [0]), (3, [])):
        roll(phone, face, *tickets)
        if phone.page.is_visible(CLOSE):
            phone.page.clock.fast_forward(4000)
            phone.page.click(CLOSE)
    phone.next("thanks")
    phone.page.clock.fast_forward(3000)
    phone.page.goto("about:blank")
    until(phone, lambda: seen(phone.backend) == ["board", "home", "thanks"])


@pytest.mark.parametrize("how", ["new", "from a channel", "signed in", "returning"])
def test_a_visit_of_three_turns_makes_seven_requests_at_most(visit_live, live, how):
    phone = visit_live(STOCKED, at=NOW, opened=how == "returning")
    if how == "returning":
        # The browser has no preflight in its cache yet.
        assert live.traffic.lines == ["POST players"]
        live.traffic.requests.clear()
    phone.open(
        {"from a channel": "?utm_source=mail", "signed in": "#jwt=" + signed(live, "ann")}.get(how, "")
    )
    visit_for_three_turns(phone)
    opening = {"new": ["POST players"], "returning": ["OPTIONS state", "GET state"]}
    assert live.traffic.lines == [
        *opening.get(how, ["OPTIONS players", "POST players"]),
        *["OPTIONS plays", "POST plays", "POST plays", "POST plays", "POST views"],
    ]
    assert len(live.rows(tables.wins)) == 2
    assert [player.channel for player in live.rows(tables.players)] == ["mail" * (how == "from a channel")]


def test_a_tap_before_the_runtime_costs_no_request_more(visit_live, live):
    phone = visit_live(opened=False)
    for first in ("players", "state"):
        live.traffic.requests.clear()
        live.luck[:] = [0, 999_999]
        release = phone.hold_scripts()
        phone.open_without_waiting()
        phone.page.click(PLAY)
        release()
        phone.ready().turn_over()
        until(phone, lambda first=first: live.traffic.to(first))
        assert sorted(each.route for each in live.traffic.requests if each.method != "OPTIONS") == sorted(
            [first, "plays"]
        )


def test_a_service_that_offers_no_saving_is_asked_in_the_plain_way(visit_live, live, monkeypatch):
    monkeypatch.setattr(state, "FEATURES", [])
    live.traffic.ignores_queries = True
    phone = visit_live(STOCKED, at=NOW)
    bodies = []
    phone.page.on("request", lambda request: "/v1/" in request.url and bodies.append(request.post_data or ""))
    visit_for_three_turns(phone)
    assert not [body for body in bodies if '"seen"' in body or '"token"' in body]
    assert {each.headers["content-type"] for each in live.traffic.to("views")} == {"application/json"}
    assert live.traffic.to("state")


def test_views_that_met_a_busy_backend_are_counted_on_the_next_visit(visit_live, live):
    phone = visit_live(at=NOW)
    live.traffic.busy = {"views"}
    phone.next("thanks")
    phone.page.goto("about:blank")
    until(phone, lambda: live.traffic.to("views"))
    assert seen(live) == ["board"]
    roll(phone.open(), 1)
    assert seen(live) == ["board", "thanks"]


def test_every_earlier_win_can_be_listed_and_claimed(visit_live, live):
    phone = visit_live("chances: {per_day: 200}" + OPTIONAL, at=NOW, opened=False)
    ann = live.player(jwt=signed(live, "ann"))
    won = []
    for position in [0, *[2] * 110]:
        kept = live.rows(tables.players)[0].state
        change(live, update(tables.players).values(state=kept | {"positions": {"board": position}}))
        won.append(ann.play(1)["win"]["id"])

    phone.open(f"?jwt={signed(live, 'ann')}#delivery")
    phone.page.wait_for_selector("[data-current] [data-form][data-state=open]")
    phone.open("#board").page.click("[data-current] [data-action=prizes]")
    cards = phone.page.locator("[data-listed]")
    expect(cards).to_have_count(50)
    until(phone, lambda: len(live.traffic.to("state")) == 2)
    live.traffic.busy, live.traffic.retry_after = {"wins"}, 100
    phone.page.click(EARLIER)
    phone.page.wait_for_selector(WAIT)
    make_room(phone)
    expect(cards).to_have_count(100)
    phone.page.click(EARLIER)
    expect(phone.page.locator(EARLIER)).to_be_hidden()
    assert cards.evaluate_all("all => all.map(card => card.dataset.listed)") == won[::-1]

    phone.page.click(CLAIM)
    phone.on("delivery")
    phone.reload().page.get_by_label("Address").fill("1 High Street")
    phone.page.click(SEND)
    phone.page.wait_for_selector("[data-current] [data-form][data-state=sent]")
    assert [lead.win for lead in live.rows(tables.leads)] == won[:1]
