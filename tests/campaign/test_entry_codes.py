import csv

import pytest

from funfair.campaign.load import load
from tests.support import campaigns
from tests.support.backend import BACKEND
from tests.support.commands import contents, funfair

TASK = "tasks: {packs: {type: code, name: Packs, codes: packs.csv}}\n"
FAIR = campaigns.BOARD + BACKEND + TASK


def said(folder, text, listed):
    problems = load(campaigns.write(folder, text, {"packs.csv": listed})).problems
    return " ".join(each.message for each in problems if "code" in each.message)


def test_the_printers_list_is_read_whole_never_overwritten_and_never_published(tmp_path):
    folder = campaigns.write(tmp_path / "fair", FAIR)
    file = tmp_path / "fair" / "packs.csv"
    funfair("codes", file, "--count", 600, "--link", "https://example.com/fair/?from=pack#board")
    rows = list(csv.DictReader(file.read_text().splitlines()))
    bare = [row["code"].replace("-", "") for row in rows]
    assert rows[0]["link"] == f"https://example.com/fair/?from=pack&code={bare[0]}#board"
    assert len(set(bare)) == 600 and not set("".join(bare)) & set("0O1IL5S2Z8B")
    assert funfair("codes", file, "--count", 1).exit_code == 1
    listed = load(folder).campaign.tasks["packs"].codes
    assert (list(listed.lines), listed.warnings) == ([row["code"] for row in rows], ())
    campaigns.build(folder, tmp_path / "site")
    built = b"".join(contents(tmp_path / "site").values())
    assert bare[0].encode() not in built and rows[0]["code"].encode() not in built


def test_a_list_made_in_a_campaign_is_named_from_its_folder(tmp_path):
    campaigns.write(tmp_path, FAIR)
    assert "codes: private/a.csv}" in funfair("codes", tmp_path / "private" / "a.csv", "--count", 1).output


def test_codes_too_short_for_their_number_are_not_made(tmp_path):
    refused = funfair("codes", tmp_path / "packs.csv", "--count", 1000, "--length", 6)
    assert "They need 9 or more" in refused.output and not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("text", "listed", "told"),
    [
        (campaigns.BOARD + TASK, "KX7M-P4RT-9WCD", "would show the codes to anyone"),
        (FAIR.replace(", codes: packs.csv", ""), "", "no list of codes"),
        (FAIR, "\n".join(f"AUTUMN-{number:08}" for number in range(50)), "as serial numbers do"),
        (FAIR, "\n".join(f"A{number * 7919 % 100_000:05}" for number in range(1, 50)), "1 guess in"),
        (FAIR, "KX7M-P4RT-9WCD\nHT3N-6YFJ-C7KP\nKX7MP4RT9WCD", "are one code"),
        (
            FAIR.replace("csv}", "csv}, cans: {type: code, name: Cans, codes: packs.csv}"),
            "KX7M-P4RT",
            "belong to",
        ),
    ],
)
def test_check_explains(tmp_path, text, listed, told):
    assert told in said(tmp_path / "fair", text, listed)
