"""What dragging, and the tools beside it, write in the file."""

import pytest
from PIL import Image

from funfair.campaign.load import load
from funfair.campaign.page import Page
from funfair.editor.arrangement import built_numbers
from funfair.editor.fields import Field
from funfair.editor.forms.names import title
from funfair.editor.words import Words

FAIR = """
title: Test fair
prizes: {mug: {name: A mug}}
pages:
  - id: wheel
    type: wheel
    draw: {mug: 20%}
    layout:
      parts:
        play: [190, 1140, 370, 120]  # under the wheel
      layers:
        - {text: One, box: [10, 10, 200, 50], size: 30}
        - {text: Two, box: [-20, 100, 200, 50]}
        - {button: Three, box: [10, 200, 200, 80], link: "https://example.com"}
"""
PAGE = ["pages", 0]


@pytest.fixture
def fair(editor):
    sizes = {"wide.png": (1500, 3000), "short.png": (750, 500)}
    return editor(FAIR, {name: Image.new("RGB", size) for name, size in sizes.items()})


def do(fair, action, **body):
    """Gives the layout that it leaves, after seeing that it is one step."""
    before = fair.text
    fair.do(action, path=PAGE, **body).raise_for_status()
    after = fair.text
    fair.do("undo")
    assert fair.text == before
    fair.do("redo")
    assert fair.text == after
    return load(fair.folder).campaign.pages[0].layout


def stack(layout):
    return [
        (layer.text or layer.button).lower() if layer.behind else layer.text or layer.button
        for layer in layout.layers
    ]


def test_boxes_are_written_as_people_write_them(fair):
    boxes = {"play": [-5, 1000, 370, 120], "heading": [1, 2, 300, 40], 0: [0, 0, 400, 100]}
    do(fair, "place", boxes=[{"key": key, "box": box, "letters": 2} for key, box in boxes.items()])
    assert "play: [-5, 1000, 370, 120]  # under the wheel\n        heading: [1, 2, 300, 40]\n" in fair.text
    assert "{text: One, box: [0, 0, 400, 100], size: 60}" in fair.text


def test_layers_pass_each_other_and_the_parts(fair):
    assert stack(do(fair, "order-layers", keys=[0, 1], value="forward")) == ["Three", "One", "Two"]
    assert stack(do(fair, "order-layers", keys=[0], value="backward")) == ["three", "One", "Two"]
    assert stack(do(fair, "order-layers", keys=[0], value="forward")) == ["Three", "One", "Two"]
    copied = do(fair, "copy-layers", keys=[0, 2, "play"])
    assert stack(copied) == ["Three", "Three", "One", "Two", "Two"]
    assert [layer.box.x for layer in copied.layers] == [10, 32, 10, -20, 2]


def test_a_hidden_part_keeps_its_box_and_a_needed_one_stays(fair):
    do(fair, "place", boxes=[{"key": "heading", "box": [1, 2, 300, 40]}])
    left = do(fair, "remove-items", keys=["play", "heading", "shelf", 0, 2])
    assert (stack(left), left.hidden, list(left.boxes)) == (["Two"], ["heading", "shelf"], ["play"])
    assert not do(fair, "show-items", keys=[0], value=False).layers[0].shown
    back = do(fair, "show-items", keys=["heading", "shelf", 0], value=True)
    assert (list(back.parts), back.boxes["heading"].width, back.layers[0].shown) == (
        ["play", "heading"],
        300,
        True,
    )
    assert "Play button" in fair.do("remove-items", path=PAGE, keys=["play"]).json()["message"]


def test_a_new_mock_up_takes_the_boxes_to_its_own_pixels(fair):
    wide = do(fair, "use-mock-up", value="wide.png")
    assert (wide.boxes["play"].x, wide.layers[1].box.x, wide.layers[0].size) == (380, -40, 60)
    fair.do("undo")
    short = do(fair, "use-mock-up", value="short.png", boxes=[{"key": "game", "box": [0, 1250, 750, 750]}])
    game = short.boxes["game"]
    assert (short.boxes["play"].x, game.x, game.width, game.bottom) == (329, 281, 188, 500)


def test_new_layers_lie_on_the_page_and_not_on_each_other(fair):
    for _ in range(2):
        *_, first, second = do(fair, "add-layer", kind="image", value="wide.png", middle=[740, 10]).layers
    assert (first.box.right, first.box.y, first.box.width, first.box.height) == (750, 0, 225, 450)
    assert second.box.y == first.box.bottom


@pytest.mark.parametrize(
    ("action", "body"),
    [
        ("place", {"boxes": [{"key": 3, "box": [0, 0, 9, 9]}]}),
        ("place", {"boxes": [{"key": "play", "box": [0, 0, 0, 9]}]}),
        ("remove-items", {"keys": ["nothing"]}),
        ("remove-items", {"keys": [0], "path": ["prizes"]}),
        ("use-mock-up", {"value": "campaign.yaml"}),
    ],
)
def test_what_has_no_place_changes_nothing(fair, action, body):
    before = fair.text
    assert (fair.do(action, **{"path": PAGE} | body).status_code, fair.text) == (400, before)


def test_a_layer_is_found_on_a_page_that_was_built_before_it_moved(fair):
    built = load(fair.folder).campaign.pages[0]
    do(fair, "remove-items", keys=[0])
    do(fair, "add-layer", kind="text", middle=[0, 0])
    assert built_numbers(Field.top(fair.values).at(tuple(PAGE)), built) == {0: 1, 1: 2}


def test_every_part_has_a_name():
    parts = {name for model in Page.types().values() for name in model.layout_parts}
    assert [name for name in parts if f"part_{name}" not in Words("en")] == []


def test_a_layer_is_called_by_what_it_shows(fair):
    do(fair, "add-layer", kind="image", value="wide.png", middle=[0, 0])
    layers = Field.top(fair.values).at((*PAGE, "layout", "layers")).children()
    assert [title(layer, Words("en")) for layer in layers] == ["One", "Two", "Three", "wide.png"]
