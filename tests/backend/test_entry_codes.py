from concurrent.futures import ThreadPoolExecutor

from fastapi.testclient import TestClient

from funfair.backend import erasure, tables
from funfair.backend.app import create_app
from funfair.backend.service import Service
from tests.support.backend import BACKEND
from tests.support.campaigns import BOARD
from tests.support.dashboard import Marketer, words

CODES = ["KX7M-P4RT-9WCD", "HT3N-6YFJ-C7KP", "WD9R-MM4X-T3HN", "F6CJ-XK9P-R7YW"]
FILES = {"packs.csv": "code\n" + "\n".join(CODES), "cans.txt": "PN4D-7TXC-K6MH\n"}
FAIR = f"""{BOARD}{BACKEND}
tasks:
  packs: {{type: code, name: Packs, codes: packs.csv, limit: 3}}
  cans: {{type: code, name: Cans, codes: cans.txt, prize: pen, points: 5}}
"""


def enter(player, code, task="packs", key=None):
    answer = player.post("rewards", {"id": "task:" + task, "code": code}, key)
    return answer.json()["extra"] if answer.is_success else (answer.status_code, answer.json()["error"])


def test_a_code_is_good_once_however_it_is_typed(backend):
    backend.load(FAIR, FILES)
    ann, bob = backend.player(), backend.player()
    assert [enter(ann, " kx7m p4rt–9wcd\n", key="first-try") for _ in range(2)] == [1, 1]
    assert enter(ann, "KX7MP4RT9WCD") == enter(bob, CODES[0]) == (409, "code_used")
    assert enter(bob, "ｈｔ３ｎ－６ｙｆｊ－ｃ７ｋｐ") == 1
    for wrong in ("", None, "KX7M-P4RT-9WCX", "%", "a\0b", "TEST", "x" * 5000):
        assert enter(bob, wrong) == (422, "bad_code")
    assert ann.state["chances"] == bob.state["chances"] == 4


def test_of_many_who_enter_one_code_at_once_one_gets_it(backend):
    backend.load(FAIR, FILES)
    players = [backend.player() for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda player: enter(player, CODES[0]), players))
    assert (answers.count(1), answers.count((409, "code_used"))) == (1, 7)


def test_a_refusal_leaves_the_code_unused(backend):
    backend.load(FAIR + "ends: 2030-11-06", FILES)
    ann, bob = backend.player(), backend.player()
    assert [enter(ann, code) for code in CODES] == [1, 1, 1, (409, "already_given")]
    other = bob.post("rewards", {"id": "task:cans", "code": CODES[3]}).json()
    assert (other["error"], other["task"]) == ("bad_code", "packs")
    backend.set_time("2030-11-08T00:00:00Z")
    assert enter(bob, CODES[3])[1] == "ended"
    backend.load(FAIR + "chances: {per_day: 3, total: 3}", FILES)
    assert enter(bob, CODES[3]) == (409, "already_given")
    backend.load(FAIR, FILES)
    assert enter(bob, CODES[3]) == 1
    turn = bob.post("rewards", {"id": "task:cans", "code": "pn4d7txck6mh"}).json()
    assert (turn["win"]["prize"], turn["points"], turn["extra"]) == ("pen", 5, 0)


def test_guessing_is_limited_for_a_player_and_for_an_address_on_all_workers(backend):
    backend.load(FAIR.replace(":1'}", ":1', limits: {wrong_codes: 12}}"), FILES)
    buyer, guesser, second, newcomer = (backend.player() for _ in range(4))
    assert enter(buyer, CODES[0]) == 1
    assert {enter(guesser, f"guess{number}") for number in range(10)} == {(422, "bad_code")}
    backend.client = TestClient(create_app(Service(backend.database, lambda: backend.time)))
    assert enter(guesser, CODES[1]) == (429, "rate_limited")
    assert [enter(second, "guess")[0] for _ in range(3)] == [422, 422, 429]
    assert enter(newcomer, CODES[1]) == (429, "rate_limited")
    assert enter(buyer, CODES[2]) == 1
    backend.time += 600
    assert enter(guesser, CODES[1]) == 1


def test_a_new_list_withdraws_unused_codes_and_revives_no_used_one(backend):
    backend.load(FAIR, FILES)
    player = backend.player()
    enter(player, CODES[0])
    notes = backend.load(FAIR, {"packs.csv": CODES[1]})
    assert any("2 unused codes" in note for note in notes)
    assert enter(player, CODES[2]) == (422, "bad_code")
    backend.load(FAIR, FILES)
    assert [enter(player, CODES[0]), enter(player, CODES[2])] == [(409, "code_used"), 1]


def test_staff_see_who_used_a_code_until_that_player_is_erased(backend):
    backend.load(FAIR, FILES)
    player, staff = backend.player(), Marketer(backend)
    enter(player, CODES[0]), enter(player, CODES[1])
    assert "packs 2 used 4 in the list · entered by 1 player" in words(staff.get(), "entry-codes")
    (row,) = backend.rows(tables.players)
    found = words(staff.post("people", typed=CODES[0].lower()))
    assert f"{row.id[-6:]} Erase…" in found and "Entry codes used 2" in found
    assert "It has not been used." in words(staff.post("people", typed=CODES[2]))
    backend.database.run(lambda connection: erasure.erase(backend.service, connection, row.id))
    found = words(staff.post("people", typed=CODES[0]))
    assert "by a player who has been erased" in found and row.id[-6:] not in found
    assert enter(backend.player(), CODES[0]) == (409, "code_used")
