"""New and imported questions among the campaign's pages."""

from funfair.campaign.model import MAX_PAGES
from funfair.editor.fields import Field
from funfair.editor.forms.names import said
from funfair.editor.importing.plan import Edit, Entry, Values, differences, mapping, unused_id
from funfair.editor.importing.table import Table, folded
from funfair.pages.quiz.editor import asked
from funfair.pages.quiz.editor.asked import NEEDED as NEEDED
from funfair.pages.quiz.editor.asked import heading as heading
from funfair.reading.problems import Mistake, quoted


def is_offered(selected: Field) -> bool:
    is_quiz_page = selected.page is selected and selected.type_name in ("question", "result")
    return is_quiz_page or selected.path == ("pages",)


def place_for_question(pages: list[Field]) -> int:
    """After the last question. A quiz's first goes before the result and the pages that wait for it."""
    kinds = [page.type_name for page in pages]
    if "question" in kinds:
        return len(kinds) - kinds[::-1].index("question")
    place = kinds.index("result") if "result" in kinds else len(kinds)
    while 1 < place < len(kinds) and said(pages[place - 1], "advance_after"):
        place -= 1
    return place


def plan(table: Table, top: Field) -> list[Entry]:
    """A question with a known id or known words is updated. The others follow the last question."""
    pages = [mapping(page.value) for page in top.child("pages").children()]
    types = [str(page.get("type")).lower() for page in pages]
    place = place_for_question(top.child("pages").children())
    found, entries = asked.questions(table), []
    taken = {str(page.get("id")) for page in [*pages, *(question.keys for question in found)]}
    added: list[str] = []
    lines: dict[object, int] = {}
    updated = dict(enumerate(pages))
    for question in found:
        with table.about(row := question.row):
            at = _existing(question, pages, types, table)
            identity = at if at is not None else question.keys.get("id") or folded(row.cells["text"])
            if lines.setdefault(identity, row.line) != row.line:
                raise Mistake(table.words("import_repeated", row=lines[identity]))
            if at is not None:
                # Edits are made in the sheet's order, so the questions added so far have moved it.
                path = ("pages", at + len(added) * (at >= place))
                updated[at] = _updated(pages[at], question)
                edits = differences(path, pages[at], updated[at])
            else:
                name = str(question.keys.get("id") or unused_id("question", taken))
                page = {"id": name, "type": "question", **question.keys, "options": question.options}
                edits = [Edit(path=("pages", place + len(added)), value=dict(page), is_inserted=True)]
                taken.add(name)
                added.append(name)
            if len(pages) + len(added) > MAX_PAGES:
                raise Mistake(table.words("import_too_many_pages", most=MAX_PAGES))
            title, details = row.cells["text"], list(map(_described, question.options))
            entries.append(Entry(line=row.line, title=title, details=details, edits=edits, is_new=at is None))
    if added and place:
        following = pages[place].get("id") if pages[place:] else None
        last = next(entry for entry in reversed(entries) if entry.edits)
        last.edits += _leading_through(added, place, updated[place - 1], following)
    if "result" not in types:
        table.notes.append(table.words("import_no_result"))
    return entries


def _leading_through(added: list[str], place: int, before: Values, following: object) -> list[Edit]:
    """The page before the new questions may name where it leads, and would step over them."""
    path, onward = ("pages", place - 1), before.get("next") or following
    edits = [Edit(path=(*path, "next"), value=added[0])] if before.get("next") else []
    for index, option in enumerate(before.get("options") or ()):
        if onward and mapping(option).get("next") == onward:
            edits.append(Edit(path=(*path, "options", index, "next"), value=added[0]))
    if onward != following:
        edits.append(Edit(path=("pages", place + len(added) - 1, "next"), value=str(onward)))
    return edits


def _existing(question: asked.Question, pages: list[Values], types: list[str], table: Table) -> int | None:
    name, text = question.keys.get("id"), folded(question.row.cells["text"])
    for at, page in enumerate(pages):
        if name and page.get("id") == name:
            if types[at] != "question":
                raise Mistake(table.words("import_id_taken", id=quoted(str(name))))
            return at
    same = (at for at, page in enumerate(pages) if folded(str(page.get("text"))) == text)
    return next((at for at in same if types[at] == "question"), None)


def _updated(page: Values, question: asked.Question) -> Values:
    """An answer with the same words keeps what a sheet can't say, such as its picture."""
    listed = page.get("options")
    old = {folded(str(mapping(each).get("text"))): mapping(each) for each in listed or ()}
    replaced = {"right"} if any("right" in option for option in question.options) else set()
    options = []
    for option in question.options:
        kept = old.get(folded(str(option.get("text", ""))), {})
        options.append({key: value for key, value in kept.items() if key not in replaced} | option)
    keys = {key: value for key, value in question.keys.items() if key != "id"}
    return page | keys | {"options": [*options]}


def _described(option: Values) -> str:
    scores = ", ".join(f"{trait} {score}" for trait, score in mapping(option.get("scores")).items())
    return f"{option.get('text')}{' ✓' * ('right' in option)}{f' ({scores})' * bool(scores)}"
