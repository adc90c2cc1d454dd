import pytest

from tests.campaign.folder import with_board

LIVE = "id: fair\nbackend: {url: 'https://play.example.com'}\n"
MEMBERS = LIVE.replace("}", ", sign_in: {required: yes}}")


@pytest.mark.parametrize(
    ("task", "more", "words"),
    [
        ("type: shop, limit: 2", "", "needs a backend"),
        ("type: shop", LIVE, "needs a limit"),
        ("type: invite, limit: 2", "", "can't know that a friend played"),
        ("type: invite", MEMBERS, "needs a limit"),
        ("type: invite, limit: 2, link: 'tel:1234'", MEMBERS, "whole web address"),
        (f"type: invite, limit: 2, link: 'https://example.com/{'页' * 60}'", MEMBERS, "too many for its QR"),
        ("type: invite, limit: 2}, b: {name: Again, type: invite, limit: 2", MEMBERS, "one invite task"),
        ("type: check_in, chances: 0", "", "gives nothing"),
        ("type: link", "", "no address"),
        ("type: link, link: 'https://example.com', limit: 2", "", "rewards a player once"),
        ("type: quiz", "", "no quiz"),
        ("type: form", LIVE, "names no form"),
        ("type: form, page: board", LIVE, "is not a form"),
        ("type: checkin", "", 'Did you mean "check_in"?'),
    ],
)
def test_a_task_that_cannot_work_is_refused(folder, task, more, words):
    problem = folder.problem(with_board("rows: 4") + f"{more}tasks: {{a: {{name: Do it, {task}}}}}")
    assert problem.severity == "error" and words in problem.message


@pytest.mark.parametrize(
    ("hunt", "warned"), [("prize: tv", True), ("draw: {pen: 5%}", True), ("prize: hat", False)]
)
def test_a_hunt_that_leads_straight_to_stock_gets_a_warning(folder, hunt, warned):
    folder.picture("map.png", (900, 900))
    prizes = "{tv: {name: TV, stock: 1}, pen: {name: Pen, per_player: 1, fallback: tv}, hat: {name: Hat}}"
    page = (
        f"{{id: town, type: map, image: map.png, spots: [{{id: a, name: A, x: 9, y: 9}}], hunt: {{{hunt}}}}}"
    )
    loaded = folder.load(f"{LIVE}title: Fair\nprizes: {prizes}\npages: [{page}]")
    assert loaded.campaign
    assert any('take every "tv"' in problem.message for problem in loaded.problems) == warned


@pytest.mark.parametrize(
    ("task", "more", "warnings"),
    [
        ("type: invite, limit: 2", LIVE, ["Anonymous players can farm"]),
        ("type: invite, limit: 2, prize: tea", MEMBERS, []),
        ("type: link, link: 'https://example.com', prize: tea", LIVE, ["Only the phone says that "]),
    ],
)
def test_a_task_that_can_be_farmed_gets_a_warning(folder, task, more, warnings):
    board = with_board("rows: 4").replace("name: Tea", "name: Tea, stock: 5")
    loaded = folder.load(board + f"{more}tasks: {{a: {{name: Do it, {task}}}}}")
    said = [each.message for each in loaded.problems]
    assert loaded.campaign and len(said) == len(warnings) and all(map(str.startswith, said, warnings)), said
