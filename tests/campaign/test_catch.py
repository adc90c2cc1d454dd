import pytest

PAGE = "title: Fair\npages:\n  - id: rain\n    type: catch\n    {}\n"


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ("duration: 2s", "from 5 to 60 seconds"),
        ("fall: 11s", "from 1 to 10 seconds"),
        ("per_second: 12\n    duration: 60s", "720 things would fall"),
        ("per_second: 12\n    fall: 9s", "in the air at once"),
        ("things: [{worth: 1, speed: 301%}]", "from 50% to 300%"),
        ("things: [{worth: 1, speed: 300%}]\n    fall: 1s", "too quick to tap"),
        ("things: [{worth: 1, speed: 300}]\n    fall: 1s", "too quick to tap"),
        ("things: [{worth: 1, share: 100}, {worth: -1}]\n    duration: 5s", "never fall"),
        ("things: [{worth: 1}, {worth: 0}]", "worth 0"),
        ("things: [{worth: -1}]", "nobody could score"),
        ("things: [{worth: 1}, {worth: 2}, {worth: 3}]", "can't tell them apart"),
    ],
)
def test_a_rain_that_cannot_be_played_is_told_by_its_line(folder, keys, told):
    assert [line for line, _, message in folder.problems(PAGE.format(keys)) if told in message] == [5]
