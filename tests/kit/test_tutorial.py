"""Follows docs/tutorial.md. CI names an environment with the installed wheel in FUNFAIR_INSTALLED."""

import os
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from tests.support import campaigns, tutorial
from tests.support.phone import CLOSE, LOADED_DICE, PLAY, Phone

COMMANDS = Path(os.environ.get("FUNFAIR_INSTALLED") or Path(sys.executable).parent)


def run(line, folder):
    program, *arguments = shlex.split(line)
    if program == "mv":
        shutil.move(*(folder / name for name in arguments))
    elif program == "pip":
        # What pip would do, but with no index, and into a folder of the test's own.
        source = folder / arguments[-1]
        subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=source, check=True)
        zipfile.ZipFile(next(source.glob("dist/*.whl"))).extractall(folder / "installed")
    else:
        environment = os.environ | {"PYTHONPATH": str(folder / "installed")}
        subprocess.run([COMMANDS / program, *arguments], cwd=folder, env=environment, check=True)


def swap_and_win(browser, site):
    with browser.new_context(reduced_motion="reduce") as context:
        context.add_init_script(LOADED_DICE)
        phone = Phone(context.new_page(), site).open()
        page, prompt = phone.page, phone.page.locator(".prompt")
        page.evaluate("luck.push(2)")
        page.click(PLAY)
        phone.turn_over()
        page.click("[data-input='0']")
        expect(prompt).to_contain_text("Box 2 was empty")
        phone.reload()
        expect(prompt).to_contain_text("Box 2 was empty")
        page.click("[data-input='2']")
        expect(page.locator("[data-prize=mug]")).to_be_visible()
        page.click(CLOSE)
        assert (prompt.inner_text(), phone.chances, phone.faults) == ("That was the one!", 2, [])


def test_the_game_plays_from_a_folder_and_from_a_package(tmp_path, browser, host):
    played = []
    for name, text in tutorial.STEPS:
        if name.endswith("model.py"):
            made = (tmp_path / name).read_text(encoding="utf-8").splitlines()
            changed = [new for old, new in zip(made, text.splitlines(), strict=True) if old != new]
            assert changed == ['    """Pick one of three boxes, then keep it or swap."""']
        if name:
            campaigns.write(tmp_path, "", {name: text})
        for line in [] if name else text.splitlines():
            run(line, tmp_path)
            if line.startswith("funfair build"):
                swap_and_win(browser, host(shutil.move(tmp_path / "dist/fair", tmp_path / str(len(played)))))
                played.append("--own-types" in line)
    assert played == [True, False]
    package = [file for file in (tmp_path / "installed/funfair_boxes").rglob("*") if file.is_file()]
    assert sum(len(file.read_bytes().splitlines()) for file in package if file.suffix != ".pyc") < 150
