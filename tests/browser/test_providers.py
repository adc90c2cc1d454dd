"""Leaving for OpenID Connect or WeChat, and coming back."""

import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from funfair.backend import tables
from tests.browser.test_invitations import QUIZ, code_of
from tests.browser.test_remote import NO_STORAGE, roll
from tests.browser.test_remote_identity import signed
from tests.browser.test_sign_in import FAIR, FAULT, SHEET, came_as_invited
from tests.support import openid
from tests.support.phone import CLOSE, PLAY
from tests.support.wechat import ANDROID, APP_ID, IPHONE, SECRET, WeChat

OIDC = "[data-action=sign-in-oidc]"
MEMBER = "html[data-signed-in][data-ready]"


@pytest.fixture
def provider(live, monkeypatch):
    monkeypatch.setenv("FUNFAIR_OIDC_SECRET", "s3cret")
    # Its clock stands still, and a token from the future would be refused.
    live.time = time.time() + 900
    with openid.running(knows_clients=False) as provider:
        yield provider


@pytest.fixture
def wechat(live, monkeypatch):
    with closing(WeChat(lambda: live.time)) as wechat:
        monkeypatch.setenv("FUNFAIR_WECHAT_API", wechat.url)
        monkeypatch.setenv("FUNFAIR_WECHAT_SECRET", SECRET)
        yield wechat


def on_this_machine(phone):
    """The provider's form asks a CDN for its styles."""
    phone.page.context.route("https://**", lambda route: route.abort())


def sign_in_at_provider(page, sub):
    page.fill("input[name=sub]", sub)
    page.press("input[name=sub]", "Enter")


def card_with(phone, words):
    phone.page.wait_for_function("w => window.menu && JSON.stringify(menu).includes(w)", arg=words)
    to_friend, to_timeline = phone.page.evaluate("Object.values(menu)")
    assert to_friend == to_timeline and phone.page.request.get(to_friend["imgUrl"]).ok
    return to_friend


def test_openid_brings_a_player_back_to_their_page_and_works_in_a_frame_without_storage(
    visit_live, live, provider, host, tmp_path
):
    ways = f"sign_in: {{required: yes, oidc: {{issuer: '{provider.url}', client_id: fair, name: Acme ID}}}}"
    phone = visit_live(FAIR, backend=ways, opened=False)
    page, invite = phone.page, live.player(jwt=signed(live, "inviter")).state["invite"]
    on_this_machine(phone)
    phone.open(f"?utm_source=poster&invite={invite}").next("board")
    page.click(PLAY)
    provider.change = lambda path, answer: {}
    page.get_by_text("Continue with Acme ID").click()
    expect(page.locator(FAULT)).to_contain_text("not available")
    provider.reset()
    page.click(OIDC)
    page.click("[value=deny]")
    page.click(OIDC)
    sign_in_at_provider(page, "ann")
    page.wait_for_selector(MEMBER, state="attached")
    assert page.url == phone.host.url + "?utm_source=poster#board"
    roll(phone, 2)
    assert came_as_invited(live, "oidc:ann")
    assert page.evaluate("localStorage.getItem('funfair:fair:trip')") is None

    (tmp_path / "shop").mkdir()
    (tmp_path / "shop/index.html").write_text(
        f'<iframe src="{phone.host.url}#board" width=360 height=700></iframe>'
    )
    page.add_init_script(NO_STORAGE)
    page.goto(host(tmp_path / "shop").url.replace("127.0.0.1", "localhost"))
    frame = page.frames[1]
    frame.wait_for_selector("html[data-ready]", state="attached")
    frame.click(PLAY)
    with page.expect_popup() as opened:
        frame.click(OIDC)
    with opened.value.expect_event("close"):
        opened.value.fill("input[name=sub]", "ann")
        opened.value.evaluate("document.querySelector('input[name=sub]').form.submit()")
    expect(frame.locator(SHEET)).to_have_count(0)
    expect(frame.locator("[data-current] [data-chances]")).to_have_text("2")


def test_wechat_signs_a_friend_in_silently_and_its_menu_has_signed_cards(visit_live, live, wechat):
    phone = visit_live(QUIZ, backend=f"sign_in: {{wechat: {APP_ID}}}", opened=False, user_agent=IPHONE)
    wechat.inhabit(phone.page.context, "o-mei")
    invite = live.player(jwt=signed(live, "inviter")).state["invite"]
    phone.open_without_waiting(f"?utm_source=poster&invite={invite}")
    phone.page.wait_for_selector(MEMBER, state="attached")
    card = card_with(phone, "Come and play with me: Weather")
    assert card["link"] == f"{phone.host.url}?invite={code_of(phone)}"
    assert (
        phone.page.evaluate("performance.getEntriesByType('navigation')[0].name")
        == phone.host.url + "?utm_source=poster"
    )
    phone.answer(0, "result")
    result = card_with(phone, "Sunny")
    assert result["link"] == f"{phone.host.url}result-sun.html?invite={code_of(phone)}"
    assert result["imgUrl"] != card["imgUrl"]
    roll(phone.open("#board"), 1)
    assert came_as_invited(live, "wechat:o-mei") and len(wechat.visits) == 1


def test_a_visitor_plays_on_when_wechat_fails_and_no_secret_stays_in_the_address(visit_live, live, wechat):
    campaign = (
        "title: Fair\nprizes: {mug: {name: Mug}}\npages: [{id: board, type: dice, cells: {2: {prize: mug}}}]"
    )
    phone = visit_live(campaign, backend=f"sign_in: {{wechat: {APP_ID}}}", opened=False, user_agent=ANDROID)
    page = phone.page
    wechat.inhabit(page.context, "o-mei")
    wechat.instead = 200, '{"errcode": -1}'
    with page.expect_response("**/proofs"):
        page.goto(phone.host.url, wait_until="commit")
    roll(phone.ready(), 2)
    page.click(CLOSE)
    wechat.instead, live.time = None, live.time + 60
    (win,) = live.rows(tables.wins)

    phone.open(f"#win={win.id}")
    assert page.evaluate("performance.getEntriesByType('navigation')[0].name") == phone.host.url
    expect(page.locator("[data-prize=mug]")).to_be_visible()
    assert card_with(phone, "Fair")["link"] == phone.host.url and len(wechat.visits) == 1
    page.click(CLOSE)
    page.click("[data-current] [data-action=sign-in]")
    page.click("[data-action=sign-in-wechat]")
    page.wait_for_selector(MEMBER, state="attached")
    assert [each["id"] for each in live.player(jwt=proof(live, wechat)).state["wins"]] == [win.id]


def proof(live, wechat):
    return live.client.post(
        "/v1/fair/proofs", json={"way": "wechat", "code": wechat.code_for("o-mei")}
    ).json()["jwt"]
