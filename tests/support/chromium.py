"""Finds a Chromium for the tests, or installs one: `python -m tests.support.chromium`."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import sync_playwright

from funfair.kit.testing import CHROMIUMS, find_chromium


def launch(playwright, *flags):
    path = find_chromium(playwright)
    if not path:
        raise RuntimeError("No Chromium was found. Run `make test`, or set FUNFAIR_CHROMIUM to one.")
    return playwright.chromium.launch(executable_path=path, args=["--disable-quic", *flags])


def install():
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if as_root and shutil.which("apt-get"):
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        if subprocess.run(["apt-get", "install", "-y", "-qq", CHROMIUMS[0]], check=False).returncode == 0:
            return
    subprocess.run([sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"], check=True)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        found = find_chromium(playwright)
    if not found:
        install()
