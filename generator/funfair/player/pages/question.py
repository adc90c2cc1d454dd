"""A question and its options."""

from typing import Any

from funfair.player.dom import Element, attribute, copy_of, emit, enable, find, find_all, flag, say
from funfair.player.referee import Standing
from funfair.player.view import TEXT, View


class Page(View):
    def refresh(self) -> None:
        super().refresh()
        quiz, data = self.app.services["quiz"], self.parcel["data"]
        chosen = quiz.answers.get(self.id)
        for option, key in zip(self._options(), data["keys"], strict=True):
            option.setAttribute("aria-pressed", "true" if key == chosen else "false")

    def marks(self, standing: Standing) -> list[list[Any]]:
        """With branches, a question's number depends on the way that led to it."""
        data = self.parcel["data"]
        if not data["branching"]:
            return []
        quiz = self.app.services["quiz"]
        pages = quiz.path()["pages"]
        before = pages[: pages.index(self.id)] if self.id in pages else pages
        number = 1 + len([page for page in before if quiz.rules["steps"][page]["options"]])
        total = number + data["after"]
        return [
            ["[data-number]", TEXT, f"{number} / {total}", None],
            ["progress", "value", str(number / total), None],
        ]

    def enter(self) -> None:
        if self.element.hasAttribute("data-answered"):
            self._show_feedback(None)

    def arrive(self) -> None:
        super().arrive()
        # Reads the quiz's rules now, so that the first answer does not wait for them.
        self.app.services["quiz"].path()

    async def act(self, action: str, button: Element) -> None:
        quiz, data = self.app.services["quiz"], self.parcel["data"]
        if action == "answer":
            index = self._index = int(attribute(button, "data-option"))
            quiz.answer(self.id, data["keys"][index])
            emit("answer", {"page": self.id, "option": index})
            for option in self._options():
                option.setAttribute("aria-pressed", "true" if option.isSameNode(button) else "false")
            if self._show_feedback(index):
                return
        following = data["exits"][self._index]
        if following is not None:
            await self.app.flow.go(following)

    def _show_feedback(self, index: int | None) -> bool:
        for old in find_all(".feedback", self.element):
            old.remove()
        shown = copy_of(f"feedback:{index}", self.element)
        flag(self.element, "data-answered", shown is not None)
        for option in self._options():
            enable(option, shown is None)
        if shown is not None:
            find(".stage", self.element).appendChild(shown)
            say(find(".verdict", shown).textContent)
            shown.focus()
        return shown is not None

    def _options(self) -> list[Element]:
        return find_all("[data-option]", self.element)
