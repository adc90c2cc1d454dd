from contextlib import closing

from playwright.sync_api import expect

from tests.support.campaigns import write
from tests.support.previews import preview_of, serving

FAIR = """
id: fair
title: Fair
backend: {url: 'https://play.example.com'}
prizes: {mug: {name: A mug}}
pages:
  - {id: days, type: calendar, doors: [{date: 2060-03-01, draw: {mug: 0.001%}}, {date: 2060-03-02, page: spin}]}
  - {id: spin, type: wheel, hours: 20:00-20:15, draw: {mug: 1%}}
"""


def test_the_drawer_goes_to_a_time_at_which_a_page_or_a_door_is_open_or_shut(browser, tmp_path):
    with (
        serving(preview_of(write(tmp_path, FAIR))) as url,
        closing(browser.new_context(reduced_motion="reduce", locale="en-GB")) as context,
    ):
        page = context.new_page()
        page.goto(url)

        def use(choices, choice, button):
            page.locator("#rehearsal summary").first.click()
            page.locator(choices).select_option(label=choice)
            with page.expect_event("load"):
                page.get_by_role("button", name=button, exact=True).click()
            page.wait_for_selector("html[data-ready][data-rehearsed]", state="attached")

        use("#rehearsal-opening-time", "Open · 2060-03-02 20:00", "Go to then")
        expect(page.locator("[data-current] [data-action=play]")).to_be_visible()
        use("#rehearsal-opening-time", "Shut · 2060-03-02 20:15", "Go to then")
        expect(page.locator("[data-current][data-shut=for-good]")).to_be_visible()
        use("#rehearsal-opening-time", "Door 1 · 2060-03-01 00:00", "Go to then")
        use("#rehearsal-wish", "Win A mug", "Force")
        page.click("[data-door='1']")
        expect(page.locator("[data-prize=mug]")).to_be_visible()
