"""A shop's screen. kiosk.js has decided whether this device is one, and has cleared the last shopper away."""

from typing import Any

from browser import aio, window

from funfair.player.app import App
from funfair.player.dom import attribute, json_in, root
from funfair.player.kiosk import confinement
from funfair.player.kiosk.enrolment import Enrolment
from funfair.player.kiosk.restart import Restart
from funfair.player.kiosk.takeaways import Takeaways, tell_kiosk


class Service:
    def __init__(self, app: App) -> None:
        plan: dict[str, Any] = json_in("kiosk")
        backend, mode = app.referee.backend, attribute(root, "data-kiosk")
        if backend is not None:
            enrolment = Enrolment(app, backend)
            if mode != "on":
                window.addEventListener(
                    "funfair:event",
                    lambda event: aio.run(tell_kiosk(backend)) if event.detail.name == "recover" else None,
                )
            elif plan["rehearsed"]:
                backend.introduction["kiosk"] = "0" * 32
            else:
                enrolment.introduce()
        if mode == "on":
            confinement.confine(app)
            Restart(app, plan["idle"], Takeaways(app, plan))
