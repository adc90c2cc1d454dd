"""From a keystroke to the new text in the editor's phone, against a cold build; and a drag on that phone."""

import shutil
import statistics
from contextlib import closing
from urllib.parse import urlsplit

from funfair.resources import starter_folder
from tests.benchmarks.command import timed_build
from tests.benchmarks.slow_phone import row
from tests.support.servers import running

KEYS = "abcde"
SEEN = """title => new Promise((resolve) => addEventListener("keydown", ({ timeStamp }) => {
  const look = () => {
    const headline = document.querySelector("iframe[data-shown]")?.contentDocument.querySelector("[data-current] h1");
    if (headline?.textContent === title) resolve(performance.now() - timeStamp);
    else requestAnimationFrame(look);
  };
  look();
}, { once: true }))"""
MOVES = 30
# The top bar asks for these whether or not anything is dragged.
STATUS = ("/pulse", "/ship/state")
# For each move of the pointer: how long until the next frame, and how far the headline is from it by then.
FOLLOWED = """headline => {
  let grip;
  const gap = ({ clientY }) => clientY - headline.getBoundingClientRect().top;
  top.moves = [];
  document.addEventListener("pointermove", (event) => {
    if (!event.buttons) return void (grip = gap(event));
    requestAnimationFrame(() => top.moves.push([performance.now() - event.timeStamp, Math.abs(gap(event) - grip)]));
  }, true);
}"""


def drag(page):
    """Gives each move's wait and gap, and the requests that were made for them."""
    headline = page.frame_locator("iframe[data-shown]").locator("[data-current] h1")
    box, asked = headline.bounding_box(), []
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    headline.evaluate(FOLLOWED)
    page.mouse.move(x, y)
    page.keyboard.down("Alt")  # no snapping
    page.mouse.down()
    page.on("request", lambda request: urlsplit(request.url).path in STATUS or asked.append(request.url))
    for move in range(1, MOVES + 1):
        page.mouse.move(x, y + 8 * move)
        page.wait_for_function("count => window.moves.length >= count", arg=move)
    moves, during = page.evaluate("window.moves"), list(asked)
    page.mouse.up()
    page.keyboard.up("Alt")
    return moves, during


def run(browser, folder):
    source = shutil.copytree(starter_folder("dice"), folder / "dice")
    cold = 1000 * timed_build(source, folder)["seconds"]

    with (
        running("edit", source, "--no-browser") as url,
        closing(browser.new_context(viewport={"width": 1440, "height": 900})) as context,
    ):
        page = context.new_page()
        page.goto(url)
        page.wait_for_selector("iframe[data-shown]", timeout=120_000)
        # The first drag gives the page a layout, so the rest is measured on one.
        drag(page)
        page.frame_locator("iframe[data-shown]").locator("[data-placed]").first.wait_for(timeout=120_000)
        page.locator("#pages").get_by_role("button", name="Settings").click()
        field = page.locator("""[data-path='["title"]']""")
        field.press("End")
        waits = []
        for key in KEYS:
            page.evaluate(f"title => void (window.seen = ({SEEN})(title))", field.input_value() + key)
            page.keyboard.press(key)
            waits.append(page.wait_for_function("() => window.seen", timeout=60_000).json_value())
        moves, requests = drag(page)
    row("dice starter, cold build", cold, " ms")
    row("keystroke to preview, median", statistics.median(waits), " ms")
    row("against the cold build", statistics.median(waits) / cold, "x", 0.15)
    row("pointer's move to the next frame, median", statistics.median(wait for wait, _ in moves), " ms")
    row("furthest that the part is from the pointer by then", max(gap for _, gap in moves), " px", 1)
    row(f"requests during {MOVES} moves", len(requests), at_most=0)
    for address in requests:
        print("  ", address)
