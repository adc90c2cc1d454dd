"""Points, cards and milestones, in the editor's forms."""

from tests.support import campaigns


def test_a_milestone_is_added_by_its_number_and_a_card_stops_being_points(editor):
    running = editor(campaigns.BOARD.replace("name: A pen", "name: A pen, points: 5"))
    page = running.open("milestones")
    page.locator("#form input").first.fill("5")
    page.keyboard.press("Enter")
    running.field("milestones", "5", "points").fill("50")
    running.saved("milestones", "5", "points", being="50")
    running.select("prizes", "pen")
    page.get_by_label("A card to collect").click()
    running.saved("prizes", "pen", "points", being=None)
    assert running.values["prizes"]["pen"]["card"] == "yes"
