from PIL import Image
from playwright.sync_api import expect

from tests.support.phone import CLOSE, DIALOG, NEXT, PLAY
from tests.support.screens import serious

ADVENT = """
title: Advent
timezone: Europe/Berlin
prizes:
  coupon: {name: A coupon, code: SNOW}
pages:
  - id: advent
    type: calendar
    doors:
      - {date: 2030-12-01, body: The first}
      - {date: 2030-12-02, prize: coupon, body: Some **Markdown**}
      - {date: 2030-12-03, page: spin}
      - {date: 2030-12-04, points: 5, chances: 1}
  - {id: spin, type: wheel, draw: {coupon: 50%}}
"""


def doors(phone):
    states = "all => all.map((door) => door.dataset.state + (door.ariaDisabled == 'true' ? ' shut' : ''))"
    return phone.page.eval_on_selector_all("[data-door]", states)


def door(phone, number):
    return phone.page.locator(f'[data-door="{number}"]')


def test_each_door_opens_on_its_day_and_gives_once(visit):
    phone = visit(ADVENT, at="2030-12-02T22:50:00Z")
    assert doors(phone) == ["missed shut", "ready", "early shut", "early shut"]
    expect(phone.page.locator(NEXT)).to_have_count(0)
    door(phone, 3).click(force=True)
    assert phone.text("#mention") == "No peeking! This door opens 3 Dec 2030, 00:00"
    door(phone, 2).dblclick()
    assert "Some Markdown" in phone.text(DIALOG) and "SNOW" in phone.text("[data-prize=coupon]")
    assert serious(phone) == []
    phone.page.click(CLOSE)
    door(phone, 2).click()
    assert phone.text(DIALOG) == "Door 2 Some Markdown"
    assert (len(phone.record["wins"]), phone.record["purse"]["plays"]) == (1, 0)

    release = phone.hold_scripts()
    phone.open_without_waiting()
    assert doors(phone) == ["missed shut", "opened", "early shut", "early shut"]
    release()
    phone.ready().page.evaluate("location.hash = 'spin'")
    expect(phone.page.locator("[data-shut][data-current]")).to_contain_text("3 Dec 2030, 00:00")
    phone.page.click("[data-current] [data-action=back]")
    phone.on("advent")
    phone.page.clock.fast_forward("10:00")
    expect(door(phone, 3)).to_have_attribute("data-state", "ready")
    assert doors(phone) == ["missed shut", "opened shut", "ready", "early shut"]
    assert serious(phone) == []
    phone.page.click("[data-action=today]")
    expect(phone.page.locator(PLAY)).to_be_visible()
    phone.page.clock.fast_forward("24:00:00")
    expect(phone.page.locator("[data-shut=for-good][data-current]")).to_be_visible()


def test_the_backend_keeps_the_doors_and_the_folder_does_not_tell_their_prizes(visit_live, live):
    live.set_time("2030-12-04T10:00:00Z")
    phone = visit_live(ADVENT.replace("doors:", "catch_up: yes\n    doors:"), at="2020-01-01T00:00:00Z")
    other = visit_live(beside=phone)
    expect(door(phone, 4)).to_have_attribute("data-state", "ready")
    assert doors(phone) == ["ready"] * 4
    door(phone, 4).click()
    expect(phone.page.locator("[data-page=advent] [data-points]")).to_have_text("5")
    door(phone, 2).click()
    assert "SNOW" in phone.text("[data-prize=coupon]")
    door(other, 2).click()
    assert other.text(DIALOG) == "Door 2 Some Markdown"
    assert doors(phone.reload()) == ["ready", "opened", "ready", "opened"]

    built = (phone.host.folder / "index.html").read_text(encoding="utf-8")
    assert "SNOW" not in built and '{"id":"door:advent:2","page":"advent","draw":[],"extra":0}' in built


def test_doors_are_cut_out_of_a_painted_picture(visit):
    picture = Image.new("RGB", (800, 600), "#0000ff")
    picture.paste("#ff0000", (500, 100, 700, 400))
    page = "{id: c, type: calendar, image: a.png, doors: [{date: 2030-12-01, body: Hi, box: [500, 100, 200, 300]}]}"
    phone = visit(f"title: T\npages: [{page}]", {"a.png": picture})
    whole, box = phone.page.locator(".doors > img").bounding_box(), door(phone, 1).bounding_box()
    scale = 800 / whole["width"]
    found = [box["x"] - whole["x"], box["y"] - whole["y"], box["width"], box["height"]]
    assert [round(each * scale / 10) for each in found] == [50, 10, 20, 30]
