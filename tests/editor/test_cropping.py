import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.campaigns import flat

FAIR = "title: Fair\npages:\n  - {id: home, type: cover, image: photo.png}\n"
PATH = ["pages", 0, "image"]
HALVES = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 200"><path d="M200 0h200v200H200Z" fill="#00f"/></svg>'


def halves():
    picture = flat("#ff0000", (400, 200))
    picture.paste("#0000ff", (200, 0, 400, 200))
    return picture


def on_its_side():
    stored, exif = io.BytesIO(), Image.Exif()
    exif[0x0112] = 6
    halves().rotate(90, expand=True).convert("RGB").save(stored, "JPEG", exif=exif)
    return stored.getvalue()


def crop(running, source, box, path=PATH):
    return running.http.post("/crop", params={"path": json.dumps(path)}, json={"source": source, "box": box})


def test_a_picture_is_cropped_by_mouse_and_keys_and_a_second_crop_starts_from_the_original(editor):
    running = editor(FAIR, {"photo.png": halves()})
    original = (running.folder / "photo.png").read_bytes()
    page = running.open("pages", 0)
    page.click("[data-crop]")
    picture = page.locator(".crop-picture").bounding_box()
    page.hover("[data-grip=w]")
    page.mouse.down()
    page.mouse.move(picture["x"] - 1 + picture["width"] * 0.6, picture["y"] + 40)
    page.mouse.up()
    expect(page.locator(".crop-bar output")).to_have_text("160 × 200")
    page.keyboard.press("Shift+ArrowUp")
    page.keyboard.press("Enter")
    running.saved(*PATH, being="art/photo-cropped.png")
    part = Image.open(running.folder / "art/photo-cropped.png")
    assert part.getcolors() == [(160 * 198, (0, 0, 255, 255))]
    assert (running.folder / "photo.png").read_bytes() == original

    page.click("[data-crop]")
    expect(page.locator(".crop-bar output")).to_have_text("160 × 198")
    page.get_by_role("button", name="16:9").click()
    expect(page.locator(".crop-bar output")).to_have_text("352 × 198")
    page.click("[data-whole]")
    page.get_by_role("button", name="Crop", exact=True).click()
    running.saved(*PATH, being="photo.png")
    page.click("#undo")
    running.saved(*PATH, being="art/photo-cropped.png")


@pytest.mark.parametrize(
    ("name", "content", "kept", "size"),
    [
        ("a.jpg", on_its_side(), "a-cropped.jpg", (100, 50)),
        ("a.svg", HALVES, "a-cropped.png", (1500, 750)),
    ],
    ids=["a photo on its side", "a drawing"],
)
def test_the_part_is_that_of_the_picture_as_it_is_shown(editor, name, content, kept, size):
    running = editor(FAIR.replace("photo.png", name), {name: content})
    assert crop(running, name, [280, 20, 100, 50]).json() == {"name": f"art/{kept}"}
    part = Image.open(running.folder / "art" / kept)
    assert part.size == size
    assert part.getpixel((5, 5))[:3] == pytest.approx((0, 0, 255), abs=6)


def test_what_cannot_be_cropped_is_refused_and_nothing_is_written(editor):
    laid_out = FAIR + "  - {id: laid, type: cover, layout: {image: photo.png}}\n"
    running = editor(laid_out, {"photo.png": halves()})
    assert "data-crop" not in running.look("pages", 1, "layout")["panes"]["form"]
    for asked in [
        ("photo.png", [300, 0, 101, 10]),
        ("photo.png", [0, 0, 0, 10]),
        ("photo.png", [-1, 0, 10, 10]),
        ("campaign.yaml", [0, 0, 10, 10]),
        ("../photo.png", [0, 0, 10, 10]),
        ("photo.png", [0, 0, 10, 10], ["title"]),
        ("photo.png", [0, 0, 10, 10], ["pages", 1, "layout", "image"]),
    ]:
        assert crop(running, *asked).status_code == 400, asked
    assert not (running.folder / "art").exists()


def test_a_cropped_layer_stays_where_it_was_and_one_undo_takes_it_back(editor):
    layers = "layout: {layers: [{image: photo.png, box: [100, 100, 200, 300]}]}"
    running = editor(FAIR.replace("image: photo.png", layers), {"photo.png": halves()})
    path, before = ["pages", 0, "layout", "layers", 0, "image"], running.text
    for part, box in (
        ([200, 0, 200, 200], "[200, 200, 100, 100]"),
        ([0, 0, 400, 200], "[100, 200, 200, 100]"),
    ):
        name = crop(running, "photo.png", part, path).json()["name"]
        running.do("use-crop", path=path, value=name).raise_for_status()
        assert f"{{image: {name}, box: {box}}}" in running.text
    for _ in range(2):
        running.do("undo")
    assert running.text == before


def test_a_double_click_in_a_dialog_does_not_reach_what_it_covered(editor):
    running = editor(FAIR, {"photo.png": halves()})
    page = running.open("pages", 0)
    page.click("[data-crop]")
    page.locator(".preview-phone").evaluate("phone => phone.onpointerdown = () => phone.remove()")
    button, phone = page.locator("[value=crop]").bounding_box(), page.locator(".preview-phone").bounding_box()
    x = button["x"] + button["width"] - 4
    assert x > phone["x"]
    page.mouse.dblclick(x, button["y"] + 9)
    expect(page.locator(".crop-room")).to_be_hidden()
    expect(page.locator(".preview-phone")).to_have_count(1)
