"""The dialog in which a player chooses their name on the leaderboards."""

from collections.abc import Callable
from typing import Any

from browser import aio, document

from funfair.player.app import App
from funfair.player.backend import backend_of
from funfair.player.dom import Element, attribute, copy_of, find
from funfair.player.leaderboards.faces import draw_face
from funfair.player.motion import animate
from funfair.player.network import Unavailable
from funfair.player.remote.account import Replaced
from funfair.rules.turns import Refusal

FORM = "[data-naming]"
SHAKE = [{"transform": f"translateX({pixels}px)"} for pixels in (0, -9, 8, -5, 3, 0)]
FAULTS = ("empty", "too_long", "blocked_word", "name_taken", "muted")


class Naming:
    def __init__(self, app: App, renamed: Callable[[str, str, bool], None]) -> None:
        """`renamed` takes the page, the name, and whether this dialog is still open."""
        self._app, self._renamed = app, renamed
        self._shown = ""
        document.addEventListener("submit", self._submitted)
        document.addEventListener("input", self._edited)

    def open(self, page: str, shown: str, is_chosen: bool) -> None:
        veil, self._shown = copy_of("leaderboard-name"), shown
        field = find("input", veil)
        field.value, field.placeholder = shown if is_chosen else "", shown
        find(FORM, veil).setAttribute("data-naming", page)
        draw_face(find(".ranks-face", veil), shown)
        self._app.dialogs.show(veil)
        # In the tap itself, or iOS shows no keyboard.
        field.focus()
        field.select()

    def _edited(self, event: Any) -> None:
        if event.target.matches(FORM + " input"):
            form = event.target.form
            draw_face(find(".ranks-face", form), str(event.target.value).strip() or self._shown)
            self._say(form, "")

    def _submitted(self, event: Any) -> None:
        if event.target.matches(FORM):
            event.preventDefault()
            if attribute(event.target, "aria-busy") != "true":
                aio.run(self._send(event.target))

    async def _send(self, form: Element) -> None:
        words, typed = self._app.words, str(find("input", form).value)
        form.setAttribute("aria-busy", "true")
        self._say(form, "")
        try:
            answer = await backend_of(self._app.referee).ask("names", {"name": typed})
        except Refusal as refusal:
            fault = refusal.details.get("fields", {}).get("name")
            if fault in FAULTS:
                self._say(form, words("rank_name_" + fault), is_wrong=True)
            else:
                self._say(form, words("rank_name_later"))
        except (Replaced, Unavailable):
            self._say(form, words("rank_name_unsent"))
        else:
            self._renamed(attribute(form, "data-naming"), answer["name"], form.isConnected)
        finally:
            form.setAttribute("aria-busy", "false")

    def _say(self, form: Element, words: str, is_wrong: bool = False) -> None:
        field = find("input", form)
        find(".fault", form).textContent = words
        field.setAttribute("aria-invalid", "true" if is_wrong else "false")
        if is_wrong:
            field.focus()
            animate(field, SHAKE, 380)
