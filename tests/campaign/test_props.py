import pytest


def with_props(props):
    return f"title: Fair\npages:\n  - id: home\n    type: cover\n    effect: drop\n    props: {props}\n"


def test_a_prop_is_an_emoji_or_the_name_of_a_picture(folder):
    folder.picture("art/key.png")
    picture, *others = folder.campaign(with_props("[art/key.png, 👩🏽‍🚀, 🇨🇳, ❤️, 1️⃣, 福]")).pages[0].props
    assert picture.image.path.name == "key.png"
    assert [prop.icon for prop in others] == ["👩🏽‍🚀", "🇨🇳", "❤️", "1️⃣", "福"]


@pytest.mark.parametrize(
    ("props", "said"),
    [
        ("[art/lost.png]", "art"),
        ("[{icon: key.png}]", 'Did you mean "image"?'),
        ("[🎒，🔑]", "plain commas"),
        ("[backpack]", "one emoji"),
        ("[{}]", "either an emoji or a picture"),
    ],
)
def test_a_prop_that_cannot_be_shown_is_explained(folder, props, said):
    problem = folder.problem(with_props(props))
    assert problem.line == 6
    assert said in problem.message
