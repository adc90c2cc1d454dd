"""Named draws and winning moments, made with the editor's controls."""

from funfair.campaign.load import load

FAIR = """\
id: fair
title: Fair
starts: 2030-11-01
ends: 2030-11-11
backend: {url: 'https://play.example.com'}
prizes:
  bike: {name: A bicycle, stock: 3}
  tea: {name: Tea}
  mug: {name: A mug}
pages:
  - {id: spin, type: wheel, draw: {tea: 20%}, segments: [tea, {label: Sorry}]}
  - {id: board, type: dice, cells: {3: {draw: {mug: 5%}}}}
"""
CELL = ("pages", 1, "cells", "3", "draw")


def test_a_draw_is_shared_given_every_rule_chosen_elsewhere_and_renamed(editor):
    fair = editor(FAIR)
    page = fair.open("pages", 0)
    page.get_by_role("button", name="Make it a shared draw").click()
    fair.saved("pages", 0, "draw", being="draw")
    page.get_by_role("button", name="Give A bicycle at secret winning moments").click()
    fair.saved("draws", "draw", "odds", being={"tea": "20%", "bike": "moments"})
    fair.field("draws", "draw", "sure", "after").fill("5")
    fair.field("draws", "draw", "sure", "prize").select_option("mug")
    fair.saved("draws", "draw", "sure", being={"after": "5", "prize": "mug"})
    page.get_by_role("button", name="Add period").click()
    fair.saved("draws", "draw", "periods", being=[{"odds": {"tea": "20%"}}])
    page.locator("#form input[type=date]").first.fill("2030-11-11")
    fair.saved("draws", "draw", "periods", 0, "from", being="2030-11-11")

    fair.select(*CELL[:-1])
    fair.field(*CELL).select_option("draw")
    fair.saved(*CELL, being="draw")
    fair.do("change-id", path=["draws", "draw"], value="lucky").raise_for_status()
    fair.saved(*CELL, being="lucky")
    assert load(fair.folder).problems == ()
    assert [each.get("prize") for each in fair.values["pages"][0]["segments"]] == ["tea", None, "bike", "mug"]

    fair.field(*CELL).select_option("")
    fair.saved(*CELL, being={"tea": "20%", "bike": "moments"})
    assert "still" in fair.do("delete", path=["draws", "lucky"]).json()["notice"].lower()
    assert "lucky" in fair.look("pages", 0)["panes"]["form"]
