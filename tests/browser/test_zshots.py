from funfair.resources import starter_folder
from tests.browser.test_map import serious
from tests.browser.test_table_alone import GAME
from tests.browser.test_wallet import *

D = "/tmp/wt/shots/wallet/"


def test_table(visit_live):
    p = visit_live(
        GAME.replace("finish: {prize: pin}", "finish: {prize: pin, points: 4}").replace(
            "A pin", "A pin, card: yes"
        )
    )
    print(p.text("[data-deed=finish]"))
    p.store(p.record | {"tables": {"game": {"owed": ["finish"]}}})
    p.reload()
    p.page.wait_for_selector("[data-prize=pin]")
    print(p.text(DIALOG), serious(p))


def test_lap(visit):
    p = visit(starter_folder("exchange"), viewport={"width": 320, "height": 568}, **MOVING)
    n = [0]

    def s(w=900):
        p.page.wait_for_timeout(w)
        p.page.screenshot(path=f"{D}z{n[0]}.png")
        n[0] += 1

    print(serious(p))
    s()
    p.page.evaluate("localStorage['funfair:exchange']=JSON.stringify({version:1,positions:{board:14}})")
    p.reload()
    p.load_dice(4)
    p.page.click(PLAY)
    p.page.wait_for_selector(".flying")
    s(0)
    p.turn_over()
    s()
    print(p.text(DIALOG), p.events("points"), serious(p))
    p.page.click("[data-action=collect]")
    s(150)
    s()
    print(p.text(POINTS))
    from PIL import Image

    out = Image.new("RGB", (320 * 5, 568))
    for i in range(5):
        out.paste(Image.open(f"{D}z{i}.png"), (320 * i, 0))
    out.save(D + "all3.png")


def test_dash(browser, tmp_path):
    from tests.backend.test_wallet import FAIR, after
    from tests.support.backend import Backend
    from tests.support.dashboard import PASSWORD, set_password
    from tests.support.live import listening

    b = Backend(f"sqlite:///{tmp_path}/f.db", tmp_path / "fair")
    b.load(FAIR)
    set_password(b)
    after(b.player(), 1, 1).post("rewards", {"id": "offer:shop:set"})
    after(b.player(), 2, 2, 2)
    with listening(b.app) as a:
        pg = browser.new_page()
        pg.goto(a + "/dashboard")
        pg.fill("#password", PASSWORD)
        pg.click("button")
        pg.locator("#milestones").scroll_into_view_if_needed()
        pg.screenshot(path=D + "dash.png")
        pg.close()
