"""Loopback stands in for the Wi-Fi."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from funfair.studio import listener
from tests.support.campaigns import BOARD
from tests.support.phone import PLAY

ONLINE = "id: fair\nbackend: {url: 'https://backend.test'}\n" + BOARD


@pytest.fixture(autouse=True)
def network(monkeypatch):
    addresses = ["127.0.0.1"]
    monkeypatch.setattr(listener, "network_addresses", lambda: addresses)
    return addresses


def wish(running, **wanted):
    found = re.search(r'value="(http[^"]+)"', running.http.post("/phone-link", json=wanted).json()["html"])
    return found and found[1]


def test_the_draft_is_played_on_a_phone_and_follows_changes_until_it_is_turned_off(editor):
    running = editor(ONLINE, {"private/codes.txt": "SECRET"}, preview=True)
    page = running.open()
    running.previewed()
    page.get_by_role("button", name="Open on your phone").click()
    expect(page.get_by_role("button", name="Turn on")).to_be_focused()
    assert wish(running) is None
    page.keyboard.press("Enter")
    url = page.get_by_label("The draft's address").input_value()
    expect(page.locator("#preview-phone-link b")).to_be_visible()

    phone = running._new_page(viewport={"width": 390, "height": 844})
    phone.goto(url)
    phone.wait_for_selector("html[data-ready]", state="attached")
    with phone.expect_response("**/v1/fair/plays") as played:
        phone.click(PLAY)
    assert played.value.ok
    running.do("put", path=["title"], value="Changed").raise_for_status()
    expect(phone.locator("[data-current] h1")).to_have_text("Changed", timeout=120_000)

    root = httpx.URL(url).join("/")
    with httpx.Client(base_url=root, trust_env=False) as other:
        assert other.post("/v1/fair/players").status_code == 404
        assert other.get(url).status_code == 200
        assert other.post("/v1/fair/players").is_success
        for path in (
            "",
            "panes",
            "preview/",
            "live",
            "rehearsal/controls",
            "private/codes.txt",
            "x" * 22 + "/",
        ):
            assert other.get(f"/{path}").status_code == 404
        for path in ("panes", "campaign.yaml", "private/codes.txt", "rehearsal/controls"):
            assert other.get(url + path).status_code == 404
        for path in (url, "/do/put", "/phone-link", "/v1/fair/rehearsal", "/v1/fair/rehearsal-raffle"):
            assert other.post(path, json={}).status_code == 404

    page.get_by_role("button", name="Turn off").click()
    expect(page.locator("#preview-phone-link b")).to_be_hidden()
    with pytest.raises(httpx.ConnectError):
        httpx.get(url, trust_env=False)


def test_the_link_is_new_each_time_and_ends_with_the_editor(editor):
    running = editor()
    first = wish(running, on=True)
    assert wish(running, on=True) == wish(running) == first
    assert running.http.post("/phone-link", json={}, headers={"Funfair-Token": ""}).status_code == 401
    wish(running, on=False)
    second = wish(running, on=True)
    assert httpx.URL(second).path != httpx.URL(first).path
    running.stop()
    with pytest.raises(httpx.ConnectError):
        httpx.get(second, trust_env=False)


def test_without_a_network_it_says_so_and_stays_off(editor, network):
    running = editor()
    network.clear()
    for wanted in ({"on": True}, {"on": True, "host": "127.0.0.1"}):
        assert "Join a Wi-Fi" in running.http.post("/phone-link", json=wanted).json()["message"]
    assert wish(running) is None
