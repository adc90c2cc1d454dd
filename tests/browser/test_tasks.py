import jwt
from playwright.sync_api import expect

from tests.backend.test_tasks import call
from tests.support.phone import CLOSE, DIALOG, moment

MORE = "[data-current] [data-action=tasks]"
FAIR = """
title: Fair
chances: {per_day: 1}
prizes:
  tea: {name: Tea}
tasks:
  daily: {type: check_in, name: Say hello, limit: 7}
  sale: {type: link, name: See the sale, link: "https://example.com/sale", chances: 2}
  style: {type: quiz, name: Find your style, chances: 4}
results: {all: [{id: calm, title: Calm, traits: [calm]}]}
pages:
  - {id: board, type: dice, next: end, cells: {9: {prize: tea}}}
  - {id: ask, type: question, text: Which, options: [{text: A, scores: {calm: 1}}, {text: B}]}
  - {id: result, type: result, next: board}
"""
LIVE = (
    FAIR.replace("{name: Tea}", "{name: Tea, stock: 1200, per_day: 50, per_player: 2}").replace(
        "results:",
        "  join: {type: form, name: Join, page: join, chances: 10}\n"
        "  order: {type: shop, name: Buy, chances: 3, limit: 2}\nresults:",
    )
    + "  - {id: join, type: form, fields: [{id: name, label: Name}]}\n"
)
# A chat app replaces the page at once, so nothing that the tap began gets to finish.
CUT_SHORT = """() => {
  navigator.locks.request = () => new Promise(() => {});
  addEventListener("click", (event) => event.preventDefault());
}"""


def do(phone, task):
    phone.page.click(f"[data-task={task}] .button")


def shows(phone, task, state):
    phone.page.wait_for_selector(f"[data-task={task}][data-state={state}]")


def has(phone, chances):
    phone.page.wait_for_selector(f'[data-current] [data-chances]:text-is("{chances}")')


def test_tasks_earn_chances_without_a_backend(visit):
    phone = visit(FAIR, at="2030-11-05T10:00:00Z", viewport={"width": 320, "height": 568})
    phone.roll(1)
    box = phone.page.locator(MORE).bounding_box()
    assert box["y"] + box["height"] <= 568
    phone.page.click(MORE)
    do(phone, "daily")
    shows(phone, "daily", "tomorrow")
    assert phone.chances == 1 and "1 / 7" in phone.text(DIALOG)

    phone.page.evaluate(CUT_SHORT)
    do(phone, "sale")
    assert phone.chances == 1
    has(phone.reload(), 3)

    phone.page.click(MORE)
    shows(phone, "sale", "done")
    do(phone, "style")
    phone.on("ask")
    phone.answer(0, "result")
    phone.next("board")
    has(phone, 7)

    phone.page.clock.set_system_time(moment("2030-11-06T10:00:00Z"))
    phone.reload().page.click(MORE)
    shows(phone, "style", "done")
    do(phone, "daily")
    has(phone, 9)


def test_tasks_and_quantities_with_a_backend(visit_live, live):
    phone = visit_live(LIVE, opened=False)
    claims = {"sub": "ann", "aud": "fair", "exp": live.service.now() + 60}
    phone.open("#jwt=" + jwt.encode(claims, live.service.key("sign-in", "fair")))
    phone.page.click("[data-current] [data-action=rules]")
    rules = phone.text(DIALOG)
    assert "Tea: 1,200 in all. 50 a day at most, among all players. 2 for each player at most." in rules
    assert "Buy: 3 extra chances. At most 2 times for each player." in rules
    phone.page.click(CLOSE)

    phone.page.click(MORE)
    do(phone, "daily")
    shows(phone, "daily", "tomorrow")
    do(phone, "join")
    phone.page.fill("[data-current] [data-field] input", "Ann")
    phone.page.click("[data-current] [data-action=send]")
    has(phone, 12)

    call(live, "order-1")
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    has(phone, 15)


def test_a_form_that_arrives_after_the_player_has_gone_back_earns_its_task(visit_live):
    phone = visit_live(LIVE)
    phone.page.click(MORE)
    do(phone, "join")
    phone.page.fill("[data-current] [data-field] input", "Ann")
    phone.page.context.set_offline(True)
    phone.page.click("[data-current] [data-action=send]")
    expect(phone.page.locator("[data-trouble]")).to_contain_text("could not be sent")
    phone.page.go_back()
    phone.on("board")
    phone.page.wait_for_selector("[data-page=join]", state="detached")
    phone.page.context.set_offline(False)
    has(phone, 11)
