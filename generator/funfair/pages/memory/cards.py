"""The cards on the screen. It knows how they look and lie, and nothing of the game."""

from typing import Any

from funfair.kit.view import Element, find, find_all, flag

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class Cards:
    def __init__(self, page: Element, faces: dict[str, Any], words: Any) -> None:
        self._buttons = find_all("[data-flip]", page)
        self._faces, self._words = faces, words
        self.states = ["down"] * len(self._buttons)

    def set(self, card: int, state: str, face: str | None) -> None:
        """`down`, `waiting` for its face, `up`, `miss` or `found`."""
        if state == self.states[card]:
            return
        self.states[card] = state
        button, words = self._buttons[card], self._words
        button.setAttribute("data-state", state)
        button.setAttribute("aria-disabled", "true" if state == "found" else "false")
        flag(button, "data-new", False)
        if face is None:
            label = words("memory_down", number=card + 1)
        else:
            name = self._faces[face]["name"]
            label = words("memory_found" if state == "found" else "memory_up", number=card + 1, face=name)
        button.setAttribute("aria-label", label)
        # A card that turns back is still seen for half of the turn.
        if state != "down":
            sprite = "" if face is None else self._faces[face]["sprite"]
            find(".memory-face", button).className = "memory-face " + sprite

    def cheer(self, card: int, text: str) -> None:
        find(".memory-gain", self._buttons[card]).textContent = text
        flag(self._buttons[card], "data-new", True)

    def focus(self, card: int) -> None:
        self._buttons[card].focus({"preventScroll": True})

    def beside(self, card: int, arrow: str) -> int:
        """By where they lie, since a wide screen turns the grid and a short row is centred."""
        right, down = ARROWS[arrow]
        origin, ahead = self._buttons[card], []
        for other, button in enumerate(self._buttons):
            x, y = button.offsetLeft - origin.offsetLeft, button.offsetTop - origin.offsetTop
            forward, aside = x * right + y * down, abs(x * down + y * right)
            if forward > 1:
                ahead.append((forward + 3 * aside, other))
        return min(ahead)[1] if ahead else card
