from tests.campaign.folder import with_board, with_keys


def test_a_problem_is_drawn_under_its_line(folder):
    problem = folder.problem(with_board("cells: {9: {prize: caek}}"))
    assert problem.render().split("\n") == [
        'campaign.yaml:6:24  error  There is no prize called "caek".',
        "    6 |     cells: {9: {prize: caek}}",
        '      |                        ^^^^ Did you mean "cake"?',
    ]
    assert problem.as_json() == {
        "severity": "error",
        "file": "campaign.yaml",
        "line": 6,
        "column": 24,
        "message": 'There is no prize called "caek". Did you mean "cake"?',
    }


def test_carets_sit_under_wide_characters(folder):
    drawn = folder.problem(with_board("cells: {9: {label: 好运, prize: 奖品}}")).render().split("\n")
    assert drawn[2].startswith("      | " + " " * len("    cells: {9: {label: 1234, prize: ") + "^^^^ ")


def test_a_campaign_can_not_send_escapes_to_the_terminal(folder):
    problems = folder.load(with_keys('"\\e[2J\u202e": 1 # \x1b[31m\x9b')).problems
    assert len(problems) == 3
    assert not set("\x1b\x9b\u202e") & set("".join(each.render() + each.message for each in problems))


def test_a_long_line_is_cut_round_the_problem(folder):
    _, line, carets = (
        folder.problem(with_board(f"cells: {{9: {{label: {'a' * 900}, prize: x}}}}")).render().split("\n")
    )
    assert len(line) < 120
    assert line[carets.index("^")] == "x"
