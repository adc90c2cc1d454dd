"""Catch, with 30 things in the air, beside the same fall in Phaser."""

import io
import json
import shutil
import statistics
from functools import partial
from pathlib import Path
from string import Template

from PIL import Image

from funfair.build import art, images
from funfair.build.cache import Cache
from funfair.campaign.load import load
from funfair.campaign.palette import palette
from funfair.pages.catch.fall import HEIGHT, WIDTH, fall
from funfair.resources import starter_folder
from tests.benchmarks import npm
from tests.benchmarks.slow_phone import COUNT_FRAMES, RUNS, cdn, medians, row, slow_phone
from tests.support import campaigns
from tests.support.phone import LOADED_DICE, PLAY

PHASER = "phaser@4.3.0"
PHASER_PAGE = Template(Path(__file__).with_name("phaser_rain.html").read_text(encoding="utf-8"))
THICKER = {"per_second: 3": "per_second: 8", "fall: 3s": "fall: 5s"}
SEED = 7
# By then the air is full. Milliseconds into the round.
WATCHED = range(5500, 11_500, 400)
FRAME = 1000 / 60

# A tap has shown when its frame is on the screen, by the Element Timing of a dot added as the game hears of it.
WATCH_TAPS = """
window.shown = [];
addEventListener("touchstart", ({ timeStamp }) => {
  const dot = document.createElement("div");
  dot.setAttribute("elementtiming", timeStamp);
  dot.style.cssText = "position:fixed;z-index:99;left:0;top:0;contain:strict;width:20px;height:20px";
  dot.textContent = ".";
  document.body.append(dot);
}, { passive: true });
new PerformanceObserver((list) => list.getEntries().forEach((entry) => {
  shown.push(entry.renderTime - entry.identifier);
  entry.element.remove();
})).observe({ type: "element" });
"""
WAIT = (
    "(until) => new Promise((done) => setTimeout(() => done(performance.now()), until - performance.now()))"
)
WATCH_FRAMES = f"""([from, until]) => {{
  window.watched = ({WAIT})(from).then(async () => {{
    const first = inAir();
    ({COUNT_FRAMES})();
    await ({WAIT})(until);
    return {{ ...count, air: Math.min(first, inAir()) }};
  }});
}}"""
OURS = f"""{LOADED_DICE}
luck.push({SEED});
window.began = new Promise((resolve) => new MutationObserver(() => {{
  if (document.querySelector("[data-phase=playing]")) resolve(performance.now());
}}).observe(document, {{ subtree: true, attributeFilter: ["data-phase"] }}));
window.inAir = () => {{
  const field = document.querySelector(".rain").getBoundingClientRect();
  return [...document.querySelectorAll(".rain-thing")].map((each) => each.getBoundingClientRect())
    .filter((box) => box.bottom > field.top && box.top < field.bottom).length;
}};
window.score = () => +document.querySelector("[data-score]").textContent;
"""


def thicker(folder):
    shutil.copytree(starter_folder("catch"), folder)
    text = (folder / "campaign.yaml").read_text(encoding="utf-8")
    for usual, thick in THICKER.items():
        assert usual in text
        text = text.replace(usual, thick)
    return campaigns.write(folder, text)


def begin_ours(page):
    page.tap(PLAY)
    page.tap("[data-action=skip-lesson]")
    return page.evaluate("began")


def look(browser, host):
    """Where the field is, and a picture of it with nothing in the air."""
    with slow_phone(browser, OURS) as page:
        page.goto(host.url)
        begin_ours(page)
        box = page.locator(".rain").bounding_box()
        size = page.evaluate("document.querySelector('.rain-thing').offsetWidth")
        page.evaluate(
            "document.querySelector('.rain').hidden = document.querySelector('.skill-go').hidden = true"
        )
        sky = io.BytesIO()
        Image.open(io.BytesIO(page.screenshot())).save(sky, "webp")
        return {**box, "size": size}, sky.getvalue()


def phaser(folder, campaign, things, box, sky):
    page, colours = campaign.pages[0], palette(campaign.theme.name, campaign.theme.primary)
    names = {f"thing{kind}": page.look(thing) for kind, thing in enumerate(page.falling)} | {"spray": "spray"}
    files = {"sky.webp": sky}
    for name, drawing in names.items():
        drawn = art.draw(starter_folder("catch").with_name("art") / f"{drawing}.svg", colours)
        files[f"{name}.webp"] = images.picture(drawn, (264, 264), Cache.default()).data
    values = {
        "preloads": "".join(f'<link rel="preload" as="fetch" crossorigin href="{name}">' for name in files),
        "things": json.dumps([vars(thing) for thing in things]),
        "pictures": json.dumps(["sky", *names]),
        "box": json.dumps(box),
    }
    pages = {f"{each}.html": PHASER_PAGE.substitute(values, renderer=each) for each in ("WEBGL", "CANVAS")}
    campaigns.write(folder, "", files | pages)
    npm.fetch(PHASER, folder, "dist/phaser.min.js")
    return folder


def visit(browser, address, script, begin, things, box):
    """It taps the lowest good thing every 400 ms."""
    with slow_phone(browser, script + WATCH_TAPS) as page:
        page.goto(address, wait_until="commit")
        ready = page.evaluate("ready")
        page.wait_for_load_state("networkidle")
        began, left = begin(page), [thing for thing in things if thing.worth > 0]
        page.evaluate(WATCH_FRAMES, [began + WATCHED.start, began + WATCHED.stop])
        ms = WATCHED.start
        while (ms := int(page.evaluate(WAIT, began + ms + WATCHED.step) - began)) < WATCHED.stop:
            thing = next(thing for thing in left if 0 < thing.y(ms) < 0.8 * HEIGHT)
            left.remove(thing)
            x, y = thing.x / WIDTH * box["width"], thing.y(ms + 30) / HEIGHT * box["height"]
            page.touchscreen.tap(box["x"] + x, box["y"] + y)
        watched, shown = page.evaluate("watched"), page.evaluate("shown")
        taps = {"tap": statistics.median(shown), "slowest": max(shown), "score": page.evaluate("score()")}
        return {"ready": ready, **taps, **watched}


def run(browser, folder, trial):
    source = thicker(folder / "source")
    campaign = load(source).campaign
    things = fall(campaign.pages[0].setup(campaign), SEED)
    with cdn(campaigns.build(source, folder / "catch")) as ours:
        box, sky = look(browser, ours)
        with cdn(phaser(folder / "phaser", campaign, things, box, sky)) as theirs:
            variants = {"ours": (ours.url, OURS, begin_ours)}
            for name in ("WEBGL", "CANVAS"):
                variants[name] = (f"{theirs.url}{name}.html", "", lambda page: page.evaluate("begin()"))
            ways = {name: partial(visit, browser, *way, things, box) for name, way in variants.items()}
            found = medians(ways, 1 if trial else RUNS)

    mine = found.pop("ours")
    best = {figure: min(each[figure] for each in found.values()) for figure in mine}
    print("Each of Phaser's figures is the better of its two renderers'.")
    row("things in the air, the fewer of the first and the last moment", mine["air"], at_least=30)
    row("frames that the main thread drops in 6 s of tapping", mine["dropped"], at_most=best["dropped"])
    row("ready", mine["ready"], " ms")
    row("  against Phaser", mine["ready"] / best["ready"], "x", at_most=0.5)
    row("from a tap until its frame is on the screen", mine["tap"], " ms", at_most=2 * FRAME)
    row("  the slowest", mine["slowest"], " ms")
    row("points that the taps caught", mine["score"], at_least=1)
    for name, each in found.items():
        row(f"Phaser, {name}: ready", each["ready"], " ms")
        row("  things in the air", each["air"])
        row("  points that the taps caught", each["score"])
        row("  frames dropped", each["dropped"])
        row("  from a tap until its frame is on the screen", each["tap"], " ms")
