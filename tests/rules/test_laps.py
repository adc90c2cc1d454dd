from funfair.pages.dice import rules as dice
from funfair.rules.turns import play
from funfair.rules.wallet import new_wallet

TERMS = {"per_day": 999, "total": None, "starts": None, "ends": None, "zone": [[0, 0]]}


def board(special, size=8):
    cells = [{"draw": [], "chances": 0, "jump": 0, **special.get(number, {})} for number in range(size)]
    cells[0]["lap"] = {"draw": [], "chances": 0, "points": 20}
    return cells


def walk(cells, rolls):
    """After each roll, the pawn's cell and the points."""
    player, found = {"purse": new_wallet(), "positions": {}, "rewards": []}, []
    for roll in rolls:
        occasion = {"terms": TERMS, "prizes": {}, "now": 0, "below": lambda limit, roll=roll: roll - 1}
        player, turn = play({"page": "board", "setup": cells, "rules": dice}, player, occasion)
        found.append((turn["shown"]["position"], player["purse"].get("points", 0)))
    return found


def test_passing_or_stopping_on_the_start_is_a_lap_and_leaving_it_is_not():
    assert walk(board({}), [6, 2, 1, 6, 3]) == [(6, 0), (0, 20), (1, 20), (7, 20), (2, 40)]


def test_a_jump_over_the_start_is_a_lap():
    assert walk(board({6: {"jump": 3}}), [6]) == [(1, 20)]


def test_one_roll_can_finish_two_laps_of_a_tiny_ring():
    assert walk(board({}, 3), [6]) == [(0, 40)]


def test_going_back_over_the_start_must_be_made_good():
    cells = board({1: {"jump": -3}})
    assert walk(cells, [1, 4, 6]) == [(6, 0), (2, 0), (0, 20)]
    assert walk(cells, [1, 3, 3, 2, 6, 2]) == [(6, 0), (6, 0), (6, 0), (0, 0), (6, 0), (0, 20)]


def test_a_lap_is_paid_once_however_often_the_pawn_is_sent_back_over_it():
    assert walk(board({1: {"jump": -3}}), [6, 3, 3, 4]) == [(6, 0), (6, 20), (6, 20), (2, 20)]


def test_going_back_to_the_start_is_no_lap_and_owes_none():
    assert walk(board({3: {"jump": -3}}), [3, 6, 2]) == [(0, 0), (6, 0), (0, 20)]


def test_a_cell_pays_its_points_with_the_lap():
    assert walk(board({2: {"points": 5}}), [6, 4]) == [(6, 0), (2, 25)]
