"""Holds a type's CSS to its own page and dialogs, which all have one class.

It adds only `:where()`, which has no specificity, so the cascade and a brand's overrides stay as written.
"""

import re
from collections.abc import Iterator
from typing import Any

import tinycss2
from markupsafe import Markup

# The pseudo-elements that may have one colon.
OLD_PSEUDO_ELEMENTS = ("before", "after", "first-line", "first-letter")
TAG = r"""<[\w-]+(?:[^>"']|"[^"]*"|'[^']*')*>"""
# A dialog is taken out of its template, and mounted outside the page.
DIALOG = re.compile(rf"""(<template\b[^>]*>\s*)({TAG})""")


def marked(html: str, type: str, *, is_page: bool) -> Markup:
    """With the type's class on each dialog, and on a page's own element."""

    def dialog(found: re.Match[str]) -> str:
        content = found.string[found.start() : found.string.find("</template>", found.end())]
        is_dialog = re.search(r"""\srole=["']?(alert)?dialog""", content)
        return found[1] + _with_class(found[2], type) if is_dialog else found[0]

    html = DIALOG.sub(dialog, html)
    return Markup(re.sub(TAG, lambda found: _with_class(found[0], type), html, count=1) if is_page else html)


def _with_class(tag: str, type: str) -> str:
    found = re.search(r"""\sclass\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", tag)
    if found is None:
        return f'{tag[:-1]} class="in-{type}">'
    classes = "".join(found.groups("")).replace('"', "&quot;")
    return f'{tag[: found.start()]} class="{classes} in-{type}"{tag[found.end() :]}'


def selectors(prelude: list[Any], type: str) -> str:
    return ",".join(_selector(each, type) for each in split(prelude))


def split(tokens: list[Any]) -> Iterator[list[Any]]:
    """At each comma, less the space around it."""
    part: list[Any] = []
    ended: list[Any] = [*tokens, ","]
    for token in ended:
        if token == ",":
            while part and part[-1].type == "whitespace":
                part.pop()
            yield part
            part = []
        elif part or token.type != "whitespace":
            part.append(token)


def _selector(tokens: list[Any], type: str) -> str:
    """What counts is the last compound: the earlier ones only say where and when."""
    start = max((at + 1 for at, token in enumerate(tokens) if _is_combinator(token)), default=0)
    end = next((at for at in range(start, len(tokens)) if _is_pseudo_element(tokens[at:])), len(tokens))
    before, subject, after = map(tinycss2.serialize, (tokens[:start], tokens[start:end], tokens[end:]))
    if re.match(r"(html|body|:root)(?![\w-])", subject, re.IGNORECASE):
        # To a type, its page is the document.
        return f"{before}{subject} :where(.in-{type}){after}"
    # Only the page has this class, and no sibling's combinator leads out of it.
    if re.fullmatch(rf"[^(]*\.page-{re.escape(type)}(?![\w-])[^+~]*", before + subject):
        return f"{before}{subject}{after}"
    return f"{before}{subject}:where(.in-{type},.in-{type} *){after}"


def _is_combinator(token: Any) -> bool:
    return token.type == "whitespace" or (token.type == "literal" and token.value in ">+~")


def _is_pseudo_element(tokens: list[Any]) -> bool:
    name = tokens[1] if tokens[0] == ":" and tokens[1:] else None
    return name == ":" or getattr(name, "lower_value", "") in OLD_PSEUDO_ELEMENTS
