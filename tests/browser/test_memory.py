"""Pairs, on both referees."""

import pytest
from playwright.sync_api import expect

from tests.support import campaigns
from tests.support.memory import STATES, card, flip, solve
from tests.support.phone import DIALOG, PLAY

CAMPAIGN = """
title: Pairs
prizes: {pen: {name: A pen}}
pages:
  - id: pairs
    type: memory
    faces: [{image: a.png, name: "<b>Red</b>"}, b.png, c.png]
    back: back.png
    scores: [{min: 1, prize: pen}]
"""
COLOURS = {"a.png": "red", "b.png": "blue", "c.png": "green", "back.png": "grey"}
# Faces are then dealt in turn: cards that are first flipped three apart are a pair.
IN_TURN = [0] * 6


def begun(visit, **options):
    phone = visit(CAMPAIGN, {name: campaigns.flat(colour) for name, colour in COLOURS.items()}, **options)
    phone.page.click(PLAY)
    phone.page.click("[data-action=skip-lesson]")
    phone.page.wait_for_selector("[data-phase=playing]")
    if hasattr(phone, "backend"):
        phone.backend.luck[:] = IN_TURN
    else:
        phone.page.evaluate("numbers => luck.push(...numbers)", IN_TURN)
    return phone


def lie(page, states):
    page.wait_for_function(f"states => {STATES}.join(' ') == states", arg=states)


@pytest.mark.parametrize("referee", ["visit", "visit_live"])
def test_a_round_survives_a_reload_and_gives_its_prize(request, referee):
    phone = begun(request.getfixturevalue(referee))
    page = phone.page
    assert flip(page, 0) == "<b>Red</b>"
    page.dblclick(card(1))
    lie(page, "down down down down down down")
    assert phone.text("[data-moves]") == "1"
    flip(page, 2)
    phone.reload()
    lie(page, "down down up down down down")
    # The clock has run on since the first flip.
    assert int(phone.text("[data-bonus]")) < 450 - 20 - 10
    flip(page, 3)
    solve(page)
    expect(page.locator(f"{DIALOG} [data-prize=pen]")).to_be_visible()
    assert int(phone.text("[data-result-score]")) == int(phone.text("[data-result-best]")) > 150
    assert phone.chances == 2


def test_taps_turn_cards_at_once_on_a_slow_line_and_none_is_lost(visit_live):
    phone = begun(visit_live, has_touch=True)
    page, held, fetched = phone.page, [], []
    page.on("request", lambda request: fetched.append(request))
    page.route("**/actions", lambda route: held.append(route))
    for number in (0, 1, 2, 3, 2):
        page.tap(card(number))
    lie(page, "waiting waiting waiting waiting down down")
    assert page.locator(".memory-cards .sprite").count() == 0
    # The backend takes the first flip, and its answer is lost.
    held[0].fetch()
    held[0].abort()
    page.unroute("**/actions")
    expect(page.locator("[data-moves]")).to_have_text("2")
    assert page.locator(".memory-cards .sprite").count() == 4
    assert {request.url.rsplit("/", 1)[1] for request in fetched if request.resource_type != "image"} <= {
        "actions",
        "state",
    }
    assert not [request for request in fetched if "faces" in request.url]
    lie(page, "down down down down down down")
    assert flip(page, 0) == flip(page, 3)


def test_a_round_is_played_by_keyboard_and_told_aloud(visit):
    phone = begun(visit)
    page = phone.page

    def told(words, *keys):
        for key in keys:
            page.keyboard.press(key)
        expect(page.locator("#spoken")).to_contain_text(words)

    told("<b>Red</b>", "ArrowRight", "Enter")
    told("Picture 2. No match.", "ArrowRight", "Space")
    told("Picture 3", "ArrowDown", "ArrowLeft", "Enter")
    told("<b>Red</b>. No match.", "ArrowRight", "Enter")
    told("Picture 2", "ArrowDown", "ArrowLeft", "Enter")
    told("Picture 2. A pair! 1 of 3 found.", "ArrowUp", "ArrowUp", "ArrowRight", "Enter")
    expect(page.locator(card(1))).to_have_accessible_name("Card 2: Picture 2, matched")


def test_the_largest_board_fits_a_small_phone_either_way_up(visit):
    phone = visit("title: Pairs\npages: [{id: pairs, type: memory, pairs: 18}]")
    phone.page.click(PLAY)
    for width, height, least in ((320, 568, 48), (667, 375, 44)):
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.page.wait_for_function(
            """least => [...document.querySelectorAll("[data-flip]")].map((card) => card.getBoundingClientRect())
              .every((box) => box.width >= least && box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight)""",
            arg=least,
        )


def test_cards_have_their_back_on_a_page_that_is_not_the_first(visit):
    campaign = "{title: Pairs, pages: [{id: hello, type: cover}, {id: pairs, type: memory}]}"
    page = visit(campaign, opened=False).open("#pairs").page
    expect(page.locator(".memory-back").first).not_to_have_css("background-image", "none")
