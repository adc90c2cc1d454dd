"""Every starter is played through, and at each stop nothing may be cut off or lie on something else."""

from pathlib import Path

import pytest
from ruamel.yaml import YAML

from funfair.resources import starter_folder, starters
from tests.support.campaigns import BOARD
from tests.support.phone import CLOSE, DIALOG, NEXT, PLAY
from tests.support.screens import SIZES, misfits
from tests.tour import pages
from tests.tour.browsers import Playwright
from tests.tour.visitor import PHONE, Visitor

WATCH = Path(pages.__file__).with_name("watch.js").read_text()
SMALLEST = [(320, 568), (568, 320)]
TASK = "tasks: {daily: {type: check_in, name: Hello}}\n"


class Inspector(Visitor):
    """Measures where the tour takes photographs."""

    def __init__(self, phone):
        super().__init__(Playwright(phone.page), [*SMALLEST, *SIZES[2:], PHONE])
        self.phone, self.found = phone, []

    def photograph(self, stop):
        # Or what it rests on would open.
        self.phone.page.mouse.move(-1, -1)
        for size in self.sizes:
            self.browser.resize(size)
            self.until("the page to come to rest", "() => tour.still()")
            self.found += [f"{stop}, {size[0]} x {size[1]}: {each}" for each in misfits(self.phone)]
        # A desktop's size is for the first stop alone.
        self.sizes = [size for size in self.sizes if size[0] < 1000]

    def spend_chances(self):
        while True:
            self.until("the turn to end", "() => !document.querySelector('[data-turn]') && tour.still()")
            if self.sees(DIALOG):
                self.tap(CLOSE)
            elif self.read(pages.CHANCES) == "0":
                return self.photograph("no chances")
            else:
                self.tap(PLAY)


@pytest.mark.parametrize("starter", starters())
def test_a_starter_fits_small_screens_all_the_way(visit, monkeypatch, starter):
    def still_film(visitor, page, campaign):
        visitor.photograph(page["id"])
        visitor.tap(NEXT)

    monkeypatch.setitem(pages.PAGES, "scene", still_film)
    folder = starter_folder(starter)
    campaign = YAML(typ="safe").load(folder / "campaign.yaml")
    inspector = Inspector(visit(folder, script=WATCH))
    pages.play(inspector, campaign)
    if campaign["pages"][0]["type"] in ("dice", "marquee", "wheel"):
        inspector.phone.open("#" + campaign["pages"][0]["id"])
        inspector.spend_chances()
    assert not inspector.found, "\n".join(inspector.found)


def test_a_tall_board_fits_a_phone_held_sideways(visit):
    tall = "title: Tall\npages: [{id: board, type: dice, columns: 3, rows: 9}]"
    assert misfits(visit(tall, viewport={"width": 568, "height": 320})) == []


def test_each_kind_of_misfit_is_found(visit):
    phone = visit(BOARD + TASK, viewport={"width": 320, "height": 568})
    assert misfits(phone) == []
    for rule, said in {
        ".earn { position: fixed; top: 6px; right: 0 }": 'the control "My prizes" overlaps the control',
        ".chances { margin-bottom: -34px !important }": 'overlaps the text "Chances left"',
        ".bar { margin-right: -40px }": 'the control "My prizes" is cut off',
        ".headline { height: 12px; overflow: hidden }": "is cut off",
        ".bar .pill { width: 44px; white-space: nowrap }": 'the text "My prizes" sticks out of its button',
        ".board { margin-top: 200px }": ".board is not wholly on the first screen",
    }.items():
        spoil = "(rule) => { (document.adoptedStyleSheets = [new CSSStyleSheet()])[0].replaceSync(rule) }"
        phone.page.evaluate(spoil, rule)
        assert any(said in each for each in misfits(phone)), rule
