"""Runs the analytics scripts from a yes until a no. consent.js keeps the answer."""

from typing import Any

from browser import document, window

from funfair.player.analytics import Service as Analytics
from funfair.player.app import App
from funfair.player.dom import Element, attribute, copy_of, feature, find, find_all, flag, json_in, root

LOOK_AGAIN = 300
# A reload would cut these short.
UNDER_WAY = "[data-turn], [data-sending], [data-phase=playing], [role=dialog]"


class Service(Analytics):
    def __init__(self, app: App) -> None:
        self._app = app
        self._plan: dict[str, Any] = json_in("consent")
        self._has_loaded = self._has_stopped = False
        app.actions["consent"] = lambda button: self._show_choice()
        document.addEventListener("click", self._close_if_answered)
        window.addEventListener("funfair:consent", lambda event: self._follow())
        self._follow()

    def addresses(self) -> list[str]:
        if self._has_loaded or attribute(root, "data-consent") != "yes":
            return []
        self._has_loaded = True
        return list(self._plan["scripts"])

    def _follow(self) -> None:
        answer = attribute(root, "data-consent")
        if root.hasAttribute("data-test") or self._has_stopped:
            return
        if self._has_loaded and answer != "yes":
            self._stop()
        elif answer == "no":
            window.Reflect.deleteProperty(window, "dataLayer")
        else:
            self._hold_events()
            if answer == "yes":
                self.load_when_free()

    def _hold_events(self) -> None:
        """What happened under a no is never told, so a later yes begins with the page on show."""
        if feature(window, "dataLayer") is None:
            self.open_data_layer()
            page = self._app.flow.current
            if page is not None:
                window.dataLayer.push({"funfair": window.JSON.parse("null")})
                window.dataLayer.push({"event": "funfair_view", "funfair": {"name": "view", "page": page.id}})

    def _stop(self) -> None:
        """Only a reload ends a script. Until then a second policy keeps it from reporting."""
        self._has_stopped = True
        window.Reflect.set(window, "dataLayer", window.Array.new())
        policy = document.createElement("meta")
        policy.setAttribute("http-equiv", "Content-Security-Policy")
        policy.setAttribute("content", self._plan["policy"])
        document.head.appendChild(policy)
        window.setTimeout(lambda: self._reload_when_free(), LOOK_AGAIN)

    def _reload_when_free(self) -> None:
        if find(UNDER_WAY) is not None:
            window.setTimeout(lambda: self._reload_when_free(), LOOK_AGAIN)
            return
        # Where the browser keeps nothing, a reload would lose the player's prizes.
        self._app.storage.write({})
        if self._app.storage.lasting:
            window.location.reload()

    def _show_choice(self) -> None:
        veil: Element = copy_of("consent")
        answer = attribute(root, "data-consent")
        for line in find_all("[data-when]", veil):
            flag(line, "hidden", attribute(line, "data-when") != answer)
        self._app.dialogs.show(veil)

    def _close_if_answered(self, event: Any) -> None:
        if event.target.matches("[role=dialog] [data-consent-answer]"):
            self._app.dialogs.close()
