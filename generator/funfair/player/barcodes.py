"""The barcode on the card of a win. A backend's is fetched at once and kept, as a till may have no signal."""

from typing import Any

from browser import aio, window

from funfair.player.app import App
from funfair.player.dom import Element, attribute, find, find_all, json_in
from funfair.player.network import Unavailable
from funfair.player.retry import Retry
from funfair.rules.turns import Refusal

KEPT = 20
# Of the screen's own pixels for the thinnest bar. From this up to two, bars are smoothed, not halved.
SMOOTH = 1.7


class Service:
    def __init__(self, app: App) -> None:
        plan = json_in("barcodes")
        self._referee = app.referee
        self._symbols: dict[str, str] = plan["symbols"]
        self._drawn: dict[str, Any] = plan["drawn"]  # None for a win that has none
        self._retry = Retry(2000, 30000)
        self._is_fetching = False
        self._timer = 0
        app.card_extras.append(self._add)
        window.addEventListener("resize", lambda event: _sharpen())
        if app.referee.backend is not None:
            app.watchers.append(self._look)
            window.addEventListener("online", lambda event: self._look_again())

    def _name(self, win: Any) -> str:
        if self._referee.backend is None:
            return f"{win['prize']}:{win['code']}"
        return f"{self._symbols[win['prize']]}:{win['id']}"

    def _stored(self) -> dict[str, Any]:
        stored = self._referee.record.part("barcodes", dict)
        return {name: pattern for name, pattern in stored.items() if _is_pattern(pattern)}

    def _add(self, card: Element, win: Any) -> None:
        place = find(".barcode", card)
        if place is None:
            return
        name = self._name(win)
        pattern = self._drawn.get(name) or self._stored().get(name)
        if win.get("redeemed_at"):
            place.remove()
        elif pattern or name in self._drawn or self._referee.backend is None:
            _draw(place, pattern)
        else:
            place.setAttribute("data-wanted", name)
            # By then the card is on the page.
            window.setTimeout(lambda: self._look(), 0)

    def _to_keep(self) -> list[str]:
        wins: list[Any] = self._referee.wins()
        return [
            self._name(win) for win in wins if win["prize"] in self._symbols and not win.get("redeemed_at")
        ][-KEPT:]

    def _look(self) -> None:
        """Those on show first. One at a time, and after a failure not before the wait is over."""
        known = {**self._stored(), **self._drawn}
        for place in find_all(".barcode[data-wanted]"):
            if attribute(place, "data-wanted") in known:
                _draw(place, known[attribute(place, "data-wanted")])
        shown = [attribute(place, "data-wanted") for place in find_all(".barcode[data-wanted]")]
        wanted = shown + [name for name in self._to_keep()[::-1] if name not in known]
        if wanted and not (self._is_fetching or self._timer):
            self._is_fetching = True
            aio.run(self._fetch(wanted[0]))

    def _look_again(self) -> None:
        window.clearTimeout(self._timer)
        self._timer = 0
        self._look()

    async def _fetch(self, name: str) -> None:
        backend: Any = self._referee.backend
        try:
            pattern = await backend.ask_as_nobody(
                "barcodes/" + window.encodeURIComponent(name.partition(":")[2])
            )
        except Unavailable:
            pattern = {}
        except Refusal as refusal:
            pattern = None if refusal.reason == "not_found" else {}
        self._is_fetching = False
        if pattern is None or _is_pattern(pattern):
            self._retry.reset()
            self._drawn[name] = pattern
            kept, known = self._to_keep(), {**self._stored(), name: pattern}
            if pattern and name in kept:
                self._referee.record.write(
                    {"barcodes": {each: known[each] for each in kept if each in known}}
                )
            self._look()
        else:
            self._timer = window.setTimeout(lambda: self._look_again(), self._retry.delay())
            for place in find_all(".barcode[data-wanted]"):
                place.setAttribute("data-late", "")


def _is_pattern(pattern: Any) -> bool:
    rows = pattern.get("rows") if isinstance(pattern, dict) else None
    is_drawn = isinstance(rows, list) and bool(rows) and all(isinstance(row, str) for row in rows)
    return is_drawn and isinstance(pattern.get("margin"), int)


def _draw(place: Element, pattern: Any) -> None:
    if not pattern:
        place.remove()
        return
    rows, margin, parts = pattern["rows"], pattern["margin"], []
    above = margin if len(rows) > 1 else 0
    for y, row in enumerate(rows):
        x = margin
        for run in row.split("0"):
            if run:
                parts.append(f"M{x} {y + above}h{len(run)}v1H{x}z")
            x += len(run) + 1
    find("svg", place).setAttribute("viewBox", f"0 0 {len(rows[0]) + 2 * margin} {len(rows) + 2 * above}")
    find("path", place).setAttribute("d", "".join(parts))
    place.setAttribute("data-shape", "square" if above else "bars")
    place.removeAttribute("data-wanted")
    place.removeAttribute("data-late")
    if not above:
        place.setAttribute("data-dots", len(rows[0]) + 2 * margin)
        window.setTimeout(lambda: _sharpen(), 0)


def _sharpen() -> None:
    for place in find_all(".barcode[data-dots]"):
        least = int(attribute(place, "data-dots")) / window.devicePixelRatio
        pixels = place.clientWidth / least
        is_whole = pixels >= 1 and not SMOOTH <= pixels < 2
        style = find("svg", place).style
        style.width, style.shapeRendering = (
            (f"{int(pixels) * least}px", "crispEdges") if is_whole else ("", "")
        )
