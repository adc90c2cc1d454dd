from datetime import datetime
from decimal import Decimal

import pytest
from pydantic import ValidationError

from tests.campaign.folder import Folder, with_board, with_keys, with_prize


@pytest.mark.parametrize(
    "code", ["0089", "NO", "11.10", "11:11", "null", "~", "1e3", "0x1F", "２０％，好：是"]
)
def test_text_stays_as_typed(folder, code):
    assert folder.campaign(with_prize(f"code: {code}")).prizes["tea"].code == code


def test_an_empty_value_is_not_given(folder):
    campaign = folder.campaign(with_keys("timezone:\ntheme:\nprizes:\nstrings: {play: }\ndescription: ''"))
    assert (campaign.timezone, campaign.theme.name, campaign.description) == ("UTC", "festival", None)
    assert campaign.prizes == campaign.strings == {}


def test_a_campaign_is_frozen(folder):
    with pytest.raises(ValidationError):
        folder.campaign(with_keys("")).title = "Other"


@pytest.mark.parametrize(
    ("key", "typed", "value"),
    [
        ("id", "हिन्दी_1", "हिन्दी_1"),
        ("id", "cafe\u0301", "café"),
        ("language", "ZH_hans_cn", "zh-Hans-CN"),
        ("language", "no", "no"),
        ("timezone", "america/new york", "America/New_York"),
        ("url", "HTTPS://example.com/a?b=1#c", "https://example.com/a?b=1#c"),
        ("description", r'"\ud83c\udf75"', "🍵"),
        ("starts", "2026-11-01", datetime(2026, 11, 1)),
        ("starts", "2026/11/1 9:30", datetime(2026, 11, 1, 9, 30)),
        ("starts", "2026-11-01T09:30:15", datetime(2026, 11, 1, 9, 30, 15)),
        ("starts", "２０２６年１１月１日 ９：３０", datetime(2026, 11, 1, 9, 30)),
        ("starts", "1 Nov 2026 6pm", datetime(2026, 11, 1, 18)),
        ("starts", "November 1, 2026, 12:05 AM", datetime(2026, 11, 1, 0, 5)),
        ("ends", "2026-11-11", datetime(2026, 11, 12)),
        ("ends", "2026-11-11 23:59", datetime(2026, 11, 12)),
        ("ends", "2026-11-11 23:59:59", datetime(2026, 11, 12)),
        ("ends", "2026-11-11 24:00", datetime(2026, 11, 12)),
        ("ends", "2026-11-11 18:00", datetime(2026, 11, 11, 18, 1)),
    ],
)
def test_a_value_is_converted_by_its_key(folder, key, typed, value):
    assert getattr(folder.campaign(with_keys(f"{key}: {typed}")), key) == value


@pytest.mark.parametrize("typed", ['"#F00"', "'#ff0000'", "ff0000", "rgb(255, 0, 0)", "Red", "“#ff0000”"])
def test_a_colour_becomes_six_hex_digits(folder, typed):
    assert folder.campaign(with_keys(f"theme:\n  primary: {typed}")).theme.primary == "#ff0000"


@pytest.mark.parametrize(
    ("typed", "millionths"),
    [
        ("20%", 200_000),
        ("0.0001%", 1),
        ("0.07 %", 700),
        ("２０．５％", 205_000),
        ("0,5%", 5000),
        ("100%", 10**6),
    ],
)
def test_odds_are_exact_millionths(folder, typed, millionths):
    campaign = folder.campaign(with_board(f"cells:\n      1:\n        draw:\n          tea: {typed}"))
    assert campaign.pages[0].cells[1].draw == {"tea": millionths}


@pytest.mark.parametrize(("typed", "milliseconds"), [("200ms", 200), ("1.5s", 1500), ("０.３ 秒", 300)])
def test_a_duration_becomes_milliseconds(folder, typed, milliseconds):
    assert folder.campaign(with_board(f"hop: {typed}")).pages[0].hop == milliseconds


@pytest.mark.parametrize(
    ("typed", "cost"), [("5", "5"), ("¥12.50", "12.5"), ("12,50", "12.5"), ("1,200.50", "1200.5")]
)
def test_money_is_exact(folder, typed, cost):
    assert folder.campaign(with_prize(f"cost: {typed}")).prizes["tea"].cost == Decimal(cost)


@pytest.mark.parametrize(
    ("typed", "link"),
    [
        ("mailto:tea@example.com", "mailto:tea@example.com"),
        ("tel:+44 20 7946 0000", "tel:+442079460000"),
        ("weixin://dl/business/?t=1", "weixin://dl/business/?t=1"),
        ("https：//example.com/茶", "https://example.com/茶"),
    ],
)
def test_a_link_may_open_mail_a_call_or_an_app(folder, typed, link):
    assert folder.campaign(with_prize(f"link: {typed}")).prizes["tea"].link == link


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (with_keys("id: my fair"), 'Try "my-fair".'),
        (with_keys("id: ../up"), "can't be an id"),
        (with_keys("id: con"), "Windows"),
        (with_keys("starts: 01/02/2026"), "Put the year first"),
        (with_keys("starts: 2026-02-30"), "calendar has no"),
        (with_keys("starts: 2026-02-03 24:01"), "00:00 to 24:00"),
        (with_keys("starts: 2026-02-03T10:00+08:00"), 'set "timezone"'),
        (with_keys("ends: 9999-12-31"), "out of range"),
        (with_keys("timezone: Asia/Beijing"), 'Did you mean "Asia/Shanghai"?'),
        (with_keys("timezone: GMT+8"), "Name a city"),
        (with_keys("language: Chinese"), 'Did you mean "zh-CN"?'),
        (with_keys("url: mailto:a@example.com"), "not a web address"),
        (with_keys("theme: {name: nigth}"), 'Did you mean "night"?'),
        (with_keys("theme: {primary: transparent}"), "see-through"),
        (with_keys("theme: {primary: 'rgb(300, 0, 0)'}"), "0 to 255"),
        (with_keys("theme: {primary: 'red; x: y'}"), "not a colour"),
        (with_keys(r'description: "a\ud83c"'), "U+D83C"),
        (with_keys(r'description: "a\e[31m"'), "U+001B"),
        (with_prize("link: JavaScript:alert(1)"), "not safe"),
        (with_prize("link: data:text/html,hi"), "not safe"),
        (with_prize(r'link: "java\tscript:alert(1)"'), "not a full address"),
        (with_prize("link: www.example.com"), 'Did you mean "https://www.example.com"?'),
        (with_prize("link: https:/example.com"), "names no website"),
        (with_prize("cost: 1,200"), "Write 1200 or 1.2000."),
        (with_board("cells: {1: {draw: {tea: 0.2}}}"), "Did you mean 0.2% or 20%?"),
        (with_board("cells: {1: {draw: {tea: 0.00001%}}}"), "four decimals"),
        (with_board("cells: {1: {draw: {tea}}}"), "has no odds"),
        (with_board("hop: 500"), "Did you mean 500ms or 500s?"),
        (with_board("hop: 500s"), "1ms to 60s"),
        (with_board("columns: 13"), "The most is 12."),
        (with_board("columns: 4.5"), "not a whole number"),
    ],
)
def test_a_bad_value_gets_one_error_with_its_fix(folder, text, says):
    problem = folder.problem(text)
    assert problem.severity == "error"
    assert says in problem.message


@pytest.mark.parametrize(
    ("name", "campaign_id"),
    [("Fair_2026", "Fair_2026"), ("My Campaign (2)", "my-campaign-2"), ("双十一 活动", "双十一-活动")],
)
def test_the_id_comes_from_the_folder(tmp_path, name, campaign_id):
    assert Folder(tmp_path / name).campaign(with_keys("")).id == campaign_id


def test_folders_with_no_letters_get_different_ids(tmp_path):
    assert len({Folder(tmp_path / name).campaign(with_keys("")).id for name in "🎲🎁"}) == 2


def test_cells_and_points_have_short_forms(folder):
    folder.picture("board.png")
    keys = "board: board.png\n    positions: [[1, 2], {x: 3, y: 4}, [５, 6]]\n    cells: {0: Start, 1: }"
    page = folder.campaign(with_board(keys)).pages[0]
    assert [(point.x, point.y) for point in page.positions] == [(1, 2), (3, 4), (5, 6)]
    assert (page.size, page.cells[0].label, page.cells[1].label) == (3, "Start", None)
