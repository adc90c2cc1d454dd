"""Page turns, and the script that effects run in each frame."""

import json
import math
from bisect import bisect_right
from collections import defaultdict
from contextlib import contextmanager

from tests.benchmarks.slow_phone import RUNS, cdn, medians, row, slow_phone
from tests.support import campaigns

OPTIONS = "options: [{text: A camera, scores: [a]}, {text: A bag of sweets, scores: [b]}, {text: A notebook, scores: [a]}]"
QUIZ = f"""
title: Effects
pages:
  - {{id: first, type: question, text: What will you take, {OPTIONS}}}
  - {{id: fade, type: question, text: And what else, {OPTIONS}}}
  - {{id: curtain, type: question, text: And what else, transition: curtain, {OPTIONS}}}
  - {{id: drop, type: question, text: And what else, effect: drop, props: [🎒, 📷, 🍎, 🔑], {OPTIONS}}}
  - {{id: clouds, type: question, text: And what else, transition: curtain, effect: clouds, {OPTIONS}}}
  - {{id: result, type: result}}
results: [{{id: a, title: A, traits: [a]}}, {{id: b, title: B, traits: [b]}}]
"""

# The browser's own Event Timing: from the touch until the next frame is on the screen.
WATCH_TURN = """
window.nextTurn = () => {
  let begun;
  const started = new Promise((resolve) => addEventListener("click", (event) => requestAnimationFrame(() => {
    begun = performance.now() - event.timeStamp;
    const way = document.querySelector("[data-entering]")?.dataset.entering;
    resolve(way == "fade" || (way == "curtain" && !!document.querySelector("canvas.curtain")));
  }), { once: true }));
  const over = new Promise((resolve) => new MutationObserver((changes, observer) => {
    if (!document.querySelector("[data-entering]")) observer.disconnect(), resolve();
  }).observe(document, { subtree: true, attributeFilter: ["data-entering"] }));
  const since = performance.now();
  let click, ended;
  over.then(() => (ended = performance.now()));
  new PerformanceObserver((list) => (click ??= list.getEntriesByName("click")[0]))
    .observe({ type: "event", durationThreshold: 16 });
  window.turnOver = over;
  window.turnFigures = async () => ({
    started: await started,
    begun,
    delay: click?.duration ?? 16,
    script: click ? click.processingEnd - click.processingStart : 0,
    // The page after it is preloaded as the turn ends.
    requests: performance.getEntriesByType("resource")
      .filter((entry) => entry.startTime > since && entry.startTime < lastEntering).length,
  });
  let lastEntering = since;
  const watch = () => {
    if (document.querySelector("[data-entering]")) lastEntering = performance.now();
    if (!ended) setTimeout(watch, 50);
  };
  watch();
};
"""

MARK_FRAMES = """() => {
  const mark = () => { console.timeStamp("frame"); window.marking = requestAnimationFrame(mark) };
  mark();
}"""
SCRIPT = {"FunctionCall", "RunMicrotasks"}
BUSY = 4  # milliseconds of script
WAYS = {"fade": "a fade", "curtain": "a curtain", "drop": "a fade to a drop", "clouds": "a curtain to clouds"}


@contextmanager
def script_meter(browser, page):
    """Gives a list that, after the block, holds the milliseconds of script in each frame.

    It reads the browser's trace, so timers, listeners and coroutines count as well as frame callbacks.
    """
    frames = []
    browser.start_tracing(page=page, categories=["devtools.timeline", "v8.execute"])
    page.evaluate(MARK_FRAMES)
    yield frames
    page.evaluate("cancelAnimationFrame(marking)")
    events = sorted(json.loads(browser.stop_tracing())["traceEvents"], key=lambda event: event["ts"])
    marks = [event for event in events if event["name"] == "TimeStamp"]
    starts, thread = [mark["ts"] for mark in marks], (marks[0]["pid"], marks[0]["tid"])
    spent, counted_until = defaultdict(float), 0
    for event in events:
        if event["name"] in SCRIPT and (event["pid"], event["tid"]) == thread:
            # Calls nest.
            end = event["ts"] + event.get("dur", 0)
            spent[bisect_right(starts, event["ts"])] += max(0, end - max(event["ts"], counted_until)) / 1000
            counted_until = max(counted_until, end)
    frames += [spent[number] for number in range(1, len(starts))]


def percentile(values, share):
    return sorted(values)[math.ceil(share * len(values)) - 1]


def aim(page, following):
    """Where to tap, once the next page is preloaded and the phone is at rest."""
    page.wait_for_selector(f"[data-page={following}]", state="attached")
    page.wait_for_timeout(600)
    page.wait_for_function(
        "() => document.getAnimations().every(a => a.playState != 'running' || a.effect.getTiming().iterations == Infinity)"
    )
    box = page.locator("[data-current] [data-option='0']").bounding_box()
    page.evaluate("nextTurn()")
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def turns(browser, host):
    figures = {}
    with slow_phone(browser, WATCH_TURN) as page:
        page.goto(host.url)
        for name in WAYS:
            page.touchscreen.tap(*aim(page, name))
            page.evaluate("turnOver")
            # A request is listed only once it has been answered.
            page.wait_for_timeout(1000)
            turn = page.evaluate("turnFigures()")
            assert turn.pop("started")
            figures |= {f"{name} {figure}": value for figure, value in turn.items()}
    return figures


def frame_costs(browser, host):
    """From the tap, whose own script counts, to the curtain's last frame or some seconds into an effect."""
    figures = {}
    with slow_phone(browser, WATCH_TURN) as page:
        page.goto(host.url)
        page.touchscreen.tap(*aim(page, "fade"))
        for name, afterwards in (("curtain", 0), ("drop", 2000), ("clouds", 3000)):
            spot = aim(page, name)
            with script_meter(browser, page) as frames:
                if not afterwards:
                    page.evaluate("void turnOver.then(() => cancelAnimationFrame(marking))")
                page.touchscreen.tap(*spot)
                page.evaluate("turnOver")
                page.wait_for_timeout(afterwards)
            # The turn is the first busy frame; the idle ones before it would flatter the figure.
            frames = frames[next(number for number, spent in enumerate(frames) if spent > BUSY) :]
            figures |= {name: percentile(frames, 0.95), f"{name} frames": len(frames)}
    return figures


def run(browser, folder):
    site = campaigns.build(campaigns.write(folder / "effects", QUIZ), folder / "out")
    with cdn(site) as host:
        figures = medians(
            {"turns": lambda: turns(browser, host), "frames": lambda: frame_costs(browser, host)}, RUNS
        )
    turn, frames = figures["turns"], figures["frames"]
    for name, way in WAYS.items():
        row(f"from a tap until {way} begins", turn[f"{name} begun"], " ms", 100)
        row("  until its first frame is on the screen", turn[f"{name} delay"], " ms", 100)
        row("  script in the tap", turn[f"{name} script"], " ms")
        row("  requests during the turn", turn[f"{name} requests"], "", 0)
    for name, at_most in (("curtain", 8), ("drop", 8), ("clouds", None)):
        row(
            f"{name}, script a frame, 95th percentile of {frames[f'{name} frames']:.0f}",
            frames[name],
            " ms",
            at_most,
        )
