"""The slow phone of docs/performance.md, and the table that every benchmark prints."""

import statistics
from contextlib import closing, contextmanager

from tests.support.host import Host

RUNS = 5
NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}

WATCH_READY = """
window.ready = new Promise((resolve) => new MutationObserver(() => resolve(performance.now()))
  .observe(document, { subtree: true, attributeFilter: ["data-ready"] }));
window.painted = new Promise((resolve) => new PerformanceObserver((list) => {
  for (const entry of list.getEntriesByName("first-contentful-paint")) resolve(entry.startTime);
}).observe({ type: "paint", buffered: true }));
"""

# A gap of n frame times between two frames is n - 1 dropped ones.
COUNT_FRAMES = """() => {
  window.count = { dropped: 0, frames: 0 };
  let last;
  requestAnimationFrame(function frame(now) {
    if (last) count.dropped += Math.max(0, Math.round((now - last) / (1000 / 60)) - 1);
    count.frames++;
    last = now;
    requestAnimationFrame(frame);
  });
}"""


@contextmanager
def cdn(folder):
    """With everything compressed beforehand."""
    with closing(Host(folder, compress=True)) as host:
        host.warm()
        yield host


@contextmanager
def slow_phone(browser, script=""):
    options = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
    with closing(browser.new_context(**options)) as context:
        context.add_init_script(WATCH_READY + script)
        page = context.new_page()
        page.set_default_timeout(120_000)
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", NETWORK)
        session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        # The last visit's processes are still closing, which would count against whatever comes next.
        page.wait_for_timeout(300)
        yield page


@contextmanager
def tapped_early(browser, host, script, drawn, point, prepare=lambda page: None):
    """Taps when the first frame in which the expression `drawn` holds is on the screen.

    The page learns of that only once its main thread is free, so a tiny screencast tells it instead.
    """
    look = f"function look() {{ {drawn} ? console.log('drawn') : requestAnimationFrame(look) }}"
    with slow_phone(browser, f"{script};requestAnimationFrame({look})") as page:
        session, steps = page.context.new_cdp_session(page), set()

        def on_frame(frame):
            if "drawn" not in steps:
                session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})
            elif "tapped" not in steps:
                steps.add("tapped")
                page.touchscreen.tap(*point)
                session.send("Page.stopScreencast")

        prepare(page)
        page.on("console", lambda message: steps.add(message.text))
        session.on("Page.screencastFrame", on_frame)
        session.send("Page.startScreencast", {"format": "jpeg", "maxWidth": 16, "maxHeight": 16})
        page.goto(host.url, wait_until="commit")
        yield page


def play_button(page):
    """Its middle."""
    box = page.locator("[data-action=play]").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def load_times(browser, host):
    with slow_phone(browser) as page:
        page.goto(host.url, wait_until="commit")
        return {"ready": page.evaluate("ready"), "paint": page.evaluate("painted")}


def medians(variants, runs=RUNS):
    """Each variant gives a dict of figures. They take turns, so that a slow spell hits them all."""
    samples = [{name: measure() for name, measure in variants.items()} for _ in range(runs)]
    return {
        name: {
            figure: statistics.median(sample[name][figure] for sample in samples)
            for figure in samples[0][name]
        }
        for name in variants
    }


def row(measure, value, unit="", at_most=None, at_least=None):
    verdict = ""
    if at_most is not None:
        verdict = f"at most {round(at_most, 2):,g}{unit}: {'met' if value <= at_most else 'MISSED'}"
    if at_least is not None:
        verdict = f"at least {round(at_least, 2):,g}{unit}: {'met' if value >= at_least else 'MISSED'}"
    decimals = 3 if unit == "x" else 1 if value < 100 and not isinstance(value, int) else 0
    print(
        f"{measure:<62}{value:>10,.{decimals}f}{unit:<4} {verdict}",
        flush=True,
    )
