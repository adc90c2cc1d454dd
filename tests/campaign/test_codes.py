import io
import zipfile
from datetime import date
from pathlib import Path

import pytest

from funfair.reading import codes
from funfair.reading.problems import Mistake
from funfair.reading.spreadsheets.code_column import Undecided
from tests.campaign.folder import with_prize
from tests.support.workbooks import xls, xlsx

LIVE = "id: fair\nbackend: {url: 'https://play.example.com'}\n"
THREE = ("0089", "AB12", "7X9Q")


@pytest.fixture
def read(folder):
    def read(content, sheet=""):
        # The name does not decide the format.
        folder.write("codes.xlsx", content)
        return codes.read("codes.xlsx" + sheet, folder.path)

    return read


@pytest.mark.parametrize(
    "content",
    [
        "0089\nAB12\n7X9Q",
        "\ufeffCode\r\n0089\r\n\r\n AB12\xa0\r\n7X9Q\u200b\r\n",
        "Voucher code\tValue\n0089\t5\nAB12\t5\n7X9Q\t5\n".encode("utf-16"),
        "序号,兑换码\n1,0089\n2,AB12\n3,7X9Q\n".encode("gbk"),
        "sep=:\nid:code\n1:0089\n2:AB12\n3:7X9Q\n",
        "Autumn codes;;\n;;\nNr;Gutschein;Wert\n1;0089;5,50\n2;AB12;5,50\n3;7X9Q;5,50\n",
        "Our autumn batch\n0089\nAB12\n7X9Q\n",
        'coupon_code\n="0089"\n"=""AB12"""\n\'7X9Q\n',
        'code,note\n"0089","two\nlines"\nAB12,\n7X9Q,"a, b"\n',
        "1,0089,5.00,2030-01-01\n2,AB12,5.00,2030-01-02\n3,7X9Q,7.50,2030-01-03\n",
        "Product code,Voucher\nP1,0089\nP2,AB12\nP3,7X9Q\n",
        "code\n0089\ncode\nAB12\n7X9Q\n",
        xlsx(
            Notes=[["Read this first"]],
            List=[["Autumn"], [], ["No", "Code"], [1, (89, "0000")], [2, "AB12"], [3, "7X9Q"]],
        ),
        xls(Notes=[["Read this first"]], 券=[["No", "兑换码"], [1, (89, "0000")], [2, "AB12"], [3, "7X9Q"]]),
    ],
    ids=range(14),
)
def test_the_same_codes_come_out_however_the_file_was_saved(read, content):
    found = read(content)
    assert (found.codes, found.warnings) == (THREE, ())


@pytest.mark.parametrize("first", ["CODE1", "QWERTY", "12E45", "MAR-24", "ab12cd"])
def test_a_first_code_is_not_dropped_as_a_heading(read, first):
    found = read(f"{first}\nK7Q2M9\nP0X-AA\nzz81kq\n")
    assert found.codes[0] == first and "no heading" in found.taken


def test_it_says_what_it_took(read):
    taken = read("Autumn fair\nid,Voucher code\n1,A1\n2,B2\n").taken
    assert (
        taken == '2 codes in codes.xlsx, column B under "Voucher code", lines 3 to 4. Not codes: lines 1, 2.'
    )


def test_numbers_are_read_as_excel_shows_them(read):
    rows = [[(7, '"AB"\\-000')], [(123456, "000-000")], [(5, "00000")], [1234567.0]]
    assert read(xlsx(A=[["code"], *rows])).codes == ("AB-007", "123-456", "00005", "1234567")
    assert read((Path(__file__).parent / "samples/codes.xls").read_bytes()).codes == ("0089", "0090", "1234")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("Waardebon\n0089\nAB12\n", '"Waardebon" on line 1 could be a heading or a code'),
        ("SKU\n0089\nAB12\n", "line 1 could be a heading"),
        ("batch7\n0089\nAB12\n", "line 1 could be a heading"),
        ("AB11\ncode\nAB12\nAB13\n", '"AB11" on line 1 could be a heading or a code'),
        ("A1,B1\nA2,B2\n", "several columns, such as A and B"),
        ("A1,A2,A3", "several columns"),
        ("Card number,PIN\n1001,77\n", "two headings"),
        ("code\nA1\n1.23E+17\n", '"1.23E+17" on line 3 is a number'),
        ("code\nA1\n3-Mar\n", "line 3 is a number, date"),
        ("code\nA1\nA2\nTotal\n", "line 4 does not look like a code"),
        ("code\nA1\nA2\nMade on Monday\n", "line 4 does not look like a code"),
        ('code,note\nA1,"open\nA2,x\nA3,y\n', "Line 2 opens a quote"),
        ("code\n", "no codes"),
        ("", "no codes"),
        (b"PK\x03\x04 cut short", "damaged"),
        (xlsx(A=[["code"], [123456789012345678]]), "line 2 is a number"),
        (xlsx(A=[["code"], ["A1"], [date(2030, 3, 1)]]), "line 3 is a number, date"),
        (xlsx(May=[["code"], ["AA11"]], June=[["BB22"]]), '"codes.xlsx#May"'),
        (xls(A=[["code"], ["A1"], [(47000, "yyyy-mm-dd")]]), "line 3 is a number, date"),
    ],
    ids=range(19),
)
def test_a_doubtful_file_is_refused_with_its_line(read, content, words):
    with pytest.raises(Mistake) as caught:
        read(content)
    assert words in str(caught.value) and caught.value.suggestion


def table(headings, *columns):
    return "\n".join([headings, *map(",".join, zip(*columns, strict=True))]).lstrip()


CODES, OTHERS = ("K7QX-42MA", "P3ZD-81LB", "W9TR-56NC"), ("SN90817", "SN20455", "SN61390")
ROWS = ("1", "2", "3")


@pytest.mark.parametrize(
    "content",
    [
        table("Serial Number,Access Code", ROWS, CODES),
        table("编号,礼包码", ROWS, CODES),
        table("序列号,礼包码", ("5", "1", "2"), CODES),
        table("Voucher ID,Voucher", ("1.", "2.", "3."), CODES),
        table("编码,兑换码", ROWS, CODES),
        table("", ("1", "2", "4"), CODES),
        table("Serial,Voucher code", OTHERS, CODES),
        table("Voucher number,Order", CODES, OTHERS),
        table("Order,Voucher", OTHERS, CODES),
        table("Voucher code,Code", OTHERS, CODES),
        table("No,Serial Number,Value,Owner", ROWS, CODES, ("500", "1000", "2500"), ("Ann", "Bo", "Carla")),
        table("Campaign code,Coupon", ("FALL",) * 3, CODES),
    ],
)
def test_row_numbers_and_other_columns_are_not_taken_for_the_codes(read, content):
    found = read(content)
    assert (found.codes, found.warnings) == (CODES, ())


@pytest.mark.parametrize(
    ("content", "right"),
    [
        (table("Serial Number,Access Code", OTHERS, CODES), "Access Code"),
        (table("编号,礼包码", ("501", "502", "503"), CODES), "礼包码"),
        (table("编号,口令", ("001", "002", "003"), CODES), "口令"),
        (table("Serial,Waardebon", ROWS, CODES), "Waardebon"),
        (table("Code,Voucher", ("0001", "0002", "0003"), CODES), "Voucher"),
        (table("Code,Waardebon", ("501", "502", "503"), CODES), "Waardebon"),
        (table("Code,Voucher", ROWS, CODES), "Voucher"),
        (table("Coupon,Secret", ("1001", "1002", "1003"), CODES), "Secret"),
        (table("Voucher,Access Code", ("10% off", "Free tea", "Free pie"), CODES), "Access Code"),
        (table("Promo code,Access Code", ("FALL",) * 3, CODES), "Access Code"),
        (table("Serial,Store code,Waardebon", ROWS, OTHERS, CODES), "Waardebon"),
        (table("Bestelling,Waardebon", OTHERS, CODES), "Waardebon"),
        (table("code,code", OTHERS, CODES), "B"),
        (table("Serial #,Access: code", OTHERS, CODES), "B"),
        (table("", OTHERS, CODES), "B"),
        (xlsx(**{"Lot #2": [["Serial", "PIN"], *map(list, zip(OTHERS, CODES, strict=True))]}), "Lot #2#PIN"),
    ],
    ids=range(16),
)
def test_it_asks_where_two_columns_could_be_meant_and_takes_the_answer(read, content, right):
    with pytest.raises(Undecided) as caught:
        read(content)
    assert f'"codes.xlsx#{right}"' in caught.value.suggestion
    assert caught.value.choices[right] == ", ".join(CODES)
    assert read(content, "#" + right).codes == CODES


@pytest.mark.parametrize("column", ["b", "access  code"])
def test_a_prize_names_its_column_by_letter_or_heading(folder, column):
    folder.write("a.csv", "Autumn\n" + table("Serial Number,Access Code", OTHERS, CODES))
    problem = folder.problem(LIVE + with_prize("codes: a.csv"))
    assert 'In "a.csv": Line 2' in problem.message
    assert '"Serial Number" in column A, "Access Code" in column B' in problem.message
    (prize,) = folder.campaign(LIVE + with_prize(f"codes: a.csv#{column}")).prizes.values()
    assert prize.codes.codes == CODES


@pytest.mark.parametrize("headings", ["编号,礼包码", "编号,口令"])
@pytest.mark.parametrize("others", [("福利A7", "福利K2", "福利Q9"), ("8312", "0457", "6620")])
def test_a_count_that_starts_anywhere_does_not_win_over_unusual_codes(read, headings, others):
    with pytest.raises(Undecided):
        read(table(headings, ("501", "502", "503"), others))


@pytest.mark.parametrize("heading", ["Co\u0301digo", "Ｃｏｄｅ", "Voucher\xa0code（new）"])
def test_a_heading_is_known_however_it_was_typed(read, heading):
    assert read(table(f"Order,{heading}", OTHERS, CODES)).codes == CODES


def test_a_column_that_is_not_there_is_refused(read):
    with pytest.raises(Mistake, match=r'no column "Acess Code".*Did you mean "Access Code"'):
        read(table("Serial,Access Code", OTHERS, CODES), "#Acess Code")


def test_a_verification_file_may_not_hold_codes_in_any_encoding(folder):
    folder.write("a.csv", "A1\nB2\n")
    folder.write("proof.txt", "A1\r\nB2\r\n".encode("utf-16"))
    problem = folder.problem(LIVE + "verification: proof.txt\n" + with_prize("codes: a.csv"))
    assert "holds codes" in problem.message


def test_a_sheet_can_be_named(read):
    assert read(xlsx(May=[["AA11"]], June=[["BB22"]]), "#june").codes == ("BB22",)


@pytest.mark.parametrize(
    ("content", "expected", "line", "words"),
    [
        ("A1\nB2\nA1\n", ("A1", "B2"), 3, "on line 3 repeats line 1"),
        ("code\n89.0\n90.0\n", ("89", "90"), 2, "leading zeros"),
        ("code\nA1,A2\n", ("A1",), 2, '"A2" looks like a code'),
        ("id,code\n1,A1\n2,\n", ("A1",), 3, "no code on line 3"),
        (xlsx(A=[[1234], [89]]), ("1234", "89"), 2, "may have lost zeros"),
        ("Serial\n1\n2\n", ("1", "2"), 2, "seems to number the rows"),
    ],
    ids=range(6),
)
def test_a_usable_file_with_a_flaw_gets_a_warning(read, content, expected, line, words):
    found = read(content)
    (warning,) = found.warnings
    assert (found.codes, warning.line) == (expected, line) and words in warning.message


def test_a_zip_bomb_is_refused_unopened(read):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 8_000_000)
    with pytest.raises(Mistake, match="unpack to 8 MB"):
        read(saved.getvalue())


@pytest.mark.parametrize(
    ("text", "severity", "words"),
    [
        (with_prize("codes: a.csv"), "error", "codes need a backend"),
        (with_prize("stock: 0"), "error", "stock needs a backend"),
        (LIVE + with_prize("even_release: yes"), "error", 'Add "stock" and "starts" and "ends"'),
        (LIVE + with_prize("codes: a.csv\n    code: X"), "error", "not both"),
        (LIVE + with_prize("codes: a.csv\n    stock: 3"), "warning", "run out after 2"),
        (LIVE + "rules: A.csv\n" + with_prize("codes: a.csv"), "error", "also published"),
        (
            LIVE + with_prize("codes: a.csv\n  pie: {name: Pie, codes: b.csv}"),
            "error",
            '"B2" on line 1 here and line 2 there',
        ),
        (
            LIVE + "starts: 2030-01-01\nends: 2030-01-02\n" + with_prize("stock: 9\n    per_day: 4"),
            "warning",
            "only 8 of the 9",
        ),
    ],
    ids=range(8),
)
def test_check_explains_a_stock_that_cannot_work(folder, text, severity, words):
    folder.write("a.csv", "A1\nB2\n")
    folder.write("b.csv", "B2\nC3\n")
    problem = folder.problem(text)
    assert problem.severity == severity and words in problem.message
