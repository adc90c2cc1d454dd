"""What the expected cost alone would hide from whoever approves the budget."""

import json
import re
from dataclasses import replace

import pytest
from click.testing import CliRunner

from funfair.campaign.load import load
from funfair.cli import main
from funfair.forecast import costs
from funfair.forecast.dearest import MAX_COMPARED, dearest
from funfair.forecast.figures import Audience
from funfair.forecast.report.trial import Trial
from tests.forecast.test_report import FIGURES, fair, report, text
from tests.support.campaigns import write

VOUCHER = {"v": {"name": "Voucher", "cost": 5}}


@pytest.fixture(autouse=True)
def no_trial_build(monkeypatch):
    """It takes seconds, and test_report.py has it."""
    monkeypatch.setattr("funfair.forecast.report.trial", lambda *_: Trial([], "Not built.", []))


def wheel(page, **odds):
    return {"id": page, "type": "wheel", "draw": odds}


def campaign(folder, prizes, *pages):
    keys = {"id": "fair", "title": "Fair", "currency": "GBP", "backend": {"url": "http://127.0.0.1:1"}}
    return write(folder, json.dumps(keys | {"prizes": prizes, "pages": pages}))


def run(folder, *options):
    outcome = CliRunner().invoke(main, ["forecast", str(folder), *options], catch_exceptions=False)
    assert outcome.exit_code == 0, outcome.stderr
    return outcome.stdout


def test_the_dearest_game_and_the_prizes_left_out_are_beside_every_total(tmp_path):
    prizes = VOUCHER | {"phone": {"name": "Phone"}, "spare": {"name": "Spare"}}
    folder = campaign(tmp_path / "fair", prizes, wheel("a", v="1%", phone="10%"), wheel("b", v="50%"))
    printed = run(folder, "--report", str(tmp_path / "r.html"))
    assert 'only the dearest game, "b", the expected cost is 52,500.00 GBP.' in printed
    assert 'player.\nThat leaves out prizes with no "cost": phone (1,050 won).' in printed
    found = json.loads(run(folder, "--json", "--no-report"))
    assert found["dearest_game"] == {"page": "b", "cost": 52500, "exact": True}
    assert (found["cost"]["expected"], found["left_out"]) == (26775, ["phone"])
    said = text((tmp_path / "r.html").read_text("utf-8"))
    assert "no cost given: Phone (1,050 won). Dearest game £52,500 Expected cost if everyone" in said
    assert "shared evenly among the 2 games" in said


def test_of_many_games_only_a_few_are_forecast_and_stock_counts_in_the_choice(tmp_path, monkeypatch):
    prizes = VOUCHER | {"car": {"name": "Car", "cost": 900, "stock": 1}}
    pages = [wheel(f"car{n}", car="90%") for n in range(8)]
    loaded = load(campaign(tmp_path, prizes, *pages, wheel("last", v="50%"))).campaign
    real, calls = costs.forecast, []
    shared = real(loaded, Audience(1000, 1))
    monkeypatch.setattr(costs, "forecast", lambda *given: calls.append(given[2]) or real(*given))
    found = dearest(loaded, shared)
    assert (shared.dearest, len(calls)) == (None, MAX_COMPARED)
    assert (found.page, found.cost) == ("last", pytest.approx(7500))


def test_a_game_that_is_endless_alone_is_named_and_the_forecast_is_kept(tmp_path, monkeypatch):
    monkeypatch.setattr("funfair.forecast.panel.MAX_A_DAY", 200)
    cells = {cell: {"chances": 1} for cell in range(8)}
    board = {"id": "board", "type": "dice", "columns": 3, "rows": 3, "cells": cells}
    printed = run(campaign(tmp_path, VOUCHER, board, wheel("b", v="50%")), "--no-report", "--days", "1")
    assert "Expected cost: 7,500.00" in printed
    assert '"board", its extra chances go on too long' in printed


@pytest.mark.parametrize(("cost", "each"), [(1.4, "2.10"), (400, "600.00"), (0.002, "0.003")])
def test_players_can_have_a_comma_and_money_for_each_is_written_like_the_total(tmp_path, cost, each):
    folder = campaign(tmp_path, {"v": {"name": "V", "cost": f"{cost:.4f}"}}, wheel("a", v="50%"))
    printed = run(folder, "--no-report", "--players", "10,000", "--days", "1")
    assert printed.startswith("10,000 players")
    assert re.search(r"\.00 GBP, or (\S+) GBP for each player", printed)[1] == each
    assert "dearest" not in printed


@pytest.mark.parametrize(("exact", "tag"), [(True, "Exact"), (False, "Simulated")])
def test_the_report_says_whether_plays_and_stops_are_simulated(tmp_path, exact, tag):
    said = text(report(fair(tmp_path), replace(FIGURES, exact=exact)))
    assert f"{tag} Expected plays." in said
    assert f"{tag} Expected stops on each cell." in said
