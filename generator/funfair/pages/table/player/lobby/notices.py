"""The lines across the top of the lobby and the table, and the words for a refusal."""

from browser import window

from funfair.kit.view import Element, copy_of, find, flag
from funfair.pages.table.player.screen.pieces import put
from funfair.player.dom import root
from funfair.player.words import Words

READING_TIME = 5000
# The remote referee has words for these.
CAMPAIGN_REASONS = (
    "busy",
    "paused",
    "sign_in_required",
    "test_over",
    "not_started",
    "ended",
    "not_open",
    "stale",
)
# As reasons for having no connection, they call only for patience.
PASSING = ("unavailable", "failed", "rate_limited", "unauthorized")
ALIKE = {"no_table": "table", "started": "table", "full": "table", "not_found": "stale"}


class Notices:
    def __init__(self, page: Element, words: Words) -> None:
        self.element = page.appendChild(copy_of("lobby-notices", page))
        self._words = words
        self._timer = 0

    def explain(self, reason: str, asked: str = "") -> str:
        """Not the backend's own message, which is for programmers and in English."""
        if not asked and reason in PASSING:
            reason = "offline"
        reason = ALIKE.get(reason, reason)
        if reason in CAMPAIGN_REASONS:
            words = copy_of("refusal:" + reason)
            return str((find("b", words) or words.firstChild).textContent).strip()
        names = (f"table_lobby_{asked}_{reason}", f"table_lobby_no_{reason}", "table_lobby_no_other")
        return self._words(next(name for name in names if name in self._words.messages))

    def connection(self, reason: str) -> None:
        """It stays until it is given no reason."""
        flag(root, "data-lobby-trouble", bool(reason))
        self._show("line", self.explain(reason) if reason else "")

    def refused(self, words: str) -> None:
        self._show("refused", words)
        window.clearTimeout(self._timer)
        self._timer = window.setTimeout(lambda: self._show("refused", ""), READING_TIME)

    def stood_in(self, on: bool) -> None:
        flag(find("[data-notice=bot]", self.element), "hidden", not on)

    def _show(self, kind: str, words: str) -> None:
        line = find(f"[data-notice={kind}]", self.element)
        put(line, words)
        flag(line, "hidden", not words)
