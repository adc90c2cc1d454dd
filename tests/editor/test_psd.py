import json

import pytest
from PIL import Image
from playwright.sync_api import expect
from psd_tools import PSDImage
from psd_tools.constants import BlendMode

from funfair.campaign.load import load
from funfair.editor.designs import part_named
from funfair.reading.problems import Mistake
from funfair.reading.psd import design, document
from tests.support.designs import Psd

PAGE = ("pages", 0)
PARTS = ("heading", "game", "play", "chances")
DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.querySelector("#form-title").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def board(mode="RGB"):
    psd = Psd(mode=mode)
    psd.add("Background", (0, 0, 300, 500), "#0000ff")
    psd.add("rays", (20, 120, 260, 100), "#00ffff", oval=True)
    parts = psd.group("UI")
    psd.add("标题", (30, 20, 240, 60), "#ffff00", parts, oval=True)
    psd.add("Game copy 2", (10, 130, 280, 280), "#888888", parts)
    psd.add("play", (80, 430, 140, 50), "#888888", parts)
    psd.add("coin / 金币", (-10, 380, 50, 40), "#ff0000", oval=True)
    psd.add("old idea", (0, 0, 300, 300), "#00ff00", visible=False)
    return psd


def read(psd, tmp_path, most=100):
    return design.read(psd.save(tmp_path / "a.psd"), lambda name: part_named(name, PARTS), most)


def upload(running, data, name="Sale.psd", path=PAGE):
    return running.http.post("/psd", params={"path": json.dumps(path), "name": name}, content=data)


def test_a_psd_becomes_the_layout_in_one_step_that_can_be_undone(editor, tmp_path):
    running, psd = editor(), board()
    psd.typed(psd.add("words", (100, 95, 100, 14), "#123456"), "Ends <b>soon</b>\r#1: now", 12)
    before = running.text
    answer = upload(running, psd.save(tmp_path / "a.psd").read_bytes()).json()
    assert "Layers: 3. Parts placed: 3. Hidden layers left out: 1." in answer["notice"]
    running.do("use-psd", path=PAGE, **answer)

    page = load(running.folder).campaign.pages[0]
    boxes = {name: (box.x, box.y, box.width, box.height) for name, box in page.layout.boxes.items()}
    assert boxes == {"heading": (30, 20, 240, 60), "game": (10, 130, 280, 280), "play": (80, 430, 140, 50)}
    assert Image.open(page.layout.image.path).getcolors() == [(150_000, (0, 0, 255, 255))]
    assert page.heading_image.size == (240, 60)
    rays, coin, words = page.layout.layers
    assert (rays.behind, coin.behind) == (True, False)
    assert (coin.box.x, coin.box.y, coin.image.size) == (0, 380, (40, 40))
    assert (words.text, words.size, words.color, words.bold) == (
        "Ends <b>soon</b>\n#1: now",
        12,
        "#123456",
        True,
    )
    assert (words.box.x + words.box.width / 2, words.box.y + words.box.height / 2) == (150, 102)
    assert not list(running.folder.rglob("*.psd"))
    running.do("undo")
    assert running.text == before


@pytest.mark.parametrize("mode", ["RGB", "CMYK", "L"])
def test_a_layer_keeps_its_colour_and_its_transparency(mode, tmp_path):
    coin = read(board(mode), tmp_path).layers[-1].picture
    assert coin.getpixel((20, 20)) == ((76, 76, 76, 255) if mode == "L" else (255, 0, 0, 255))
    assert coin.getpixel((39, 0))[3] == 0


def test_the_pieces_add_up_to_what_the_designer_saw(tmp_path, monkeypatch):
    monkeypatch.setattr(document, "BAND", 40_000)
    psd = Psd()
    psd.add("sky", (0, 0, 300, 500), "#3060c0")
    psd.add("hill", (20, 300, 200, 150), "#20a040", oval=True)
    psd.add("shade", (100, 280, 100, 100), "#808080", blend_mode=BlendMode.MULTIPLY)
    psd.add("sun", (150, 20, 100, 100), "#ffcc00", oval=True, opacity=128)
    psd.add("stripe", (100, 60, 200, 20), "#ff0000", clipping=True)
    faint = psd.group("birds", opacity=100)
    psd.add("one", (10, 150, 60, 60), "#000000", faint)
    psd.add("two", (40, 170, 60, 60), "#ffffff", faint)
    psd.add("confetti", (0, 0, 300, 500), "#ffffff20", oval=True)
    found = read(psd, tmp_path)
    assert ([layer.name for layer in found.layers], found.merged) == (["sun", "birds", "confetti"], 2)
    whole = found.picture.copy()
    for layer in found.layers:
        whole.alpha_composite(layer.picture, layer.box[:2])
    seen = PSDImage.open(tmp_path / "a.psd").composite(ignore_preview=True).convert("RGBA")
    assert max(abs(one - other) for one, other in zip(whole.tobytes(), seen.tobytes(), strict=True)) <= 3


def test_lettering_that_a_phone_could_not_match_stays_a_picture_with_its_words(tmp_path):
    psd = Psd()
    psd.typed(psd.add("large", (10, 10, 200, 50), "red"), "SALE", 60)
    psd.typed(psd.add("tilted", (10, 100, 200, 50), "red"), "New", 12, transform=(0.9, 0.4, -0.4, 0.9))
    assert [(each.words, each.lettering) for each in read(psd, tmp_path).layers] == [
        ("SALE", None),
        ("New", None),
    ]


def test_too_many_layers_are_joined_by_group_and_then_into_the_picture(tmp_path):
    psd = Psd()
    psd.add("moon", (200, 0, 20, 20), "white")
    stars = psd.group("stars")
    for number in range(3):
        psd.add("star", (30 * number, 50, 20, 20), "white", stars)
    assert [layer.name for layer in read(psd, tmp_path, 2).layers] == ["moon", "stars"]
    found = read(psd, tmp_path, 1)
    assert (len(found.layers), found.picture.getbbox()) == (1, (200, 0, 220, 20))


def test_a_flat_psd_is_the_picture(tmp_path):
    psd = Psd()
    psd.document = PSDImage.frompil(Image.new("RGB", (300, 500), "#ff8000"))
    assert read(psd, tmp_path).picture.getcolors() == [(150_000, (255, 128, 0, 255))]


def test_a_psd_past_the_limits_is_refused_before_it_is_drawn(tmp_path):
    data = bytearray(board().save(tmp_path / "a.psd").read_bytes())
    data[14:22] = (30_000).to_bytes(4) + (9000).to_bytes(4)
    (tmp_path / "a.psd").write_bytes(data)
    with pytest.raises(Mistake, match="9,000 x 30,000 pixels"):
        design.read(tmp_path / "a.psd", lambda name: None, 100)


def test_a_file_that_cannot_be_used_says_why_and_leaves_nothing(editor, tmp_path):
    running, data = editor(), board().save(tmp_path / "a.psd").read_bytes()
    before = sorted(running.folder.rglob("*"))
    for content, why in [
        (data[: len(data) // 20], "damaged"),
        (b"", "not a Photoshop"),
        (b"8BPS" + bytes(99), "damaged"),
    ]:
        assert why in upload(running, content).json()["message"]
    assert "Open the page" in upload(running, data, path=("prizes",)).json()["message"]
    assert sorted(running.folder.rglob("*")) == before


def test_a_psd_can_be_dropped_anywhere_on_a_pages_form(editor, tmp_path):
    running = editor()
    page = running.open(*PAGE)
    page.evaluate(DROP, ["双11.PSD", list(board().save(tmp_path / "a.psd").read_bytes())])
    expect(page.locator("#notice")).to_contain_text("is now this page's layout", timeout=60_000)
    assert running.values["pages"][0]["layout"]["image"] == "art/双11.png"


def test_it_says_when_layers_were_replaced(editor, tmp_path):
    running, data = editor(), board().save(tmp_path / "a.psd").read_bytes()
    first = upload(running, data).json()
    assert "replaced" not in first["notice"]
    running.do("use-psd", path=PAGE, **first)
    assert "Earlier layers that it replaced: 2." in upload(running, data).json()["notice"]
