import re

import pytest

from funfair.campaign.catalogue import Catalogue, NoSuchMessage, text_folder
from funfair.campaign.load import load
from funfair.campaign.messages import BRACED, LANGUAGES, SECTIONS, Message, _read, messages_in
from funfair.campaign.outside import type_faults
from funfair.campaign.page_types import page_types
from funfair.campaign.strings import strings_for
from funfair.editor.words import Words
from funfair.errors import JobError
from funfair.resources import PACKAGE, TEMPLATES
from tests.support import campaigns
from tests.support.own_types import own_type

CAMPAIGN = "title: Fair\npages: [{id: a, type: own}]\n"
FOLDERS = [
    text_folder(each) for each in dict.fromkeys([None, *(t.declaration for t in page_types().values())])
]


@pytest.fixture
def written(tmp_path, monkeypatch):
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")
    return lambda files, more="", content="": campaigns.write(
        tmp_path / "fair", CAMPAIGN + more, own_type("own", content, files)
    )


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_every_language_has_the_same_messages_and_placeholders(folder):
    def written(message):
        """A count may choose the form without being shown, and a language with one form then has none."""
        return BRACED.findall(" ".join(message.forms.values()))

    def placeholders(language):
        file = folder / f"{language}.toml"
        sections = _read((file, file.read_bytes()))
        return {
            (section, name): {each for each in written(message) if each[1:-1] not in sections[section]}
            for section in SECTIONS[:-1]
            for name, message in sections[section].items()
        }

    assert all(placeholders(language) == placeholders("en") for language in LANGUAGES)


@pytest.mark.parametrize(
    ("language", "count", "form"),
    [
        ("en", 1, "one"),
        ("en", "1", "one"),
        ("en", "1,001", "other"),
        ("en", "<0.01", "other"),
        ("en", None, "other"),
        ("zh-CN", 1, "other"),
        ("ar", 103, "few"),
        ("ar", 2, "other"),
    ],
)
def test_the_count_chooses_the_form_by_the_messages_language(language, count, form):
    assert Message({each: each for each in ("one", "few", "other")}, language)(count=count) == form


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('[page]\n\nleft = "Open', 3, "not TOML"),
        ('[page]\nleft = "a"\nleft = "b"\n', 3, "not TOML"),
        ('\nleft = "Left"', 2, "in no section"),
        ('\n[pages]\nleft = "Left"', 2, 'Did you mean "page"'),
        ('[editor]\nleft = "a"\n[page]\nleft = 3', 4, "not text"),
        ('[page]\nleft.other = "a"\nleft.single = "b"', 3, "no plural form"),
        ('[page]\n\nleft = {one = "a"}', 3, 'lacks the form "other"'),
        ('[page]\nleft = "{count:02}"', 2, "no placeholder"),
        ('[page]\nlfet = "左"', 2, 'en.toml has no "lfet"'),
        ('[page]\nleft = "{cuont}"', 2, 'Did you mean "{count}"'),
        ('[page]\nleft = "还剩"'.encode("gbk"), 2, "not UTF-8"),
    ],
)
def test_check_gives_the_file_line_and_cause_of_a_mistake(written, text, line, cause):
    [found] = load(
        written({"text/en.toml": '[page]\nleft = "{count} left"', "text/zh-CN.toml": text})
    ).problems
    assert (found.file, found.line) == ("types/own/text/zh-CN.toml", line)
    assert cause in found.message


def test_a_campaign_replaces_a_types_words_and_check_knows_them(written):
    files = {"text/en.toml": '[page]\nscore = "{points} points"\nagain = "Once more"\nfirst = "First"'}
    words = strings_for(
        load(written(files, "language: zh\nstrings: {score: '{points}!', own.again: More}")).campaign
    )
    own, quiz = (words.of(page_types(written(files))[name]) for name in ("own", "result"))
    assert [own("score", points=3), own("again"), own("first"), own("close")] == [
        "3!",
        "More",
        "First",
        "关闭",
    ]
    assert [quiz(name) for name in ("score", "again")] == [
        Catalogue("zh")(name) for name in ("score", "again")
    ]
    with pytest.raises(NoSuchMessage):
        own("your_result")
    problems = load(written(files, "strings:\n  frist: a\n  own.score: '{right}'")).problems
    assert [each.suggestion for each in problems] == ['Did you mean "first"?', "It can hold {points}."]


@pytest.mark.parametrize(
    ("content", "view", "place"),
    [("{{ words('lfet') }}", "", "page.html:2"), ("", "self.words('lfet')", "view.py:4")],
)
def test_a_message_that_does_not_exist_has_its_line(written, tmp_path, content, view, place):
    view = f"from funfair.kit.view import View\nclass Page(View):\n    def enter(self):\n        {view or 'pass'}"
    folder = written({"text/en.toml": '[page]\nleft = "Left"', "view.py": view}, content=content)
    with pytest.raises(JobError) as raised:
        campaigns.build(folder, tmp_path / "out")
    said = type_faults.described(raised.value) or str(raised.value)
    assert re.match(f'types/own/{place}: .*no message called "lfet". Did you mean "left"', said)


def test_a_types_class_has_only_its_own_labels(written):
    model = "from funfair.kit.model import Page, Whole\nclass DicePage(Page):\n    size: Whole = 1"
    text = '[labels.DicePage]\nsize.label = "Width"'
    model, words = page_types(written({"model.py": model, "text/en.toml": text}))["own"].model, Words("zh")
    assert (words.written(model, "size", "label"), words.written(model, "heading", "label")) == (
        "Width",
        "标题",
    )
    assert words.noun(model) == "Own"


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_no_code_asks_for_a_message_that_goes_with_another_folder(folder):
    known = {
        name for each in (FOLDERS[0], folder) for own in messages_in(each, "en").values() for name in own
    }
    homes = (
        [folder.parent]
        if folder != FOLDERS[0]
        else [TEMPLATES, *set(PACKAGE.iterdir()) - {PACKAGE / "pages"}]
    )
    files = [file for home in homes for file in home.rglob("*") if file.suffix in (".py", ".html")]
    call = r"""words\(\s*["'](\w+)["'](?:\s*[,)]| if [^()]* else ["'](\w+)["'][,)])"""
    asked = {name for file in files for names in re.findall(call, file.read_text("utf-8")) for name in names}
    assert asked - known - {""} == set()
