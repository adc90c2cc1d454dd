"""What Export and Publish say before a campaign goes out."""

import io
from datetime import UTC, datetime, timedelta
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from funfair.campaign.placeholders import example_host
from funfair.editor.problems import FieldProblem
from funfair.editor.view import View
from funfair.editor.words import Words
from tests.editor.test_panels import RESULTS, question
from tests.editor.test_shipping import funfair, seen

PLAIN = "id: fair\ntitle: Fair\npages: [{id: hello, type: text, body: Hello}]\n"
QUIZ = question(1) + RESULTS.replace("id: end", "id: result")
CARELESS = """\
id: fair
title: Fair
url: https://example.com/fair/
ends: 2020-01-31
rules: rules.md
prizes:
  mug: {name: Mug, link: "https://shop.example.com/mug", expires: 2020-02-29}
  pen: {name: Pen, link: "https://myexample.com/pen"}
pages: [{id: spin, type: wheel, draw: {mug: 10%}}]
"""


@pytest.mark.parametrize(
    ("text", "host"),
    [
        ("https://EXAMPLE.com", "example.com"),
        ("See [it](http://a.b.example.org:80/x).", "a.b.example.org"),
        ("Write to help@example.net.", "example.net"),
        ("https://shop.example/", "shop.example"),
        ("https://example.com.au/", None),
        ("https://my-example.com/", None),
        ("https://example.community/", None),
        ("https://shop.test/example.com", None),
        ("For example, this.", None),
    ],
)
def test_only_an_address_that_is_kept_for_examples_is_called_one(text, host):
    assert example_host(text) == host


def test_both_dialogs_list_example_addresses_past_dates_and_warnings(editor, tmp_path):
    fair = editor(CARELESS, {"rules.md": "Ask us: help@example.org"})
    funfair("target", fair.folder, tmp_path / "www")
    page = fair.open("pages", 0)
    for name in ("export", "publish"):
        page.keyboard.press("Escape")
        page.click(f"[data-ship={name}]")
        page.wait_for_selector(f"#ship-{name} .ship-offer, #ship-{name} .ship-choices")
        expect(page.locator(f"#ship-{name} .ship-review li")).to_contain_text(
            [
                "QR code will lead to example.com",
                "ended on 2020-01-31",
                "expired on 2020-02-29",
                "Nobody can win “Pen”",
                "example.org",
                "shop.example.com",
            ]
        )
        expect(page.locator(f"#ship-{name} .ship-review li")).to_have_count(6)
    page.dblclick("[data-confirm=now]")
    expect(page.locator("[data-publish=now]")).to_have_text("Publish anyway")
    page.locator("#ship-publish .ship-review button").first.click()
    expect(fair.field("url")).to_be_focused()


def test_a_date_is_over_by_the_campaigns_own_clock(editor):
    fair = editor(PLAIN + f"ends: {datetime.now(UTC) + timedelta(hours=3):%Y-%m-%d %H:%M}\n")
    assert "ship-review" not in fair.http.post("/ship/export").text
    fair.do("put", path=["timezone"], value="Asia/Shanghai")
    assert "ended on" in fair.http.post("/ship/export").text


def test_a_page_over_the_budget_is_listed(editor):
    assert "over the budget" in editor(PLAIN + "budget: 10 kB\n").http.post("/ship/export").text


def test_an_address_that_the_poster_cannot_hold_is_not_borrowed(editor, tmp_path):
    fair = editor(PLAIN.replace("pages: [{id: hello, type: text, body: Hello}]", "pages:") + QUIZ)
    funfair("target", fair.folder, tmp_path / "www", "--url", "https://fair.test/" + "x" * 1500)
    said = fair.http.post("/ship/export").text
    assert ("too long for the poster" in said, "ship-borrowed" in said) == (True, False)


def test_a_campaign_with_no_address_goes_out_with_the_targets(editor, tmp_path):
    fair, www, address = editor(PLAIN), tmp_path / "www", "https://fair.test/autumn/"
    funfair("target", fair.folder, www, "--url", address)
    assert address in fair.http.post("/ship/export").text
    fair.http.post("/ship/publish/now", json=seen(fair)).raise_for_status()
    exported = ZipFile(io.BytesIO(fair.http.post("/ship/export/site").content)).read("index.html")
    assert exported == (www / "index.html").read_bytes()
    assert f'property="og:url" content="{address}"' in exported.decode()
    assert fair.text == PLAIN

    fair.do("put", path=["url"], value="https://own.test/")
    fair.http.post("/ship/publish/now", json=seen(fair)).raise_for_status()
    assert address not in (www / "index.html").read_text("utf-8")

    fair.do("put", path=["url"], value="https://example.com/")
    funfair("build", fair.folder, "-o", tmp_path / "dist")
    assert "only an example" in funfair("deploy", tmp_path / "dist" / "fair", www)


def test_a_place_is_named_as_the_forms_name_it(editor):
    fair = editor("quiz")
    fair.do("add-trait", path=["results", "results", 0], name="calm")
    view = View(fair.workspace, Words("en"), ())
    star = "Quiz results › The North Star"
    for path, place in {
        ("results", "results", 0, "id"): star,
        ("results", "results", 0, "traits", 1): f"{star} › Traits › calm",
        (
            "pages",
            1,
            "options",
            0,
            "scores",
        ): "It’s 2 a.m. Why are you still up? › I hid my guests’ shoes › Scores",
    }.items():
        assert FieldProblem(path, "warning", "").place(view.top, view.words) == place
