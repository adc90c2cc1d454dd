import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from tests.support import campaigns, chromium, painting
from tests.support.host import Host

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")
# Only a test that fails waits this long, and CI's cores are busy.
expect.set_options(timeout=30_000)


def pytest_xdist_auto_num_workers():
    """One more than there are cores, since tests often wait for a timer or a server."""
    return (os.cpu_count() or 1) + 1


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The longest go first, so that the others can run beside them."""
    items.sort(key=lambda item: item.path.stem not in ("test_soak", "test_effects_on_every_page"))
    listed = set(Path(__file__).with_name("long.txt").read_text("utf-8").splitlines())
    for item in items:
        if {item.nodeid, item.nodeid.partition("[")[0]} & listed:
            item.add_marker("long")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is imported stays to the end, so Python need not search it for garbage again and again."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(50_000, 20, 20)
        gc.enable()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI runs every test, but this one was skipped: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright, painting.only_when_looked_at():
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


@pytest.fixture(scope="session", autouse=True)
def build_cache(request):
    """One for all tests, apart from the user's own."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FUNFAIR_CACHE", str(request.config.rootpath / ".pytest_cache" / "funfair"))
        yield


@pytest.fixture
def built(tmp_path):
    """Builds a campaign from its text or its folder. From text, its id is `fair`."""

    def built(campaign, files=None):
        folder = (
            campaign if isinstance(campaign, Path) else campaigns.write(tmp_path / "fair", campaign, files)
        )
        return campaigns.build(folder, tmp_path / "dist" / folder.name)

    return built
