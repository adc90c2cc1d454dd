"""The player's one record on this device, at `funfair:<campaign id>`."""

from typing import Any

import javascript
from browser import window

from funfair.player.dom import given

VERSION = 1


class Storage:
    """Falls back on memory when the browser keeps nothing, or when the record is a newer page's."""

    def __init__(self, campaign_id: str) -> None:
        self.key = "funfair:" + campaign_id
        self.lasting = True
        self._text: str | None = None
        self._record: dict[str, Any] = {}
        self._newer = False

    def read(self) -> dict[str, Any]:
        """The record as it is now: another tab may have changed it. Any part of it may be damaged."""
        try:
            text = given(window.localStorage.getItem(self.key))
        except Exception:
            return self._record
        if text is not None and text != self._text:
            self._text, self._record = text, _parsed(text)
            version = self._record.get("version")
            self._newer = isinstance(version, int) and version > VERSION
        return self._record

    def write(self, parts: dict[str, Any]) -> None:
        """Replaces some parts, all at once, and keeps the others."""
        self._record = {**self.read(), **parts, "version": VERSION}
        self.lasting = False
        if self._newer:
            return
        text = javascript.JSON.stringify(self._record)
        try:
            window.localStorage.setItem(self.key, text)
        except Exception:
            return
        self._text, self.lasting = text, True

    def start_afresh(self, parts: dict[str, Any]) -> None:
        """The record then has only these."""
        self.read()
        self._record = {}
        self.write(parts)

    def part(self, name: str, kind: type) -> Any:
        """One part of the record, or an empty one if it is missing or of another kind."""
        value = self.read().get(name)
        return value if isinstance(value, kind) else kind()


def _parsed(text: str) -> dict[str, Any]:
    try:
        record = javascript.JSON.parse(text)
    except Exception:
        return {}
    return record if isinstance(record, dict) else {}
