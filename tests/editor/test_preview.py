"""The phone beside the form."""

import json
import threading
import time

from playwright.sync_api import expect

from funfair.build import pipeline
from funfair.editor.workspace import open_workspace
from tests.support.campaigns import BOARD, write

BUILD = {"timeout": 240_000}


def selects(page, *path):
    page.wait_for_function(
        "at => window.editorState && JSON.stringify(editorState.at) === at",
        arg=json.dumps(path, separators=",:"),
    )


def test_the_phone_follows_typing_and_selects_what_is_clicked(editor):
    workspace = editor(
        BOARD + "analytics: {scripts: [count.js]}", {"count.js": "top.counted = true"}, preview=True
    )
    page = workspace.open()
    page.evaluate("async () => void (window.editorState = (await import('/static/scripts/editor.js')).state)")
    phone = page.frame_locator("iframe[data-shown=edit]")
    expect(phone.locator("[data-current] h1")).to_have_text("Test fair", **BUILD)

    title = workspace.field("title")
    title.fill("")
    expect(page.locator("[data-note=stale]")).to_be_visible()
    expect(phone.locator("[data-current] h1")).to_have_text("Test fair")
    expect(phone.locator("#build-errors")).to_have_count(0)
    page.keyboard.type("Autumn")
    workspace.previewed()
    expect(phone.locator("[data-current] h1")).to_have_text("Autumn", **BUILD)
    expect(title).to_be_focused()

    phone.locator("[data-square='2']").click()
    selects(page, "pages", 0, "cells", "2")
    phone.locator(".shelf li").nth(1).click()
    selects(page, "prizes", "mug")
    # A dialog takes the focus when it opens, unless it is stopped.
    workspace.field("prizes", "mug", "name").fill("A big mug")
    workspace.previewed()
    expect(phone.locator("[data-prize=mug] h3")).to_have_text("A big mug", **BUILD)
    expect(workspace.field("prizes", "mug", "name")).to_be_focused()

    page.click("#preview-rehearse")
    page.select_option("#rehearsal-wish", label="Win A pen")
    page.get_by_role("button", name="Force").click()
    phone = page.frame_locator("iframe[data-shown=play]")
    expect(page.locator("[data-wish]")).to_contain_text("Win A pen")
    phone.locator("[data-action=play]").click()
    expect(phone.locator("[data-prize=pen]")).to_be_visible()
    assert page.evaluate("window.counted") is None


def test_the_phone_of_a_campaign_that_starts_faulty_waits_for_the_fix(editor):
    workspace = editor("title: ''\npages: [{id: hello, type: cover}]\n", preview=True)
    page = workspace.open(viewport={"width": 1024, "height": 700})
    expect(page.locator("[data-note=none]")).to_be_visible()
    expect(page.locator("[data-note=building]")).to_be_hidden()
    assert page.get_by_text("Click anything to edit it").bounding_box()["height"] < 20
    workspace.field("title").fill("Mended")
    expect(page.frame_locator("iframe[data-shown]").locator("h1")).to_have_text("Mended", **BUILD)


def test_closing_the_editor_ends_a_build_that_is_under_way(tmp_path, monkeypatch):
    began, ended, steps = threading.Event(), threading.Event(), iter(range(6000))

    def slow_build(site):
        began.set()
        try:
            for _ in steps:
                site.progress("Converting", 0.5)
                time.sleep(0.01)
        finally:
            ended.set()

    monkeypatch.setattr(pipeline, "build", slow_build)
    with open_workspace(write(tmp_path / "fair", BOARD)):
        assert began.wait(30)
    assert ended.wait(30)
    assert list(steps)


def test_the_phone_waits_for_a_page_however_late_it_comes(editor, monkeypatch):
    late = b"<html data-running data-rehearsed><main>Late</main></html>"
    monkeypatch.setattr(pipeline, "build", lambda site: {"index.html": late})
    workspace, held = editor(), []
    page = workspace.open()
    page.route("**/preview/", lambda route: held.append(route))
    workspace.workspace.preview.rebuild()
    workspace.until(lambda: len(held), 1)
    page.evaluate(
        """async () => {
          const now = performance.now.bind(performance);
          performance.now = () => now() + 60_000;
          await new Promise((wake) => setTimeout(wake, 20));
        }"""
    )
    held[0].continue_()
    expect(page.frame_locator("iframe[data-shown=edit]").locator("main")).to_have_text("Late")


def test_a_slow_build_is_said_and_an_outside_edit_leaves_no_other_layer_selected(editor, monkeypatch):
    layers = "layers: [{text: One, box: [0, 200, 400, 80]}, {text: Two, box: [0, 400, 400, 80]}]"
    running = editor(
        f"title: Fair\npages:\n  - {{id: home, type: cover, layout: {{{layers}}}}}\n", preview=True
    )
    page = running.open("pages", 0, "layout", "layers", 1)
    running.previewed()
    one = page.frame_locator("iframe[data-shown=edit]").get_by_text("One").bounding_box()
    page.keyboard.down("Shift")
    page.mouse.click(one["x"] + one["width"] / 2, one["y"] + one["height"] / 2)
    page.keyboard.up("Shift")
    expect(page.locator("#arranger .is-chosen")).to_have_count(2)
    expect(page.locator("#form-title")).to_have_text("One")

    go_on, build = threading.Event(), pipeline.build
    monkeypatch.setattr(pipeline, "build", lambda site: go_on.wait(60) and build(site))
    (running.folder / "campaign.yaml").write_text(
        running.text.replace("[{", "[{text: New, box: [0, 0, 90, 90]}, {")
    )
    expect(page.locator("[data-note=updating]")).to_be_visible(**BUILD)
    go_on.set()
    running.previewed()
    expect(page.locator("[data-note=updating]")).to_be_hidden()
    page.keyboard.press("Delete")
    running.saved("pages", 0, "layout", "layers", 1, "text", being="Two")
    assert "New" in running.text

    # A reload does not drop a run of arrow keys that is still waiting for more.
    running.previewed()
    running.select("pages", 0, "layout", "layers", 1)
    expect(page.locator("#box-tools b")).to_have_text("Two")
    page.locator("#arranger").press("ArrowDown")
    page.reload()
    running.until(lambda: "[0, 401, 400, 80]" in running.text)
