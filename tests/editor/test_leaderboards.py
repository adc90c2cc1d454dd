"""A leaderboard's prizes by rank, in the editor's forms."""

from tests.support.boards import FILES, fair

RANKS = ("pages", 0, "leaderboard", "ranks")


def test_a_board_is_added_and_removed_and_its_ranks_stay_in_order_and_apart(editor, monkeypatch):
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
    running.select("pages", 0)
    page.get_by_role("button", name="Remove the leaderboard").click()
    running.saved(*RANKS[:-1], being=None)
    page.get_by_role("button", name="Add a leaderboard").click()
    page.get_by_label("Starts again").select_option("campaign")
    running.saved(*RANKS[:-1], "period", being="campaign")


def test_a_new_tier_starts_above_the_others_and_a_new_thing_is_worth_something(editor):
    running = editor("title: Rain\npages: [{id: rain, type: catch}]")
    for key in "scores", "scores", "things":
        running.do("add", path=("pages", 0, key)).raise_for_status()
    (page,) = running.values["pages"]
    assert (page["scores"], page["things"]) == ([{"min": "100"}, {"min": "200"}], [{"worth": "10"}])
