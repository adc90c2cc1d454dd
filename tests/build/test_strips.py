import io
from itertools import pairwise

import pytest
from PIL import Image

from funfair.build import layers, strips
from funfair.build.cache import Cache
from funfair.campaign.layout import Layer, LayoutBox


def cut(tmp_path, picture):
    picture.save(tmp_path / "mock-up.png")
    return strips.strips(tmp_path / "mock-up.png", picture.size, Cache(None))


@pytest.mark.parametrize("size", [(750, 1334), (750, 1800), (1920, 1080), (750, 1)])
def test_a_mock_up_of_about_one_screen_stays_whole(size):
    assert strips.cuts(*size) == [0]


def test_a_mock_up_taller_than_webp_allows_keeps_every_row(tmp_path):
    found = cut(tmp_path, Image.new("RGB", (200, 17_000), "#204060"))
    assert {strip.picture.width for strip in found} == {200}
    assert 2.2 * 200 < found[0].picture.height < 2.5 * 200
    assert found[-1].top + found[-1].height == pytest.approx(1)
    assert {round(17_000 * (one.top + one.height - other.top)) for one, other in pairwise(found)} == {4}
    assert Image.open(io.BytesIO(found[-1].picture.data)).convert("RGB").getpixel((0, 0)) == (32, 64, 96)


def test_transparent_strips_do_not_overlap_or_get_a_ground(tmp_path):
    one, other, *_ = cut(tmp_path, Image.new("RGBA", (200, 1200), "#20406080"))
    assert (one.top + one.height, one.colour) == (pytest.approx(other.top), "")


def test_words_without_a_size_fill_their_box_on_as_many_lines_as_suits():
    def size(text, width, height):
        box = LayoutBox.model_construct(x=0, y=0, width=width, height=height)
        return layers.fitting_size(Layer.model_construct(text=text, box=box))

    assert size("Hi", 500, 100) == size("Hi\nyou", 500, 200) == 80
    assert 45 <= size("一二三四五六七八", 210, 130) <= 50
    assert size("W" * 5000, 10, 10) == 1
