"""Which place in the campaign gives the words that were clicked in the preview."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from funfair.campaign import strings
from funfair.campaign.catalogue import Catalogue
from funfair.campaign.messages import PLACEHOLDER
from funfair.campaign.schema import Keys
from funfair.editor import known_types
from funfair.editor.fields import Field
from funfair.editor.forms import layout, prose
from funfair.editor.view import View

# Their words are found only by a click on themselves, so that a button is never taken for the headline.
OWN_MARKS = ("heading", "layout", "above", "below")
COUNTS = ("count", "number", "rank")
LONGEST_MESSAGE = 600


@dataclass(frozen=True)
class Source:
    field: Field
    text: str
    """What to type on: with its placeholders, or as Markdown."""
    level: int
    """Which of the nested texts it gives."""


def source_of(texts: Sequence[str], mark: Field, action: str, page: Field, view: View) -> Source | None:
    """`texts` are the clicked words, then those of each element around. The click selects `mark`."""
    shown = [_bare(text) for text in texts]
    is_exact = bool(mark.path) and mark.path != page.path
    on_page = [each for each in layout.filled(page) if not set(each.path[2:3]) & set(OWN_MARKS)]
    elsewhere = [each for each in layout.filled(view.top) if each.page is None]
    messages = list(_messages(page, view))
    return (
        (_written(shown, list(layout.filled(mark)), view) if is_exact else None)
        or (Source(mark, texts[0].strip(), 0) if mark.kind == "text" and mark.value is None else None)
        or _said(shown, [each for each in messages if str(each[0][1]).rpartition(".")[2] == action], view)
        or _written(shown, on_page, view)
        or _said(shown, [each for each in messages if not PLACEHOLDER.search(each[1])], view)
        or _written(shown, elsewhere + list(layout.filled(view.top.child("pages"))), view)
        or _said(shown, sorted(messages, key=lambda each: -len(PLACEHOLDER.sub("", each[1]))), view)
    )


def _bare(text: str) -> str:
    """A page breaks its lines where it likes."""
    return re.sub(r"[\s\u00ad\u200b\u2060]", "", text)


def _written(shown: list[str], fields: list[Field], view: View) -> Source | None:
    found = []
    for field in fields:
        document = prose.document(field, view.workspace.folder)
        if field.path[:1] == ("strings",) or not (document or field.kind in ("text", "Markdown")):
            continue
        text = document.text if document else field.text
        plain = _bare(text if field.kind == "text" else prose.rendered(text).striptags())
        if plain and plain in shown:
            found.append(Source(field, text, shown.index(plain)))
    # One line of a label may be the whole of another.
    return max(found, key=lambda each: each.level, default=None)


def _messages(page: Field, view: View) -> Iterator[tuple[Keys, str]]:
    """Each form of each message that the page can show, with the place that replaces it."""
    language, replaced = view.top.child("language").text or "en", view.top.child("strings")
    own = {str(each.path[-1]): each.text for each in replaced.children()}
    page_type = known_types.current().pages.get(page.type_name)
    catalogue = Catalogue(language, [page_type] if page_type else [], own)
    listed = strings.listed(catalogue.language, view.workspace.folder)
    for owner in (page_type.declaration.NAME, "") if page_type else ("",):
        for name, message in catalogue.by_owner[owner].items():
            narrow = f"{owner}.{name}"
            key = narrow if narrow in own or narrow in listed else name
            yield from ((("strings", key), text) for text in message.forms.values())


def _said(shown: list[str], messages: list[tuple[Keys, str]], view: View) -> Source | None:
    for path, text in messages:
        pieces = PLACEHOLDER.split(_bare(text))
        if not re.search(r"[^\W\d]", "".join(pieces[::2])):
            continue
        pattern = "".join(
            (r"[\d,.]+" if piece in COUNTS else ".{1,60}") if index % 2 else re.escape(piece)
            for index, piece in enumerate(pieces)
        )
        for level, words in enumerate(shown):
            if len(words) <= LONGEST_MESSAGE and re.fullmatch(pattern, words):
                return Source(view.field(path), text, level)
    return None
