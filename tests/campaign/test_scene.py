import re
from pathlib import Path
from textwrap import indent

import pytest

from funfair.campaign.load import load
from tests.support import campaigns, films

SMOKE = "{at: 0s, particles: {kind: smoke, place: [0, 0], to: [9, 9], count: 70}}"


def problems(tmp_path, *steps, keys=""):
    text = films.campaign(films.film(*steps, keys=keys))
    return load(campaigns.write(tmp_path, text, films.files())).problems


@pytest.mark.parametrize(
    ("steps", "keys", "message"),
    [
        (["{at: 0s, fade: {layer: sqare, to: 0%}}"], "", 'Did you mean "square"?'),
        (["{at: 1s}"], "", "This step does nothing"),
        (["{at: 0s, fade: {layer: square, to: 100%}}"], "", "at 100% already"),
        (["{at: 1s, darken: 9%}", "{at: 0s, duration: 2.5s, darken: 50%}"], "", 'Write "at: 2.5s"'),
        (["{at: 0s, stamp: logo.png}", "{at: 5s, stamp: logo.png}"], "", "one stamp"),
        (["{at: 59s, darken: 50%}"], "", "lasts 62s"),
        ([SMOKE, SMOKE], "", "140 particles"),
        (["{at: 0s, camera: {to: [1200, 5]}}"], "", "off the stage"),
        (["{at: 0s, camera: {zoom: 0.5}}"], "", "from 1 to 8"),
        (["{at: 0s, darken: 0.5}"], "", "from 0% to 100%"),
        (["{at: 2, darken: 5%}"], "", "needs its unit"),
        (["{at: 0s, duration: 0s, caption: Hi}"], "", "over before it is seen"),
        (["{at: 0s, darken: 5%}"], "stage: [1200, 1000]", "its edge may show"),
        (["{at: 0s, darken: 5%}"], "background: red.png", 'Pictures go in "layers"'),
    ],
)
def test_a_mistake_in_a_film_is_reported_with_its_fix(tmp_path, steps, keys, message):
    (problem,) = problems(tmp_path, *steps, keys=keys)
    assert problem.line == 4
    assert message in problem.render()


def test_a_change_may_start_from_a_cut(tmp_path):
    assert not problems(tmp_path, "{at: 0s, darken: 0%}", "{at: 0s, duration: 0s, darken: 100%}")


def test_the_example_in_the_manual_has_no_problems(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "scene.md").read_text("utf-8")
    example = re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1]
    files = {name: campaigns.flat("red") for name in re.findall(r"\w+\.png", example)}
    files["wind.mp3"] = films.files()["hum.wav"]
    assert not load(campaigns.write(tmp_path, "title: A\npages:\n" + indent(example, "  "), files)).problems
