"""A prize on each row."""

import re
from functools import cache

from funfair.campaign.messages import LANGUAGES
from funfair.campaign.model import MAX_PRIZES
from funfair.campaign.prize import WITHOUT_BACKEND, Prize
from funfair.editor.fields import Field
from funfair.editor.importing.plan import Entry, Values, differences, mapping, unused_id
from funfair.editor.importing.table import Row, Table, folded, squeezed
from funfair.editor.words import Words
from funfair.reading.problems import Mistake, quoted
from funfair.reading.words import MAX_ID_LENGTH, RUNTIME_NAMES, identifier

# Besides each key's own name and its labels in the editor.
HEADINGS = {
    "id": "prizeid 奖品id 奖品编号",
    "name": "prize prizename 奖品 名称 奖品名 礼品 礼品名称",
    "icon": "图标 表情",
    "code": "couponcode vouchercode promocode 券码 兑换码 优惠码",
    "link": "url 链接 网址",
    "instructions": "howtouse 说明",
    "expires": "expiry expirydate validuntil 有效期 截止日期",
    "cost": "unitcost price unitprice 成本 单价",
    "stock": "quantity qty 数量 总数 库存数量",
    "per_day": "dailylimit 每日上限",
    "per_player": "每人上限",
    "even_release": "",
}
NEEDED = {"name", "id"}
TOTAL = re.compile(r"((sub|grand )?totals?|合计|总计|小计):?")


def is_offered(selected: Field) -> bool:
    return selected.path == ("prizes",)


def heading(cell: str) -> str | None:
    return _keys_by_heading().get(cell) if cell else None


@cache
def _keys_by_heading() -> dict[str, str]:
    found: dict[str, str] = {}
    for key, others in HEADINGS.items():
        labels = (key, *(Words(language).written(Prize, key, "label") for language in LANGUAGES))
        found = dict.fromkeys([*map(squeezed, labels), *others.split()], key) | found
    return found


def plan(table: Table, top: Field) -> list[Entry]:
    """An empty cell leaves a prize's key as it is."""
    prizes, entries = top.child("prizes"), []
    existing = {key: mapping(value) for key, value in mapping(prizes.value).items()}
    lines: dict[str, int] = {}
    for row in table.rows:
        if any(TOTAL.fullmatch(folded(row.cells.get(key, ""))) for key in NEEDED):
            table.notes.append(table.words("import_total", row=row.line))
            continue
        given: Values = {}
        for key in (key for key in HEADINGS if key in row.cells and key != "id"):
            with table.about(row, key):
                given[key] = table.value(row.cells[key], prizes.at(("", key)))
        with table.about(row):
            key = _id(row, table, existing, lines)
            if lines.setdefault(key, row.line) != row.line:
                raise Mistake(table.words("import_repeated", row=lines[key]))
            old = existing.get(key)
            existing[key] = (old or {}) | given
            if len(existing) > MAX_PRIZES:
                raise Mistake(table.words("import_too_many_prizes", most=MAX_PRIZES))
            entries.append(_entry(row, table, prizes.child(key), old, existing[key]))
    if top.child("backend").value is None and any(WITHOUT_BACKEND.keys() & row.cells for row in table.rows):
        table.notes.append(table.words("import_needs_backend"))
    return entries


def _id(row: Row, table: Table, existing: dict[str, Values], lines: dict[str, int]) -> str:
    """Of the prize with its id, or else with its name, or else a new one."""
    typed, name = identifier(row.cells["id"]) if "id" in row.cells else "", folded(row.cells.get("name", ""))
    if same := [key for key in existing if key == typed] or [
        k for k in existing if folded(k) == folded(typed)
    ]:
        return same[0]
    if not name:
        raise Mistake(table.words("import_no_name"))
    named = [key for key, prize in existing.items() if folded(str(prize.get("name", ""))) == name]
    if typed:
        # Prizes that the sheet tells apart by id may share a name.
        listed = {each.cells.get("id") for each in table.rows}
        named = [key for key in named if key not in lines and key not in listed]
    if len(named) > 1:
        raise Mistake(table.words("import_which_prize", ids=", ".join(map(quoted, named))))
    stem = "-".join(re.findall(r"[^\W_]+", name))[: MAX_ID_LENGTH - 4].strip("-") or "prize"
    return named[0] if named else typed or identifier(unused_id(stem, {*existing, *RUNTIME_NAMES}))


def _entry(row: Row, table: Table, prize: Field, old: Values | None, new: Values) -> Entry:
    details = []
    for key, value in new.items():
        was = (old or {}).get(key)
        if value != was and (was or key != "name"):
            details.append(f"{table.words.label(prize.child(key))}: {f'{was} → ' if was else ''}{value}")
    edits = differences(prize.path, old, new)
    return Entry(
        line=row.line, title=str(new.get("name", "")), details=details, edits=edits, is_new=old is None
    )
