import pytest

from funfair.campaign.load import load
from tests.support import campaigns
from tests.support.own_types import own_type

PLAY = "play: [190, 1140, 370, 120]"


def problems(tmp_path, layout, kind="dice, cells: {1: {prize: mug}}"):
    """The layout is on line 5."""
    text = f"title: Fair\nprizes: {{mug: {{name: Mug}}}}\npages:\n  - {{id: home, type: {kind},\n"
    text += f"     layout: {{image: a.png, {layout}}}}}\n"
    return load(
        campaigns.write(tmp_path / "fair", text, {"a.png": campaigns.flat("red", (750, 1400))})
    ).problems


@pytest.mark.parametrize(
    ("layout", "severity", "said"),
    [
        ("parts: {headng: [0, 0, 700, 200]}", "error", 'Did you mean "heading"?'),
        ("parts: {game: no}", "error", "can't be hidden"),
        ("parts: {heading: [0, 0, 700]}", "error", "needs 4"),
        ("parts: {heading: [0, 0, 0, 200]}", "error", "The least is 1"),
        ("parts: {heading: {x: 0, y: 0, width: 700}}", "error", 'no "height"'),
        ("parts: {heading: [10%, 0, 700, 200]}", "error", "not a number of pixels"),
        ("parts: {heading: [0, 1.140, 700, 200]}", "error", "not a number of pixels"),
        ("parts: {heading: [99.5, 0px, 650.51 px, 200.25]}", "warning", "is partly off the picture"),
        ("parts: {heading: top}", "error", "[x, y, width, height]"),
        ("layers: [{text: Hi, box: [0, 0, 99, 99], page: home}]", "error", "the page that it is on"),
        ("parts: {heading: [100, 0, 651, 200]}", "warning", "is partly off the picture"),
        ("parts: {heading: [0, 1400, 700, 200]}", "warning", "within 750 by 1400"),
        ("width: 375, parts: {heading: [0, 650, 300, 51]}", "warning", "within 375 by 700"),
        ("layers: [{text: Hi, box: [-99, 0, 99, 99]}]", "warning", "is off the picture"),
        (f"parts: {{{PLAY}, shelf: [0, 1200, 750, 200]}}", "warning", '"shelf" covers the play button'),
        (
            f"parts: {{{PLAY}}}, layers: [{{text: Hi, box: [300, 1150, 99, 99]}}]",
            "warning",
            "covers the play",
        ),
        (
            "parts: {game: [20, 400, 710, 700]}, layers: [{image: a.png, box: [0, 380, 750, 750]}]",
            "warning",
            "covers the game",
        ),
        ("parts: {play: [190, 1140, 370, 60]}", "warning", "at least 80 pixels"),
        ("parts: {game: [0, 0, 300, 300]}", "warning", "at least 375 pixels"),
        (
            "layers: [{text: Hi, box: [0, 0, 99, 40], link: 'https://example.com'}]",
            "warning",
            "too small to tap",
        ),
    ],
)
def test_a_faulty_layout_is_one_problem_on_its_line(tmp_path, layout, severity, said):
    (problem,) = problems(tmp_path, layout)
    assert (problem.line, problem.severity) == (5, severity)
    assert said in problem.render()


@pytest.mark.parametrize(
    "layout",
    [
        f"parts: {{heading: [60, 110, 630, 200], game: [20, 400, 710, 700], {PLAY}, chances: [575, 1170, 155, 70], shelf: no}},"
        "layers: [{image: a.png, box: [40, 900, 90, 90]}, {text: Sale, box: [200, 1300, 350, 60], link: 'https://example.com'}]",
        f"parts: {{game: [0, 650, 750, 750], {PLAY}}}",
        f"parts: {{{PLAY}}}, layers: [{{image: a.png, box: [0, 0, 750, 1400], behind: yes}}]",
        f"parts: {{{PLAY}}}, layers: [{{text: Free, box: [530, 1120, 60, 40]}}]",
    ],
    ids=["a whole page", "the button on the board", "a layer behind it", "a badge on its corner"],
)
def test_a_sound_layout_has_no_warning(tmp_path, layout):
    assert not problems(tmp_path, layout)


def test_a_misspelt_type_is_not_also_told_that_it_lacks_parts(tmp_path):
    (problem,) = problems(tmp_path, f"parts: {{{PLAY}}}", kind="unheard-of")
    assert "no page type" in problem.render()


def test_a_type_that_had_a_key_called_layout_keeps_it(built, monkeypatch):
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")
    model = "from funfair.kit.model import Page, Whole\nclass Own(Page):\n    layout: Whole = 1\n"
    files = own_type("own", "<p>{{ page.layout }} across</p>", {"model.py": model})
    site = built("title: Fair\npages: [{id: home, type: own, layout: 3}]", files)
    assert "<p>3 across</p>" in (site / "index.html").read_text()


def test_an_effect_behind_a_jpeg_is_warned_of(tmp_path):
    text = "title: Fair\npages: [{id: home, type: cover, effect: clouds, layout: {image: a.jpg}}]"
    folder = campaigns.write(tmp_path / "fair", text, {"a.jpg": campaigns.flat("red").convert("RGB")})
    (problem,) = load(folder).problems
    assert problem.severity == "warning" and "hides the effect" in problem.render()
