"""From an empty folder to a played site, with mouse and keyboard only."""

import io
import re
from zipfile import ZipFile

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from funfair.campaign.load import load
from funfair.editor.routes import starters
from tests.support import layouts
from tests.support.campaigns import BOARD
from tests.support.phone import LOADED_DICE, PLAY, Phone

BUILD = {"timeout": 240_000}
TEAL = (0, 150, 140)


@pytest.fixture(autouse=True)
def blank_gallery(monkeypatch):
    """Or it would build starters that nobody looks at, beside the one that is chosen."""
    monkeypatch.setattr(starters, "_sites", {})
    monkeypatch.setattr(starters, "_still", lambda *_: {"index.html": b""})


@pytest.fixture
def photo(tmp_path):
    path = tmp_path / "My photo.jpg"
    Image.new("RGB", (640, 480), TEAL).save(path)
    return path


@pytest.fixture
def exported(browser, host, tmp_path):
    """Exports the site from an editor's page, unzips it, and opens it on a player's phone."""
    context = browser.new_context(viewport={"width": 390, "height": 844}, reduced_motion="reduce")
    context.add_init_script(LOADED_DICE)

    def exported(page):
        page.get_by_role("button", name="Export", exact=True).click()
        with page.expect_download(**BUILD) as download:
            page.click("[data-export=site]")
        with ZipFile(download.value.path()) as site:
            site.extractall(tmp_path / "www")
        page.close()
        return Phone(context.new_page(), host(tmp_path / "www")).open()

    yield exported
    context.close()


def start(editor, folder, starter):
    folder.mkdir()
    running = editor(folder, preview=True)
    page = running.open()
    page.click(f"[data-starter={starter}]")
    return running, page


def retype(box, text):
    box.click()
    box.page.keyboard.press("ControlOrMeta+a")
    box.page.keyboard.type(text)


def choose(menu, name):
    """With the arrow keys, since the browser forgets typed letters after a pause."""
    expect(menu).to_contain_text(name, **BUILD)
    menu.press("Home")
    for _ in range([each.strip() for each in menu.locator("option").all_text_contents()].index(name)):
        menu.press("ArrowDown")
    expect(menu.locator(":checked")).to_have_text(name)


def upload(form, photo):
    picture = form.locator("[data-file*='\"image\"']")
    with form.page.expect_file_chooser() as chooser:
        picture.locator("[data-choose]").click()
    chooser.value.set_files(photo)
    expect(picture).to_contain_text("photo.jpg")


def shows_the_photo(picture):
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    seen = Image.open(io.BytesIO(picture.screenshot(animations="disabled"))).convert("RGB")
    assert seen.getpixel((seen.width // 2, seen.height // 2)) == pytest.approx(TEAL, abs=12)


def test_a_dice_game_gets_a_new_prize_which_a_player_wins(editor, exported, photo, tmp_path):
    running, page = start(editor, tmp_path / "autumn", "dice")
    form, outline = page.locator("#form"), page.locator("#pages")
    phone = page.frame_locator("iframe[data-shown=edit]")
    retype(form.get_by_label("Title", exact=True), "Autumn: round 2")
    expect(phone.locator("[data-current] h1")).to_have_text("Autumn: round 2", **BUILD)

    outline.get_by_role("button", name="Prizes").click()
    expect(form.get_by_role("heading", level=1)).to_have_text("Prizes")
    retype(form.locator(".form-adder input"), "Teal scarf\n")
    expect(form.get_by_role("heading", level=1)).to_have_text("Teal scarf")
    upload(form, photo)
    retype(form.get_by_label("Shared code", exact=True), "WARM25")

    outline.get_by_role("button", name="#board").click()
    form.locator("[data-square='5']").click()
    form.locator("#cell-choices").get_by_role("button", name="A draw").click()
    expect(form.locator(".odds-row.is-nothing output")).to_have_text("50%")
    retype(form.locator(".odds-row", has_text="10% off").locator("input"), "0")
    retype(form.locator(".odds-row", has_text="Teal scarf").locator("input"), "25")
    expect(form.locator(".odds-row.is-nothing output")).to_have_text("75%")
    running.previewed()
    expect(phone.locator(".shelf")).to_contain_text("Teal scarf", **BUILD)

    page.get_by_role("button", name="Rehearsal").click()
    choose(page.get_by_label("The next turn"), "Win Teal scarf")
    page.get_by_role("button", name="Force").click()
    phone = page.frame_locator("iframe[data-shown=play]")
    phone.locator(PLAY).click()
    expect(phone.locator("[data-prize=teal-scarf]")).to_contain_text("WARM25")

    player = exported(page)
    assert player.text("[data-current] h1") == "Autumn: round 2"
    player.roll(5, 0)
    won = player.page.locator("[role=dialog] [data-prize=teal-scarf]")
    expect(won).to_contain_text("Teal scarf")
    expect(won).to_contain_text("WARM25")
    shows_the_photo(won.locator("img"))
    assert (player.cell, player.faults) == (5, [])


def test_a_quiz_gets_a_new_answer_which_decides_a_players_result(editor, exported, photo, tmp_path):
    running, page = start(editor, tmp_path / "stars", "quiz")
    form, phone = page.locator("#form"), page.frame_locator("iframe[data-shown=edit]")
    page.locator("#pages").get_by_role("button", name="#awake").click()
    retype(form.get_by_label("Question", exact=True), "Still up?")
    upload(form, photo)
    running.previewed()
    expect(phone.locator("[data-current] h1")).to_have_text("Still up?", **BUILD)

    phone.get_by_text("I hid my guests’ shoes").click()
    expect(form.get_by_role("heading", level=1)).to_have_text("I hid my guests’ shoes")
    retype(form.get_by_label("Answer", exact=True), "Yes, chasing foxes")
    retype(form.get_by_label("Yes, chasing foxes: dreamy"), "40")
    # That one answer now outweighs all the others, so a quarter of the players get its result at least.
    expect(form.locator("#shares li", has_text="The Aurora Fox")).to_contain_text(re.compile(r"[34]\d\.\d%"))
    running.previewed()
    expect(phone.locator("[data-current] [data-option='0']")).to_contain_text("Yes, chasing foxes", **BUILD)

    page.get_by_role("button", name="Rehearsal").click()
    choose(page.get_by_label("Jump to"), "The Aurora Fox")
    page.get_by_role("button", name="Go", exact=True).click()
    expect(page.frame_locator("iframe[data-shown=play]").locator("[data-result=aurora]")).to_be_visible(
        **BUILD
    )

    player = exported(page)
    player.next("awake")
    assert player.text("[data-current] h1") == "Still up?"
    shows_the_photo(player.page.locator("[data-current] img").first)
    player.page.get_by_text("Yes, chasing foxes").click()
    player.on("chat")
    # None of these adds to "dreamy": without the new score they lead to The Full Moon.
    for option, following in ((0, "snack"), (3, "balloon"), (2, "fallen"), (0, "wish"), (2, "result")):
        player.answer(option, following)
    expect(player.page.locator("[data-result=aurora]")).to_contain_text("The Aurora Fox")
    assert player.faults == []


DROP = """async (room, bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "Mock up.png", { type: "image/png" }));
  const { x, y, width, height } = room.getBoundingClientRect();
  const [clientX, clientY] = [x + width / 2, y + height / 2];
  for (const name of ["dragenter", "dragover", "drop"]) {
    const event = new DragEvent(name, { dataTransfer, clientX, clientY, bubbles: true, cancelable: true });
    document.elementFromPoint(clientX, clientY).dispatchEvent(event);
  }
}"""
DESIGN = {"heading": [60, 110, 630, 200], "play": [190, 1140, 370, 120], "game": [60, 400, 630, 630]}


def middle(thing):
    box = thing.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(start[0] + 9, start[1] + 9)
    page.mouse.move(*end)
    page.mouse.up()


def test_parts_are_dragged_onto_a_mock_up_and_the_exported_page_matches_it(editor, exported):
    running, mock_up, file = editor(BOARD, preview=True), layouts.mock_up(DESIGN), io.BytesIO()
    mock_up.save(file, "PNG")
    page = running.open()
    phone, keys = page.frame_locator("iframe[data-shown=edit]"), page.keyboard
    running.previewed()
    page.locator(".preview-room").evaluate(DROP, list(file.getvalue()))
    phone.locator(".mock-up").first.wait_for()
    running.previewed()
    assert load(running.folder).problems == ()
    frame = phone.locator("[data-layout]").bounding_box()

    def on_screen(x, y):
        return frame["x"] + x * frame["width"] / 750, frame["y"] + y * frame["width"] / 750

    def box_of(name):
        page.wait_for_selector("body[data-state=saved]")
        return [int(side) for side in running.values["pages"][0]["layout"]["parts"][name].values()]

    def part(name):
        return phone.locator(f"[data-part={name}]")

    keys.down("Shift")
    for name in ("description", "chances", "shelf", "next"):
        page.mouse.click(*middle(part(name)))
    keys.up("Shift")
    keys.press("Delete")
    part("shelf").wait_for(state="detached")
    running.previewed()

    for name, (x, y, width, height) in DESIGN.items():
        keys.press("Escape")
        now, corner = part(name).bounding_box(), on_screen(x, y)
        keys.down("Alt")  # no snapping
        drag(page, (now["x"] + 40, now["y"] + 10), (corner[0] + 40, corner[1] + 10))
        keys.up("Alt")
        for handle, end in (("e", (x + width, y)), ("s", (x, y + height))):
            drag(page, middle(page.locator(f"[data-handle={handle}]")), on_screen(*end))
        # The arrows give the last pixels.
        off = [wanted - side for wanted, side in zip(DESIGN[name], box_of(name), strict=True)]
        assert max(map(abs, off)) <= 12
        arrows = [f"{held}Arrow{way}" for held in ("", "Alt+") for way in ("Left", "Right", "Up", "Down")]
        for side, by in enumerate(off):
            for _ in range(abs(by)):
                keys.press(arrows[2 * side + (by > 0)])
        assert box_of(name) == DESIGN[name]
        running.previewed()

    # A near miss snaps back to the middle, and one undo takes back a whole drag.
    drag(page, on_screen(375, 1200), on_screen(380, 1360))
    assert box_of("play")[:2] == [190, pytest.approx(1300, abs=3)]
    keys.press("ControlOrMeta+z")
    running.until(lambda: box_of("play"), DESIGN["play"])

    # Keys that come before the answers still act on the right layer.
    page.get_by_label("Add text").click()
    expect(page.locator("#arranger")).to_be_focused(**BUILD)
    for key in ("ControlOrMeta+d", "Shift+ArrowDown", "ControlOrMeta+[", "Enter"):
        keys.press(key)
    phone.locator("[contenteditable]").wait_for()
    keys.type("Sale\n")
    running.saved("pages", 0, "layout", "layers", 0, "text", being="Sale")
    copy, first = load(running.folder).campaign.pages[0].layout.layers
    assert (copy.box.x - first.box.x, copy.box.y - first.box.y, first.text) == (22, 32, "Your words here")
    keys.press("Delete")
    running.saved("pages", 0, "layout", "layers", 1, being=None)
    page.get_by_label("Delete: Your words here").click()

    player = exported(page)
    scale = 390 / 750
    for name, box in DESIGN.items():
        found = player.page.locator(f"[data-part={name}]").bounding_box()
        assert list(found.values()) == pytest.approx([side * scale for side in box], abs=2)
    seen = Image.open(io.BytesIO(player.page.screenshot())).convert("RGB").crop((0, 0, 390, 780))
    difference = ImageChops.difference(seen, mock_up.resize(seen.size)).convert("L")
    areas = [[round(side * scale) for side in (x, y, x + w, y + h)] for x, y, w, h in DESIGN.values()]
    assert all(ImageStat.Stat(difference.crop(area)).mean[0] > 10 for area in areas)
    # Outside the parts with their shadows, and the bar, it is the mock-up.
    for left, top, right, bottom in (*areas, (0, 0, 390, 48)):
        difference.paste(0, (left - 12, top - 12, right + 12, bottom + 20))
    assert difference.getextrema()[1] < 30
    player.roll(2)
    assert (player.cell, player.faults) == (2, [])
