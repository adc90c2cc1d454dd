"""A task's draw can be forced as a page's reward can."""

from funfair.campaign.model import Campaign
from funfair.campaign.page import Page
from funfair.campaign.tasks import task_rewards
from funfair.rules.turns import Reward


class _StandIn(Page):
    reward: Reward

    def rewards(self) -> list[Reward]:
        return [self.reward]


def as_pages(campaign: Campaign) -> list[Page]:
    """Those that draw. Each has its reward's `page` as its id, and its name as its heading."""
    return [
        _StandIn.model_construct(type="task", id=reward["page"], heading=task.name, reward=reward)
        for task, reward in zip(campaign.tasks.values(), task_rewards(campaign), strict=True)
        if task.draw
    ]
