"""A raffle and the latest winners, as players see them."""

from contextlib import closing

from playwright.sync_api import expect

from funfair.backend import tables, winners
from tests.backend.test_dashboard import send
from tests.backend.test_winners import FAIR
from tests.browser.test_remote import roll
from tests.support.backend import BACKEND
from tests.support.campaigns import write
from tests.support.phone import DIALOG
from tests.support.previews import preview_of, serving
from tests.support.raffles import FILES, RAFFLE, SOURCE, close, draw

TICKET = "[data-current] .ticket:visible"


def test_a_player_counts_their_entries_and_claims_a_win_after_the_end(visit_live, live):
    daily = "\n  daily: {prize: coupon, entries: per_day}\npages:"
    phone = visit_live(RAFFLE.replace("\npages:", daily), FILES)
    page, asked = phone.page, []
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    roll(phone, 1), roll(phone, 1)
    expect(page.locator(f"{TICKET} [data-entries]")).to_have_text("2")
    assert "state" not in asked

    page.route("**/state", lambda route: route.abort(), times=1)
    page.click(TICKET)
    expect(page.locator(f"{DIALOG} [data-entries]")).to_have_text(["2", "1"])
    page.go_back()
    record = close(live)
    page.click(TICKET)
    expect(page.locator(f"{DIALOG} [data-raffle=final]")).to_contain_text(record.digest)
    assert SOURCE in phone.text(DIALOG)
    entrant = phone.text(f"{DIALOG} [data-raffle=final] [data-value=entrant]")

    live.set_time("2030-12-01T00:00:00Z")
    draw(live)
    assert live.rows(tables.raffle_places)[0].entry.startswith(entrant + "-")
    phone.reload()
    expect(page.locator(DIALOG)).to_contain_text("You won the raffle!")
    assert "TRIP-1" in phone.text("[data-prize=trip]")
    phone.reload()
    expect(page.locator(".season.ended .ticket:visible")).to_contain_text("You won the raffle!")
    expect(page.locator(DIALOG)).to_have_count(0)
    page.click(".season.ended .button[data-action=prizes]")
    page.click("[data-action=claim]")
    page.get_by_label("Name").fill("Ana")
    gone = {"status": 404, "json": {"error": "not_found"}, "headers": {"Access-Control-Allow-Origin": "*"}}
    page.route("**/forms", lambda route: route.fulfill(**gone), times=1)
    page.keyboard.press("Enter")
    expect(page.locator("[data-trouble]")).to_contain_text("can no longer be claimed")
    page.get_by_label("Name").focus()
    with page.expect_response("**/forms") as sent:
        page.keyboard.press("Enter")
    assert sent.value.json()["claimed"]


def test_the_block_lists_real_winners_and_says_when_it_has_none(visit_live, live):
    phone = visit_live(FAIR.removesuffix(BACKEND).replace("A mug", "A <b>mug</b>"))
    block = phone.page.locator("[data-block=winners]")
    expect(block.get_by_text("No winners yet")).to_be_visible()
    named, nameless = live.player(), live.player()
    named.play(1), send(named, "join", name="Ana Souza")
    live.time += 7200
    nameless.play(1)
    live.time += winners.KEPT
    phone.page.route("**/winners", lambda route: route.abort(), times=1)
    phone.reload()
    expect(block.get_by_text("can’t be shown")).to_be_visible()
    phone.page.route("**/winners", lambda route: route.continue_())
    phone.reload()
    expect(block.locator("li")).to_have_text(
        ["A lucky player A <b>mug</b> just now", "A*** A <b>mug</b> 2 h ago"]
    )
    expect(block.get_by_text("No winners yet")).to_be_hidden()


def test_rehearsal_forces_each_end_of_a_raffle_again_and_again(browser, tmp_path):
    text = (
        RAFFLE.replace("2030-", "2060-").replace("stock: 2", "stock: 1").replace("winners: 2", "winners: 1")
    )
    with (
        serving(preview_of(write(tmp_path, text + BACKEND, FILES))) as url,
        closing(browser.new_context(reduced_motion="reduce", locale="en-GB")) as context,
    ):
        page = context.new_page()
        page.goto(url)
        for wish, said in [
            ("The player wins", "FAKE-trip-0001"),
            ("The player is a reserve", "You are a reserve"),
            ("The player wins", "FAKE-trip-0001"),
        ]:
            page.locator("#rehearsal summary").click()
            page.select_option("#rehearsal-raffle", label=wish)
            with page.expect_event("load"):
                page.click("[data-rehearse=raffle]")
            page.wait_for_selector("html[data-rehearsed]", state="attached")
            expect(page.locator(DIALOG).get_by_text(said)).to_be_visible()
