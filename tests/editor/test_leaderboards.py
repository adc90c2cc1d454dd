"""A leaderboard's prizes by rank, in the editor's forms."""

from tests.support.boards import FILES, fair

RANKS = ("pages", 0, "leaderboard", "ranks")


def test_ranks_are_added_in_order_copied_and_changed_but_never_overlap(editor, monkeypatch):
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")
    running = editor(fair(ranks="{1: {prize: shoes}, 11-20: {prize: socks}}"), FILES)

    def keys():
        return list(running.values["pages"][0]["leaderboard"]["ranks"])

    running.do("add", path=RANKS, value="２ – 10").raise_for_status()
    running.do("duplicate", path=(*RANKS, "11-20")).raise_for_status()
    assert "Rank 5 has a prize already" in running.do("add", path=RANKS, value="5").text
    assert "such as 2-10" in running.do("add", path=RANKS, value="top").text
    assert keys() == ["1", "2-10", "11-20", "21"]
    page = running.open(*RANKS, "21")
    page.get_by_label("Ranks", exact=True).fill("21-50")
    page.keyboard.press("Enter")
    running.saved(*RANKS, "21-50", "prize", being="socks")
    assert "Rank 20 has" in running.do("change-ranks", path=(*RANKS, "21-50"), value="20-50").text
