import json

import pytest

from funfair.build import remote
from funfair.pages.table.rules.game import deal
from funfair.pages.table.rules.stored import restore
from funfair.pages.table.server import room
from funfair.pages.table.settings import economy
from funfair.pages.table.settings.parts import SEATS

ROW = "cities: [" + ", ".join(f"[{name}, {100 * x}, 100]" for x, name in enumerate("abcdef", 1)) + "]"
CHAIN = "[a, b, 1], [b, c, 2], [c, d, 3], [d, e, 4]"


def table(*keys, top="prizes: {tea: {name: Tea}}"):
    """The keys start on line 6."""
    return f"title: Fair\n{top}\npages:\n  - id: game\n    type: table\n" + "".join(
        f"    {key}\n" for key in keys
    )


def deck(*first, count=12):
    rest = [f"{{number: {20 + number}, lights: 2}}" for number in range(count - len(first))]
    return f"plants: [{', '.join([*first, *rest])}]"


@pytest.fixture
def made(folder):
    def made(*keys, **top):
        campaign = folder.campaign(table(*keys, **top))
        return campaign.pages[0].settings(3), campaign.pages[0].looks(campaign)

    return made


@pytest.mark.parametrize("keys", [(), ("length: long",), (ROW, deck())])
def test_every_number_of_seats_gets_plain_settings_that_the_rules_accept(folder, keys):
    campaign = folder.campaign(table(*keys, "turn_time: 2min"))
    terms = room(campaign.pages[0], campaign)
    assert json.loads(json.dumps(terms)) == terms
    assert ([each["seats"] for each in terms["settings"]], terms["turn_seconds"]) == (list(SEATS), 120)
    assert all(restore(deal(settings, lambda limit: 0)) for settings in terms["settings"])


def test_built_in_names_follow_the_language(made):
    for language, is_ascii in (("en", True), ("zh-CN", False)):
        looks = made(top=f"language: {language}")[1]
        assert {each["name"].isascii() for each in looks["cities"] + looks["fuels"]} == {is_ascii}


def test_names_and_pictures_change_no_rule(folder, made):
    folder.picture("a.png", (600, 750))
    usual, plain = made()
    city, number = plain["cities"][1], usual["plants"][1]["number"]
    keys = (
        "image: a.png",
        f"cities: [{{id: {city['id']}, name: Paris}}]",
        "fuels: {peat: Flour, gas: {image: a.png}}",
        f"plants: [{{number: {number}, name: Bakery, image: a.png}}]",
    )
    settings, looks = made(*keys)
    assert settings == usual
    assert looks["cities"][1] == {**city, "name": "Paris", "x": city["x"] / 2, "y": city["y"] / 2}
    assert (looks["fuels"][0]["name"], looks["plants"][:2]) == ("Flour", ["", "Bakery"])
    page = folder.campaign(table(*keys)).pages[0]
    fuels, plants = list(economy.fuels(page, 3).values()), economy.plants(page)
    assert [bool(each.image) for each in fuels[:2] + plants[:2]] == [False, True] * 2


def test_distances_take_the_cheapest_path_and_a_small_map_asks_for_less(made):
    settings, _ = made(ROW, f"links: [{CHAIN}, [e, f, 5], [a, c, 9], [f, a, 6]]")
    assert settings["distances"][0] == [0, 1, 3, 6, 10, 6]
    assert 1 <= settings["era_two"] <= settings["target"] <= 4 < made()[0]["target"]


def test_cities_without_links_are_joined_to_their_neighbours(made):
    assert made(ROW)[1]["links"] == [[city, city + 1, 7] for city in range(5)]


def test_a_deck_of_ones_own_brings_only_the_fuels_that_it_burns(made):
    settings, looks = made(
        deck("{number: 9, fuel: [flour, gas], burns: 2, lights: 3}", "{number: 3, fuel: flour, lights: 1}"),
        "fuels: {flour: {prices: [1, 3, 2], start: 2, restock: [1, 2]}}",
    )
    assert [fuel["id"] for fuel in looks["fuels"]] == ["gas", "flour"]
    assert settings["fuels"][1] == {"prices": [3, 2, 1], "start": 2, "restock": [1, 2, 2]}
    assert [list(plant.values()) for plant in settings["plants"][:3]] == [
        [3, [1], 1, 1],
        [9, [0, 1], 2, 3],
        [20, [], 0, 2],
    ]


@pytest.mark.parametrize(
    ("keys", "severity", "says"),
    [
        (
            (ROW, f"links: [{CHAIN}]"),
            "error",
            '"f" can\'t be reached from "a". Add a link, such as [f, e, 7]',
        ),
        (("links: [[gullwick, pinecap, 1]]",), "error", "and 17 more can't be reached"),
        ((f"links: [{CHAIN}, [e, f, 1], [a, z, 1]]", ROW), "error", 'no city called "z"'),
        ((f"links: [{CHAIN}, [e, f, 1], [a, a, 1]]", ROW), "error", "to itself"),
        ((f"links: [{CHAIN}, [e, f, 1], [b, a, 1]]", ROW), "error", "already joins"),
        ((ROW.replace("600", "1201"),), "error", "outside the map"),
        ((ROW.replace("600", "500"),), "error", 'on top of "e"'),
        ((ROW.replace("600", "510"),), "warning", 'on top of "e"'),
        ((ROW.replace("[f,", "[e,"),), "error", 'also called "e"'),
        ((ROW.replace("[f, 600, 100]", "{id: f}"),), "error", "has no place"),
        (("cities: [{id: gulwick, name: G}]",), "error", 'Did you mean "gullwick"'),
        (("cities: [[a, 1, 1], [b, 99, 99]]",), "error", "too few slots for 3"),
        (("cities: [[a, 1, 1], [b, 99, 99]]", "players: 2"), "warning", "too few slots for 3"),
        ((deck(count=2),), "error", "too few plants for 3"),
        ((deck(count=10),), "warning", "runs out in round one"),
        ((deck("{number: 25, lights: 1}"),), "error", "also number 25"),
        ((deck("{number: 1}"),), "error", "how many cities"),
        (("plants: [{number: 999, name: B}]",), "error", "no built-in plant"),
        ((deck("{number: 1, lights: 1, fuel: pete}"),), "error", 'no fuel called "pete"'),
        ((deck("{number: 1, lights: 1, fuel: [gas, gas]}"),), "error", "twice"),
        ((deck("{number: 1, lights: 1, burns: 2}"),), "error", "no fuel to burn"),
        (("fuels: {flour: Flour}",), "error", 'write "peat: flour"'),
        (("fuels: {gas: {prices: [1], start: 2}}",), "error", "only 1 unit"),
        (("fuels: {gas: {start: 0, restock: 0}}",), "warning", "never on sale"),
        (("money: 19", deck()), "error", "Nobody can afford a first plant"),
        (("money: 21", deck()), "warning", "not all of 3"),
        (("target: 7", ROW), "error", "on a map of 6, so only the round limit"),
        (("target: 4", ROW, "players: 6"), "warning", "fill all 18 slots"),
        (("era_two: 30",), "warning", "out of reach"),
        (("payouts: [0, 0]",), "error", "no income"),
        (("fees: [9000, 9000, 9000]",), "warning", "only the round limit"),
        (("win: {}",), "error", "gives nothing"),
        (("finish: tee",), "error", 'Did you mean "tea"'),
        (("turn_time: 11min",), "error", "600s"),
        ((deck(count=61),), "error", "The limit is 60"),
    ],
)
def test_a_fault_is_named_on_its_line(folder, keys, severity, says):
    problem = folder.problem(table(*keys))
    assert (problem.line, problem.severity) == (6, severity)
    assert says in problem.message


def test_a_game_may_be_cut_short_on_purpose(made):
    assert made("rounds: 1")[0]["rounds"] == 1


@pytest.mark.parametrize(
    ("tv", "claimable"),
    [
        ("per_player: 1", True),
        ("stock: 5", False),
        ("per_day: 5", False),
        ("codes: codes.txt", False),
        ("per_player: 1, fallback: car", False),
    ],
)
def test_a_scarce_prize_is_not_offered_to_the_phone(folder, tv, claimable):
    folder.write("codes.txt", "AAAA\nBBBB\n")
    prizes = f"prizes: {{tea: {{name: Tea}}, car: {{name: Car, stock: 1}}, tv: {{name: TV, {tv}}}}}"
    top = f"id: fair\nbackend: {{url: 'https://api.example.com'}}\n{prizes}"
    campaign = folder.campaign(table("finish: tea", "win: {draw: {tv: 1%}}", top=top))
    assert list(remote.plan(campaign)["rules"]) == ["table:game:finish", *["table:game:win"] * claimable]


def test_a_short_list_says_how_many_items_it_has_and_which_it_needs(folder):
    (problem,) = folder.problems(table(ROW, f"links: [{CHAIN}, [e, f]]"))
    assert 'An entry of "links" has 2 items, but needs 3: city, to and cost.' in str(problem)
