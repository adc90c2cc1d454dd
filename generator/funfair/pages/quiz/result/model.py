from typing import TYPE_CHECKING

from funfair.kit.model import Finding, Findings, Page, Part, YesOrNo
from funfair.pages.quiz.flow_checks import questions

if TYPE_CHECKING:
    from funfair.pages.quiz.additions import QuizCampaign


class ResultPage(Page):
    """The player's result, with its poster and a way to share it."""

    layout_parts = Page.parts_with(
        card=Part("[data-slot=result]", needed=True),
        nickname=Part(".nickname"),
        poster=Part("[data-action=poster]", "button"),
        share=Part("[data-action=share]", "button"),
        again=Part("[data-action=again]", "button"),
        description=None,
    )
    shows_result = True

    nickname: YesOrNo = True
    """Whether players may put a name on their poster. It stays on their phone."""

    def check_there_is_a_quiz(self, campaign: "QuizCampaign") -> Findings:
        if not campaign.results:
            fix = 'List them under "results" at the top level.'
            yield Finding(("type",), "There are no results to show.", fix)
        elif not any(questions(campaign)):
            fix = "Add a page of type question before it."
            yield Finding(("type",), "No question leads to a result.", fix)
