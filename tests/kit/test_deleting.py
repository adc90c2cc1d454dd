"""A page type is its folder, and nothing else."""

import json
import os
import re
import shutil
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest

from funfair.build.cache import fingerprint
from funfair.campaign.page_types import page_types
from funfair.resources import ASSETS, PACKAGE, TEMPLATES
from tests.support import campaigns
from tests.support.every_page import PAGES, files

FOLDERS = sorted({each.declaration.NAME for each in page_types().values()})
# Each folder is deleted in its own three of six trials. So of any two, each is once used without the other.
TRIALS = 6
DELETED_IN = dict(zip(FOLDERS, combinations(range(TRIALS), TRIALS // 2), strict=False))


@pytest.mark.parametrize("trial", range(TRIALS))
def test_deleting_a_folder_removes_its_types_and_breaks_nothing_else(trial, tmp_path):
    deleted = [folder for folder in FOLDERS if trial in DELETED_IN[folder]]
    copy = shutil.copytree(PACKAGE, tmp_path / "funfair")
    for common in (TEMPLATES, ASSETS):
        shutil.copytree(common, copy / common.name, dirs_exist_ok=True)
    for name in deleted:
        shutil.rmtree(copy / "pages" / name)
    gone = [name for name, each in page_types().items() if each.declaration.NAME in deleted]
    pages = [{"id": kind, "type": kind, **keys} for kind, keys in PAGES.items() if kind not in gone]
    text = "id: fair\ntitle: Fair\nbackend: {url: 'http://127.0.0.1:1'}\nprizes: {mug: {name: A mug}}\n"
    text += "" if "result" in gone else "results: [{id: sunny, title: Sunny, traits: [a]}]\n"
    folder = campaigns.write(tmp_path / "fair", f"{text}pages: {json.dumps(pages)}", files())
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(Path.cwd())])}

    def python(*arguments):
        command = [sys.executable, *map(str, arguments)]
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

    game = next(kind for kind in ("wheel", "dice", "marquee", "scratch") if kind not in gone)
    used = python(Path(__file__).with_name("use_everything.py"), folder, fingerprint(), game, len(pages))
    assert used.returncode == 0, used.stderr

    campaigns.write(folder, f"title: Fair\npages: [{{id: a, type: {gone[0]}}}]")
    told = python("-m", "funfair", "check", folder).stderr
    assert f'There is no page type "{gone[0]}"' in told
    assert not set(re.findall(r"\w+", told.partition("Choose from")[2])) & set(gone)
