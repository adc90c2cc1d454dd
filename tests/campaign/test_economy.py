import pytest

FAIR = """title: Fair
prizes: {{mug: {{name: Mug}}, coins: {{name: Coins, points: 10{coins}}}, sun: {{name: S, card: yes{sun}}}, moon: {{name: M, card: yes}}}}
pages:
  - {{id: board, type: dice, {board}}}
  - id: shop
    type: exchange
    offers: {{{offers}}}
{more}
"""
LAP = "lap: {points: 20}"
THREE_DAYS = "starts: 2030-01-01\nends: 2030-01-03"
BACKEND = "id: fair\nbackend: {url: 'https://play.example.com'}"


def every_cell(grant):
    return "cells: {" + ", ".join(f"{number}: {grant}" for number in range(18)) + "}"


CARDS = every_cell("{draw: {sun: 50%, moon: 50%}}")


@pytest.fixture
def warnings(folder):
    def warnings(offers, board=LAP, more="", sun="", coins=""):
        loaded = folder.load(FAIR.format(offers=offers, board=board, more=more, sun=sun, coins=coins))
        assert loaded.campaign, loaded.problems
        assert {problem.line for problem in loaded.problems} <= {7}
        return [problem.message.partition(". ")[0] + "." for problem in loaded.problems]

    return warnings


@pytest.mark.parametrize(
    ("most", "given"),
    [
        # Nine sixes make three laps of 18 cells.
        (60, {"more": THREE_DAYS}),
        (40, {"more": "chances: {total: 6}"}),
        (20, {"more": THREE_DAYS, "board": LAP + ", opens: 2030-01-03"}),
        (40, {"board": LAP + ", opens: 2030-01-03, closes: 2030-01-04, hours: '20:00-20:15'"}),
        (75, {"more": THREE_DAYS + "\nmilestones: {9: {points: 15}, 10: {points: 99}}"}),
        (81, {"more": THREE_DAYS + "\ntasks: {daily: {type: check_in, name: Hi, points: 7}}"}),
        (80, {"more": THREE_DAYS + "\ntasks: {daily: {type: check_in, name: Hi}}"}),
        (90, {"more": THREE_DAYS, "board": every_cell("{draw: {coins: 1%}}")}),
        (20, {"board": every_cell("{prize: coins}"), "coins": ", per_player: 2"}),
    ],
)
def test_an_offer_is_out_of_reach_just_past_what_the_luckiest_player_gets(warnings, most, given):
    assert warnings(f"a: {{price: {most}, prize: mug}}", **given) == []
    assert warnings(f"a: {{price: {most + 1}, prize: mug}}", **given) == [
        f'Nobody can afford "a": it costs {most + 1} points, and the luckiest player gets {most} in all.'
    ]


def test_a_campaign_with_no_end_can_pay_any_price_unless_it_gives_no_points(warnings):
    assert warnings("a: {price: 1000000, prize: mug}") == []
    (said,) = warnings("a: {price: 5, prize: mug}", CARDS)
    assert said.endswith("players have no way to earn points.")


def test_points_by_rank_can_pay_in_each_period(warnings):
    game = "  - {id: pairs, type: memory, leaderboard: {period: day, ranks: {1: {points: 100}}}}"
    more = "\n".join([game, THREE_DAYS, BACKEND])
    assert warnings("a: {price: 300, prize: mug}", CARDS, more) == []
    assert "gets 300 in all" in warnings("a: {price: 301, prize: mug}", CARDS, more)[0]


def test_extra_chances_raise_the_bound_but_do_not_hide_an_absurd_price(warnings):
    board = LAP + ", cells: {4: {chances: 1}}"
    assert warnings("a: {price: 100, prize: mug}", board, THREE_DAYS) == []
    assert "Nobody can afford" in warnings("a: {price: 1000, prize: mug}", board, THREE_DAYS)[0]


def test_one_offer_can_pay_for_another(warnings):
    offers = "sell: {price: {cards: [sun]}, points: 5}, a: {price: %d, prize: mug}"
    assert warnings(offers % 45, CARDS, THREE_DAYS) == []
    assert "gets 45 in all" in warnings(offers % 46, CARDS, THREE_DAYS)[0]


@pytest.mark.parametrize(
    ("cards", "given", "why"),
    [
        ("sun, moon", {"board": every_cell("{prize: sun}")}, '"moon", and players have no way to get one'),
        ("sun, sun", {"board": CARDS, "sun": ", per_player: 1"}, "no player can get more than 1"),
        ("sun, sun", {"board": CARDS, "sun": ", stock: 1", "more": BACKEND}, "no player can get more than 1"),
        ("sun, moon", {"board": CARDS, "more": "chances: {total: 1}"}, "the luckiest player gets 1 in all"),
    ],
)
def test_a_set_that_nobody_can_complete(warnings, cards, given, why):
    (said,) = warnings(f"a: {{price: {{cards: [{cards}]}}, prize: mug}}", **given)
    assert said.startswith('Nobody can complete the set for "a"') and why in said


def test_a_set_may_be_finished_with_a_card_that_is_bought(warnings):
    offers = "a: {price: {cards: [sun, moon]}, prize: mug}, b: {price: 20, prize: moon}"
    assert warnings(offers, LAP + ", cells: {2: {prize: sun}}", THREE_DAYS) == []


def test_a_card_that_only_its_own_set_gives_is_out_of_reach(warnings):
    (said,) = warnings("a: {price: {cards: [sun, moon]}, prize: moon}", every_cell("{prize: sun}"))
    assert said.startswith("Nobody can complete")


@pytest.mark.parametrize(
    ("offers", "even", "given", "how"),
    [
        ("a: {price: %d, points: 20}", 20, {}, 'taking "a"'),
        ("a: {price: %d, draw: {coins: 50%%}}", 5, {}, 'taking "a"'),
        (
            "a: {price: %d, prize: sun}, b: {price: {cards: [sun]}, points: 9}",
            9,
            {},
            'taking "a" and taking "b"',
        ),
        (
            "a: {price: %d, draw: {sun: 50%%, moon: 25%%}}, b: {price: {cards: [sun, moon]}, points: 40}",
            11,
            {},
            'taking "a" and taking "b"',
        ),
        # A roll goes 3.5 of the 18 cells on average.
        ("a: {price: %d, chances: 1}", 35, {"board": "lap: {points: 180}"}, 'taking "a" and playing "board"'),
        (
            "a: {price: %d, draw: lucky}",
            5,
            {"more": "draws: {lucky: {odds: {}, sure: {after: 1, prize: coins}}}"},
            'taking "a"',
        ),
        (
            "a: {price: %d, draw: lucky}",
            8,
            {
                "more": "draws: {lucky: {odds: {coins: 1%}, periods: [{from: 2030-01-01, odds: {coins: 80%}}]}}"
            },
            'taking "a"',
        ),
    ],
)
def test_a_loop_makes_points_just_below_the_price_that_breaks_even(warnings, offers, even, given, how):
    assert warnings(offers % even, **given) == []
    assert warnings(offers % (even - 2), **given) == [
        f"A loop makes points from nothing: {how} gives back more than it costs, without end."
    ]


def test_a_limit_or_a_cap_on_plays_ends_a_loop(warnings):
    assert warnings("a: {price: 1, points: 20, limit: 3}") == []
    assert warnings("a: {price: 1, prize: coins}", coins=", per_player: 3") == []
    assert warnings("a: {price: 1, chances: 1}", more="chances: {total: 50}") == []


def test_a_loop_can_make_prizes_and_a_free_offer_needs_a_limit(warnings):
    assert warnings("a: {price: 5, points: 5, prize: mug}")[0].startswith('A loop makes the prize "mug"')
    assert warnings("a: {price: 0, prize: mug}")[0].startswith("This offer is free")


def test_a_draw_that_one_prize_would_take_off_sale(warnings):
    offers = "a: {price: 20, draw: {sun: 1%, mug: 50%}}"
    assert warnings(offers, sun=", per_player: 1")[0].startswith('This offer goes off sale whenever "sun"')
    assert warnings(offers, sun=", per_player: 1, fallback: mug") == []


def test_only_cards_can_be_handed_in(folder):
    text = FAIR.format(offers="a: {price: {cards: [mug]}, points: 1}", board=LAP, more="", sun="", coins="")
    problem = folder.problem(text)
    assert problem.line == 7 and "not a card" in problem.message


def test_points_that_come_after_the_exchange_has_closed_are_of_no_use(warnings):
    offer = "mug: {price: {points: 60}, prize: mug}"
    assert warnings(offer, more="    closes: 2030-01-03\n" + THREE_DAYS) == []
    assert "gets 40 in all" in warnings(offer, more="    closes: 2030-01-02\n" + THREE_DAYS)[0]
