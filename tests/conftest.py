import os

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.host import Host

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI runs every test, but this one was skipped: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def host():
    hosts = []

    def serve(folder):
        hosts.append(Host(folder))
        return hosts[-1]

    yield serve
    for server in hosts:
        server.close()
