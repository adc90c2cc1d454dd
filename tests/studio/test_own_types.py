"""Rehearsing and reloading a campaign's own games."""

import re
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import expect

from tests.support import lids
from tests.support.campaigns import write
from tests.support.phone import DIALOG, PLAY
from tests.support.previews import preview_of, serving

BUILD = {"timeout": 240_000}
on_both_referees = pytest.mark.parametrize(
    "backend", ["", "backend: {url: 'https://play.example.com'}"], ids=["device", "backend"]
)


@pytest.fixture(autouse=True)
def own_types(monkeypatch):
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")


@contextmanager
def previewing(browser, folder):
    with (
        serving(preview_of(folder)) as url,
        closing(browser.new_context(reduced_motion="reduce", locale="en-GB")) as context,
    ):
        page = context.new_page()
        page.goto(url)
        yield page


def arm(page, outcome=None, numbers=None):
    page.click("#rehearsal > details > summary")
    if numbers:
        page.fill("#rehearsal-numbers", numbers)
    else:
        page.select_option("#rehearsal-wish", label=outcome)
    with page.expect_event("load"):
        page.click(f"[data-rehearse={'numbers' if numbers else 'arm'}]")
    page.wait_for_selector("html[data-ready][data-rehearsed]", state="attached")


def tap(page, selector):
    page.click(selector)
    page.wait_for_selector("[data-current]:not([data-turn])")


def wins(page, prize):
    expect(page.locator(f"{DIALOG} [data-prize]")).to_have_attribute("data-prize", prize)
    page.keyboard.press("Escape")
    expect(page.locator(DIALOG)).to_have_count(0)


@on_both_referees
def test_a_round_is_steered_by_its_numbers_its_secrets_and_its_draws(browser, tmp_path, backend):
    with previewing(browser, write(tmp_path, lids.CAMPAIGN + backend, lids.files())) as page:
        secret, wish = page.locator("[data-rounds] pre"), page.locator("[data-wish]")
        arm(page, numbers="2")
        tap(page, PLAY)
        expect(secret).to_contain_text('"under": 2')
        expect(wish).to_have_attribute("hidden", "")

        arm(page, "Win A pen")
        expect(wish).to_contain_text("choices can't be forced")
        expect(secret).to_contain_text('"under": 2')
        tap(page, "[data-input='0']")
        expect(secret).to_contain_text('"lifted": [ 0 ]')
        expect(wish).not_to_have_attribute("hidden", "")
        page.click("[data-input='2']")
        wins(page, "pen")
        expect(wish).to_have_attribute("hidden", "")
        expect(secret).to_have_text("")


@on_both_referees
def test_saving_a_type_builds_again_and_a_mistake_shows_its_line(browser, tmp_path, backend):
    folder = write(tmp_path, lids.CAMPAIGN + backend, lids.files(lids.ONE_STEP))
    rules, template = folder / "types/lids/rules.py", folder / "types/lids/page.html"
    with previewing(browser, folder) as page:
        errors = page.locator("#build-errors")
        expect(page.locator("#rehearsal-wish option")).to_have_text(
            ["Win A pen", "Win A mug", "No win", "An extra chance", "lid: 0", "lid: 1", "lid: 2"]
        )
        arm(page, "Win A pen")
        page.click(PLAY)
        wins(page, "pen")

        rules.write_text("def start(setup, context):\n    return {}[1]\n")
        expect(errors).to_contain_text("types/lids/rules.py:2", **BUILD)
        template.write_text(lids.PAGE.replace(">Lids<", ">Tins<"))
        rules.write_text(
            'def start(setup, context):\n    return {"grants": [{"draw": [{"prize": "pen", "odds": 1000000}]}]}\n'
        )
        expect(page.locator("h1")).to_have_text("Tins", **BUILD)
        expect(errors).to_have_count(0)
        page.wait_for_selector("html[data-ready][data-rehearsed]", state="attached")
        page.click(PLAY)
        wins(page, "pen")


@on_both_referees
def test_rules_that_fail_in_play_show_their_line(browser, tmp_path, backend):
    # The bot never lifts the last lid, so no check meets this.
    rules = lids.ROUND.replace("    lifted = [", "    1 // (2 - input)\n    lifted = [")
    with previewing(browser, write(tmp_path, lids.CAMPAIGN + backend, lids.files(rules))) as page:
        tap(page, PLAY)
        page.click("[data-input='2']")
        told = page.locator("#build-errors, #play-error")
        expect(told).to_contain_text(re.compile(r'types/lids/rules.py(:|", line )11'))
        expect(told).to_contain_text("ZeroDivisionError")
        expect(told).not_to_contain_text("funfair/")


def test_every_file_of_a_type_calls_for_a_build_but_no_bytecode(tmp_path):
    folder = write(tmp_path, lids.CAMPAIGN, lids.files()).resolve()
    preview = preview_of(folder)

    def calls_for_a_build(name, text):
        write(tmp_path, lids.CAMPAIGN, {f"types/lids/{name}": text})
        return preview.uses(folder / "types/lids" / name)

    assert not calls_for_a_build("__pycache__/rules.pyc", "")
    assert calls_for_a_build("style.css", "h1 { color: #123456 }")
    preview.rebuild()
    assert any(b"#123456" in data for data in preview.state.files.values())

    assert calls_for_a_build("page.html", lids.PAGE.replace(">Lids<", '>{{ words("lids_hello") }}<'))
    for greeting in ("Ahoy", "Howdy"):
        assert calls_for_a_build("text/en.toml", f'[page]\nlids_hello = "{greeting}"')
        preview.rebuild()
        assert greeting.encode() in preview.state.files["index.html"]

    assert calls_for_a_build("rehearsal.py", "\nSHOWN = (")
    preview.rebuild()
    assert "types/lids/rehearsal.py:2" in preview.state.errors


def test_the_choice_of_a_game_has_a_whole_row_for_its_name(browser, tmp_path):
    second = "  - {id: more, type: lids, draw: {pen: 5%}, bonus: pen}\n"
    with previewing(browser, write(tmp_path, lids.CAMPAIGN + second, lids.files())) as page:
        page.click("#rehearsal > details > summary")
        game, row = (page.locator(each) for each in ("#rehearsal-game", "div:has(> #rehearsal-game)"))
        assert game.bounding_box()["width"] == row.bounding_box()["width"]
