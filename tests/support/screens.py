from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

SIZES = [(320, 568), (390, 844), (844, 390), (1440, 900)]
MISFITS = Path(__file__).with_name("misfits.js").read_text()


def misfits(phone):
    """What is cut off or overlaps, once a new size has been laid out."""
    phone.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return phone.page.evaluate(MISFITS)


def serious(phone):
    """What axe finds, once the page has come to rest."""
    phone.page.evaluate(
        "Promise.all(document.getAnimations().filter((each) => each.animationName == 'shield').map((each) => each.finished))"
    )
    found = Axe().run(phone.page).response["violations"]
    return [
        (each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")
    ]
