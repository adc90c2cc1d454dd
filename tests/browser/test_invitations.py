"""A personal link, from one phone to another."""

import base64
import io
import re

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from funfair.backend import tables
from tests.backend.test_tasks import call
from tests.browser.test_remote import roll
from tests.browser.test_remote_identity import signed
from tests.browser.test_sharing import WECHAT
from tests.support.phone import CLOSE, DIALOG

FAIR = """
title: Autumn fair
description: Roll the die, and win a mug.
prizes: {mug: {name: A mug}}
tasks:
  friends: {type: invite, name: Bring a friend, limit: 5, chances: 2, prize: mug}
pages:
  - {id: board, type: dice, cells: {17: {prize: mug}}}
  - {id: about, type: text, body: The end.}
"""
QUIZ = """
title: Weather
tasks: {friends: {type: invite, name: Bring a friend, limit: 5}}
pages:
  - {id: q, type: question, text: Which one, options: [{text: Sun, scores: a}, {text: Rain, scores: b}]}
  - {id: result, type: result}
  - {id: board, type: dice, cells: {2: {chances: 1}}}
results: [{id: sun, title: Sunny, traits: a}, {id: rain, title: Rainy, traits: b}]
"""
INVITE = "[data-current] .bar [data-action=invite]"


def scanned(data):
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(data)))
    return code.text


def on_poster(phone):
    return scanned(base64.b64decode(phone.page.get_attribute("[data-poster]", "src").partition(",")[2]))


def code_of(phone):
    return phone.record["account"]["state"]["invite"]


def test_a_friend_scans_the_poster_and_plays_and_the_inviter_is_told_once(visit_live):
    ann = visit_live(FAIR, opened=False).open("?utm_source=mail#about")
    link = f"{ann.host.url}?invite={code_of(ann)}"
    ann.page.click(INVITE)
    assert scanned(ann.page.locator("[data-state=ready] .qr").screenshot()) == link
    ann.page.click("[data-action=invite-poster]")
    assert on_poster(ann) == link

    bob = visit_live(FAIR, opened=False)
    bob.hold_scripts()
    bob.open_without_waiting(f"?a=1&invite={code_of(ann)}&b=2")
    assert bob.page.url == bob.host.url + "?a=1&b=2"
    bob.page.goto("about:blank")
    bob.page.unroute("**/*.js")
    roll(bob.open(), 1)

    ann.open()
    expect(ann.page.locator(DIALOG)).to_contain_text("A friend played with your link +2 chances")
    ann.page.click(CLOSE)
    ann.page.wait_for_selector("[data-prize=mug]")
    assert (ann.chances, ann.events("task")) == (5, [{"name": "task", "task": "friends", "chances": 2}])
    ann.reload().page.click("[data-current] [data-action=tasks]")
    expect(ann.page.locator("[data-task=friends]")).to_contain_text("A mug +2 chances 1 / 5")


def test_a_friends_chances_are_not_told_again_as_a_turns(visit_live, live):
    ann = visit_live(FAIR.replace(", prize: mug}", "}"))
    live.player(invite=code_of(ann)).play(1)
    expect(ann.reload().page.locator(DIALOG)).to_contain_text("A friend played")
    assert not ann.record["account"].get("untold") and not ann.record.get("untold")


def test_the_code_outlasts_a_trip_to_sign_in_and_serves_one_member(visit_live, live):
    bob = visit_live(FAIR, backend="sign_in: {required: yes}", opened=False)
    ann = live.player(jwt=signed(live, "ann"))
    bob.open("?invite=" + ann.state["invite"])
    for name in ("bob", "cy"):
        roll(bob.open("#jwt=" + signed(live, name)), 1)
    assert (len(live.rows(tables.invitations)), len(ann.state["wins"])) == (1, 1)


def test_in_wechat_the_address_and_a_result_carry_the_players_own_code(visit_live, live):
    phone = visit_live(QUIZ, user_agent=WECHAT, opened=False)
    phone.open("?invite=" + live.player().state["invite"])
    own = f"?invite={code_of(phone)}"
    phone.page.wait_for_function("own => location.search == own", arg=own)
    phone.answer(0, "result")
    phone.page.wait_for_function("own => location.href.includes('result-sun.html' + own)", arg=own)
    phone.page.click("[data-action=poster]")
    assert on_poster(phone) == phone.host.url + own
    assert phone.page.locator("a[download]").count() == 0

    friend = visit_live(QUIZ, opened=False)
    friend.page.goto(friend.host.url + "result-sun.html" + own)
    friend.page.click("a.button")
    friend.ready()
    assert len({row.inviter for row in live.rows(tables.invitations)}) == 2


def test_a_task_gives_a_prize_and_points_with_no_backend_and_no_game(visit):
    phone = visit("""
        title: Hello
        prizes: {mug: {name: A mug}}
        tasks: {daily: {type: check_in, name: Say hello, prize: mug, points: 5}}
        pages: [{id: about, type: text, body: Welcome.}]
    """)
    phone.page.click("[data-action=rules]")
    assert "Say hello: A mug, 5 points." in phone.text(DIALOG)
    phone.page.click(CLOSE)
    phone.page.click("[data-action=tasks]")
    phone.page.click("[data-action=task]")
    phone.page.wait_for_selector("[data-prize=mug]")
    assert (phone.record["purse"]["points"], phone.record["purse"]["earned"]) == (5, 0)


def test_in_a_frame_the_code_arrives_and_the_link_leads_to_the_hosts_page(visit_live, live, host, tmp_path):
    page = "https://shop.example.com/fair?from=friend#play"
    phone = visit_live(FAIR.replace("limit: 5", f"limit: 5, link: '{page}'"), opened=False)
    (tmp_path / "shop").mkdir()
    address = f"{phone.host.url}?invite={live.player().state['invite']}"
    frame = f'<iframe src="{address}" height="700" allow="clipboard-write"></iframe>'
    (tmp_path / "shop" / "index.html").write_text(frame)
    phone.page.route("**/qr", lambda route: route.abort())
    phone.page.goto(host(tmp_path / "shop").url)
    inside = phone.page.frame_locator("iframe")
    inside.locator("html[data-ready]").wait_for(state="attached")
    inside.locator(INVITE).click()
    # The link needs no QR code.
    inside.locator("[data-state=failed] [data-action=invite-share]").click()
    expect(inside.locator("[data-link]")).to_have_text(re.compile(r"/fair\?from=friend&invite=\w{26}#play$"))
    assert len(live.rows(tables.invitations)) == 1


def test_a_prize_from_the_shops_call_is_shown_once(visit_live, live):
    phone = visit_live(FAIR.replace("type: invite", "type: shop"), opened=False)
    assert call(live, "order-1", task="friends")["times"] == 1
    phone.open("#jwt=" + signed(live, "ann")).page.wait_for_selector("[data-prize=mug]")
    assert phone.reload().page.locator(DIALOG).count() == 0
