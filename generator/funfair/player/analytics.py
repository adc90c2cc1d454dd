"""Loads the marketer's analytics scripts, behind everything that play needs."""

from browser import document, window

from funfair.player.app import App
from funfair.player.dom import feature, json_in, root

LOOK_AGAIN = 300


class Service:
    def __init__(self, app: App) -> None:
        if root.hasAttribute("data-test"):
            return
        self.open_data_layer()
        self.load_when_free()

    def open_data_layer(self) -> None:
        """Events wait there for scripts that have yet to come."""
        if feature(window, "dataLayer") is None:
            window.Reflect.set(window, "dataLayer", window.Array.new())

    def addresses(self) -> list[str]:
        return list(json_in("analytics"))

    def load_when_free(self) -> None:
        if not root.hasAttribute("data-ready"):
            window.setTimeout(lambda: self.load_when_free(), LOOK_AGAIN)
            return
        for address in self.addresses():
            script = document.createElement("script")
            # Scripts that code adds run in any order, unless told otherwise.
            setattr(script, "async", False)
            script.src = address
            document.head.appendChild(script)
