import pytest
from playwright.sync_api import expect

from tests.support.campaigns import BOARD, flat
from tests.support.phone import CLOSE, DIALOG

AWKWARD = """<b>x</b> & "y" {{ 7 * 7 }} {time} </script><!-- 👩‍👩‍👧"""


def test_a_win_shows_all_there_is_to_know(visit):
    phone = visit(BOARD.replace("icon: 🎫", "image: ticket.png"), {"ticket.png": flat("blue", (900, 300))})
    phone.roll(2)
    assert phone.text("[data-prize]") == (
        "🎫 ¥5 off 0089 Copy Enter it at the checkout. Use by 31 Jan 2031 (Shanghai) Use now"
    )
    assert phone.page.get_attribute("[data-prize] a", "href") == "https://example.com/use?a=1&b=2"
    expect(phone.page.locator("[data-prize] img")).to_have_js_property("naturalWidth", 720)


@pytest.mark.parametrize(
    "script",
    [
        "",
        "delete Navigator.prototype.clipboard",
        "if (board) board.writeText = () => Promise.reject(new Error('no'))",
    ],
    ids=["clipboard", "missing", "refused"],
)
def test_one_tap_copies_the_code(visit, script):
    reader = "const board = navigator.clipboard; window.paste = () => board.readText();"
    phone = visit(script=reader + script, permissions=["clipboard-read", "clipboard-write"])
    phone.page.evaluate("document.oncopy = () => (window.copied = String(getSelection()))")
    phone.roll(2)
    phone.page.click("[data-prize] code")
    expect(phone.page.locator("[data-action=copy]")).to_contain_text("Copied")
    assert phone.page.evaluate("paste()") == "0089"
    assert phone.page.evaluate("window.copied || ''") == ("0089" if script else "")


def test_my_prizes_lists_wins_newest_first_even_of_a_prize_that_is_gone(visit, built):
    phone = visit(at="2030-05-01T04:00:00Z")
    phone.page.click("[data-current] [data-action=prizes]")
    assert "Nothing here yet" in phone.text(DIALOG)
    for roll in ([2], [1, 0]):
        phone.page.click(CLOSE)
        phone.roll(*roll)
    built("{title: Changed, pages: [{id: board, type: dice}]}")
    phone.reload().page.click("[data-action=prizes]")
    assert phone.text(DIALOG) == (
        "My prizes A mug Won at 04:00 on 1 May 🎫 ¥5 off Won at 04:00 on 1 May 0089 Copy Use now"
    )


def test_the_rules_sheet_has_the_marketers_words_and_the_true_odds(visit):
    phone = visit(BOARD + "rules: rules.md", {"rules.md": "1. Be **kind**.\n\n<script>alert(1)</script>"})
    phone.page.click("[data-current] [data-action=rules]")
    sheet = phone.text(DIALOG)
    assert "Be kind. <script>alert(1)</script>" in sheet
    assert (
        "Landing on cell 2 🎫 ¥5 off 100% Landing on cell 3 A mug 20% A pen 0.0125% No prize 79.9875%"
        in sheet
    )
    assert "A mug: 1 for each player at most. After that it gives 🎫 ¥5 off." in sheet


@pytest.mark.parametrize("prize", ["constructor", "toString", "7", "奖品"])
def test_a_marketers_words_and_ids_stay_text(visit, prize):
    phone = visit(
        f"""
        title: &text '{AWKWARD}'
        description: *text
        strings: {{play: '<i>Go</i>'}}
        prizes: {{{prize}: {{name: *text, code: *text, per_player: 1}}}}
        pages:
          - {{id: {prize}, type: dice, cells: {{1: {{prize: {prize}, label: *text}}}}}}
        """
    )
    phone.roll(1)
    assert phone.text(f'[data-prize="{prize}"] h3') == phone.text("[data-prize] code") == AWKWARD
    assert phone.page.title() == phone.text("h1") == AWKWARD
    assert phone.text("[data-action=play]") == "<i>Go</i>"
    assert AWKWARD in phone.page.text_content("#spoken")
    assert (phone.reload().cell, phone.record["wins"][0]["name"]) == (1, AWKWARD)


@pytest.mark.parametrize(("width", "height"), [(320, 568), (667, 320)])
def test_use_now_stays_in_view_on_a_small_screen(visit, width, height):
    phone = visit(
        BOARD.replace("Enter it", "Please enter it " * 20), viewport={"width": width, "height": height}
    )
    phone.roll(2)
    expect(phone.page.locator("[data-prize] a")).to_be_in_viewport(ratio=0.99)


def test_the_rules_sheet_does_not_promise_a_chain_of_fallbacks(visit):
    phone = visit(
        "title: Fair\npages: [{id: board, type: dice, cells: {1: {prize: a}, 2: {prize: b}}}]\nprizes:\n"
        "  a: {name: Mug, per_player: 1, fallback: b}\n"
        "  b: {name: Pen, per_player: 1, fallback: c}\n"
        "  c: {name: Tea}\n"
    )
    phone.page.click("[data-current] [data-action=rules]")
    sheet = phone.text(DIALOG)
    assert "After that it gives Pen, or no prize if that has reached a limit too. Pen:" in sheet
    assert "After that it gives Tea. That applies only when it is drawn" in sheet
