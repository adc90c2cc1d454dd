"""What a round came to: its score, the player's best, the tier that it reached and the next."""

from typing import TYPE_CHECKING

from browser import window

from funfair.player.dom import find, find_all, flag, say
from funfair.player.motion import sleep, still
from funfair.player.skill.tones import Tones
from funfair.rules.scores import tiers_reached
from funfair.rules.turns import Turn

if TYPE_CHECKING:
    from funfair.player.skill import SkillView

COUNTING, FIGURES = 600, 15
# Before a dialog covers it.
READING = 1100
# Before the screen of a page that has shut meanwhile takes its place.
STAYS = 7000


class Result:
    def __init__(self, view: "SkillView", tones: Tones) -> None:
        self._view, self._tones = view, tones
        self._card = find(".skill-result", view.element)
        self._told = ""
        self._timer = 0

    async def show(self, turn: Turn) -> None:
        view, card, score = self._view, self._card, turn["score"]
        reached, best = tiers_reached(view.setup, score), str(turn.get("best", score))
        cheers = "record" if turn.get("record") else "reached" if reached else "plain"
        card.setAttribute("data-result", cheers)
        flag(view.element, "data-new-result", True)
        window.clearTimeout(self._timer)
        self._timer = window.setTimeout(lambda: flag(view.element, "data-new-result", False), STAYS)
        # Its dialog says why the tier's prize was not given.
        lost = turn["missed"] in ("gone", "limit") or "instead_of" in turn
        flag(card, "data-missed", lost and not any("points" in gift for gift in turn.get("given", [])))
        find(".skill-best", view.element).setAttribute("data-best", best)
        find("[data-result-best]", card).textContent = best
        self._show_tiers(score, reached)
        card.parentNode.scrollIntoView({"block": "nearest"})
        self._told = view.words(
            "skill_told_record" if turn.get("record") else "skill_told", score=score, best=best
        )
        self._tones.play("finish" if cheers == "plain" else "cheer", 0)
        figure, began = find("[data-result-score]", card), window.performance.now()
        while score and not still() and window.performance.now() < began + COUNTING:
            figure.textContent = str(
                int(score * (1 - (1 - (window.performance.now() - began) / COUNTING) ** 2))
            )
            await sleep(COUNTING / FIGURES)
        figure.textContent = str(score)
        if turn["win"] or turn["missed"] or "given" in turn or view.app.dialogs.has_news:
            await sleep(READING)

    def _show_tiers(self, score: int, reached: int) -> None:
        view, tiers = self._view, self._view.setup["scores"]
        for element in find_all("[data-tier]", view.element):
            flag(element, "data-reached", element.getAttribute("data-tier") == str(reached))
        for index, star in enumerate(find_all(".skill-stars i", self._card)):
            flag(star, "data-lit", index < reached)
        following = find(".skill-next", self._card)
        flag(following, "hidden", reached == len(tiers))
        if reached < len(tiers):
            what = find(f'.skill-tiers [data-tier="{reached + 1}"] .name', view.element).textContent
            wanted = tiers[reached]["min"]
            find("span", following).textContent = view.words("skill_next", more=wanted - score, reward=what)
            find("progress", following).value = score / wanted

    def say(self, own: str) -> None:
        following = find(".skill-next:not([hidden]) span", self._card)
        say(" ".join([own, self._told, "" if following is None else following.textContent]).strip())
