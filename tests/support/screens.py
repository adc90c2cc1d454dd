from axe_playwright_python.sync_playwright import Axe

SIZES = [(320, 568), (390, 844), (844, 390), (1440, 900)]


def serious(phone):
    """What axe finds, once the page has come to rest."""
    phone.page.evaluate(
        "Promise.all(document.getAnimations().filter((each) => each.animationName == 'shield').map((each) => each.finished))"
    )
    found = Axe().run(phone.page).response["violations"]
    return [
        (each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")
    ]
