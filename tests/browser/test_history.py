"""Back closes what is on top, or else goes one page back."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.test_quiz import KNOWLEDGE
from tests.support.campaigns import BOARD, flat
from tests.support.phone import CLOSE, DIALOG, NEXT

WALK = """
title: Walk
rules: rules.md
pages:
  - {id: home, type: cover}
  - {id: a, type: question, text: A, options: [{text: Sea, scores: [blue]}, Hill]}
  - {id: b, type: question, text: B, options: [Sea, Hill]}
  - {id: c, type: question, text: C, options: [Sea, Hill]}
  - {id: result, type: result}
  - {id: bye, type: text, heading: Bye}
results: [{id: blue, title: Blue, traits: [blue]}]
"""
RULES = {"rules.md": "Be fair. [Start](#a)"}
ORDER = ["home", "a", "b", "c", "result", "bye"]
# Resolves once the browser has stopped moving through its history.
AT_REST = """() => new Promise((resolve) => {
  let timer;
  const wait = () => (clearTimeout(timer), (timer = setTimeout(() => (removeEventListener("popstate", wait), resolve()), 150)));
  addEventListener("popstate", wait);
  wait();
})"""


def tap(phone, action):
    phone.page.dispatch_event(f"[data-current] [data-action={action}]", "click")


def back(phone):
    phone.page.evaluate("history.back()")


def rests_on(phone, page, dialogs=0):
    phone.on(page)
    expect(phone.page.locator(DIALOG)).to_have_count(dialogs)
    phone.page.evaluate(AT_REST)
    shown = phone.page.get_attribute("[data-page][data-current]", "data-page")
    assert (shown, phone.page.locator(DIALOG).count()) == (page, dialogs)


def leaves(phone):
    phone.page.evaluate("setTimeout(() => history.back(), 50)")
    phone.page.wait_for_url("about:blank")


def open_as_a_chat_app_does(phone):
    """With no entry before the campaign's."""
    phone.page.evaluate("address => location.replace(address)", phone.host.url)
    assert phone.ready().page.evaluate("history.length") == 1


class Walker:
    """Takes a step, and keeps what a player would expect to see after it."""

    def __init__(self, phone, can_leave):
        self.phone, self.can_leave = phone, can_leave
        self.trail, self.ahead, self.dialog = ["home"], [], False

    def steps(self):
        page = self.trail[-1]
        steps = [self.back, self.back, self.reload]
        if self.dialog:
            return [*steps, self.close, self.close]
        steps += [self.rules, self.rules, self.forward]
        steps += [self.onward] * (0 if page == "bye" else 6)
        return (
            steps + [self.arrow] * (2 if page in "bc" else 0) + [self.again] * (5 if page == "result" else 0)
        )

    def onward(self):
        tap(self.phone, "answer" if self.trail[-1] in "abc" else "next")
        self.trail.append(ORDER[ORDER.index(self.trail[-1]) + 1])
        self.ahead = []

    def arrow(self):
        tap(self.phone, "previous")
        self.ahead.append(self.trail.pop())

    def again(self):
        tap(self.phone, "again")
        self.trail, self.ahead = ["home", "a"], []

    def rules(self):
        tap(self.phone, "rules")
        # Like a new page, it may take the place of what lay ahead.
        self.dialog, self.ahead = True, None

    def close(self):
        self.phone.page.click(CLOSE)
        self.dialog = False

    def reload(self):
        self.phone.reload()
        self.dialog = False

    def back(self):
        if self.dialog or len(self.trail) > 1:
            back(self.phone)
        elif self.can_leave:
            leaves(self.phone)
            self.phone.page.go_forward()
            self.phone.ready()
        else:
            # The next Back is the chat app's.
            self.phone.page.wait_for_function("() => navigation.currentEntry.index === 0")
        if self.dialog:
            self.dialog = False
        elif len(self.trail) > 1:
            page = self.trail.pop()
            self.ahead = [*(self.ahead or []), page] if self.ahead is not None else None

    def forward(self):
        if self.ahead:
            self.trail.append(self.ahead.pop())
        elif self.ahead is None or not self.can_leave:
            return
        self.phone.page.evaluate("history.forward()")


@pytest.mark.parametrize(("seed", "can_leave"), [(2, False), (3, True)])
def test_any_mix_of_taps_back_forward_and_reload_goes_where_a_player_expects(visit, seed, can_leave):
    phone, random, taken = visit(WALK, RULES, opened=can_leave), Random(seed), []
    if not can_leave:
        open_as_a_chat_app_does(phone)
    walker = Walker(phone, can_leave)
    for _ in range(45):
        step = random.choice(walker.steps())
        taken.append(step.__name__)
        print(taken[-1], end=" ")
        step()
        rests_on(phone, walker.trail[-1], int(walker.dialog))
    assert {"back", "forward", "reload", "rules", "arrow"} <= set(taken)


def test_after_trying_again_one_back_leads_out_of_the_quiz_and_forward_shows_no_old_page(visit):
    phone = visit(WALK, RULES)
    phone.next("a")
    for page in ("b", "c", "result"):
        phone.answer(0, page)
    phone.reload()
    tap(phone, "again")
    rests_on(phone, "a")
    phone.page.go_forward()
    rests_on(phone, "a")
    back(phone)
    rests_on(phone, "home")
    leaves(phone)


def test_the_arrow_of_a_resumed_quiz_puts_no_later_question_behind_back(visit):
    phone = visit(WALK, RULES)
    phone.next("a")
    phone.answer(0, "b")
    phone.answer(0, "c")
    phone.open().on("c")
    tap(phone, "previous")
    rests_on(phone, "b")
    leaves(phone)


def test_a_quiz_longer_than_the_browsers_history_can_be_tried_again(visit):
    questions = "".join(f"\n  - {{id: q{n}, type: question, text: Q, options: [A, B]}}" for n in range(52))
    phone = visit(KNOWLEDGE.replace("pages:", "pages:" + questions))
    for number in range(52):
        phone.on(f"q{number}")
        tap(phone, "answer")
    for page in ("a", "b"):
        phone.on(page)
        tap(phone, "answer")
        tap(phone, "next")
    phone.on("result")
    tap(phone, "again")
    rests_on(phone, "q0")


def test_a_link_in_the_rules_closes_them_and_back_returns_to_the_page_beneath(visit):
    phone = visit(WALK, RULES)
    tap(phone, "rules")
    phone.page.get_by_role("link", name="Start").click()
    rests_on(phone, "a")
    back(phone)
    rests_on(phone, "home")
    leaves(phone)


def test_back_closes_a_win_and_dialogs_do_not_pile_up_in_the_history(visit):
    phone = visit(BOARD)
    phone.roll(2)
    entries = phone.page.evaluate("history.length")
    back(phone)
    rests_on(phone, "board")
    for _ in range(3):
        tap(phone, "prizes")
        phone.page.click(CLOSE)
    assert phone.page.evaluate("history.length") == entries
    leaves(phone)


@pytest.mark.parametrize("script", ["", "delete Navigator.prototype.locks"], ids=["locks", "no locks"])
def test_back_from_a_hunts_last_card_shows_its_win_and_then_its_chances(visit, script):
    spots = "[{id: s, name: Spring, x: 60, y: 60}]"
    phone = visit(
        f"""
        title: Town
        prizes: {{tea: {{name: Tea}}}}
        pages:
          - {{id: town, type: map, image: a.png, hunt: {{prize: tea, chances: 2}}, spots: {spots}}}
          - {{id: board, type: dice}}
        """,
        {"a.png": flat("green")},
        script=script,
    )
    assert phone.page.evaluate("'locks' in navigator") == (not script)
    phone.page.click("[data-spot=s]")
    for words in ("Spring", "Tea", "2 extra chances"):
        expect(phone.page.locator(DIALOG)).to_contain_text(words)
        rests_on(phone, "town", dialogs=1)
        back(phone)
    rests_on(phone, "town")


def test_back_shuts_a_drawer_then_leaves_the_table_then_the_page(visit):
    phone = visit("{title: T, pages: [{id: home, type: cover}, {id: table, type: table}]}")
    phone.next("table")
    tap(phone, "play")
    phone.page.dispatch_event("[data-opens=menu]", "click")
    expect(phone.page.locator("[data-drawer=menu]")).to_be_visible()
    back(phone)
    expect(phone.page.locator("[data-drawer=menu]")).to_be_hidden()
    expect(phone.page.locator("[data-table]")).to_be_visible()
    back(phone)
    expect(phone.page.locator("[data-table]")).to_be_hidden()
    rests_on(phone, "table")
    back(phone)
    rests_on(phone, "home")


def test_a_page_that_moves_on_under_the_rules_leaves_them_for_back_to_close(visit):
    phone = visit(
        """
        title: Wait
        rules: rules.md
        pages: [{id: home, type: cover}, {id: wait, type: text, heading: W, advance_after: 9s}, {id: a, type: text, heading: A}]
        """,
        RULES,
        at="2030-11-05T04:00:00Z",
    )
    phone.page.click(NEXT)
    phone.on("wait")
    tap(phone, "rules")
    phone.page.clock.run_for(9500)
    rests_on(phone, "a", dialogs=1)
    back(phone)
    rests_on(phone, "a")
    back(phone)
    rests_on(phone, "home")
