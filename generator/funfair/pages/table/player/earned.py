"""The dialog for chances that a game has earned, on this phone or at a shared table."""

from funfair.kit.view import Element, copy_of, find
from funfair.player.app import App


def show_earned(app: App, page: Element, heading: str, chances: int) -> None:
    veil = copy_of("table-earned", page)
    find("h2", veil).textContent = heading
    find("h3", veil).textContent = app.words("extra_chances", count=chances)
    app.dialogs.queue(lambda: app.dialogs.show(veil))
