"""The wheel starter beside lucky-canvas, with the same art."""

import json
import shutil
from functools import partial
from pathlib import Path
from string import Template

from funfair.build import art, images
from funfair.build.cache import Cache
from funfair.campaign.load import load
from funfair.campaign.palette import palette
from funfair.resources import starter_folder
from tests.benchmarks import filming, npm
from tests.benchmarks.slow_phone import COUNT_FRAMES, cdn, medians, play_button, row, slow_phone, tapped_early
from tests.support import campaigns

LUCKY_CANVAS = "lucky-canvas@1.7.27"
WATCHED = 800  # milliseconds
ICON = (156, 156)  # as in the starter's sprite sheet

# It has no dialogs, chances, shelf of prizes or blinking lights, so what differs is in its favour.
LUCKY_PAGE = Template(Path(__file__).with_name("lucky_canvas.html").read_text(encoding="utf-8"))

# What lies round the starter's wheel, with only the styles that draw it.
LOOK = """() => {
  const KEPT = "background color font text-align text-shadow letter-spacing border-radius box-shadow padding";
  const placed = (element, kept = "") => {
    const { x, y, width, height } = element.getBoundingClientRect(), style = getComputedStyle(element);
    const rest = kept.split(" ").filter(Boolean).map((name) => `${name}:${style.getPropertyValue(name)}`);
    return [`left:${x}px;top:${y}px;width:${width}px;height:${height}px`, ...rest].join(";");
  };
  const all = (selector) => [...document.querySelectorAll("[data-current] " + selector)];
  const around = all(":is(.scene, .garland, .logo, .headline, .tagline)").map((element) => {
    const copy = document.createElement(element.localName);
    if (element.src) copy.setAttribute("src", element.src);
    else if (!element.children.length) copy.textContent = element.textContent;
    return copy.outerHTML.replace(">", ` style='${placed(element, KEPT)}'>`).replaceAll(location.href, "");
  });
  const segments = all(".wheel-segment").map((segment) => {
    const { color, fontFamily, fontSize, fontWeight, lineHeight } = getComputedStyle(segment.querySelector(".label"));
    const text = [...segment.querySelectorAll(".label span")].map((line) => line.textContent).join("\\n");
    const font = { text, fontColor: color, fontStyle: fontFamily, fontSize, fontWeight, lineHeight, wordWrap: false, top: "10%" };
    return { background: getComputedStyle(segment).backgroundColor, fonts: [font] };
  });
  return { around: around.join("\\n"), box: placed(all(".wheel-rim")[0]), segments };
}"""

# A time is when its frame reached the screen, by the browser's Element Timing of a dot added in that frame.
WATCH = """
const onScreen = (holds) => new Promise((resolve) => requestAnimationFrame(function look() {
  if (!holds()) return requestAnimationFrame(look);
  const dot = document.createElement("div");
  new PerformanceObserver((list) => list.getEntries().forEach((entry) => entry.element === dot && resolve(entry.renderTime)))
    .observe({ type: "element" });
  dot.setAttribute("elementtiming", "dot");
  dot.style.cssText = "position:fixed;z-index:99;left:0;top:0";
  dot.textContent = ".";
  document.body.append(dot);
}));
const arrived = (address) => performance.getEntriesByName(new URL(address, location.href).href).length;
window.drawn = onScreen(isDrawn);
window.pictured = onScreen(() => isDrawn() && PICTURES.every(arrived));
addEventListener("click", () => (window.stopped = new Promise((done) => requestAnimationFrame(function look() {
  hasStopped() ? done({ ...window.count }) : requestAnimationFrame(look);
}))));
"""
OURS = """
const isDrawn = () => document.querySelector(".wheel .controls");
const hasStopped = () => document.querySelector(".wheel").hasAttribute("data-stop");
"""
THEIRS = """
const isDrawn = () => window.wheel;
const hasStopped = () => document.querySelector("#prize").value;
"""


def lucky_canvas(folder, site, look):
    campaign = load(starter_folder("wheel")).campaign
    colours = palette(campaign.theme.name, campaign.theme.primary)
    pictures = {}
    for segment, slot in zip(look["segments"], campaign.pages[0].slots(campaign), strict=True):
        prize, name = campaign.prizes.get(slot.prize), f"{slot.prize or 'nothing'}.webp"
        source = prize.image.path if prize else art.draw("icons/no_win_slot", colours)
        pictures[name] = images.picture(source, ICON, Cache.default()).data
        segment["imgs"] = [{"src": name, "width": "47px", "top": "42%"}]
    preloads = "".join(f'<link rel="preload" as="image" href="{name}">' for name in pictures)
    values = {**colours, **look, "segments": json.dumps(look["segments"]), "preloads": preloads}
    campaigns.write(folder, "", {"index.html": LUCKY_PAGE.substitute(values), **pictures})
    shutil.copytree(site / "assets", folder / "assets")
    npm.fetch(LUCKY_CANVAS, folder, "dist/index.umd.js")
    return folder


def early_tap(browser, host, script, hub, wheel):
    with tapped_early(browser, host, script + filming.MARK_TAP, "isDrawn()", hub, filming.start) as page:
        page.wait_for_function("() => performance.getEntriesByName('tap').length", polling=200)
        page.wait_for_timeout(WATCHED)
        return filming.turning(browser, wheel)


def settled_tap(browser, host, script, hub, wheel):
    with slow_phone(browser, filming.MARK_TAP) as page:
        filming.start(page)
        page.goto(host.url, wait_until="networkidle")
        page.wait_for_timeout(WATCHED)
        page.touchscreen.tap(*hub)
        page.wait_for_timeout(WATCHED)
        return filming.turning(browser, wheel)


def visit(browser, host, script, hub, wheel):
    with slow_phone(browser, script + WATCH) as page:
        page.goto(host.url, wait_until="commit")
        times = {name: page.evaluate(name) for name in ("painted", "drawn", "pictured", "ready")}
        page.wait_for_load_state("networkidle")
        page.evaluate(COUNT_FRAMES)
        page.touchscreen.tap(*hub)
        return {**times, **page.evaluate("stopped")}


def run(browser, folder):
    site = campaigns.build(starter_folder("wheel"), folder / "wheel")
    with cdn(site) as ours:
        with slow_phone(browser) as page:
            page.goto(ours.url)
            look, hub = page.evaluate(LOOK), play_button(page)
            wheel = page.locator(".wheel-rim").bounding_box()
        with cdn(lucky_canvas(folder / "lucky", site, look)) as theirs:
            variants = {}
            for host, script, pattern in ((ours, OURS, "assets/sprites.*"), (theirs, THEIRS, "*.webp")):
                pictures = [path.relative_to(host.folder).as_posix() for path in host.folder.glob(pattern)]
                assert pictures
                known = f"const PICTURES = {json.dumps(pictures)};{script}"
                for way in (visit, early_tap, settled_tap):
                    variants[host, way] = partial(way, browser, host, known, hub, wheel)
            found = medians(variants)

    def compare(measure, figure, way=visit, unit=" ms"):
        row(measure, found[ours, way][figure], unit, found[theirs, way][figure])

    print("Each target is lucky-canvas's figure.")
    compare("first paint of anything", "painted")
    compare("first paint of the wheel", "drawn")
    compare("  with its pictures", "pictured")
    compare("from a tap on the settled page until it is seen to turn", "moved", settled_tap)
    compare("the same for a tap as soon as it is painted", "moved", early_tap)
    compare("  from the start of the visit", "moved at", early_tap)
    compare("frames that the main thread drops over a spin", "dropped", unit="")
    row("frames drawn in that spin", found[ours, visit]["frames"])
    row("  by lucky-canvas", found[theirs, visit]["frames"])
