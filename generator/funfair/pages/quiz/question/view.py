"""A question and its options."""

from typing import Any

from funfair.kit.view import Element, View, attribute, copy_of, enable, find, find_all, flag, say
from funfair.pages.quiz.service import Service
from funfair.player.dom import emit
from funfair.player.view import TEXT


class Page(View):
    def prepare(self) -> None:
        self._quiz = self.app.service(Service)

    def marks(self) -> list[list[Any]]:
        """With branches, a question's number depends on the way that led to it."""
        data = self.data
        if not data["branching"]:
            return []
        number = 1 + len(self._earlier())
        total = number + data["after"]
        return [
            ["[data-number]", TEXT, f"{number} / {total}", None],
            ["progress", "value", str(number / total), None],
        ]

    def enter(self) -> None:
        if self._chosen() is not None or find("[aria-pressed=true]", self.element) is not None:
            self._show_answer(just_given=False)

    def arrive(self) -> None:
        super().arrive()
        # Reads the quiz's rules now, and runs code that is slowest the first time, so that no answer waits.
        self._earlier()
        self.app.flow.redirect(self.id)
        if self._chosen() is None:
            self._show_answer(just_given=False)

    async def act(self, action: str, button: Element) -> None:
        data, index = self.data, self._chosen()
        if action == "previous":
            await self.app.flow.back_to([self.id, *self._earlier()][-1:])
            return
        if action == "answer":
            if self._is_final():
                # The tap came before Python did, or another tab has answered.
                self._show_answer(just_given=False)
                return
            index = int(attribute(button, "data-option"))
            self._quiz.answer(self.id, data["keys"][index])
            emit("answer", {"page": self.id, "option": index})
            has_feedback = self._show_answer(just_given=True)
            verdict = find(".verdict .right, .verdict .wrong", self.element)
            self.sound("tap" if verdict is None else "good" if verdict.matches(".right") else "bad")
            if has_feedback:
                return
        if index is not None and data["exits"][index] is not None:
            await self.app.flow.go(data["exits"][index])

    def _chosen(self) -> int | None:
        keys: list[str] = self.data["keys"]
        key = self._quiz.answers.get(self.id)
        return keys.index(key) if key in keys else None

    def _is_final(self) -> bool:
        """Once the right answer has been shown, the player's own stays as it was given."""
        return self._chosen() is not None and find(".option.right", self.element) is not None

    def _earlier(self) -> list[str]:
        asked = self._quiz.questions(self._quiz.path())
        return asked[: asked.index(self.id)] if self.id in asked else asked

    def _show_answer(self, just_given: bool) -> bool:
        """Says whether it has feedback."""
        index, old = self._chosen(), find(".feedback", self.element)
        if old is not None:
            old.remove()
        feedback = copy_of(f"feedback:{index}", self.element)
        flag(self.element, "data-answered", feedback is not None)
        locked = feedback is not None and (just_given or self._is_final())
        for number, option in enumerate(find_all("[data-option]", self.element)):
            option.setAttribute("aria-pressed", "true" if number == index else "false")
            enable(option, not locked)
        if feedback is not None:
            find(".stage", self.element).appendChild(feedback)
            if just_given:
                say(find(".verdict", feedback).textContent)
                feedback.focus()
        return feedback is not None
