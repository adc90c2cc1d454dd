"""The forecast panel, Export and Publish."""

import io
import json
import re
import subprocess
import sys
import time
from zipfile import ZipFile

import httpx
import pytest
import zxingcpp
from click.testing import CliRunner
from PIL import Image
from playwright.sync_api import expect

from funfair.cli import main
from funfair.deploy.saved import FILE_NAME, SavedTarget
from funfair.editor.routes.forecast import Working
from funfair.editor.shipping.channels import channels
from funfair.editor.words import Words
from funfair.errors import JobError
from tests.support import campaigns
from tests.support.s3 import ENVIRONMENT, s3_server

WHEEL = """\
id: fair
title: Fair
currency: GBP
prizes:
  mug: {name: Mug <b>, cost: 7.31}
  pen: {name: Pen}
chances: {per_day: 1}
pages:
  - id: spin
    type: wheel
    draw: {mug: 10%, pen: 20%}
"""
SHOP = """\
id: fair
title: Fair
currency: GBP
prizes: {coins: {name: Coins, points: 10}, mug: {name: Mug, cost: 3}}
chances: {per_day: 1}
pages:
  - {id: card, type: scratch, draw: {coins: 100%}}
  - {id: shop, type: exchange, offers: {mug: {price: {points: 30}, prize: mug}}}
"""
BACKED = WHEEL.replace("Pen", "Pen, codes: lists/pens.txt") + (
    "backend: {url: 'http://127.0.0.1:1'}\ntheme: {stylesheet: look.css}\n"
)
FILES = {
    "lists/pens.txt": "PEN-SECRET-A1\nPEN-SECRET-B2\n",
    "look.css": "body { background: url(dots.svg) }",
    "dots.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><circle r="4"/></svg>',
    "notes.txt": "Nothing names this.",
}


def funfair(*arguments, status=0):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def seen(editor):
    return {"seen": re.search(r'data-seen="(\w+)"', editor.http.post("/ship/publish").text)[1]}


def test_the_forecast_of_a_shop_has_its_own_settings_shows_progress_and_stops_when_out_of_date(
    editor, monkeypatch
):
    monkeypatch.setattr("funfair.forecast.wallets.costs.TURNS", 0)
    editor = editor(SHOP)
    panel = editor.open("prizes").locator("#forecast")
    expect(panel.locator("output")).to_have_text("Expected cost £6,000")  # 70 points buy two mugs
    expect(panel.locator(".sums")).to_contain_text("Not yet spent10,000")
    panel.get_by_text("How they play").click()
    expect(panel.get_by_label("Came by an invitation")).to_be_hidden()

    told, tell = [], Working.tell

    def stick_on_the_third_day(working, doing, done):
        told.append(doing)
        tell(working, doing, done)
        for _ in range(6000 * (told.count("Day 3 of 7") == 1 and doing == "Day 3 of 7")):
            time.sleep(0.01 * working.is_wanted)

    monkeypatch.setattr(Working, "tell", stick_on_the_third_day)
    panel.get_by_label("Spend points and cards").fill("10")
    expect(panel.locator(".forecast-progress")).to_have_text("Day 3 of 7")
    panel.get_by_label("Spend points and cards").fill("50")
    expect(panel.locator("output")).to_have_text("Expected cost £3,000")
    expect(panel.locator(".forecast-progress")).to_be_hidden()
    assert (told.count("Day 3 of 7"), told.count("Day 7 of 7")) == (2, 1)
    with panel.page.expect_response(lambda got: got.url.partition("?")[0].endswith("/forecast")):
        panel.page.evaluate("document.dispatchEvent(new CustomEvent('editor:drawn', {detail: {}}))")
    assert told.count("Day 7 of 7") == 1, "nothing has changed"


def test_a_marketer_follows_the_forecast_exports_publishes_and_undoes(editor, tmp_path):
    editor, www = editor(WHEEL), tmp_path / "www"
    page = editor.open("pages", 0)
    total, panel = page.locator("#forecast output"), page.locator("#forecast")
    expect(total).to_have_text("Expected cost £5,117")  # 1,000 players, 7 days, 10%, 7.31
    for shown in ("Mug <b>", "Exact", "Leaves out prizes with no cost given: Pen (1,400 won)"):
        expect(panel).to_contain_text(shown)
    panel.get_by_label("Players").fill("2,000")
    panel.get_by_label("Days").fill("1")
    expect(total).to_have_text("Expected cost £1,462")

    odds = editor.field("pages", 0, "draw", "mug")
    odds.fill("lots")
    expect(panel.get_by_text("Out of date")).to_be_visible()
    expect(total).to_have_text("Expected cost £1,462")
    page.click("[data-ship=export]")
    page.click(".ship-errors button:has-text('lots')")
    expect(odds).to_be_focused()
    odds.fill("20%")
    expect(total).to_have_text("Expected cost £2,924")
    expect(panel.get_by_text("Out of date")).to_be_hidden()

    page.click("[data-ship=export]")
    with page.expect_download() as download:
        page.click("[data-export=report]")
    assert download.value.suggested_filename == "fair-report.html"
    assert "£2,924" in download.value.path().read_text("utf-8")
    assert not page.locator("[data-export=private]").count()
    page.keyboard.press("Escape")

    dialog = page.locator("#ship-publish")
    page.click("[data-ship=publish]")
    dialog.get_by_role("radio", name="A folder").check()
    dialog.get_by_label("Folder", exact=True).fill(str(www))
    dialog.get_by_label("Public address").fill("example.com/fair/")
    page.keyboard.press("Enter")
    bar = page.locator("#published")
    expect(bar).to_have_text("Not published yet")
    for number, title in enumerate(("First", "Second"), 1):
        page.keyboard.press("Escape")
        editor.do("put", path=["title"], value=title).raise_for_status()
        if number == 2:
            expect(bar).to_have_text("Unpublished changes")
        page.click("[data-ship=publish]")
        page.click("[data-confirm=now]")
        page.click("[data-publish=now]")
        expect(dialog).to_contain_text(f"Published. Release {number} is live.", timeout=240_000)
        assert f"<title>{title}" in (www / "index.html").read_text("utf-8")
        expect(bar).to_have_text("Published")
    expect(dialog.locator(".ship-releases time")).to_contain_text([time.strftime("%Y")] * 2)
    expect(dialog).to_contain_text("https://example.com/fair/index.html")

    dialog.get_by_label("Channels").fill("门店 & <b>")
    with page.expect_download() as download:
        dialog.get_by_label("Download QR code: 门店 & <b>").click()
    link = zxingcpp.read_barcode(Image.open(download.value.path())).text
    assert page.evaluate("link => new URL(link).searchParams.get('utm_source')", link) == "门店 & <b>"

    page.click("[data-confirm=undo]")
    page.click("[data-publish=undo]")
    expect(dialog).to_contain_text("Release 1 is live again")
    expect(bar).to_have_text("Unpublished changes")
    expect(dialog).not_to_contain_text("The backend is left alone")
    expect(dialog).to_contain_text("there is nothing to undo")
    assert "<title>First" in (www / "index.html").read_text("utf-8")
    assert sorted(path.name for path in editor.folder.iterdir()) == [FILE_NAME, "campaign.yaml"]


def test_the_site_is_the_commands_zip_and_the_private_files_run_a_backend(editor, tmp_path):
    editor = editor(BACKED, FILES)
    funfair("target", editor.folder, tmp_path / "www")
    site = editor.http.post("/ship/export/site").raise_for_status().content
    funfair("build", editor.folder, "--for", "zip", "-o", tmp_path / "dist")
    assert site == (tmp_path / "dist" / "fair.zip").read_bytes()
    public = ZipFile(io.BytesIO(site))
    everything = b"".join(name.encode() + public.read(name) for name in public.namelist())
    assert not re.search(rb"PEN-SECRET|pens\.txt|funfair-target|[^\d.]7\.31\b", everything)

    private = ZipFile(io.BytesIO(editor.http.post("/ship/export/private").content))
    names = {name.removeprefix("fair-PRIVATE/") for name in private.namelist()}
    assert names == {"DO-NOT-PUBLISH.txt", "campaign.yaml", *FILES} - {"notes.txt"}
    private.extractall(tmp_path / "ops")
    command = [sys.executable, "-m", "funfair", "backend", "run", "fair-PRIVATE", "--port", "0"]
    command += ["--database", "sqlite:///funfair.db"]
    with subprocess.Popen(command, cwd=tmp_path / "ops", stdout=subprocess.PIPE, text=True) as backend:
        try:
            address = next(line for line in backend.stdout if "is at" in line).split()[-1]
            assert httpx.post(f"{address}/v1/fair/players", trust_env=False, timeout=30).json()["token"]
        finally:
            backend.terminate()

    assert ">Day 1<" in editor.http.post("/forecast", json={}).json()["figures"]
    refused = editor.http.post("/forecast", json={"players": "0"}).json()
    assert refused == {"stale": "“Players” in the forecast needs a whole number from 1 to 1,000,000,000."}
    editor.do("put", path=["pages", 0, "draw", "mug"], value="lots").raise_for_status()
    for name in ("site", "report", "private"):
        address = f"/ship/export/{name}"
        assert "errors first" in editor.http.post(address, json={}).json()["message"]
        assert editor.http.post(address, json={}, headers={"Funfair-Token": ""}).status_code in (401, 403)
        assert editor.http.get(address).status_code in (404, 405)


def test_publishing_to_a_bucket_warns_of_new_rules_and_does_only_what_was_confirmed(editor, monkeypatch):
    monkeypatch.delenv("AWS_PROFILE", raising=False)
    for name, value in ENVIRONMENT.items():
        monkeypatch.setenv(name, value)
    editor = editor(BACKED, FILES)
    with s3_server() as s3:
        funfair("target", editor.folder, f"s3://{s3.bucket()}/fair", "--endpoint-url", s3.endpoint)
        assert "Release 1 is live" in editor.http.post("/ship/publish/now", json=seen(editor)).text
        before = seen(editor)
        editor.do("put", path=["pages", 0, "draw", "mug"], value="30%").raise_for_status()
        assert "nothing was done" in editor.http.post("/ship/publish/now", json=before).text
        assert "rules changed" in editor.http.post("/ship/publish/now", json=seen(editor)).text
        once = seen(editor)
        assert "have other rules" in editor.http.post("/ship/publish/undo", json=once).text
        assert "nothing was done" in editor.http.post("/ship/publish/undo", json=once).text

        monkeypatch.delitem(sys.modules, "funfair.deploy.bucket")
        monkeypatch.setitem(sys.modules, "boto3", None)
        assert editor.http.post("/ship/publish").json()["message"].endswith('pip install ".[deploy]"')


@pytest.mark.parametrize(
    ("given", "said"),
    [
        (["s3://key:secret@bucket/fair"], "no key or password"),
        (["s3://key:sec/ret@bucket/fair"], "no key or password"),
        (["s3://bucket", "--endpoint-url", "http://key:secret@127.0.0.1"], "no key or password"),
        (["s3://bucket", "--url", "javascript:alert(1)"], "--url in full"),
        (["s3://"], "s3://my-bucket"),
        (["ops@host:/var/www"], "SSH"),
        (["."], "would be served too"),
    ],
)
def test_an_unsafe_target_is_not_saved(tmp_path, monkeypatch, given, said):
    monkeypatch.chdir(tmp_path)
    campaigns.write(tmp_path / "fair", WHEEL)
    assert said in funfair("target", "fair", *given, status=1)
    assert SavedTarget.read(tmp_path / "fair") is None


@pytest.mark.parametrize(
    ("saved", "said"),
    [({"format": 2}, "newer"), ([], "damaged"), ({"format": 1, "target": "www"}, "no full path")],
)
def test_a_faulty_saved_target_is_explained(tmp_path, saved, said):
    (tmp_path / FILE_NAME).write_text(json.dumps(saved))
    with pytest.raises(JobError, match=said):
        SavedTarget.read(tmp_path)


def test_a_channel_takes_the_place_of_another_and_keeps_the_rest_of_the_link():
    url = "https://example.com/?a=1&utm_source=old#top"
    links = [channel.link for channel in channels(url, "shop， ,shop", Words("en"))]
    assert links == [url, "https://example.com/?a=1&utm_source=shop#top"]
    with pytest.raises(JobError, match="up to 64"):
        channels(url, "x" * 65, Words("en"))
