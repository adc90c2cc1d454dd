from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from funfair.pages.quiz.paths import Outcomes, Paths
from funfair.pages.quiz.rules import RIGHT, leaders, result_of, tally
from funfair.pages.quiz.shares import QuizForecast
from tests.support.quizzes import every_path

WEIGHTS = st.integers(-2, 2) | st.sampled_from([-999_999_999, 999_999_999])
SCORES = st.dictionaries(st.sampled_from(["a", "b", "c", "unused", RIGHT]), WEIGHTS, max_size=3)


@st.composite
def quizzes(draw):
    pages = [f"p{n}" for n in range(draw(st.integers(1, 6)))]
    steps = {
        "result": {"options": [], "next": draw(st.sampled_from([None, "loop"]))},
        "loop": {"options": [], "next": draw(st.sampled_from([None, "loop", "result"]))},
    }
    for index, page in enumerate(pages):
        later = [*pages[index + 1 :], "result"]
        onward = st.just(later[0]) | st.sampled_from([*later, "loop", None])
        lists = st.sampled_from([None, None, "sums", "bands"])
        options = [
            {"key": str(n), "scores": draw(SCORES), "results": draw(lists), "next": draw(onward)}
            for n in range(draw(st.integers(0 if index else 1, 3)))
        ]
        steps[page] = {"options": options, "next": None if options else draw(onward)}
    # A campaign's quiz holds only the pages that can be reached.
    rules = {"start": "p0", "steps": steps, "first_list": "sums"}
    reached = {page for _, path in every_path(rules) for page in path["pages"]}
    sums = draw(st.lists(st.lists(st.sampled_from("abcd"), max_size=3), min_size=1, max_size=4))
    bands = draw(st.lists(st.integers(0, 3), min_size=1, max_size=3))
    return rules | {
        "steps": {page: step for page, step in steps.items() if page in reached},
        "lists": {
            "sums": [{"id": f"s{n}", "traits": each, "min_score": None} for n, each in enumerate(sums)],
            "bands": [{"id": f"b{n}", "traits": [], "min_score": each} for n, each in enumerate(bands)],
        },
    }


def one_by_one(quiz):
    outcomes = Outcomes()
    for _, path in every_path(quiz):
        if "result" not in path["pages"]:
            outcomes.no_result += 1
            continue
        winner = result_of(quiz, path)
        outcomes.wins[winner] += 1
        if len(leaders(quiz["lists"]["sums" if winner[0] == "s" else "bands"], tally(path["chosen"]))) > 1:
            outcomes.ties[winner] += 1
    return outcomes


@given(quizzes())
def test_merging_equal_scores_agrees_with_playing_every_path(quiz):
    paths, played = Paths(quiz, ["result"]), one_by_one(quiz)
    assert paths.count(10**9) == played
    assert paths.total == played.wins.total() + played.no_result


@given(quizzes())
def test_a_sample_gives_long_and_short_paths_the_same_chance(quiz):
    paths, size = Paths(quiz, ["result"]), 2000
    played, drawn = one_by_one(quiz), paths.sample(size)
    margin = QuizForecast(paths.total, {}, drawn, size).margin
    for truth, seen in [
        (played.wins + Counter(none=played.no_result), drawn.wins + Counter(none=drawn.no_result)),
        (played.ties, drawn.ties),
    ]:
        assert seen.keys() <= truth.keys()
        assert all(abs(seen[name] / size - truth[name] / paths.total) < 2.5 * margin for name in truth)
