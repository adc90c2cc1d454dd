import pytest

from funfair.build.scoping import marked
from funfair.build.type_styles import type_styles
from funfair.campaign.outside.type_faults import TypeFault
from funfair.campaign.page_types import page_types
from tests.support import campaigns
from tests.support.own_types import own_type


@pytest.fixture
def styled(tmp_path, monkeypatch):
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")

    def styled(css, more=None):
        files = own_type("own", files={"style.css": css, "big.png": "x" * 50_001, **(more or {})})
        return type_styles(page_types(campaigns.write(tmp_path / "fair", "title: Fair", files))["own"])

    return styled


@pytest.mark.parametrize(
    ("css", "cause"),
    [
        ("a { color: red } }", "has no partner"),
        ('a { content: "open\n }', "has no partner"),
        ("a { color red }", "not a declaration"),
        ("a { color: red\n top: 0 }", '"color" runs into the next'),
        ("a { b { top: 0 } }", "a rule inside a rule"),
        ("color: red; a { top: 0 }", "not a rule"),
        ("a, { top: 0 }", "not a rule"),
        ("a", "not a rule"),
        ("@font-face { font-family: Roboto }", "would reach other pages"),
        ('@import "lost.css";', 'no file "lost.css"'),
        ('@import "style.css" (min-width: 600px);', "can have no condition"),
        ("a { background: url(lost.png) }", 'no file "lost.png"'),
        ("a { background: url(https://example.com/a.png) }", "no file"),
        ("a { background: url(../../campaign.yaml) }", "no file"),
        ("a { background: url(model.py) }", "not a picture"),
        ("a { background: url(big.png) }", "over the limit of 50 kB"),
    ],
)
def test_a_mistake_has_its_file_line_and_cause(styled, css, cause):
    with pytest.raises(TypeFault, match=f"^types/own/more.css:3: .*{cause}"):
        styled('@import "./more.css";', {"more.css": f"/* Two\n lines */ p {{ top: 0 }}\n{css}"})


def test_an_edit_of_an_imported_sheet_is_seen(styled):
    for top in ("1px", "2px"):
        css = styled('@import "more.css";', {"more.css": f'@import "style.css"; p {{ top: {top} }}'})
        assert css == f"p:where(.in-own,.in-own *){{top:{top}}}"


@pytest.mark.parametrize("address", ['"sub/more.css"', "url(sub/more.css)", 'url("sub/more.css")'])
def test_a_sheet_is_imported_once_however_it_is_named(styled, address):
    css = styled(f"@import {address};", {"sub/more.css": '@import "../style.css"; p { top: 0 }'})
    assert css == "p:where(.in-own,.in-own *){top:0}"


@pytest.mark.parametrize("written", ['class="a"', "class='a'", "class=a", 'class = "a"'])
def test_a_page_gets_its_types_class_however_its_own_is_written(written):
    assert marked(f"<div {written} id=b><p>", "own", is_page=True) == '<div class="a in-own" id=b><p>'
