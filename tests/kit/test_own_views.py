"""What an own type's page can do, and the mistakes in it that a browser would not tell."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import campaigns, lids
from tests.support.commands import funfair
from tests.support.phone import CLOSE, DIALOG, PLAY, Phone

CAMPAIGN = (
    lids.CAMPAIGN
    + "  - {id: middle, type: text, heading: Middle, body: Hello}\n"
    + "  - {id: last, type: text, heading: Last, body: Bye}\n"
)
PAGE, VIEW = "types/lids/page.html", "types/lids/view.py"
END = "{% endblock %}"


@pytest.fixture(autouse=True)
def own_types(monkeypatch):
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")


def with_more(markup="", methods="", rules=lids.ROUND):
    files = lids.files(rules)
    return files | {PAGE: lids.PAGE.replace(END, f"{markup}\n{END}"), VIEW: lids.VIEW + methods}


def told(tmp_path, files):
    result = funfair("check", campaigns.write(tmp_path / "fair", CAMPAIGN, files))
    assert result.exit_code == 1
    return " ".join(result.output.split())


@pytest.mark.parametrize(
    ("markup", "cause"),
    [
        ('<button data-action="input" data-input="higher">', "must be JSON"),
        ('<button data-action="input" data-input="NaN">', "must be JSON"),
        ('<b style="color: {{ 1 }}">', 'forbids the attribute "style"'),
        ('<b onClick="go()">', 'forbids the attribute "onclick"'),
        ("<script>go()</script>", "forbids a <script>"),
        ("<style>b {}</style>", "forbids a <style>"),
        ('<img src="art/back.svg">', 'no picture "art/back.svg"'),
        ('{{ parts.next_button(page, "lost") }}', 'leads to "lost"'),
        ('{{ assets.default("./frnt") }}', "has no frnt.svg"),
        ('{{ assets.default("front") }}', 'write "./front"'),
    ],
)
def test_markup_that_would_do_nothing_is_told_at_its_line(tmp_path, markup, cause):
    output = told(tmp_path, with_more(markup))
    assert f"{PAGE}:6:" in output and cause in output


@pytest.mark.parametrize(
    ("method", "fix"),
    [
        ("def show", "async def show"),
        ("def act", "async def act"),
        ("def give_up", "async def give_up"),
        ("async def enter", "`def enter"),
    ],
)
def test_a_method_that_is_wrongly_async_or_not_is_told_at_its_line(tmp_path, method, fix):
    output = told(tmp_path, with_more(methods=f"    {method}(self, *given):\n        pass\n"))
    assert f"{VIEW}:7:" in output and fix in output


def test_a_round_needs_a_view(tmp_path):
    files = lids.files()
    del files[VIEW]
    output = told(tmp_path, files)
    assert "types/lids/rules.py:8:" in output and "no view.py" in output


def test_the_manuals_model_and_plan_work(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/kit.md").read_text(encoding="utf-8")
    model, plan = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    page = '{% extends "page.html" %}{% block content %}{{ inks[1] }}{% endblock %}'
    own = {"__init__.py": 'NAME = "cards"\nVERSION = 1\nKIT = 1\n', "model.py": model, "plan.py": plan}
    files = {f"types/cards/{name}": text for name, text in (own | {"page.html": page}).items()}
    for cards, is_refused in [("{title: A}", True), ("{title: A}, {title: B}", False)]:
        text = f"title: Fair\npages: [{{id: a, type: cards, cards: [{cards}]}}]"
        result = funfair("check", campaigns.write(tmp_path / "fair", text, files))
        assert (result.exit_code, "two cards or more" in result.output) == (is_refused, is_refused)


MARKUP = """
{% from "partials/dialog.html" import dialog with context %}
{% call dialog("help", "Help") %}<p class="tip"></p>{% endcall %}
<button data-action="help">Help</button><button data-action="skip">Skip</button>
<img {{ assets.picture(assets.default("icons/gift"), 20, 20) }} alt="">
{{ parts.next_button(page, "last") }}
"""
METHODS = """
    async def act(self, action, button):
        if action == "help":
            find(".tip", open_dialog(self, "help")).textContent = "Lift one"
        elif action == "skip":
            await self.go("middle")
        else:
            await super().act(action, button)
"""
# The page's clock moves only when the test says so.
CLOCK = "window.now = 1000; performance.now = () => now"


@pytest.fixture
def phone(built, browser, host, tmp_path):
    rules = lids.ROUND.replace("found or len(lifted) == 2", "len(lifted) == 4").replace(
        "if found", "if False"
    )
    files = with_more(MARKUP, METHODS, rules.replace("return len(view)", "return 0"))
    files[VIEW] = files[VIEW].replace("import RoundView", "import RoundView, find, open_dialog")
    built(CAMPAIGN, files)
    with browser.new_context(reduced_motion="reduce") as context:
        phone = Phone(context.new_page(), host(tmp_path / "dist/fair")).open()
        yield phone
        assert phone.faults == []


def test_the_next_button_and_a_view_go_to_the_page_that_they_name(phone):
    phone.next("last")
    phone.page.go_back()
    phone.page.click("[data-action=skip]")
    expect(phone.page.locator("[data-current]")).to_have_attribute("data-page", "middle")


def test_an_own_dialog_closes_by_its_button_and_by_back(phone):
    page = phone.page
    for close in (page.go_back, lambda: page.click(CLOSE)):
        page.click("[data-action=help]")
        expect(page.locator(f".in-lids {DIALOG} .tip")).to_have_text("Lift one")
        close()
        expect(page.locator(DIALOG)).to_have_count(0)
        expect(page.locator("[data-current]")).to_have_attribute("data-page", "game")


def test_only_the_same_input_is_ignored_and_only_for_half_a_second(phone):
    page = phone.page
    page.click(PLAY)
    phone.turn_over()
    page.evaluate(f"() => {{ {CLOCK} }}")
    for wait, lid, lifted in [(0, 0, [0]), (499, 0, [0]), (1, 0, [0, 0]), (0, 1, [0, 0, 1])]:
        page.evaluate(f"now += {wait}")
        page.click(f"[data-input='{lid}']")
        phone.turn_over()
        expect(page.locator("[data-current]")).to_have_attribute("data-lifted", str(lifted))


def test_a_one_off_style_wins_a_tie_with_its_types_stylesheet_on_any_page(built, browser, host, tmp_path):
    files = with_more("""<p class="tie {{ assets.style(color='#0000ff') }}">Tie</p>""", "")
    files[VIEW.replace("view.py", "style.css")] = ".tie { color: #ff0000; }"
    built(CAMPAIGN.replace("pages:\n", "pages:\n  - {id: hello, type: cover}\n"), files)
    with browser.new_context(reduced_motion="reduce") as context:
        page = Phone(context.new_page(), host(tmp_path / "dist/fair")).open().page
        page.click("[data-current] [data-action=next]")
        expect(page.locator("[data-current] .tie")).to_have_css("color", "rgb(0, 0, 255)")
