"""A player's raffle entries: the ticket on a game's page, the dialog that it opens, and news of a win."""

from typing import Any

from browser import aio, document, window

from funfair.player.app import App
from funfair.player.dom import Element, attribute, copy_of, find, find_all, flag, json_in
from funfair.player.referee import is_count
from funfair.rules.zones import day_of

PROOF = ("source", "sha256", "seed")


class Service:
    def __init__(self, app: App) -> None:
        self._app = app
        self._kinds: dict[str, str] = json_in("raffles")  # what earns an entry, by raffle
        app.actions["raffles"] = lambda button: aio.run(self._open())
        app.watchers += [self._show, self._tell_wins]
        window.addEventListener("funfair:event", self._heard)

    def _heard(self, event: Any) -> None:
        if event.detail.name == "view":
            self._show()
        elif event.detail.name == "door" and set(self._kinds.values()) != {"per_play"}:
            aio.run(self._app.referee.sync())

    async def _open(self) -> None:
        self._app.dialogs.show(copy_of("raffles"))
        self._show()
        await self._app.referee.sync()

    def _state(self) -> dict[str, Any]:
        state: dict[str, Any] = self._app.referee.record.part("state", dict)
        return state

    def _known(self) -> dict[str, Any]:
        """What the backend last said of each raffle."""
        told = self._state().get("raffles")
        pairs = told.items() if isinstance(told, dict) else []
        return {
            name: each for name, each in pairs if isinstance(each, dict) and is_count(each.get("entries"))
        }

    def _entries(self, name: str, known: dict[str, Any]) -> int:
        """With the plays since the backend counted, so that no play costs a second request."""
        standing, entries = self._app.referee.standing(), int(known["entries"])
        since = standing["plays"] - known["plays"] if is_count(known.get("plays")) else 0
        if since <= 0 or self._state().get("test"):
            return entries
        if self._kinds[name] == "per_day":
            return entries + int(known.get("last_day") != day_of(self._app.terms["zone"], standing["now"]))
        return entries + since if self._kinds[name] == "per_play" else 1

    def _show(self) -> None:
        known = self._known()
        # The ticket is for a win, or else the next to be drawn.
        won = [name for name in self._kinds if self._unclaimed(known.get(name, {}))]
        coming = [name for name in self._kinds if known.get(name, {}).get("status") != "drawn"]
        featured = [*won, *coming, list(self._kinds)[-1]][0]
        for holder in (document, find('template[data-template="wins"]').content):
            for element in find_all("[data-raffle]", holder):
                name = attribute(element, "data-raffle")
                if element.matches(".ticket"):
                    flag(element, "hidden", name != featured)
                self._fill(element, name, known.get(name))

    def _fill(self, element: Element, name: str, known: Any) -> None:
        count = find("[data-entries]", element)
        flag(count, "data-unknown", known is None)
        if known is None:
            return
        entries = self._entries(name, known)
        count.textContent = str(entries)
        stage = str(known.get("outcome") or known.get("status"))
        if stage == "open" and self._app.referee.standing()["season"] == "ended":
            stage = "closed"
        element.setAttribute("data-stage", stage)
        for line in find_all("[data-when]", element):
            flag(line, "hidden", stage not in attribute(line, "data-when").split())
        values = {key: known.get(key) or "" for key in (*PROOF, "total", "reserve")}
        values["entrant"] = " ".join(known.get("entrants") or []) if entries else ""
        for slot in find_all("[data-value]", element):
            text = str(values[attribute(slot, "data-value")])
            # Writing it again would drop a selection.
            if slot.textContent != text:
                slot.textContent = text
        for part in find_all("[data-needs]", element):
            flag(part, "hidden", not values[attribute(part, "data-needs")])

    def _unclaimed(self, known: dict[str, Any]) -> Any:
        """The player's win, unless they have done something with it."""
        if known.get("win") and known["win"] not in self._state().get("claims", []):
            for win in self._app.referee.wins():
                if win["id"] == known["win"] and not win.get("redeemed_at"):
                    return win
        return None

    def _tell_wins(self) -> None:
        record, results = self._app.referee.record, self._app.results
        for known in self._known().values():
            win, told = self._unclaimed(known), record.part("raffle_wins", list)
            if win is not None and win["id"] not in told:
                record.write({"raffle_wins": [*told, win["id"]]})
                turn: Any = {"shown": {}, "extra": 0, "win": win, "missed": None}
                results.hold(turn, self._app.words("raffle_you_won"))()
                if find(".veil.raffles") is not None:
                    self._app.dialogs.dismiss()
