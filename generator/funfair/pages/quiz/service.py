"""The player's answers, and the pages that they open up."""

from typing import TYPE_CHECKING, Any

from browser import aio

from funfair.kit.view import flag
from funfair.pages.quiz import rules as quiz
from funfair.pages.quiz.rules import Path, Quiz
from funfair.player.app import App
from funfair.player.dom import json_in, root

if TYPE_CHECKING:

    class Plan(Quiz):
        resumes: bool
        result_pages: list[str]


class Service:
    def __init__(self, app: App) -> None:
        self._app = app
        self._rules: Plan | None = None
        app.flow.redirect = self._redirect
        app.task_kinds["quiz"] = self
        app.actions["result"] = lambda button: aio.run(self._show_result())
        self._offer_result()

    @property
    def rules(self) -> "Plan":
        """Read when first needed, so that a long quiz starts as quickly as a short one."""
        if self._rules is None:
            self._rules = json_in("quiz")
        return self._rules

    @property
    def answers(self) -> dict[str, Any]:
        answers: dict[str, Any] = self._app.storage.part("answers", dict)
        return answers

    def path(self) -> Path:
        return quiz.follow(self.rules, self.answers)

    def questions(self, path: Path) -> list[str]:
        return [page for page in path["pages"] if self.rules["steps"][page]["options"]]

    def answer(self, page: str, key: str) -> None:
        answers = {**self.answers, page: key}
        asked = self.questions(quiz.follow(self.rules, answers))
        # Not the first unanswered one: someone going through again has answered them all before.
        later = asked[asked.index(page) + 1 :] if page in asked else []
        self._app.storage.write({"answers": answers, "resume": later[0] if later else None})
        self._offer_result()

    def forget(self) -> None:
        self._app.storage.write({"answers": {}, "resume": None})
        self._offer_result()

    async def lead_to(self, page: str) -> None:
        await self._app.flow.go(self.path()["unanswered"] or page)

    def is_done_by(self, event: Any, page: str) -> bool:
        return bool(event.name == "result")

    def _result_page(self) -> str | None:
        pages = self.path()["pages"] if self.answers else []
        return next(iter([page for page in pages if page in self.rules["result_pages"]]), None)

    def _offer_result(self) -> None:
        flag(root, "data-has-result", self._result_page() is not None)

    async def _show_result(self) -> None:
        await self._app.flow.go(self._result_page() or self.rules["start"])

    def _redirect(self, page: str | None) -> str | None:
        """Where someone who asks for a page, or for none, should be."""
        if page is None:
            if not self.answers or not self.rules["resumes"]:
                return None
            path, resume = self.path(), self._app.storage.part("resume", str)
            return resume if resume in path["pages"] else path["unanswered"]
        if page not in self.rules["steps"] or page in self.rules["open"]:
            return page
        path = self.path()
        return page if page in path["pages"] else path["pages"][-1]
