"""The preview's own backend."""

import sqlite3
import sys

from fastapi.testclient import TestClient

from funfair.campaign.load import load
from funfair.cli import terminal
from funfair.studio.preview import Preview
from funfair.studio.throwaway import rehearsal
from tests.support import campaigns

CAMPAIGN = """
id: fair
title: Fair
starts: 2069-01-01
backend: {url: "https://play.example.com", webhooks: "http://127.0.0.1:1/hook", sign_in: {required: yes}}
prizes: {voucher: {name: Voucher, codes: codes.csv}}
pages:
  - id: board
    type: dice
    cells:
      1: {prize: voucher}
      2: {prize: voucher}
      3: {prize: voucher}
      4: {prize: voucher}
      5: {prize: voucher}
      6: {prize: voucher}
"""
FILES = {"codes.csv": "REAL-0001\nREAL-0002\n"}


def test_the_preview_plays_on_its_own_origin_with_fake_codes_and_follows_changes(tmp_path):
    folder = campaigns.write(tmp_path, CAMPAIGN, FILES)
    preview = Preview(folder, print, print, True, terminal.backend_extra)
    preview.rebuild()
    client = TestClient(preview.app(lambda: False))
    assert '"address":"/v1/fair/"' in client.get("/preview").text
    headers = {"Authorization": "Bearer " + client.post("/v1/fair/players").json()["token"]}
    turn = client.post("/v1/fair/plays", json={"page": "board"}, headers={**headers, "Idempotency-Key": "1"})
    assert turn.json()["win"]["code"] == "FAKE-voucher-0001"

    campaigns.write(tmp_path, CAMPAIGN + "chances: {per_day: 9}")
    preview.rebuild()
    assert client.get("/v1/fair/state", headers=headers).json()["chances"] == 8
    assert rehearsal(load(folder).campaign).backend.webhooks == ()


def test_without_the_extra_the_preview_says_how_to_install_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "funfair.studio.throwaway", None)
    preview = Preview(campaigns.write(tmp_path, CAMPAIGN, FILES), print, print, False, terminal.backend_extra)
    preview.rebuild()
    assert preview.state.errors.endswith('pip install ".[backend]"')


def test_with_an_sqlite_that_is_too_old_the_preview_says_so_plainly(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3.dbapi2, "sqlite_version_info", (3, 34, 1))
    preview = Preview(campaigns.write(tmp_path, CAMPAIGN, FILES), print, print, False, terminal.backend_extra)
    preview.rebuild()
    assert preview.state.errors.startswith("The backend needs SQLite 3.35")


def test_the_preview_tells_the_code_that_it_did_not_send_and_stands_in_for_the_host_site(tmp_path):
    ways = "required: yes, email: yes, phone: yes, url: 'https://example.com'}, mail: {from: a@example.com"
    folder = campaigns.write(tmp_path, CAMPAIGN.replace("required: yes", ways), FILES)
    preview = Preview(folder, print, print, True, terminal.backend_extra)
    preview.rebuild()
    client = TestClient(preview.app(lambda: False))
    assert "sign-in-url" in client.get("/preview").text
    for contact in ({"email": "ann@example.com"}, {"phone": "+447400123456"}):
        client.post("/v1/fair/sign-in", json=contact)
        told = client.post("/v1/fair/rehearsal-sign-in").json()
        assert client.post("/v1/fair/players", json={**contact, "code": told["code"]}).is_success
    assert client.post("/v1/fair/players", json={"jwt": told["jwt"]}).is_success
