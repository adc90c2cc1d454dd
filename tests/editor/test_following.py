"""A place is known by its item, and not by its position."""

import json
import random
from dataclasses import replace

import pytest

from funfair.campaign.load import load
from funfair.editor.fields import Field
from funfair.editor.following import followed, is_untouched, selection
from funfair.editor.text.typed import values

OPTIONS = ("pages", 0, "options")


def answers(listed):
    return Field.top(values(f"pages: [{{id: q, type: question, options: [{listed}]}}]"))


@pytest.mark.parametrize(
    ("old", "new", "indexes"),
    [
        ("A, B, C", "N, C, A, B", [2, 3, 1]),
        ("A, B, C", "A, C", [0, None, 1]),
        ("A, B, C", "N, A, Bee, C", [1, 2, 3]),
        ("A, B, C", "A, N, Bee, C", [0, None, 3]),
        ("A, A", "Aye, A", [0, 1]),
        ("A, B", "B, {text: A, right: yes}", [1, 0]),
        ("{id: a, text: A}, {id: b, text: B}", "{id: b, text: A}, {id: a, text: B}", [1, 0]),
        ("{id: a, text: A}, B", "B, {id: renamed, text: A}", [1, 0]),
        ("{id: a, text: A}", "{id: b, text: B}", [None]),
    ],
)
def test_an_item_is_found_by_its_id_its_content_its_name_or_its_neighbours(old, new, indexes):
    found = [followed(answers(old), answers(new), (*OPTIONS, n, "text")) for n in range(len(indexes))]
    assert [each and each.path[3] for each in found] == indexes


def test_every_answer_is_found_after_any_shuffle_and_loss():
    luck, old = random.Random(14), list("ABCDEFG")
    for _ in range(40):
        new = luck.sample(old, luck.randint(1, len(old)))
        versions = answers(", ".join(old)), answers(", ".join(new))
        found = [followed(*versions, (*OPTIONS, n, "text")) for n in range(len(old))]
        assert [each and each.text for each in found] == [text if text in new else None for text in old]


def test_prizes_painted_cells_and_new_items_are_followed():
    def top(prizes, positions):
        return Field.top(values(f"prizes: {prizes}\npages: [{{id: a, type: dice, positions: {positions}}}]"))

    old = top("{mug: {name: Mug}, pen: {name: Pen}}", "[[1, 1], [2, 2], [3, 3]]")
    new = top("{cup: {name: Mug}}", "[[1, 1], [3, 3]]")
    assert followed(old, new, ("prizes", "mug", "image")).path == ("prizes", "cup", "image")
    assert followed(old, new, ("prizes", "pen", "image")) is None
    assert selection(old, new, ("prizes", "pen")) == ("prizes",)
    assert followed(old, new, ("pages", 0, "cells", "2")).path == ("pages", 0, "cells", "1")
    assert selection(old, new, ("pages", 0, "cells", "1")) == ("pages", 0)
    assert followed(old, new, ("pages", 0, "positions", 3)).path == ("pages", 0, "positions", 2)


def test_a_field_is_untouched_only_with_the_same_value_and_the_same_rivals():
    def prize_of(cell):
        top = Field.top(values(f"pages: [{{id: a, type: dice, cells: {{1: {{{cell}}}}}}}]"))
        return top.at(("pages", 0, "cells", "1", "prize"))

    assert is_untouched(prize_of("label: A"), prize_of("label: B"))
    for changed in ("prize: mug", "jump: 2"):
        assert not is_untouched(prize_of("label: A"), prize_of(changed))


def test_the_phone_knows_its_pages_by_id_while_it_is_on_an_older_build(editor, monkeypatch):
    fair = editor(
        "title: Fair\npages:\n  - {id: one, type: text, body: A}\n  - {id: two, type: text, body: B}\n"
    )
    preview = fair.workspace.preview
    monkeypatch.setattr(preview, "state", replace(preview.state, campaign=load(fair.folder).campaign))
    (fair.folder / "campaign.yaml").write_text(
        fair.text.replace("pages:", "pages:\n  - {id: new, type: map}")
    )
    scene = fair.http.get("/scene", params={"at": json.dumps(["pages", 1])}).json()
    assert scene["page"] == "one"
    assert ["[data-current] .prose", ["pages", 1, "body"]] in scene["marks"]
