"""Staff type the dashboard's code on the device, which from then on has a key."""

from typing import Any

from browser import aio, window

from funfair.player.app import App
from funfair.player.backend import Backend
from funfair.player.dom import Element, copy_of, find
from funfair.player.network import Unavailable
from funfair.rules.turns import Refusal

CHECK_EVERY = 60_000


class Enrolment:
    def __init__(self, app: App, backend: Backend) -> None:
        self._app = app
        self._backend = backend
        self._key: str = window.funfairKiosk.key()
        app.actions["kiosk-enrol"] = lambda button: self._ask_for_code()

    def introduce(self) -> None:
        """Its players are the kiosk's, for as long as staff leave it enrolled."""
        self._backend.introduction["kiosk"] = self._key
        window.addEventListener(
            "funfair:event", lambda event: aio.run(self._check()) if event.detail.name == "refusal" else None
        )
        window.setInterval(lambda: aio.run(self._check()), CHECK_EVERY)
        aio.run(self._check())

    async def _check(self) -> None:
        try:
            await self._backend.ask_as_nobody("kiosks", {"key": self._key})
        except Unavailable:
            return
        except Refusal as refusal:
            if refusal.details.get("kiosk"):
                window.funfairKiosk.withdraw()

    def _ask_for_code(self) -> None:
        veil = copy_of("kiosk-enrol")
        find("form", veil).addEventListener("submit", lambda event: self._submitted(event, veil))
        self._app.dialogs.show(veil)
        find("input", veil).focus()

    def _submitted(self, event: Any, veil: Element) -> None:
        event.preventDefault()
        aio.run(self._enrol(find("input", veil).value, find("[role=alert]", veil)))

    async def _enrol(self, code: str, fault: Element) -> None:
        words = self._app.words
        fault.textContent = ""
        try:
            await self._backend.ask_as_nobody("kiosks", {"key": self._key, "code": code})
        except Unavailable:
            fault.textContent = words("kiosk_unreached")
        except Refusal as refusal:
            is_limited = refusal.reason == "rate_limited"
            fault.textContent = words("kiosk_too_many") if is_limited else words("kiosk_bad_code")
        else:
            if not window.funfairKiosk.enrol():
                fault.textContent = words("kiosk_no_storage")
