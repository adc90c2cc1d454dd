"""A page type's stylesheet: read with its imports, checked, and held to its own page."""

import base64
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import minify
import tinycss2

from funfair.build import scoping
from funfair.campaign.outside.type_faults import TypeFault
from funfair.campaign.page_types import PageType
from funfair.reading.problems import quoted
from funfair.reading.stylesheet import names_a_file, walk
from funfair.resources import ASSETS

# A picture goes into the sheet itself, which then works the same inline and as a file.
MAX_PICTURE_BYTES = 50_000
PICTURES = {".svg": "svg+xml", ".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".gif": "gif", ".webp": "webp"}
KEYFRAMES = ("keyframes", "-webkit-keyframes")
ANIMATION = re.compile(r"(-webkit-)?animation(-name)?")

_made: dict[tuple[str, Path], tuple[str, dict[Path, bytes]]] = {}


def type_styles(page_type: PageType, name: str = "style") -> str:
    """Empty if the type has no such sheet."""
    key = page_type.name, page_type.folder / f"{name}.css"
    if not key[1].is_file():
        return ""
    css, inputs = _made.get(key, ("", {}))
    if not inputs or not all(file.is_file() and file.read_bytes() == data for file, data in inputs.items()):
        sheet = _Sheet(page_type)
        css, _ = _made[key] = sheet.written(key[1]), sheet.inputs
    return css


class _Sheet:
    def __init__(self, page_type: PageType) -> None:
        self.inputs: dict[Path, bytes] = {}
        self._type = page_type.name
        self._home = Path(page_type.declaration.__path__[0]).resolve()
        self._keyframes: set[str] = set()
        self._declarations: list[Any] = []

    def written(self, file: Path) -> str:
        # Declarations wait as tokens, since keyframes may come after the rules that name them.
        parts = list(self._file(file))
        self._rename_animations()
        text = "".join(part if isinstance(part, str) else part.serialize() + ";" for part in parts)
        return str(minify.string("text/css", text)).replace("</", "<\\/")

    def _file(self, file: Path) -> Iterator[Any]:
        data = self.inputs[file] = file.read_bytes()
        try:
            tokens = tinycss2.parse_component_value_list(data.decode("utf-8-sig"), skip_comments=True)
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            raise TypeFault(file, line, "This is not UTF-8.", "Save the file as UTF-8.") from None
        for token, _, _ in walk(tokens):
            if token.type == "error":
                cause = "A quote or a bracket here has no partner."
                raise TypeFault(file, token.source_line, cause, "Close it, or remove it.")
        yield from self._rules(tokens, file)

    def _rules(self, tokens: list[Any], file: Path, *, are_frames: bool = False) -> Iterator[Any]:
        for rule in tinycss2.parse_rule_list(tokens, skip_whitespace=True):
            if rule.type == "at-rule":
                yield from self._at_rule(rule, file)
                continue
            if rule.type == "error" or ";" in rule.prelude or not all(scoping.split(rule.prelude)):
                raise TypeFault(file, rule.source_line, "This is not a rule.", "Write: selector { … }")
            head = rule.prelude
            yield f"{tinycss2.serialize(head) if are_frames else scoping.selectors(head, self._type)}{{"
            for each in tinycss2.parse_blocks_contents(rule.content, skip_whitespace=True):
                yield self._declaration(each, file)
            yield "}"

    def _at_rule(self, rule: Any, file: Path) -> Iterator[Any]:
        keyword, line = rule.lower_at_keyword, rule.source_line
        names = [each.value for each, _, _ in walk(rule.prelude) if each.type in ("ident", "string", "url")]
        name = names[0] if names else ""
        if keyword == "import":
            if names[1:]:
                raise TypeFault(file, line, "An @import can have no condition.", "Use @media in that file.")
            yield from self._imported(name, file, line)
        elif keyword in ("media", "supports") and rule.content is not None:
            yield f"@{keyword}{tinycss2.serialize(rule.prelude)}{{"
            yield from [*self._rules(rule.content, file), "}"]
        elif keyword in KEYFRAMES and name and rule.content is not None:
            self._keyframes.add(name)
            yield f"@{keyword} {self._own(name).serialize()}{{"
            yield from [*self._rules(rule.content, file, are_frames=True), "}"]
        elif keyword != "charset":
            cause = f"This @{keyword} is unfinished, would reach other pages, or is too new for old phones."
            raise TypeFault(file, line, cause, "Use only @media, @supports, @keyframes and @import.")

    def _imported(self, name: str, file: Path, line: int) -> Iterator[Any]:
        common = ASSETS / "styles" / name
        is_common = re.fullmatch(r"\w+\.css", name) and common.is_file()
        found = common if is_common and not (file.parent / name).is_file() else self._beside(name, file, line)
        if found not in self.inputs:
            yield from self._file(found)

    def _declaration(self, found: Any, file: Path) -> Any:
        if found.type == "error":
            raise TypeFault(file, found.source_line, "This is not a declaration.", "Write: name: value;")
        if found.type != "declaration":
            cause = "This is a rule inside a rule, which old phones don't read."
            raise TypeFault(file, found.source_line, cause, 'Close the one before it with "}".')
        if ":" in found.value and not found.name.startswith("--"):
            cause = f"{quoted(found.name)} runs into the next declaration."
            raise TypeFault(file, found.source_line, cause, 'End it with ";".')
        for token, parent, _ in walk(found.value):
            if names_a_file(token, parent):
                address = f'"{self._picture(token.value, file, token.source_line)}"'
                token.representation = f"url({address})" if token.type == "url" else address
        self._declarations.append(found)
        return found

    def _picture(self, name: str, file: Path, line: int) -> str:
        found = self._beside(unquote(name), file, line)
        if found.suffix.lower() not in PICTURES:
            raise TypeFault(file, line, f"{quoted(name)} is not a picture.", f"Use {', '.join(PICTURES)}.")
        data = self.inputs[found] = found.read_bytes()
        if len(data) > MAX_PICTURE_BYTES:
            cause = f"{quoted(name)} is over the limit of {MAX_PICTURE_BYTES // 1000} kB for a stylesheet."
            raise TypeFault(file, line, cause, "Make it smaller, or show it from page.html.")
        return f"data:image/{PICTURES[found.suffix.lower()]};base64,{base64.b64encode(data).decode()}"

    def _beside(self, name: str, file: Path, line: int) -> Path:
        # Without its "..", so that two sheets which import each other are each read once.
        found = Path(os.path.normpath(file.parent / name))
        if not (found.is_file() and found.resolve().is_relative_to(self._home)):
            cause = f"There is no file {quoted(name)} in this type's folder."
            raise TypeFault(file, line, cause, "Put it there, and name it from this stylesheet's folder.")
        return found

    def _rename_animations(self) -> None:
        """In `animation`, and in each custom property that one reads."""
        values = [each.value for each in self._declarations if ANIMATION.fullmatch(each.lower_name)]
        followed = set()
        while values:
            tokens = values.pop()
            for at, token in enumerate(tokens):
                if token.type == "function" and token.lower_name == "var":
                    values.append(token.arguments)
                elif token.type in ("ident", "string") and token.value in self._keyframes:
                    tokens[at] = self._own(token.value)
                elif token.type == "ident" and token.value.startswith("--") and token.value not in followed:
                    followed.add(token.value)
                    values += [each.value for each in self._declarations if each.name == token.value]

    def _own(self, keyframes: str) -> Any:
        return tinycss2.ast.IdentToken(0, 0, f"{self._type}--{keyframes}")
