import pytest

from funfair.campaign.load import load
from tests.support.boards import FILES, fair
from tests.support.campaigns import write

FAIR = fair("week", top="starts: 2030-11-03\nends: 2030-11-17\n")


@pytest.fixture(autouse=True)
def own_types(monkeypatch):
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")


def test_ranks_are_read_however_they_are_typed_and_their_prizes_count_as_winnable(tmp_path):
    text = FAIR.replace(
        "{1: {prize: shoes}, 2-3: {prize: socks}}", "{２ – １０: {draw: lucky}, 1-1: {prize: shoes}}"
    )
    loaded = load(write(tmp_path, text + "draws: {lucky: {odds: {socks: 50%}}}", FILES))
    board = loaded.campaign.pages[0].leaderboard
    assert [band[:2] for band in board.bands] == [(1, 1), (2, 10)]
    assert (board.periods(loaded.campaign), list(loaded.problems)) == (3, [])


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("2-3", "top", '"top" is not a rank'),
        ("2-3", "3-2", "Write 2-3."),
        ("2-3", "0", "no prize for rank 0"),
        ("2-3", "2-1001", "no prize for rank 1,001"),
        ("2-3", "1-3", 'Rank 1 is in both "1" and "1-3"'),
        ("prize: socks", "prize: sock", 'Did you mean "socks"?'),
        ("{prize: socks}", "{}", "This rank gives nothing"),
        ("week", "month", "month"),
        ("stock: 9", "stock: 2", 'need 3 of "shoes" (1 in each of 3 weeks), and its stock is 2'),
        ("stock: 9", "expires: 2030-11-17", "expires by the end of the last period"),
        (
            "type: boast",
            "type: boast, scores: [{min: 1, prize: shoes}]",
            "may be gone before the period ends",
        ),
        ("backend: {url: 'http://127.0.0.1:1', }", "", "A leaderboard needs a backend"),
    ],
)
def test_ranks_that_could_not_be_given_are_pointed_out(tmp_path, old, new, said):
    problems = load(write(tmp_path, FAIR.replace(old, new), FILES)).problems
    assert said in "\n".join(problem.render() for problem in problems)


@pytest.mark.parametrize(("top", "said"), [("", "never ends"), ("ends: 2030-11-17", "nobody can spend them")])
def test_a_whole_campaigns_prizes_come_only_after_its_end(tmp_path, top, said):
    problems = load(write(tmp_path, fair("campaign", "{1: {chances: 1}}", "{}", top), FILES)).problems
    assert [said in problem.render() for problem in problems] == [True]
