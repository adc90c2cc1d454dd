"""A real WebKit, from Debian's webkit2gtk-driver, on a virtual screen."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service

DRIVER = shutil.which("WebKitWebDriver")
AVAILABLE = bool(DRIVER and shutil.which("Xvfb"))


@contextmanager
def webkit():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            settings = {
                "DISPLAY": ":" + screen.stdout.readline().strip(),
                "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
            }
            service = Service(DRIVER, env={**os.environ, **settings})
            with webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service) as driver:
                driver.set_window_size(480, 900)
                driver.implicitly_wait(30)
                yield driver
        finally:
            screen.terminate()
