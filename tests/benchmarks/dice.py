"""The dice starter's start-up, beside stock Brython."""

import re
from importlib.resources import files

from funfair.resources import STARTERS
from tests.benchmarks.slow_phone import cdn, load_times, medians, row, slow_phone
from tests.support import campaigns
from tests.support.host import compressed

STOCK = """<!doctype html><meta charset="utf-8">
<script src="brython.js"></script><script src="brython_stdlib.js"></script>
<body><p>Stock Brython</p><script type="text/python">
import json, random
from browser import document
document.documentElement.setAttribute("data-ready", json.dumps(random.random()))
</script></body>"""

# The browser's own Event Timing: from the touch until the next frame is on the screen.
WATCH_SHAKE = """
let state;
addEventListener("click", () => (state = {
  early: !document.documentElement.hasAttribute("data-ready"),
  shaking: document.querySelector("[data-page]").hasAttribute("data-playing"),
}));
addEventListener("click", (event) => requestAnimationFrame(() => (state.begun = performance.now() - event.timeStamp)));
window.shaken = new Promise((resolve) => new PerformanceObserver((list) => {
  for (const click of list.getEntriesByName("click")) resolve({ delay: click.duration, ...state });
}).observe({ type: "event", durationThreshold: 16 }));
window.middleOf = (selector) => { const box = document.querySelector(selector).getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2] };
"""


def early_tap(browser, host):
    with slow_phone(browser, WATCH_SHAKE) as page:
        page.goto(host.url, wait_until="commit")
        page.touchscreen.tap(*page.evaluate("painted.then(() => middleOf('[data-action=play]'))"))
        tap = page.evaluate("shaken")
        assert tap["early"] and tap["shaking"]
        page.wait_for_selector("[data-die][data-face]")
        assert page.evaluate("JSON.parse(localStorage['funfair:dice']).purse.plays") == 1
        return {"begun": tap["begun"], "delay": tap["delay"]}


def run(browser, folder):
    site = campaigns.build(STARTERS / "dice", folder / "dice")
    scripts = {
        name: (files("brython") / "data" / name).read_bytes() for name in ("brython.js", "brython_stdlib.js")
    }
    stock = campaigns.write(folder / "stock", "", {"index.html": STOCK, **scripts})
    with cdn(site) as ours, cdn(stock) as theirs:
        times = medians(
            {
                "dice": lambda: load_times(browser, ours),
                "stock": lambda: load_times(browser, theirs),
                "tap": lambda: early_tap(browser, ours),
            }
        )
    row("stock Brython, ready", times["stock"]["ready"], " ms")
    row("dice starter, first paint", times["dice"]["paint"], " ms")
    row("dice starter, ready", times["dice"]["ready"], " ms")
    row(
        "dice starter, ready, against stock Brython",
        times["dice"]["ready"] / times["stock"]["ready"],
        "x",
        0.22,
    )
    row("from a tap before the runtime until the shake begins", times["tap"]["begun"], " ms", 100)
    row("  until its first frame is on the screen", times["tap"]["delay"], " ms", 100)

    entry = (site / "index.html").read_text(encoding="utf-8")
    loaded = [(site / name).read_bytes() for name in re.findall(r'<script defer src="(.*?)"', entry)]
    inline = [script.encode() for script in re.findall(r"<script>(.*?)</script>", entry, re.DOTALL)]
    row(
        "all script on the first page, brotli",
        sum(len(compressed(each)) for each in loaded + inline) / 1000,
        " kB",
        200,
    )
