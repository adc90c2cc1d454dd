"""Forcing a task's draw, and a friend, from the preview's drawer."""

from contextlib import closing

from tests.support.campaigns import write
from tests.support.previews import preview_of, serving

FAIR = """
id: fair
title: Fair
backend: {url: 'https://play.example.com', sign_in: {required: yes}}
prizes: {mug: {name: A mug}, pen: {name: A pen}}
tasks:
  daily: {type: check_in, name: Say hello, draw: {mug: 0.0001%}}
  friends: {type: invite, name: Bring a friend, limit: 2, draw: {pen: 0.0001%}}
pages: [{id: board, type: dice, cells: {2: {chances: 1}}}]
"""


def test_a_tasks_draw_and_a_friend_can_be_forced(browser, tmp_path):
    with (
        serving(preview_of(write(tmp_path, FAIR))) as url,
        closing(browser.new_context(reduced_motion="reduce", locale="en-GB")) as context,
    ):
        page = context.new_page()
        page.goto(url)
        drawer = page.locator("#rehearsal")

        def press(name, wish=None):
            drawer.locator("summary").first.click()
            if wish:
                drawer.locator("#rehearsal-wish").select_option(label=wish)
            with page.expect_event("load"):
                drawer.locator(f"[data-rehearse={name}]").click()
            page.wait_for_selector("html[data-rehearsed]", state="attached")

        press("arm", "Win A mug")
        page.click("[data-action=tasks]")
        page.click("[data-task=daily] [data-action=task]")
        page.wait_for_selector("[data-prize=mug]")
        page.click("[data-action=close]")
        press("arm", "Win A pen")
        press("friend")
        page.click(".friend .button")
        page.wait_for_selector("[data-prize=pen]")
