"""The figures on the screen that a campaign shows before it starts."""

from funfair.player.app import App
from funfair.player.dom import attribute, find_all
from funfair.rules.zones import DAY


class Service:
    def __init__(self, app: App) -> None:
        self._app = app
        app.watchers.append(self._show)

    def _show(self) -> None:
        standing, starts = self._app.referee.standing(), self._app.terms["starts"]
        if standing["season"] != "not_started" or starts is None:
            return
        wait = starts - standing["now"]
        figures = (wait // DAY, wait // 3600 % 24, wait // 60 % 60, wait % 60)
        for element, figure in zip(find_all("[data-countdown]"), figures, strict=True):
            element.textContent = f"{figure:02}"
            label = element.nextElementSibling
            label.textContent = attribute(label, "data-one" if figure == 1 else "data-other")
