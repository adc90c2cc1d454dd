from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe

from funfair.campaign.load import load
from funfair.cli.backend import forecasts
from tests.backend.test_managing import SHOP, winner
from tests.support.backend import Backend
from tests.support.dashboard import FAIR, FILES, PASSWORD, fill, set_password
from tests.support.live import listening

SMALL = {"width": 320, "height": 568}


@contextmanager
def busy_dashboard(folder):
    backend = Backend(f"sqlite:///{folder}/funfair.db", folder / "fair")
    backend.load(FAIR, FILES)
    fill(backend, 1500)
    backend.player().play(2)
    set_password(backend)
    with listening(backend.app) as address:
        yield address + "/dashboard"
    backend.database.engine.dispose()


def tour(page, url):
    """Stops on each screen."""
    page.goto(url)
    yield "Sign in to"
    page.fill("#password", PASSWORD)
    page.click("button")
    yield "Funnel by channel"
    page.click("nav >> text=Redeem")
    page.fill("#typed", "autumn 5")
    page.click("button:text('Find')")
    yield "wins match"
    page.click("button:text('Redeem')")
    yield "Hand over the prize"
    page.click("nav >> text=Export")
    yield "Every cell stays text"
    page.click("nav >> text=People")
    page.fill("#typed", "王小明")
    page.click("button:text('Find')")
    yield "players match"
    page.click("button:text('Erase')")
    yield "Erase for good"
    page.click("nav >> text=People")
    page.fill("#typed", "0089")
    page.click("button:text('Find')")
    page.click("button:text('Withdraw token')")
    yield "Send these private links"
    page.click("button:text('Withdraw token')")
    yield "no longer works on any device"


def test_every_screen_of_the_dashboard_fits_a_small_phone_and_passes_axe(browser, tmp_path):
    with (
        busy_dashboard(tmp_path) as url,
        browser.new_context(viewport=SMALL) as context,
    ):
        page, faults = context.new_page(), []
        page.on("console", lambda message: faults.append(message.text))
        for words in tour(page, url):
            page.get_by_text(words).wait_for()
            page.wait_for_load_state()
            assert faults == []
            assert page.evaluate("document.documentElement.scrollWidth") == 320, words
            found = (
                Axe()
                .run(page, options={"preload": False, "resultTypes": ["violations"]})
                .response["violations"]
            )
            assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []


def test_sums_and_parcels_are_whole_on_a_small_phone(browser, tmp_path):
    backend = Backend(f"sqlite:///{tmp_path}/funfair.db", tmp_path / "fair")
    backend.load(SHOP.replace("cost: 120.5", "cost: 24120.5"))
    forecasts.store(backend.service, load(backend.folder).campaign)
    winner(backend, "Ana Müller-Lüdenscheidt" + "x" * 40)
    set_password(backend)
    with listening(backend.app) as address, browser.new_context(viewport=SMALL) as context:
        page = context.new_page()
        page.goto(address + "/dashboard")
        page.fill("#password", PASSWORD)
        page.click("button")
        for link, shown in [("Overview", "#cost td"), ("Lists", ".switch"), ("Parcels", "#rows td")]:
            page.click(f"nav >> text={link}")
            page.wait_for_selector(shown)
            page.wait_for_load_state()
            ends = page.eval_on_selector_all(shown, "all => all.map(e => e.getBoundingClientRect().right)")
            assert max(ends) <= SMALL["width"] - 14, link
    backend.database.engine.dispose()


def test_a_double_click_or_a_reload_counts_once(browser, tmp_path):
    with busy_dashboard(tmp_path) as url, browser.new_context() as context:
        page = context.new_page()
        screens = tour(page, url)
        while next(screens) != "wins match":
            pass
        # The first answer is lost, as when a second click cancels its request.
        form = page.locator("form[action=redeem]").first
        sent = form.evaluate("form => String(new URLSearchParams(new FormData(form)))")
        assert context.request.post(page.url.replace("/wins", "/redeem"), data=sent).ok
        page.click("button:text('Redeem')")
        page.get_by_text("Hand over the prize").wait_for()
        page.reload()
        page.get_by_text("Hand over the prize").wait_for()

        page.click("nav >> text=Overview")
        page.click("button:text('Pause')")
        resume = page.locator("button:text('Resume')")
        takes_a_click_at = """(button, time) => {
          button.style.animationName = "none";
          button.offsetWidth;
          button.style.animationName = "";
          button.getAnimations().forEach((each) => { each.currentTime = time });
          const box = button.getBoundingClientRect();
          return button.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
        }"""
        page.wait_for_load_state()
        assert [resume.evaluate(takes_a_click_at, time) for time in (300, 600)] == [False, True]
