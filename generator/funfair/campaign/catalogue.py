"""The messages of one language: those that are common, and each page type's own."""

import re
from collections.abc import Iterable, Mapping
from copy import copy
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Self

from funfair.campaign.messages import PLACEHOLDER, Message, messages_in
from funfair.campaign.page_types import PageType, page_types
from funfair.errors import JobError
from funfair.reading.problems import closest, quoted
from funfair.resources import ASSETS

COMMON = ""
# Each is a special case of another message, and takes a campaign's words for that unless it has its own.
CASES = {"more_chances_soon": "more_chances", "more_chances_tomorrow": "more_chances"}


class NoSuchMessage(JobError):
    pass


def interface_language(wanted: str) -> str:
    """Which of the interface's languages suits a language code, or a browser's list of them."""
    return "zh-CN" if re.match(r"zh(?![a-z])", wanted.lower()) else "en"


def spelt(name: str) -> str:
    """A name from the code, as words, for what has no message."""
    return re.sub(r"[_-]|(?<=[a-z])(?=[A-Z])", " ", name).capitalize()


def text_folder(declaration: ModuleType | None) -> Path:
    return Path(declaration.__path__[0] if declaration else ASSETS) / "text"


class Catalogue:
    """Call it with a message's name, and values for its placeholders. `count` chooses the plural form."""

    section = "page"

    def __init__(
        self, language: str, types: Iterable[PageType] = (), replaced: Mapping[str, str] = {}
    ) -> None:
        """`types` are a campaign's, which may be its own."""
        self.language = interface_language(language)
        self._types = list(types)
        self._replaced = replaced
        self._owner: str | None = None

    @cached_property
    def _folders(self) -> dict[str, Path]:
        declarations = [each.declaration for each in (*page_types().values(), *self._types)]
        return {COMMON: text_folder(None)} | {each.NAME: text_folder(each) for each in declarations}

    @cached_property
    def by_owner(self) -> dict[str, dict[str, Message]]:
        """By the NAME of a type's folder, with the common ones first."""
        return {owner: self._read(owner, folder) for owner, folder in self._folders.items()}

    @cached_property
    def messages(self) -> dict[str, Message]:
        """Outside any one type: the common message of a name, else the first type's that has it."""
        found: dict[str, Message] = {}
        for messages in self.by_owner.values():
            found |= {name: message for name, message in messages.items() if name not in found}
        return found

    def of(self, page_type: PageType) -> Self:
        """As that type sees it: its own messages, then the common ones, and no other type's."""
        owner, by_owner, narrowed = page_type.declaration.NAME, self.by_owner, copy(self)
        narrowed._owner, narrowed.messages = owner, by_owner[COMMON] | by_owner[owner]
        return narrowed

    @property
    def own(self) -> dict[str, Message]:
        return self.by_owner[self._owner or COMMON]

    def __contains__(self, name: str) -> bool:
        return name in self.messages

    def __call__(self, name: str, /, **values: object) -> str:
        return self.message(name)(**values)

    def message(self, name: str) -> Message:
        if name not in self.messages:
            meant, file = closest(name, self.messages), self._folders[self._owner or COMMON] / "en.toml"
            fix = f'Did you mean "{meant}"?' if meant else f"Add it under [{self.section}] in {file}."
            raise NoSuchMessage(f"There is no message called {quoted(name)}. {fix}")
        return self.messages[name]

    def type_name(self, name: str) -> str:
        """For a type that the editor or the report has no name for: what players know it as."""
        kind = next((each for each in self._types if each.name == name), None)
        own = messages_in(text_folder(kind.declaration), self.language)["page"] if kind else {}
        return own[f"{name}_name"].text if f"{name}_name" in own else spelt(name)

    def every_text(self) -> list[str]:
        return [
            text for own in self.by_owner.values() for each in own.values() for text in each.forms.values()
        ]

    def _read(self, owner: str, folder: Path) -> dict[str, Message]:
        messages = dict(messages_in(folder, self.language)[self.section])
        for name, message in messages.items() if self._replaced else ():
            if (text := self._replaced.get(f"{owner}.{name}")) is None:
                name_used = name if name in self._replaced else CASES.get(name, name)
                text = self._replaced.get(name_used)
                # Two types may have a message of one name, and these words may be for the other.
                if text is None or not self._fits(text, folder, name_used):
                    continue
            messages[name] = Message({"other": text}, message.language)
        return (
            {name: _with_nouns(each, owner, messages) for name, each in messages.items()}
            if owner
            else messages
        )

    def _fits(self, text: str, folder: Path, name: str) -> bool:
        known = messages_in(folder, "en")[self.section][name].placeholders
        return all(found[0] in known for found in PLACEHOLDER.finditer(text))


def _with_nouns(message: Message, owner: str, messages: dict[str, Message]) -> Message:
    """A sentence quotes its type's nouns, as `{NAME_coin}`, so that a brand replaces each only once."""

    def noun(found: re.Match[str]) -> str:
        if not found[1].startswith(f"{owner}_") or found[1] not in messages:
            return found[0]
        text = messages[found[1]].text
        return text if found.start() else text[:1].upper() + text[1:]

    forms = {form: PLACEHOLDER.sub(noun, text) for form, text in message.forms.items()}
    return Message(forms, message.language)
