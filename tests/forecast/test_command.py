import json
from math import comb

import pytest
from click.testing import CliRunner

from funfair.cli import main
from tests.support.campaigns import BOARD, write
from tests.support.quizzes import campaign, question, result

PETS = [question(name, {"scores": ["猫"]}, {"scores": ["dog"]}) for name in ("one", "two")]
RESULTS = [result("小猫", "猫"), result("dog", "dog")]


@pytest.fixture
def forecast(tmp_path):
    def forecast(text, *options):
        arguments = ["forecast", str(write(tmp_path, text)), *options]
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    return forecast


def test_json_gives_each_results_paths_share_and_ties(forecast):
    assert json.loads(forecast(campaign(PETS, RESULTS), "--json").stdout) == {
        "paths": 4,
        "exact": True,
        "ties": 2,
        "results": {
            "小猫": {"paths": 3, "share": 0.75, "ties": 2},
            "dog": {"paths": 1, "share": 0.25, "ties": 0},
        },
    }


def test_the_table_lines_up_wide_characters(forecast):
    assert forecast(campaign(PETS, RESULTS)).stdout.splitlines()[3:6] == [
        "result  paths  share  won by a tie",
        "小猫        3  75.0%             2",
        "dog         1  25.0%             0",
    ]


def test_paths_that_miss_the_result_page_are_counted_apart(forecast):
    text = campaign([question("age", {}, {"next": "end", "feedback": "Sorry"}), *PETS], RESULTS)
    assert json.loads(forecast(text, "--json").stdout)["no_result"] == {"paths": 1, "share": 0.2}
    assert "(no result page)" in forecast(text).stdout


def test_a_knowledge_quiz_of_130_questions_is_counted_exactly(forecast):
    pages = [question(f"q{n}", {"right": True}, {}, {}) for n in range(130)]
    text = campaign(pages, [result("fail", min_score=0), result("pass", min_score=60)])
    found = json.loads(forecast(text, "--json").stdout)
    assert (found["exact"], found["paths"]) == (True, 3**130)
    assert found["results"]["pass"]["paths"] == sum(comb(130, n) * 2 ** (130 - n) for n in range(60, 131))


def test_a_quiz_with_too_many_scores_is_sampled_the_same_way_each_time_and_says_so(forecast, monkeypatch):
    monkeypatch.setattr("funfair.forecast.quiz.MAX_STEPS", 100_000)
    pages = [question(f"q{n}", {"scores": {"a": 2**n}}, {"scores": {"b": 2**n}}) for n in range(20)]
    text = campaign(pages, [result("a", "a"), result("b", "b"), result("neither")])
    output = forecast(text, "--json").stdout
    found = json.loads(output)
    assert (found["paths"], found["exact"], found["sample"], found["margin"]) == (
        2**20,
        False,
        40_000,
        0.0049,
    )
    assert found["results"]["a"]["paths"] == pytest.approx(2**19, rel=0.02)
    assert forecast(text, "--json").stdout == output
    table = forecast(text).stdout
    assert all(words in table for words in ("40,000 random paths", "0.49 percentage points", "none seen"))


def test_a_campaign_with_no_quiz_says_so(forecast):
    plain, as_json = forecast(BOARD), forecast(BOARD, "--json")
    assert (plain.exit_code, as_json.exit_code, json.loads(as_json.stdout)) == (0, 0, {})
    assert "no quiz" in plain.stdout


def test_a_campaign_with_errors_gets_them_and_no_forecast(forecast):
    outcome = forecast(campaign([question("one", {"next": "one"})], RESULTS), "--json")
    assert (outcome.exit_code, outcome.stdout) == (1, "")
    assert "cycle" in outcome.stderr
