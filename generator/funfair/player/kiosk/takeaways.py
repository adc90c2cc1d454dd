"""The QR code on a win's card, and the news that a phone has opened it."""

from typing import Any

from browser import aio, window

from funfair.player.app import App
from funfair.player.backend import Backend
from funfair.player.dom import Element, attribute, copy_of, find, find_all, flag, say
from funfair.player.network import Unavailable
from funfair.rules.prizes import Win
from funfair.rules.turns import Refusal

ASK_EVERY = 1.5


class Takeaways:
    def __init__(self, app: App, plan: dict[str, Any]) -> None:
        self._app = app
        self._plan = plan
        self._home = plan["home"] or str(window.funfairKiosk.home).partition("?")[0]
        self._drawings: dict[str, Any] = {}  # by win
        self._taken: list[str] = []
        self._watched: list[str] = []
        app.card_extras.append(self._add_code)

    @property
    def waiting(self) -> list[str]:
        """The wins that no phone is known to have."""
        return [win["id"] for win in self._app.referee.wins() if win["id"] not in self._taken]

    @property
    def taken(self) -> int:
        return len(self._taken)

    def _add_code(self, card: Element, win: Win) -> None:
        find("h3", card).after(copy_of("takeaway"))
        card.setAttribute("data-takes", win["id"])
        backend = self._app.referee.backend
        if backend is None:
            self._drawings[win["id"]] = self._plan["drawings"].get(win["prize"])
        elif win["id"] not in self._watched:
            self._watched.append(win["id"])
            aio.run(self._watch(backend, win["id"]))
        self._draw(card, "none" if backend is None else "waiting")

    def _draw(self, card: Element, without_code: str) -> None:
        win = attribute(card, "data-takes")
        drawing = self._drawings.get(win)
        state = "taken" if win in self._taken else "shown" if drawing else without_code
        card.setAttribute("data-takeaway", state)
        # The code is for the winner's phone, not for the queue behind them.
        flag(card, "data-veiled", self._app.referee.backend is not None and state != "none")
        if drawing:
            find(".takeaway svg", card).setAttribute("viewBox", f"0 0 {drawing['dots']} {drawing['dots']}")
            find(".takeaway path", card).setAttribute("d", drawing["path"])

    async def _watch(self, backend: Backend, win: str) -> None:
        cards = f'[data-takes="{win}"]'
        while win not in self._taken:
            try:
                if win not in self._drawings:
                    link = self._home + "#win=" + win
                    self._drawings[win] = await backend.ask("takeaways", {"link": link})
                elif (await backend.ask_as_nobody("takeaways/" + win))["taken"]:
                    self._taken.append(win)
                    say(self._app.words("kiosk_taken"))
            except (Unavailable, Refusal):
                pass
            for card in find_all(cards):
                self._draw(card, "none")
            await aio.sleep(ASK_EVERY)


async def tell_kiosk(backend: Backend) -> None:
    """On the winner's phone. If this is lost, the kiosk starts afresh when it is idle."""
    win = attribute(find("[role=dialog] [data-win]"), "data-win")
    try:
        await backend.ask_as_nobody("takeaways/" + win, {})
    except (Unavailable, Refusal):
        return
