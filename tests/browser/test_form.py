import pytest
from playwright.sync_api import expect

from funfair.backend import tables
from tests.browser.test_remote_identity import signed
from tests.support.forms import FORMS, POSTED
from tests.support.phone import CLOSE, DIALOG, PLAY
from tests.support.screens import serious

SEND = "[data-current] [data-action=send]"
CLAIM = "[role=dialog] [data-action=claim]"
OPTIONAL = FORMS.replace("    required: yes\n", "")
STORED = "JSON.stringify([localStorage, sessionStorage, events, location.href])"


def fill_in(phone):
    phone.page.get_by_label("Your name").fill("王小明🎈")
    phone.page.get_by_label("Mobile").fill("＋８６ 138 0013 8000")
    phone.page.get_by_label("I accept").check()


def leads(phone):
    return phone.backend.rows(tables.leads)


def test_faults_show_at_their_fields_and_a_returning_player_is_not_asked_again(visit_live):
    phone = visit_live(FORMS, viewport={"width": 320, "height": 568})
    page = phone.page
    page.get_by_label("Your name").fill("🎈" * 20)
    page.get_by_label("Mobile").fill("138")
    page.click(SEND)
    expect(page.get_by_label("Mobile")).to_be_focused()
    expect(page.get_by_label("Mobile")).to_have_accessible_description(
        "We only call winners. Check this phone number. If it is from abroad, start with + and the country code."
    )
    assert page.text_content("#spoken") == "Please check 2 answers."
    assert page.get_by_label("Your name").input_value() == "🎈" * 20
    assert serious(phone) == []

    fill_in(phone)
    page.get_by_role("radio", name="M", exact=True).check()
    expect(page.locator("[aria-invalid=true]")).to_have_count(0)
    page.click(SEND)
    phone.on("board")
    (lead,) = leads(phone)
    assert lead.fields == {"name": "王小明🎈", "phone": "+8613800138000", "email": "", "size": "M"}
    assert [each["given"] for each in lead.consents.values()] == [True, False]
    assert phone.events("lead") == [{"name": "lead", "page": "join"}]
    assert "小明" not in page.evaluate(STORED)
    page.wait_for_function("() => localStorage['funfair:fair'].includes('\"forms\":[\"join\"]')")
    phone.open().on("board")


def test_a_form_sent_before_python_arrives_is_neither_lost_nor_leaked(visit_live):
    phone = visit_live(FORMS, opened=False)
    release = phone.hold_scripts()
    phone.open_without_waiting()
    fill_in(phone)
    phone.page.get_by_label("Mobile").press("Enter")
    phone.page.click(SEND)
    assert phone.page.url == phone.host.url
    release()
    phone.on("board")
    assert len(leads(phone)) == 1


def test_a_form_whose_answer_was_lost_is_stored_once(visit_live):
    phone = visit_live(FORMS)
    keys = []

    def lose(route):
        keys.append(route.request.headers["idempotency-key"])
        if len(keys) > 1:
            route.continue_()
            return
        route.fetch()
        phone.page.context.set_offline(True)
        route.abort()

    phone.page.route("**/forms", lose)
    fill_in(phone)
    phone.page.click(SEND)
    expect(phone.page.locator("[data-trouble]")).to_contain_text("could not be sent")
    assert phone.page.get_by_label("Your name").input_value() == "王小明🎈"
    phone.page.context.set_offline(False)
    phone.on("board")
    assert (len(set(keys)), len(leads(phone)), len(phone.events("lead"))) == (1, 1, 1)
    assert "小明" not in phone.page.evaluate(STORED)


def fail_to_send(phone, arrives):
    """With a wrong number, and a consent that is about to be regretted."""

    def lose(route):
        if arrives:
            route.fetch()
        phone.page.context.set_offline(True)
        route.abort()

    phone.page.route("**/forms", lose, times=1)
    fill_in(phone)
    phone.page.get_by_label("Send me news").check()
    phone.page.click(SEND)
    expect(phone.page.locator("[data-trouble]")).to_contain_text("could not be sent")
    phone.page.get_by_label("Mobile").fill("07700 900123")
    phone.page.get_by_label("Send me news").uncheck()


@pytest.mark.parametrize("arrives", [False, True], ids=["never left", "answer lost"])
@pytest.mark.parametrize("online", [False, True], ids=["again offline", "again online"])
def test_a_corrected_form_is_stored_or_the_player_is_told_that_it_was_not(visit_live, arrives, online):
    phone = visit_live(FORMS)
    fail_to_send(phone, arrives)
    if online:
        # Or the page would learn by itself that the first one arrived.
        phone.page.route("**/state", lambda route: route.abort())
        phone.page.context.set_offline(False)
    phone.page.click(SEND)
    if not online:
        expect(phone.page.locator("[data-trouble]")).to_contain_text("could not be sent")
        phone.page.context.set_offline(False)
    phone.on("board")
    (lead,) = leads(phone)
    stored = (lead.fields["phone"], lead.consents["news"]["given"])
    if arrives:
        assert stored == ("+8613800138000", True) and "was not saved" in phone.text(DIALOG)
        phone.page.click(CLOSE)
    else:
        assert stored == ("07700900123", False)
    assert phone.page.locator(DIALOG).count() == 0


@pytest.mark.parametrize("arrives", [False, True], ids=["never left", "answer lost"])
def test_a_form_that_is_being_corrected_does_not_go_out_by_itself(visit_live, arrives):
    phone = visit_live(FORMS)
    fail_to_send(phone, arrives)
    with phone.page.expect_response("**/state"):
        phone.page.context.set_offline(False)
    if arrives:
        expect(phone.page.locator(DIALOG)).to_contain_text("was not saved")
    else:
        assert (leads(phone), phone.page.get_by_label("Mobile").input_value()) == ([], "07700 900123")


def test_a_form_that_is_refused_once_the_line_is_back_shows_the_fault_at_its_field(visit_live):
    phone = visit_live(FORMS)
    fill_in(phone)
    phone.page.get_by_label("Email").fill("a@example.com、")
    phone.page.context.set_offline(True)
    phone.page.click(SEND)
    expect(phone.page.locator("[data-trouble]")).to_contain_text("could not be sent")
    phone.page.context.set_offline(False)
    expect(phone.page.get_by_label("Email")).to_have_attribute("aria-invalid", "true")
    assert leads(phone) == []


def test_a_claim_form_stays_with_its_win_through_a_reload_and_back(visit_live):
    text = OPTIONAL.replace("A pen}", "A pen, claim: delivery}")
    phone = visit_live(text, opened=False).open("#board")
    page = phone.page
    for face, action in ((1, CLOSE), (2, CLAIM)):
        phone.backend.luck[:] = [face - 1]
        page.click(PLAY)
        page.click(action)
    phone.on("delivery")
    assert phone.reload().text(".claimed-prize") == "A pen"
    page.go_back()
    phone.on("board")
    page.go_forward()
    page.get_by_label("Address").fill("1 Fair Street")
    page.click(SEND)
    expect(page.get_by_role("heading", name="Claimed")).to_be_visible()
    expect(phone.reload().page.get_by_role("heading", name="Claimed")).to_be_visible()
    assert [lead.win for lead in leads(phone)] == [
        win.id for win in phone.backend.rows(tables.wins) if win.prize == "pen"
    ]
    page.click("[data-action=return]")
    phone.on("board")


def test_changed_words_keep_what_was_typed_but_ask_for_consent_again(visit_live):
    phone = visit_live(FORMS)
    header = f"id: fair\nbackend: {{url: '{phone.backend.address}'}}\n"
    phone.backend.load(header + FORMS.replace("Send me news.", "Call me."))
    fill_in(phone)
    phone.page.click(SEND)
    expect(phone.page.locator("[data-trouble]")).to_contain_text("has changed")
    assert phone.page.get_by_label("Your name").input_value() == "王小明🎈"
    assert not phone.page.get_by_label("I accept").is_checked()
    assert leads(phone) == []
    assert "小明" not in phone.page.evaluate(STORED)


def test_a_play_leads_to_the_required_form_and_a_win_can_be_claimed_after_the_end(visit_live):
    phone = visit_live(FORMS, opened=False).open("#board")
    page = phone.page
    page.click(PLAY)
    phone.on("join")
    fill_in(phone)
    page.click(SEND)
    phone.on("board")
    phone.backend.luck[:] = [0]
    page.click(PLAY)
    page.click(CLAIM)
    phone.on("delivery")
    page.click("[data-action=return]")
    phone.on("board")

    phone.backend.set_time("2061-01-01T00:00:00Z")
    phone.reload()
    page.click(".season.ended .button")
    page.click(CLAIM)
    page.get_by_label("Address").fill("1 Fair Street\nLeeds")
    assert serious(phone) == []
    page.click(SEND)
    expect(page.get_by_role("heading", name="Claimed")).to_be_visible()
    page.click("[data-action=return]")
    page.click(".season.ended .button")
    assert "Claimed" in phone.text("[role=dialog]")
    assert page.locator(CLAIM).count() == 0
    page.click(CLOSE)
    assert leads(phone)[1].fields == {"address": "1 Fair Street\nLeeds"}


def test_a_win_is_claimed_on_another_phone_by_its_private_link(visit_live):
    phone = visit_live(OPTIONAL, opened=False)
    win = phone.backend.player().play(1)["win"]["id"]
    phone.open("#win=" + win).page.click(CLAIM)
    phone.page.get_by_label("Address").fill("1 Fair Street")
    phone.page.click(SEND)
    expect(phone.page.get_by_role("heading", name="Claimed")).to_be_visible()
    assert [lead.win for lead in leads(phone)] == [win]
    phone.open("#win=" + win)
    expect(phone.page.get_by_role("dialog")).to_contain_text("Claimed")


def test_a_claim_that_comes_second_is_told_that_nothing_was_saved(visit_live):
    phone = visit_live(OPTIONAL, opened=False)
    winner = phone.backend.player()
    win = winner.play(1)["win"]["id"]
    phone.open("#win=" + win).page.click(CLAIM)
    rules = winner.state["form_rules"]["delivery"]
    winner.post("forms", {"page": "delivery", "rules": rules, "fields": {"address": "First"}, "win": win})
    phone.page.get_by_label("Address").fill("Second")
    phone.page.click(SEND)
    expect(phone.page.get_by_role("heading", name="Already claimed")).to_be_focused()
    expect(phone.page.get_by_text("these details were not saved")).to_be_visible()
    expect(phone.page.locator("[data-current] .sent")).to_be_hidden()
    assert ([lead.fields for lead in leads(phone)], phone.events("lead")) == ([{"address": "First"}], [])


def test_a_signed_in_player_on_a_new_phone_is_led_past_a_form_sent_before(visit_live):
    phone = visit_live(FORMS, opened=False)
    token = signed(phone.backend, "ann")
    ann = phone.backend.player(jwt=token)
    fields = {"name": "Ann", "phone": "07700900999", "privacy": "yes"}
    ann.post("forms", {"page": "join", "rules": ann.state["form_rules"]["join"], "fields": fields})
    phone.open("#jwt=" + token).on("board")


def send_in_vain(phone):
    fill_in(phone)
    phone.page.route("**/forms", lambda route: (phone.page.context.set_offline(True), route.abort()), times=1)
    phone.page.click(SEND)
    expect(phone.page.locator("[data-trouble]")).to_contain_text("as soon as the connection is back")


def test_a_form_that_is_skipped_after_it_failed_is_not_stored(visit_live):
    phone = visit_live(OPTIONAL)
    phone.page.wait_for_selector("[data-page=board]", state="attached")
    send_in_vain(phone)
    phone.page.get_by_role("button", name="Skip").click()
    with phone.page.expect_response("**/state"):
        phone.page.context.set_offline(False)
    assert leads(phone) == []


def test_a_visitors_waiting_form_is_stored_when_they_sign_in(visit_live):
    phone = visit_live(FORMS)
    send_in_vain(phone)
    phone.page.goto("about:blank")
    phone.page.context.set_offline(False)
    phone.open("#jwt=" + signed(phone.backend, "ann")).on("board")
    assert phone.backend.player(jwt=signed(phone.backend, "ann")).state["forms"] == ["join"]


def test_what_one_member_typed_is_not_sent_as_the_next_ones(visit_live):
    phone = visit_live(FORMS, opened=False)
    fill_in(phone.open("#jwt=" + signed(phone.backend, "ann")))
    visit_live(FORMS, beside=phone, opened=False).open("#jwt=" + signed(phone.backend, "bob"))
    with phone.page.expect_event("load"):
        phone.page.dispatch_event(SEND, "click")
    assert (phone.ready().page.get_by_label("Mobile").input_value(), leads(phone)) == ("", [])


def test_the_next_unseen_win_waits_until_the_claim_of_the_first_is_left(visit_live):
    phone = visit_live(OPTIONAL, opened=False).open("#board")
    for _ in range(2):
        phone.backend.luck[:] = [0]
        phone.page.click(PLAY)
        phone.page.click(CLOSE)
    record = phone.record
    record["account"]["unseen"] = [win["id"] for win in record["account"]["state"]["wins"]]
    phone.store(record)
    phone.reload().page.click(CLAIM)
    phone.on("delivery")
    assert phone.page.locator(DIALOG).count() == 0
    phone.page.go_back()
    expect(phone.page.locator("[data-prize=bike]")).to_be_visible()
    assert len(phone.events("win")) == 2


def test_a_date_of_birth_is_judged_by_the_campaigns_day_and_an_address_comes_in_parts(visit_live, live):
    # It is the 6th in Tokyo, though the phone's own clock is a day behind.
    live.set_time("2030-11-05T15:00:00Z")
    phone = visit_live(
        POSTED,
        backend="erase_after_days: 30",
        at="2030-11-04T15:00:00Z",
        viewport={"width": 320, "height": 568},
    )
    page = phone.page
    page.get_by_label("Your name").fill("Ana")
    page.get_by_label("Mobile").fill("030 2312500")
    page.get_by_label("Month").select_option("Nov")
    page.get_by_label("Day", exact=True).fill("7")
    page.keyboard.press("Enter")
    page.keyboard.type("2012")
    page.click(SEND)
    expect(page.get_by_label("Year")).to_have_accessible_description("Sorry, you must be 18 or older.")
    assert serious(phone) == []
    page.get_by_label("Day", exact=True).fill("6")
    page.click(SEND)
    phone.on("board")
    page.click("[data-current] [data-action=rules]")
    rules = page.text_content(DIALOG)
    page.click(CLOSE)
    assert "18 or older to take part" in rules and "personal data 30 days after" in rules

    live.luck[:] = [0]
    page.click(PLAY)
    page.click(CLAIM)
    page.fill("[autocomplete='shipping address-line1']", "Am Markt 1")
    page.fill("[autocomplete='shipping address-level2']", "Köln")
    page.click(SEND)
    expect(page.get_by_label("Postcode")).to_be_focused()
    assert serious(phone) == []
    page.keyboard.type("50667")
    page.click(SEND)
    expect(page.get_by_text("We have your details.").last).to_be_visible()
    joined, claimed = leads(phone)
    assert joined.fields["born"] == "2012-11-06"
    assert list(claimed.fields.values()) == ["Am Markt 1", "", "50667", "Köln", ""]
