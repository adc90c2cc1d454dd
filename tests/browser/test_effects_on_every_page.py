"""An effect leaves every type of page its size, and playable."""

import json

from funfair.campaign.page import Page
from tests.support import media, memory, rain, table
from tests.support.every_page import PAGES, files
from tests.support.phone import CLOSE, NEXT, PLAY

# Two at a time, which halves the wait. Each pair has what shows that both are at work.
EFFECTS = [
    ({"effect": "drop", "transition": "curtain"}, "[data-current].with-curtain[data-drop]"),
    ({"effect": "clouds", "video": "blue.mp4"}, "[data-current]:has(.clouds) video[data-showing]"),
]
# A drop rearranges a question's options, and a video takes the place of a cover's own picture.
MEANT = {"question": "drop", "cover": "blue.mp4"}
SIZES = """() => [...document.querySelectorAll("[data-current] :is(.scroll, .film) *")]
  .filter((each) => each.offsetWidth)
  .map((each) => [each.className, each.offsetWidth, each.offsetHeight, getComputedStyle(each).fontSize])"""


def kinds(keys):
    """A scene fills the screen, and `check` refuses anything behind it."""
    return [kind for kind in PAGES if kind != "scene" or not keys.keys() & {"effect", "video"}]


def campaign(keys):
    pages = [{"id": kind, "type": kind, **PAGES[kind], **keys} for kind in kinds(keys)]
    return f"""
    title: Fair
    chances: {{per_day: 9}}
    prizes: {{mug: {{name: A mug}}}}
    pages: {json.dumps([{"id": "home", "type": "cover"}, *pages])}
    results: [{{id: sunny, title: Sunny, traits: [a]}}]
    """


def use(phone, kind):
    page = phone.page
    if kind == "catch":
        page.click(PLAY)
        rain.catch(page)
        assert rain.score(page)
        page.click("[data-current] [data-action=pause]")
        rain.reach(page, "paused")
    elif Page.types()[kind].is_game:
        # So that the turn is not waited for.
        page.emulate_media(reduced_motion="reduce")
        page.click(PLAY)
        if kind == "memory":
            rain.reach(page, "playing")
            memory.solve(page)
        page.wait_for_selector("[role=dialog] [data-prize=mug]")
        page.click(CLOSE)
    elif kind == "map":
        page.click("[data-current] [data-spot=well]")
        page.click(CLOSE)
    elif kind == "form":
        page.fill("[data-current] input", "Ana")
        with page.expect_response("**/forms"):
            page.click("[data-current] [data-action=send]")
    elif kind == "question":
        phone.answer(0, "result")
    elif kind == "result":
        page.click("[data-current] [data-action=again]", trial=True)
    elif kind == "table":
        page.click(PLAY)
        assert table.wait_for_turn(page)
        table.make_move(page)
    else:
        page.click(NEXT)
        page.wait_for_selector(f'[data-page="{kind}"][data-current]', state="detached")


def walk(visit_live, keys, at_work):
    """Stops on each page as it has settled, and then uses it."""
    phone = visit_live(campaign(keys), files() | {"blue.mp4": media.film("color=blue:s=48x80:d=9")})
    for kind in kinds(keys):
        phone.page.emulate_media(reduced_motion="no-preference")
        phone.page.evaluate("page => { location.hash = page }", kind)
        phone.page.wait_for_selector(f'[data-page="{kind}"][data-current]:not([data-entering])')
        phone.page.wait_for_selector(at_work, state="attached")
        yield kind, phone
        use(phone, kind)
    phone.page.close()


def test_no_effect_changes_the_size_of_a_page_or_stops_its_play(visit_live):
    assert set(PAGES) == set(Page.types())
    plain = {kind: phone.page.evaluate(SIZES) for kind, phone in walk(visit_live, {}, "[data-current]")}
    assert all(plain.values())
    for keys, at_work in EFFECTS:
        for kind, phone in walk(visit_live, keys, at_work):
            if MEANT.get(kind) not in keys.values():
                assert phone.page.evaluate(SIZES) == plain[kind], (keys, kind)
