from tests.browser.test_embed import NO_STORAGE, shop  # noqa: F401
from tests.support.campaigns import BOARD
from tests.support.phone import CLOSE, PLAY

ALLOW, REFUSE = "[data-consent-answer=yes]", "[data-consent-answer=no]"
TOLD = "dataLayer.filter(each => each.event).map(each => each.event)"


def vendor_of(host, tmp_path):
    (tmp_path / "tag.js").write_text("window.tagged = true")
    return host(tmp_path).url + "tag.js"


def choose(phone, button):
    phone.page.click("[data-current] [data-action=rules]")
    phone.page.click(".rules [data-action=consent]")
    phone.page.click("[role=dialog] " + button)


def test_scripts_are_asked_for_only_between_a_yes_and_a_no(visit, host, tmp_path):
    tag = vendor_of(host, tmp_path)
    phone = visit(f"consent: yes\nanalytics: {{scripts: '{tag}'}}" + BOARD, opened=False)
    page, asked = phone.page, []
    page.on("request", lambda request: request.url == tag and asked.append(tag))
    phone.open()
    play, strip = page.locator(PLAY).bounding_box(), page.locator(".consent").bounding_box()
    assert play["y"] + play["height"] < strip["y"]
    phone.roll(2)
    page.click(CLOSE)
    assert asked == []

    page.click(ALLOW)
    page.wait_for_function("() => window.tagged")
    assert page.evaluate(TOLD) == ["funfair_view", "funfair_play", "funfair_win"]
    assert page.is_hidden(".consent")

    with page.expect_event("load"):
        choose(phone, REFUSE)
    phone.ready().roll(4)
    assert asked == [tag] and page.is_hidden(".consent") and page.evaluate("window.dataLayer") is None

    choose(phone, ALLOW)
    page.wait_for_function("() => window.tagged")
    assert page.evaluate(TOLD) == ["funfair_view"]

    page.evaluate("""localStorage["funfair:fair:consent"] = '{"granted": true, "hosts": ["other.test"]}'""")
    phone.reload()
    assert page.is_visible(".consent") and asked == [tag, tag]


def test_a_host_page_answers_for_its_frame_where_storage_is_blocked(shop, host, tmp_path):  # noqa: F811
    tag = vendor_of(host, tmp_path)
    page, frame = shop(f"embed: SHOP\nconsent: yes\nanalytics: {{scripts: '{tag}'}}" + BOARD, NO_STORAGE)
    page.wait_for_function("heard.some(message => message.type === 'consent')")
    frame.goto(frame.url.partition("#")[0] + "?consent=host")
    frame.wait_for_selector("html[data-ready]", state="attached")
    say = "granted => TO.postMessage({funfair: 1, type: 'consent', granted}, '*')"
    frame.evaluate(say.replace("TO", "window"), True)
    page.evaluate(say.replace("TO", "frames[0]"), "no")
    assert frame.is_hidden(".consent") and frame.get_attribute("html", "data-consent") == "open"

    page.evaluate(say.replace("TO", "frames[0]"), True)
    frame.wait_for_function("() => window.tagged")
    report = "tag => fetch(tag, {mode: 'no-cors'}).then(() => 'sent', () => 'blocked')"
    assert frame.evaluate(report, tag) == "sent"
    page.evaluate(say.replace("TO", "frames[0]"), False)
    frame.wait_for_selector("html[data-consent=no]", state="attached")
    assert frame.evaluate(report, tag) == "blocked"


def test_the_strips_make_way_for_a_round_and_come_back(visit):
    pairs = "title: Fair\npages: [{id: pairs, type: memory}]"
    phone = visit(
        "consent: yes\nkiosk: 1min\nanalytics: {scripts: a.js}\n" + pairs, {"a.js": ""}, opened=False
    )
    page = phone.open("?kiosk").page
    page.click(PLAY)
    page.click("[data-action=skip-lesson]")
    assert page.is_hidden(".consent") and page.is_hidden(".kiosk-strip")
    assert page.locator(".board.skill").bounding_box()["height"] == page.viewport_size["height"]
    page.click("[data-phase=playing] [data-action=pause]")
    assert page.is_visible(".consent") and page.is_visible(".kiosk-strip")
