import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TEXT = {page: page.read_text(encoding="utf-8") for page in PAGES}
EXAMPLES = [
    pytest.param(example, id=page.name)
    for page in PAGES
    for example in re.findall(r"```yaml\n(title:.*?)```", TEXT[page], re.DOTALL)
]


@pytest.mark.parametrize("example", EXAMPLES)
def test_a_whole_campaign_in_the_docs_passes_its_check(folder, example):
    for picture in re.findall(r"[\w/-]+\.(?:png|jpg)", example):
        folder.picture(picture, (2000, 2000))
    assert folder.problems(example) == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_the_docs_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", TEXT[page], flags=re.DOTALL)
    links = re.findall(r"\]\((?!https:)([^)#]+)", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []
