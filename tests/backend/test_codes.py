from click.testing import CliRunner

from funfair.cli import main
from tests.support.backend import BACKEND

FAIR = f"""{BACKEND}title: Fair
chances: {{per_day: 9}}
prizes: {{tea: {{name: Tea, codes: tea.csv}}, pen: {{name: Pen}}}}
pages: [{{id: board, type: dice, columns: 3, rows: 3, cells: {{1: {{prize: tea}}, 2: {{prize: tea}}, 3: {{prize: tea}}}}}}]
"""


def test_codes_added_while_live_are_given_and_known_ones_never_again(backend, tmp_path):
    def add(prize):
        arguments = [str(backend.folder), prize, str(tmp_path / "more.csv"), "--database", backend.url]
        return CliRunner().invoke(main, ["backend", "codes", *arguments])

    backend.load(FAIR, {"tea.csv": "code\n0089\n"})
    player = backend.player()
    assert player.play(1)["win"]["code"] == "0089"
    (tmp_path / "more.csv").write_text("Voucher\n0089\n0090\n")
    assert "tea: 1 new, 1 known already." in add("tea").output
    assert player.play(1)["win"]["code"] == "0090"
    assert player.play(1)["win"] is None
    refused = add("pen")
    assert refused.exit_code == 1 and "Choose from: tea" in refused.output
