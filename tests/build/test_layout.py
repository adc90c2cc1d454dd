"""How a page's markup is rearranged for its layout."""

import json

import pytest

from funfair.build.layout.elements import Tree
from funfair.campaign.page import Page
from tests.support import layouts
from tests.support.layouts import BOARD, BUTTON, GAME, HEADING
from tests.support.own_types import own_type


@pytest.fixture
def arranged(built):
    def arranged(page, files=()):
        campaign = {"title": "A <b> & a fair", "prizes": {"mug": {"name": "Mug"}}, "pages": [page]}
        site = built(json.dumps(campaign), {"dice.png": layouts.mock_up({}), **dict(files)})
        return Tree((site / "index.html").read_text())

    return arranged


def order(tree):
    found = tree.find("[data-part], [data-layer]")
    return [each.attributes.get("data-part") or each.attributes["data-layer"] for each in found]


def test_markup_that_is_not_moved_stays_as_it_was_written():
    html = (
        "<P a='1'>x &amp; <b>&lt;<br>\n<svg viewBox=\"0 0 1 1\"><path/></svg><!-- <i> --></P></u>\r\n<p>end"
    )
    assert Tree(html).root.inner == html


def test_parts_and_layers_are_read_from_the_top_and_the_left(arranged):
    boxes = {"chances": [20, 1170, 155, 70], "play": BUTTON, "heading": HEADING, "game": BOARD}
    page = layouts.page("dice", boxes)
    page["layout"]["layers"] = [
        {"text": "Last", "box": [0, 1300, 99, 99]},
        {"text": "Second", "box": [0, 320, 99, 60]},
    ]
    tree = arranged(page)
    assert order(tree) == ["rules", "prizes", "heading", "1", "game", "chances", "play", "0", "shelf"]
    assert [each.text for each in tree.find("[data-part=heading] h1")] == ["A <b> & a fair"]


def test_a_hidden_part_is_still_there_for_the_view_and_for_screen_readers(arranged):
    tree = arranged(layouts.page("dice", GAME | {"heading": "no", "chances": "no", "shelf": "no"}))
    assert order(tree) == ["rules", "prizes", "game", "play"]
    assert tree.find("[hidden] [data-chances]") and tree.find(".layout > .unseen > h1")


@pytest.mark.parametrize("name", GAME)
def test_with_one_part_placed_the_others_keep_their_order(arranged, name):
    found = order(arranged(layouts.page("dice", {name: GAME[name]})))
    assert [each for each in found if each in ("heading", "game", "play", "shelf")] == [
        "heading",
        "game",
        "play",
        "shelf",
    ]


def test_a_page_without_a_layout_has_nothing_of_one(arranged):
    html = arranged({"id": "home", "type": "cover"}).root.inner
    assert "data-part" not in html and "--px" not in html


def test_an_own_type_declares_a_part(arranged, monkeypatch):
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")
    model = "from funfair.kit.model import Page, Part\nclass Own(Page):\n"
    model += '    layout_parts = Page.parts_with(score=Part(".score", "words"))\n'
    files = own_type("own", '<div><p class="score">7</p><p>Stays</p></div>', {"model.py": model})
    tree = arranged({"id": "home", "type": "own", "layout": {"parts": {"score": HEADING}}}, files)
    assert [each.text for each in tree.find(".layout > [data-part=score], .stage")] == ["7", "Stays"]


def test_the_manual_names_every_part(request):
    manual = (request.config.rootpath / "docs" / "layout.md").read_text()
    names = {name for model in Page.types().values() for name in model.layout_parts}
    assert [name for name in names if f"`{name}`" not in manual] == []
