import json
import re
import subprocess
import textwrap

import numpy as np
import pytest

from funfair.campaign import sounds
from funfair.campaign.load import load
from funfair.campaign.outside.type_faults import TypeFault
from funfair.campaign.wording import Wording
from funfair.reading.media import ffmpeg
from funfair.resources import ASSETS
from tests.support import campaigns
from tests.support.own_types import own_type

BOARD = textwrap.dedent(campaigns.BOARD)
TICK = (ASSETS / "sounds" / "tick.mp3").read_bytes()


def published(folder):
    found = re.search(r'data-json="sounds">(.*?)</script>', (folder / "index.html").read_text())
    return found and {name: (folder / at).read_bytes() for name, at in json.loads(found[1]).items()}


def test_each_sound_is_short_loud_enough_and_neither_clips_nor_clicks():
    assert {path.stem for path in (ASSETS / "sounds").iterdir()} == set(sounds.NAMES)
    for name in sounds.NAMES:
        command = [ffmpeg.find(), "-i", ASSETS / "sounds" / f"{name}.mp3", "-ar", "24000", "-f", "f32le", "-"]
        wave = np.abs(np.frombuffer(subprocess.run(command, capture_output=True, check=True).stdout, "f4"))
        assert 0.03 < len(wave) / 24000 < 2, name
        assert 0.1 < wave.max() < 0.75, name
        assert max(wave[0], wave[-1]) < 0.03, name


def test_a_campaign_is_silent_unless_it_asks(built):
    folder = built(BOARD)
    assert not published(folder) and not list(folder.rglob("*.mp3"))
    assert 'data-action="mute"' not in (folder / "index.html").read_text()


def test_a_campaign_gets_its_own_recordings_and_only_the_sounds_that_it_plays(built):
    files = published(built("sounds: yes\nown_sounds: {win: mine.mp3}\n" + BOARD, {"mine.mp3": TICK}))
    assert set(files) == {"roll", "land", "hop", "coins", "win", "lose"}
    assert files["win"][-200:] == TICK[-200:] != files["lose"][-200:]


@pytest.mark.parametrize(
    ("keys", "copies", "severity", "said"),
    [
        ("own_sounds: {win: mine.mp3}", 1, "warning", "sound effects are off"),
        ("sounds: yes\nown_sounds: {tick: mine.mp3}", 1, "warning", "No page of this campaign makes"),
        ("sounds: yes\nown_sounds: {win: mine.mp3}", 1000, "error", "too long for a sound effect"),
    ],
)
def test_check_tells_of_a_recording_that_will_not_do(tmp_path, keys, copies, severity, said):
    folder = campaigns.write(tmp_path / "fair", f"{keys}\n{BOARD}", {"mine.mp3": TICK * copies})
    assert [each.severity for each in load(folder).problems if said in each.message] == [severity]


def test_an_own_type_gets_the_sounds_that_it_names_and_a_wrong_name_is_an_error(built, monkeypatch):
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")
    view = (
        "from funfair.kit.view import View\nclass Page(View):\n    def enter(self):\n        self.sound(%r)"
    )

    def playing(name):
        files = own_type("bell", '<h1 tabindex="-1">Hello</h1>', {"view.py": view % name})
        return built("title: Fair\nsounds: yes\npages: [{id: a, type: bell}]", files)

    assert list(published(playing("open"))) == ["open"]
    with pytest.raises(TypeFault, match=r'(?s)view.py:4.*no sound called "boing"'):
        playing("boing")


def test_a_campaigns_words_for_more_chances_are_said_at_every_hour(tmp_path):
    text = "strings: {more_chances: 'Wieder um {time}'}\n" + BOARD
    words = Wording(load(campaigns.write(tmp_path / "fair", text)).campaign)
    for name in ("more_chances", "more_chances_soon", "more_chances_tomorrow"):
        assert words(name, time="0:00", clock="") == "Wieder um 0:00"


@pytest.mark.parametrize(
    ("strings", "heading"),
    [("{}", "Landing on cell 1, 4 or 9"), ("{cell: 'Feld {number}'}", "Feld 1, Feld 4")],
)
def test_the_rules_sheet_names_the_cells_that_share_a_draw(built, strings, heading):
    cells = ", ".join(f"{number}: {{prize: pen}}" for number in (1, 4, 9))
    text = f"title: T\nstrings: {strings}\nprizes: {{pen: {{name: Pen}}}}\n"
    folder = built(text + f"pages: [{{id: a, type: dice, cells: {{{cells}}}}}]")
    assert heading in (folder / "index.html").read_text()
