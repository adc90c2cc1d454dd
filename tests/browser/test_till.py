from contextlib import closing, contextmanager
from types import SimpleNamespace

from axe_playwright_python.sync_playwright import Axe

from funfair.backend import tables
from tests.support import chromium
from tests.support.backend import Backend
from tests.support.dashboard import PASSWORD, set_password
from tests.support.live import listening
from tests.support.till import CODES, SHOP, photo


@contextmanager
def phone_with_a_camera(browser, film):
    """Each time that the camera opens, it shows what the file `film` then holds."""
    film.write_bytes(photo("QRCode", "nothing"))
    flags = [
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
        f"--use-file-for-fake-video-capture={film}",
    ]
    with closing(chromium.launch(SimpleNamespace(chromium=browser.browser_type), *flags)) as own:
        size = {"width": 320, "height": 568}
        yield own.new_page(viewport=size, is_mobile=True, has_touch=True)


def sign_in(page, name):
    page.fill("#name", name)
    page.fill("#password", PASSWORD)
    page.keyboard.press("Enter")


def tour(page, url, backend, film):
    """Stops on each screen, with words that it has."""
    codes = [backend.player().play(1)["win"]["code"] for _ in range(2)]
    mug = backend.player().play(2)["win"]["id"]
    page.goto(url + "/dashboard")
    sign_in(page, "")
    page.click(".leave >> text=Staff")
    page.fill("#name", "High Street")
    page.fill("#password", PASSWORD)
    page.click("button:text-is('Add')")
    page.click("summary:has-text('High Street')")
    yield "The account is ready"
    page.click("nav >> text=Audit log")
    yield "added an account"
    page.click("text=Sign out")
    sign_in(page, "high street")
    yield "Scan with the camera"
    for symbol, text, shown in [
        ("EAN13", *codes[:1] * 2),
        ("QRCode", mug, mug[:10]),
        ("Code128", *codes[1:] * 2),
    ]:
        film.write_bytes(photo(symbol, text))
        page.click("#camera")
        page.locator(".win").get_by_text(shown).wait_for()
        page.wait_for_load_state()
    yield "One for each customer"
    page.click("button:text-is('Redeem')")
    yield "Hand over the prize"
    page.click("button:has-text('Undo')")
    yield "can be used again"
    # A hand scanner, while the focus is on a button.
    page.focus("button:text-is('Redeem')")
    page.keyboard.type("TEA-0000\n")
    yield "Not found"
    page.keyboard.type(mug + "\n")
    page.get_by_text("Enamel mug").wait_for()
    page.click("button:text-is('Redeem')")
    page.get_by_text("Hand over the prize").wait_for()
    assert [(row.id, row.redeemer) for row in backend.rows(tables.wins) if row.redeemed_at] == [
        (mug, "High Street")
    ]


def test_a_new_clerk_scans_each_symbol_redeems_and_undoes_on_a_small_phone(browser, tmp_path):
    backend, film = Backend(f"sqlite:///{tmp_path}/funfair.db", tmp_path / "fair"), tmp_path / "film.mjpeg"
    backend.load(SHOP, CODES)
    set_password(backend)
    with listening(backend.app) as url, phone_with_a_camera(browser, film) as page:
        faults = []
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", faults.append)
        for words in tour(page, url, backend, film):
            page.get_by_text(words).wait_for()
            page.wait_for_load_state()
            assert faults == []
            assert page.evaluate("document.documentElement.scrollWidth") == 320, words
            found = Axe().run(page, options={"preload": False, "resultTypes": ["violations"]})
            assert [(each["id"], each["nodes"][0]["html"]) for each in found.response["violations"]] == []
    backend.database.engine.dispose()
