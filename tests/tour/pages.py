"""How each type of page is played, and what must come of it. Pages are as `campaign.yaml` has them."""

from collections import Counter

from tests.support.phone import CLOSE, DIALOG, NEXT, PLAY
from tests.tour.table import table

CHANCES = "[data-current] [data-chances]"


def play(visitor, campaign):
    for page in campaign["pages"]:
        # It goes on by itself, perhaps before anyone has looked.
        if "advance_after" in page:
            continue
        visitor.see(f'[data-page="{page["id"]}"][data-current]')
        PAGES[page["type"]](visitor, page, campaign)
        if page.get("next") == "end":
            break
    visitor.check()


def _turn(visitor, page, campaign, luck, prize, begin=None):
    visitor.photograph(page["id"])
    before = int(visitor.read(CHANCES))
    visitor.run("(number) => void luck.push(number)", luck)
    if begin:
        begin()
    visitor.tap(PLAY)
    visitor.expect("the prize", visitor.read(f"{DIALOG} [data-prize]", "data-prize"), prize)
    if not campaign["prizes"][prize].get("card"):
        visitor.expect("the code", visitor.read(f"{DIALOG} code"), campaign["prizes"][prize]["code"])
    visitor.photograph("win")
    visitor.tap(CLOSE)
    if gift := campaign.get("milestones", {}).get(1):
        visitor.see(f'{DIALOG} [data-prize="{gift["prize"]}"]')
        visitor.tap(CLOSE)
    visitor.expect("the number of chances", int(visitor.read(CHANCES)), before - 1)


def dice(visitor, page, campaign):
    roll = min(number for number, cell in page["cells"].items() if "prize" in cell)
    _turn(visitor, page, campaign, roll - 1, page["cells"][roll]["prize"])
    visitor.expect("the pawn's cell", visitor.read("[data-pawn]", "data-cell"), str(roll))
    if "tasks" in campaign:
        visitor.tap("[data-action=tasks]")
        visitor.see(DIALOG)
        visitor.photograph("tasks")
        visitor.tap(CLOSE)
    if "below" in page:
        visitor.run("() => tour.shown('[data-current] .products').scrollIntoView()")
        visitor.until(
            "the sale's pictures", "() => tour.shown('[data-current] .products img').naturalWidth > 1"
        )
        visitor.photograph("sale")
    visitor.tap(NEXT)


def exchange(visitor, page, campaign):
    """After one play of a dice board, which gave a card, as its first milestone did."""
    visitor.expect("the number of cards", visitor.read("[data-collected]"), "2")
    visitor.photograph(page["id"])


def lot(visitor, page, campaign, begin=None):
    """The lowest ticket wins the draw's first prize."""
    draw = campaign["draws"][page["draw"]]["odds"] if isinstance(page["draw"], str) else page["draw"]
    _turn(visitor, page, campaign, 0, next(iter(draw)), begin)
    visitor.tap("[data-current] [data-action=rules]")
    visitor.see(DIALOG)
    visitor.photograph("rules")


def scratch(visitor, page, campaign):
    def rub():
        x, y = visitor.reach("[data-current] [data-trail]")
        visitor.browser.stroke(
            (x - 70, y + 20), (x - 20, y - 45), (x - 25, y + 30), (x + 40, y - 40), (x + 45, y + 10)
        )
        visitor.see("[data-turn]")
        visitor.photograph("scratched")

    lot(visitor, page, campaign, rub)


def memory(visitor, page, campaign):
    """With the lowest numbers, faces are dealt in turn."""
    pairs = page["pairs"]

    def flip(card):
        visitor.see(f'[data-flip="{card}"][data-state=down]')
        visitor.tap(f'[data-flip="{card}"]')
        visitor.see(f'[data-flip="{card}"] .sprite')

    visitor.photograph(page["id"])
    visitor.tap(PLAY)
    visitor.see("[data-phase=playing]")
    visitor.run("(count) => void luck.push(...Array(count).fill(0))", 2 * pairs)
    for card in range(pairs):
        flip(card)
    for card in range(pairs):
        flip(pairs + card)
        if card == pairs - 2:
            visitor.photograph("cards")
        visitor.see(f'[data-flip="{card}"][data-state=down]')
        visitor.tap(f'[data-flip="{card}"]')
    visitor.see("[data-phase=result]")
    visitor.expect(
        "the number of moves",
        visitor.run("() => document.querySelector('[data-moves]').textContent"),
        str(pairs * 3 // 2),
    )
    visitor.photograph("score")


def catch(visitor, page, campaign):
    """By the keys, since a stroke takes some browsers' drivers too long. The rain never comes to rest."""
    visitor.photograph(page["id"])
    before = int(visitor.read(CHANCES))
    visitor.tap(PLAY)
    visitor.see("[data-phase=playing]")
    press = """() => {
      for (const key of "12345") document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      return +document.querySelector("[data-score]").textContent;
    }"""
    score = visitor.until("a catch", press)
    visitor.see("[data-phase=result]:not([data-turn])")
    visitor.expect("the score", int(visitor.read("[data-result-score]")), score)
    visitor.expect("the number of chances", int(visitor.read(CHANCES)), before - 1)
    visitor.photograph("result")


def cover(visitor, page, campaign):
    visitor.photograph(page["id"])
    visitor.tap(NEXT)


def text(visitor, page, campaign):
    visitor.photograph(page["id"])


def question(visitor, page, campaign):
    visitor.photograph(page["id"])
    visitor.tap('[data-current] [data-option="0"]')


def result(visitor, page, campaign):
    scores = Counter()
    for each in campaign["pages"]:
        scores.update(each["options"][0]["scores"] if "options" in each else {})
    best = max(campaign["results"], key=lambda each: scores[each["traits"]])
    visitor.expect("the result", visitor.read("[data-result]", "data-result"), best["id"])
    visitor.photograph("result")


def scene(visitor, page, campaign):
    visitor.see(".film:not([data-awaits-pictures])")
    if "backend" in campaign:
        # The film has been seen without one.
        visitor.tap(NEXT)
        return
    for stop, left in (("film", 5500), ("logo", 600)):
        visitor.run("(left) => tour.wind(left)", left)
        visitor.photograph(stop)
    visitor.run("() => tour.roll()")


def map_(visitor, page, campaign):
    width = "() => tour.shown('.spots').offsetWidth"
    visitor.photograph(page["id"])
    spot = next(each for each in page["spots"] if "body" in each)
    visitor.tap(f'[data-spot="{spot["id"]}"]')
    visitor.expect("the card's title", visitor.read(f"{DIALOG} h2"), spot["name"])
    visitor.photograph("spot")
    visitor.tap(CLOSE)
    visitor.expect("the number of spots found", visitor.read("[data-found]"), "1")
    whole = visitor.run(width)
    visitor.tap("[data-current] [data-action=zoom-in]")
    visitor.until("the map to double", f"(whole) => Math.abs(({width})() - 2 * whole) < 3", whole)
    visitor.photograph("zoom")
    visitor.tap("[data-current] [data-action=zoom-out]")
    for spot in sorted(page["spots"], key=lambda each: "page" not in each):
        visitor.tap(f'[data-spot="{spot["id"]}"]')
        visitor.tap("[data-current] [data-action=back]" if "page" in spot else CLOSE)
    visitor.expect("the prize", visitor.read(f"{DIALOG} [data-prize]", "data-prize"), page["hunt"]["prize"])
    visitor.tap(CLOSE)
    visitor.see(".map-seal")
    visitor.photograph("finished")


def calendar(visitor, page, campaign):
    visitor.photograph(page["id"])
    visitor.tap('[data-door="1"]')
    visitor.expect(
        "the prize", visitor.read(f"{DIALOG} [data-prize]", "data-prize"), page["doors"][0]["prize"]
    )
    visitor.photograph("door")
    visitor.tap(CLOSE)
    number = next(number for number, door in enumerate(page["doors"], 1) if "page" in door)
    visitor.tap(f'[data-door="{number}"]')


def canvas(visitor, page, campaign):
    visitor.photograph(page["id"])
    if page is not campaign["pages"][-1]:
        visitor.tap(NEXT)


PAGES = {
    "calendar": calendar,
    "canvas": canvas,
    "catch": catch,
    "cover": cover,
    "dice": dice,
    "exchange": exchange,
    "map": map_,
    "marquee": lot,
    "memory": memory,
    "question": question,
    "result": result,
    "scene": scene,
    "scratch": scratch,
    "table": table,
    "text": text,
    "wheel": lot,
}
