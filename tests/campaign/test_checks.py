import pytest

from funfair.campaign.strings import strings_for
from tests.campaign.folder import PAGES, with_board, with_keys, with_prize
from tests.support import campaigns


def test_every_problem_comes_in_one_run_in_file_order(folder):
    assert folder.problems("""
        titel: Fair
        prizes:
          coupon: {name: Coupon, cost: lots}
        pages:
          - id: board
            type: dice
            colums: 12
            cells:
              3: {prize: copon, chances: many}
              4: {draw: {coupon: 101%}}
              25: Far
          - {id: board, type: txet, next: bord}
        """) == [
        (1, 1, 'There is no key "titel" here. Did you mean "title"?'),
        (3, 32, '"lots" is not an amount of money. Write a number such as 5 or 12.50.'),
        (7, 5, 'There is no key "colums" here. Did you mean "columns"?'),
        (9, 18, 'There is no prize called "copon". Did you mean "coupon"?'),
        (9, 34, '"many" is not a whole number that can be used here. Write digits only, such as 3.'),
        (10, 26, "Odds of 101% are over 100%. 100% always wins."),
        (12, 10, 'An earlier page is also called "board". Give each page an id of its own.'),
        (12, 23, 'There is no page type "txet". Did you mean "text"?'),
        (12, 35, 'There is no page called "bord". Did you mean "board"?'),
    ]


GIVES_TEA = "title: Fair\npages: [{id: a, type: dice, cells: {1: {prize: tea}}}]\n"
PAINTED = "board: board.png\n    positions: "


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (PAGES, '"title" is missing'),
        ("title: Fair\npages: []", "at least 1"),
        ("title: Fair\npages: [{id: a}]", '"type" is missing'),
        ("title: Fair\npages: [{id: a, tpye: dice, rows: 4}]", 'Did you mean "type"?'),
        ("title: Fair\npages: [{id: a, type: maze, walls: 4}]", "Choose from: cover, text, canvas, dice"),
        ("title: Fair\npages: [{id: end, type: text}]", 'can\'t be called "end"'),
        ("title: Fair\npages: [{id: a, type: text, next: a}]", "leads to itself"),
        ("title: Fair\npages: [{id: a, type: text, next: b c}, {id: b c, type: text}]", "can't be an id"),
        ("title: Fair\npages: [{id: a, type: text, next: b}, {di: b, type: text}]", 'Did you mean "id"?'),
        (GIVES_TEA + "prises: {tea: {name: Tea}}", 'Did you mean "prizes"?'),
        (GIVES_TEA + "prizes: [tea]", "takes keys with values"),
        (GIVES_TEA + "prizes: {tea: {icon: T}}", '"name" is missing from "tea"'),
        (GIVES_TEA + "prizes: {tea: {title: Tea}}", 'Did you mean "name"?'),
        (GIVES_TEA, "no prizes yet"),
        (with_keys("per_day: 3"), 'It belongs under "chances"'),
        (with_keys("format: 2\nnovelty: 1"), "Upgrade Funfair."),
        (with_prize("per_day: 3"), "daily cap needs a backend"),
        (with_prize("stock: 3"), "stock needs a backend"),
        (with_prize("even_release: yes"), "release needs a backend"),
        (with_prize("icon: art/tea.png"), 'Did you mean "image"?'),
        (with_keys("theme: {name: night, primary: #ff0000}"), "starts a comment"),
        (with_prize("fallback: tee"), 'Did you mean "tea"?'),
        (with_prize("fallback: tea"), "its own fallback"),
        (with_keys("starts: 2026-11-02\nends: 2026-11-01"), "ends before it starts"),
        (with_keys("strings: {paly: Go}"), 'Did you mean "play"?'),
        (with_keys("strings: {expires: 'By {tme}'}"), 'Did you mean "{time}"?'),
        (with_keys("strings: {play: 'Go {name}'}"), "It takes none"),
        (with_keys("strings: {months: Jan Feb}"), "twelve words, but has 2"),
        (with_board("cells: {1: {draw: {caek: 5%}}}"), 'Did you mean "cake"?'),
        (with_board("cells: {1: {draw: {tea: 60%, cake: 40.0001%}}}"), "add up to 100.0001%"),
        (with_board("cells: {18: Far}"), "Cells go from 0 to 17."),
        (with_board("cells: {-1: Far}"), "Cells go from 0 to 17."),
        (with_board("rows: many\n    cells: {30: Far}"), "not a whole number"),
        (with_board("cells: {1: {prize: tea, draw: {cake: 5%}}}"), "not both"),
        (with_board("cells: {1: {jump: 2, chances: 1}}"), "can't also give"),
        (with_board("cells: {1: {jump: 1}, 17: {jump: 3}, 2: {jump: -3}}"), "for ever: 2 → 17 → 2."),
        (with_board("cells: {4: {jump: 18}}"), "for ever: 4 → 4."),
        (with_board("board: board.png\n    cells: {1: A}"), 'needs "positions"'),
        (with_board("positions: [[1, 1]]"), "is for a painted board"),
        (with_board(PAINTED + "[[1, 1], [2, 2]]"), "at least 3"),
        (with_board(PAINTED + "[[1, 1], [2, 2], [3, 31]]"), "40 pixels wide and 30 high"),
        (with_board(PAINTED + "[[1, 1], [2, 2], [3，3]]"), "Chinese comma"),
        (with_board("die: {faces: [board.png]}"), "exactly 6"),
    ],
)
def test_one_mistake_gives_one_error(folder, text, says):
    folder.picture("board.png")
    loaded = folder.load(text)
    assert [says in problem.message for problem in loaded.problems] == [True], loaded.problems
    assert loaded.campaign is None


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (with_prize("expires: 2026-10-31\nstarts: 2026-11-01"), "expires before"),
        (with_prize("expires: 2026-11-05\nends: 2026-11-11"), "after it has expired"),
        (with_board("rows: 4\nchances: {per_day: 0}"), "nobody can play"),
        (with_board("cells: {1: tea}"), "Did you mean {prize: tea}?"),
    ],
)
def test_a_warning_still_gives_a_campaign(folder, text, says):
    loaded = folder.load(text)
    assert [(each.severity, says in each.message) for each in loaded.problems] == [("warning", True)]
    assert loaded.campaign.title == "Fair"


def test_a_campaign_may_last_one_day_and_odds_may_total_100(folder):
    keys = "cells: {1: {draw: {tea: 33.3333%, cake: 66.6667%}}}\nstarts: 2026-11-01\nends: 2026-11-01"
    campaign = folder.campaign(with_board(keys))
    assert (campaign.ends - campaign.starts).days == 1


def test_a_new_page_type_gets_its_references_checked(folder, monkeypatch):
    model = """
    from funfair.kit.model import Model, Page, PageId, PrizeId

    class Door(Model):
        prize: PrizeId
        next: PageId

    class DoorsPage(Page):
        doors: tuple[Door, ...]
    """
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")
    campaigns.write(folder.path, "", campaigns.own_type("doors", model))
    text = (
        with_keys("prizes: {tea: {name: Tea}}") + "  - {id: a, type: doors, doors: [{prize: te, next: hom}]}"
    )
    assert [each.suggestion for each in folder.load(text).problems] == [
        'Did you mean "tea"?',
        'Did you mean "home"?',
    ]


@pytest.mark.parametrize(("language", "close"), [("en", "Close"), ("de", "Close"), ("zh-TW", "关闭")])
def test_a_campaigns_strings_go_over_those_of_its_language(folder, language, close):
    strings = strings_for(folder.campaign(with_keys(f"language: {language}\nstrings: {{play: Roll}}")))
    assert (strings("play"), strings("close")) == ("Roll", close)
