"""Typing on the preview."""

import pytest
from playwright.sync_api import expect

from tests.support.campaigns import BOARD

FAIR = """
title: Test fair
rules: rules.md
prizes: {mug: {name: A mug}}
pages:
  - id: wheel
    type: wheel
    draw: {mug: 20%}
    below: [{type: text, body: "See *you* on [day_1](#thanks), 2 \\\\* 3\\n\\n1. first\\n2. second"}]
  - {id: thanks, type: text, heading: Start}
"""
RULES = {"rules.md": "## Who\n\nAnyone **may** play.\n"}
WHEEL = ["pages", 0]


@pytest.fixture
def source(editor):
    def source(campaign, texts, mark=WHEEL, page="wheel", **more):
        asked = {"page": page, "mark": mark, "texts": texts, **more}
        return editor(campaign, RULES).http.post("/source", json=asked).raise_for_status().json()

    return source


@pytest.mark.parametrize(
    ("more", "texts", "mark", "path", "value"),
    [
        ("", ["Start"], WHEEL, ["strings", "play"], "Start"),
        ("strings: {play: Spin}", ["Spin"], WHEEL, ["strings", "play"], "Spin"),
        ("language: zh-CN", ["我的奖品"], ["prizes"], ["strings", "my_prizes"], "我的奖品"),
        ("", ["Test fair"], ["title"], ["title"], "Test fair"),
        ("", ["mug", "Amug"], WHEEL, ["prizes", "mug", "name"], "A mug"),
        ("", ["Next"], [*WHEEL, "button"], [*WHEEL, "button"], "Next"),
        ("", ["may", "Who Anyone may play."], [], ["rules"], RULES["rules.md"]),
        (
            "strings: {points_count: '{count} stars'}",
            ["1,200 stars"],
            WHEEL,
            ["strings", "points_count"],
            "{count} stars",
        ),
        ("", ["3"], ["chances"], None, None),
    ],
)
def test_words_are_traced_to_what_gives_them(source, more, texts, mark, path, value):
    found = source(FAIR + more, texts, mark)
    assert (found.get("path"), found.get("value")) == (path, value)


def test_a_button_is_not_taken_for_a_cell_with_the_same_words(source):
    board = BOARD.replace("cells:", "cells:\n      0: {label: Start}")
    assert source(board, ["Start"], page="board", action="play")["path"] == ["strings", "play"]
    assert source(board, ["Start"], page="board")["path"] == [*WHEEL, "cells", "0", "label"]


def test_a_page_that_has_gone_has_no_words(source):
    assert source(BOARD, ["Test fair"]) == {}


def test_words_are_typed_where_they_stand(editor):
    workspace = editor(FAIR, RULES, preview=True)
    page = workspace.open()
    phone = page.frame_locator("iframe[data-shown=edit]")
    typed = phone.locator("[contenteditable]")
    workspace.previewed()

    phone.locator("[data-action=play]").click(force=True)
    typed.wait_for()
    page.keyboard.press("Control+a")
    page.keyboard.type("Go on")
    workspace.saved("strings", "play", being="Go on")
    # What an input method has yet to settle is not saved, and its Enter ends nothing.
    browser = page.context.new_cdp_session(page)
    browser.send("Input.imeSetComposition", {"text": "ba", "selectionStart": 2, "selectionEnd": 2})
    browser.send(
        "Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229}
    )
    expect(typed).to_have_text("Go onba")
    assert page.locator("body").get_attribute("data-state") == "saved"
    page.keyboard.insert_text("吧")
    page.keyboard.press("Enter")
    workspace.saved("strings", "play", being="Go on吧")
    expect(typed).to_have_count(0)
    page.keyboard.press("Control+z")
    workspace.saved("strings", being=None)
    expect(phone.locator("[data-action=play]")).to_have_text("Start", timeout=60_000)
    workspace.previewed()

    phone.locator("[data-block] li").last.click()
    typed.wait_for()
    page.keyboard.press("Control+End")
    page.keyboard.type("\n\nBig sale")
    page.keyboard.press("Shift+Home")
    tools = page.locator("#text-tools")
    tools.get_by_label("Bold").click()
    tools.get_by_label("Bulleted list").click()
    tools.get_by_label("Link", exact=True).click()
    page.keyboard.type("example.org/sale\n")
    page.keyboard.press("Escape")
    body = "See *you* on [day_1](#thanks), 2 \\* 3\n\n1. first\n2. second\n\n- **[Big sale](https://example.org/sale)**"
    workspace.saved(*WHEEL, "below", 0, "body", being=body)
