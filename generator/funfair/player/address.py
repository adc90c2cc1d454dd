"""The page's id in the address bar."""

from browser import window


class Address:
    def __init__(self) -> None:
        # A page may put another address in the bar while it is on show.
        self._document = str(window.location.href).partition("#")[0]

    def page(self) -> str | None:
        try:
            return str(window.decodeURIComponent(window.location.hash[1:]))
        except Exception:
            return None

    def push(self, page: str) -> None:
        window.history.pushState("", "", self.of(page))

    def replace(self, page: str) -> None:
        window.history.replaceState("", "", self.of(page))

    def of(self, page: str) -> str:
        return self._document + "#" + str(window.encodeURIComponent(page))
