import re
from pathlib import Path

from funfair.campaign.reference import updated

PAGE = (Path(__file__).parents[2] / "docs" / "campaign.md").read_text("utf-8")


def test_the_reference_matches_the_model():
    assert updated(PAGE) == PAGE, "Run: python -m funfair.campaign.reference docs/campaign.md"
    assert "| `columns` | whole number (3 to 12) | `6` | Cells across. |" in PAGE


def test_the_examples_make_a_campaign(folder):
    campaign = folder.campaign("".join(re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)))
    assert campaign.prizes["tea"].code == "0042"
