import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import webkit
from tests.support.campaigns import BOARD
from tests.support.phone import CLOSE, LOADED_DICE, NEXT, PLAY

pytestmark = pytest.mark.skipif(not webkit.AVAILABLE, reason="needs Debian's webkit2gtk-driver and xvfb")


@pytest.fixture(scope="module")
def driver():
    with webkit.webkit() as driver:
        yield driver


def find(driver, selector):
    return driver.find_element(By.CSS_SELECTOR, selector)


def tap(driver, selector):
    """Once nothing is moving it or lying over it."""
    reachable = """const box = arguments[0].getBoundingClientRect();
      return document.getAnimations().every((each) => each.effect.getComputedTiming().endTime == Infinity)
        && arguments[0].contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))"""
    WebDriverWait(driver, 30).until(lambda _: driver.execute_script(reachable, find(driver, selector)))
    find(driver, selector).click()


def test_a_campaign_plays_through_in_webkit(driver, built, host):
    driver.get(host(built(BOARD.replace("pages:", "pages:\n  - {id: home, type: cover}"))).url)
    find(driver, "html[data-ready]")
    driver.execute_script(LOADED_DICE + "luck.push(4)")
    tap(driver, NEXT)
    tap(driver, PLAY)
    assert find(driver, "[data-prize=coupon] h3").get_attribute("textContent") == "🎫 ¥5 off"
    tap(driver, "[data-action=copy]")
    WebDriverWait(driver, 30).until(lambda _: "Copied" in find(driver, "[data-action=copy]").text)
    tap(driver, CLOSE)

    driver.refresh()
    find(driver, "html[data-ready]")
    assert find(driver, "[data-chances]").text == "2"
    box = "const box = arguments[0].getBoundingClientRect(); return [box.x, box.y, box.width, box.height]"
    pawn, square = (
        driver.execute_script(box, find(driver, part)) for part in ("[data-pawn]", "[data-square='2']")
    )
    assert pawn == pytest.approx(square, abs=1.5)
    tap(driver, NEXT)
    assert find(driver, "[data-page=thanks][data-current] h1").get_attribute("textContent") == "Thanks"
