"""Offers and a cell's points, made with the editor's controls."""

from playwright.sync_api import expect

from funfair.campaign.load import load

SHOP = """\
title: Fair
prizes:
  mug: {name: A mug}
  sun: {name: Sun, card: yes}
pages:
  - {id: board, type: dice, cells: {2: {prize: sun}}}
  - id: shop
    type: exchange
    offers:
      set: {price: {cards: [sun]}, prize: mug}
"""


def test_a_marketer_gives_a_cell_points_and_adds_an_offer_to_spend_them_on(editor):
    editing = editor(SHOP)
    page = editing.open("pages", 0, "cells", "2")
    page.locator("#cell-choices").get_by_role("button", name="Points").click()
    editing.saved("pages", 0, "cells", "2", being={"prize": "sun", "points": "10"})

    editing.select("pages", 1, "offers", "set")
    card = editing.field("pages", 1, "offers", "set", "price", "cards", 0)
    expect(card.locator("option:not([value=''])")).to_have_text(["Sun"])

    editing.select("pages", 1)
    page.get_by_placeholder("Name of a new offer").fill("Big mug")
    page.get_by_role("button", name="Add offer").click()
    offer = ("pages", 1, "offers", "big-mug")
    editing.saved(*offer, "name", being="Big mug")
    editing.field(*offer, "price", "points").fill("30")
    editing.saved(*offer, "price", "points", being="30")
    editing.field(*offer, "prize").select_option("mug")
    editing.saved(*offer, "prize", being="mug")
    assert load(editing.folder).problems == ()
    editing.select("pages", 1)
    expect(page.locator("#form")).to_contain_text("Points to pay: 30 · Sure prize: A mug")
