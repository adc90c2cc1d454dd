"""A leaderboard's dialog: the podium, the list, the player's own line, and the prizes."""

from typing import Any

from funfair.player.app import App
from funfair.player.backend import Answer
from funfair.player.dom import Element, attribute, copy_of, enable, find, find_all, flag, root
from funfair.player.leaderboards.faces import draw_face

PODIUM = 3
OFFERED = 10  # a running period shows this many places, taken or not
MINUTE, HOUR, DAY = 60, 3600, 86_400


class Sheet:
    def __init__(self, app: App, veil: Element, page: str) -> None:
        self._app = app
        self.page = page
        self.element = find("[data-leaderboard]", veil)
        self._board: Answer | None = None
        self._tab = "now"
        self._has_failed = False
        self._drawn: Any = None
        self._bands = [
            (int(attribute(band, "data-first")), int(attribute(band, "data-last")), band)
            for band in find_all("[data-first]", veil)
        ]

    def turn_to(self, tab: str) -> None:
        self._tab = tab
        self.element.setAttribute("data-tab", tab)
        for button in find_all(".ranks-tabs button", self.element):
            button.setAttribute("aria-pressed", "true" if attribute(button, "data-tab") == tab else "false")
        self._draw()
        self._part(".ranks-scroll").scrollTop = 0

    def show(self, board: Answer | None) -> None:
        self._board, self._has_failed = board, False
        self._draw()

    def fail(self) -> None:
        self._has_failed = True
        self._draw()

    def keep_time(self) -> None:
        self._part("[data-slot=when]").textContent = self._when()

    def _part(self, selector: str) -> Element:
        return find(selector, self.element)

    def _shown(self) -> Answer:
        """The period on show. It is empty until the backend has answered."""
        board = self._board or {}
        return (board.get("last") or {}) if self._tab == "last" else board

    def _draw(self) -> None:
        board, period, words = self._board, self._shown(), self._app.words
        top, own = period.get("top", []), period.get("you")
        unknown = "failed" if self._has_failed else "waiting"
        self.element.setAttribute("data-state", unknown if board is None else "listed" if top else "empty")
        is_running = self._is_running(period)
        self._part("[data-slot=empty]").textContent = words("rank_empty" if is_running else "rank_nobody")
        if board is not None and (last := self._part("button[data-tab=last]")) is not None:
            flag(last, "hidden", not board.get("last"))
            if self._tab == "last" and not board.get("last"):
                self.turn_to("now")
                return
        rank = own["rank"] if own else 0
        places = max(len(top), OFFERED if top and is_running else PODIUM)
        drawn = [rank, places, *[(entry["name"], entry["score"]) for entry in top]]
        if drawn != self._drawn:
            self._drawn = drawn
            self._draw_top(top, rank, places)
        for first, final, band in self._bands:
            flag(band, "data-you", first <= rank <= final and _may_win(own))
        self._draw_own(own)
        self.keep_time()

    def _draw_top(self, top: list[Any], own_rank: int, places: int) -> None:
        rows = self._part(".ranks-list")
        rows.textContent = ""
        for rank in range(1, places + 1):
            entry = top[rank - 1] if rank <= len(top) else None
            row = self._part(f'[data-step="{rank}"]') if rank <= PODIUM else copy_of("ranks-row")
            flag(row, "data-vacant", entry is None)
            flag(row, "data-you", rank == own_rank)
            row.setAttribute("data-rank", rank)
            find(".ranks-place", row).textContent = str(rank)
            vacant = self._app.words("rank_vacant") if rank > PODIUM else ""
            find(".ranks-name", row).textContent = entry["name"] if entry else vacant
            find(".ranks-score", row).textContent = f"{entry['score']:,}" if entry else ""
            face, prize = find(".ranks-face", row), find(".ranks-prize", row)
            face.textContent = prize.textContent = ""
            if entry:
                draw_face(face, entry["name"])
            for first, last, band in self._bands:
                if first <= rank <= last and (entry is None or _may_win(entry)):
                    prize.appendChild(copy_of("mark", band))
            if rank > PODIUM:
                rows.appendChild(row)

    def _draw_own(self, own: Any) -> None:
        board, line, words = self._board or {}, self._part(".ranks-own"), self._app.words
        name = board.get("name") or words("rank_you")
        standing = self._app.referee.standing()
        may_rename = bool(board.get("name")) and standing["season"] == "open" and not standing["paused"]
        enable(find("button", line), may_rename)
        draw_face(find(".ranks-face", line), name)
        find(".ranks-name", line).textContent = name
        find(".ranks-place", line).textContent = f"{own['rank']:,}" if own else "–"
        find(".ranks-score", line).textContent = f"{own['score']:,}" if own else ""
        if self._board is None:
            said = ""
        elif self._tab == "last" or not self._is_running(board):
            said = words("rank_your_result" if own else "rank_not_listed")
        else:
            said = hint(self._app, board)
        find("[data-slot=hint]", line).textContent = said

    def _is_running(self, period: Answer) -> bool:
        return bool(period) and not (period["ends"] and period["ends"] <= self._app.referee.standing()["now"])

    def _when(self) -> str:
        period, words = self._shown(), self._app.words
        if not period or not period["ends"]:
            return ""
        if not self._is_running(period):
            return words("rank_checking" if self._bands and not period["confirmed"] else "rank_final")
        left = period["ends"] - self._app.referee.standing()["now"] + MINUTE - 1
        if left >= DAY:
            return words("rank_days_left", days=left // DAY, hours=left % DAY // HOUR)
        if left >= HOUR:
            return words("rank_hours_left", hours=left // HOUR, minutes=left % HOUR // MINUTE)
        return words("rank_minutes_left", minutes=left // MINUTE)


def _may_win(entry: Any) -> bool:
    return bool(entry["score"] > 0)


def hint(app: App, board: Answer) -> str:
    """What the player could do next."""
    own = board.get("you")
    if "name" not in board:
        return app.words("rank_sign_in")
    if app.referee.record.part("state", dict).get("test"):
        return app.words("rank_tester")
    if attribute(root, "data-kiosk") == "on":
        return app.words("rank_at_kiosk")
    if not own:
        return app.words("rank_removed" if board.get("removed") else "rank_play")
    if board.get("ahead") is None and not _may_win(own):
        return app.words("rank_no_score")
    if board.get("ahead") is None:
        return app.words("rank_leading")
    # The earlier wins a tie.
    return app.words("rank_behind", score=f"{board['ahead'] - own['score'] + 1:,}")
