from funfair.rules.form import judge


def verdict(kind, typed, required=True, shortest=0, longest=100):
    field = {"id": "1", "type": kind, "required": required, "options": ["S", "大"]}
    values, faults = judge([{**field, "min_length": shortest, "max_length": longest}], {"1": typed, "x": "y"})
    assert list(values) == ["1"]
    return "!" + faults["1"] if faults else values["1"]


def test_a_name_in_any_script_is_kept_as_it_is():
    for name in ("王小明", "𠮷田", "O’Brien-Smith", "👨\u200d👩\u200d👧", "阿卜杜·热合曼", "Ａ１", "<b>=1+1"):
        assert verdict("text", "\u3000 " + name + "\xa0") == name


def test_an_emoji_counts_as_one_character():
    assert verdict("text", " 🎈🎈 ", longest=2) == "🎈🎈"
    assert verdict("text", "🎈🎈🎈", longest=2) == "!long"
    assert verdict("text", "🎈", shortest=2) == "!short"


def test_what_can_not_be_seen_is_dropped_and_fills_nothing_in():
    assert verdict("text", "A\x00n\ufeffn\x7f") == "Ann"
    assert verdict("text", " \x00\u200b\n\u3000") == "!required"
    assert verdict("email", " ", required=False, shortest=5) == ""


def test_only_long_text_keeps_its_lines():
    assert verdict("long_text", "\n1 Fair St \r\nLeeds\n") == "1 Fair St\nLeeds"
    assert verdict("text", "1 Fair St\r\nLeeds") == "1 Fair St Leeds"


def test_a_phone_number_is_taken_however_it_is_typed():
    for typed in (
        "+86 138 0013 8000",
        "＋８６　１３８－００１３－８０００",
        "\u202d(+86) 138.0013\u20118000\u202c",
    ):
        assert verdict("phone", typed) == "+8613800138000"
    assert verdict("phone", "٠٥٠١٢٣٤٥٦٧") == "0501234567"
    for typed in ("123456", "1" * 16, "138+00138000", "call 13800138000", "²²²²²²²²", "+"):
        assert verdict("phone", typed) == "!phone"


def test_an_email_address_needs_a_name_and_a_domain():
    assert verdict("email", " Li.Na+fair＠Example。COM ") == "Li.Na+fair@example.com"
    assert verdict("email", "小明@例子.中国") == "小明@例子.中国"
    for typed in (
        "li",
        "li@qq",
        "@qq.com",
        "li@@qq.com",
        "li na@qq.com",
        "li@qq..com",
        "li@qq,com",
        "li.@qq.com",
    ):
        assert verdict("email", typed) == "!email"


def test_a_choice_is_one_of_its_options_and_a_consent_a_plain_yes():
    assert [verdict("choice", typed) for typed in ("大", "XL", "")] == ["大", "!choice", "!choice"]
    assert [verdict("consent", typed) for typed in ("yes", "no", "")] == ["yes", "!consent", "!consent"]
    assert verdict("consent", "", required=False) == ""


def test_a_zero_in_brackets_is_dropped_only_after_a_country_code():
    assert verdict("phone", "+44 (0)7700 900999") == "+447700900999"
    assert verdict("phone", "0044（0）7700 900999") == "00447700900999"
    assert verdict("phone", "(0)7700 900999") == "07700900999"


def test_a_phone_number_may_have_other_digits_dashes_and_a_full_stop():
    assert verdict("phone", "０９０ー００００ー００００") == "09000000000"
    assert verdict("phone", "090ｰ0000―0000。") == "09000000000"
    assert verdict("phone", "030/23125000") == "03023125000"
    assert verdict("phone", "+49 (0)30 / 23125000,") == "+493023125000"
    for typed in ("०७७००९००१२३", "০৭৭০০৯০০১২৩", "๐๗๗๐๐๙๐๐๑๒๓", "၀၇၇၀၀၉၀၀၁၂၃", "07700 900123、"):
        assert verdict("phone", typed) == "07700900123"


def test_two_numbers_are_not_joined_into_one():
    for typed in ("2312500/2312501", "030 23125000/01", "2312500, 2312501"):
        assert verdict("phone", typed) == "!phone"


def test_punctuation_after_an_address_is_dropped_but_alone_it_is_no_answer():
    for stop in "、。，.;":
        assert verdict("email", "a@example.com" + stop) == "a@example.com"
        assert verdict("email", stop, required=False) == "!email"
        assert verdict("phone", stop, required=False) == "!phone"


def born(typed, today, min_age=18):
    field = {"id": "1", "type": "birth_date", "required": True, "min_age": min_age}
    values, faults = judge([field], {"1": typed}, today)
    return "!" + faults["1"] if faults else values["1"]


def test_a_player_comes_of_age_on_their_birthday_and_a_leap_day_on_the_first_of_march():
    march_2026, leap_day_2028 = 20_513, 21_243
    assert born("2008-3-1", march_2026) == "2008-03-01"
    assert born("2008-3-2", march_2026) == "!young"
    assert born("2008-2-29", march_2026 - 1) == "!young"
    assert born("２００８-2-２９", march_2026) == "2008-02-29"
    assert born("2008-2-29", leap_day_2028, 20) == "2008-02-29"
    assert born("2010-3-1", leap_day_2028) == "!young"


def test_a_date_of_birth_must_have_happened():
    never = "2001-2-29 1900-2-29 1990-4-31 1990-13-1 1990-0-1 1990-1-0 1990-12-32 90-1-1 1899-1-1 2027-1-1"
    for typed in [*never.split(), "1990--1", "1990-1-x", "1990-1-1-1", "1/2/1990"]:
        assert born(typed, 20_513) == "!birth_date", typed
    assert born("2000-2-29", 20_513) == "2000-02-29"
    assert born("1990-12-31", 20_513) == "1990-12-31"
