"""The player's result."""

from typing import Any

from funfair.kit.view import Element, copy_of, find
from funfair.pages.quiz.result.share import SharingView, Shown
from funfair.pages.quiz.rules import RIGHT, Path, follow, result_of, tally
from funfair.pages.quiz.service import Service
from funfair.player import network
from funfair.player.dom import emit
from funfair.player.luck import below


class Page(SharingView):
    def prepare(self) -> None:
        super().prepare()
        self._quiz = self.app.service(Service)
        self._results: dict[str, Any] = self.data["results"]
        self._pictures: dict[str, Element] = {}

    def refresh(self) -> None:
        """Fetches the pictures of the results that are at most one answer away."""
        rules, answers = self._quiz.rules, self._quiz.answers
        paths = [self._quiz.path()]
        last = paths[0]["unanswered"]
        if last is not None:
            paths = [
                follow(rules, {**answers, last: option["key"]}) for option in rules["steps"][last]["options"]
            ]
        for path in paths:
            result = result_of(rules, path)
            if result is not None and self._results[result]["has_image"] and result not in self._pictures:
                self._pictures[result] = network.image(self._results[result]["portrait"])

    def enter(self) -> None:
        path = self._quiz.path()
        result = result_of(self._quiz.rules, path)
        if result is None:
            return
        shown: Shown = {
            "id": result,
            "title": self._results[result]["title"],
            "text": self._wording(result),
            "score": self._score(path) if self._results[result]["banded"] else "",
            "portrait": self._results[result]["portrait"],
            "invitation": self._results[result]["invitation"],
        }
        card = copy_of("result:" + result, self.element)
        find("[data-slot=text]", card).textContent = shown["text"]
        find("[data-slot=score]", card).textContent = shown["score"]
        holder = find("[data-slot=result]", self.element)
        holder.textContent = ""
        holder.appendChild(card)
        self.offer(shown)
        self.sound("cheer")
        emit("result", {"page": self.id, "result": result})

    async def act(self, action: str, button: Element) -> None:
        if action == "again":
            self._quiz.forget()
            await self.app.flow.back_to([self._quiz.rules["start"]])
        else:
            await super().act(action, button)

    def _wording(self, result: str) -> str:
        texts: dict[str, str] = self._results[result]["texts"]
        kept = self.app.storage.part("wordings", dict)
        key = kept.get(result)
        if texts and not (isinstance(key, str) and key in texts):
            key = list(texts)[below(len(texts))]
            self.app.storage.write({"wordings": {**kept, result: key}})
        return texts[key] if texts else ""

    def _score(self, path: Path) -> str:
        steps = self._quiz.rules["steps"]
        marked = [page for page in path["pages"] if RIGHT in tally(steps[page]["options"])]
        return self.words("score", right=tally(path["chosen"]).get(RIGHT, 0), total=len(marked))
