"""Where a personal link leads, and what is wrong with an `invite` task."""

from typing import TYPE_CHECKING

from funfair.campaign.qr import LONGEST_LINK, in_ascii
from funfair.campaign.schema import Finding, Findings

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign
    from funfair.campaign.tasks import Task

CODE_LENGTH = 26
# Stands for the page's own address, which only the phone knows.
USUAL_ADDRESS = "https://play.example.com/campaign/"


def address(campaign: "Campaign") -> str | None:
    """What the code is added to. With none, it is the page's own address."""
    return (campaign.invite_task and campaign.invite_task.link) or campaign.url


def longest_link(campaign: "Campaign") -> str:
    return f"{address(campaign) or USUAL_ADDRESS}/?invite={'x' * CODE_LENGTH}"


def findings(task: "Task", campaign: "Campaign") -> Findings:
    if task is not campaign.invite_task:
        cause = "A player has one personal link, so a campaign has one invite task."
        yield Finding(("type",), cause, "Remove this one.")
        return
    if task.link and not task.link.lower().startswith(("https://", "http://")):
        cause = "Friends open a personal link on their own phones, so it needs a whole web address."
        yield Finding(("link",), cause, 'Write it like https://shop.example.com/fair, or remove "link".')
    elif len(in_ascii(longest_link(campaign))) > LONGEST_LINK:
        cause = f"A personal link would have over {LONGEST_LINK} characters, too many for its QR code."
        yield Finding(("type",), cause, 'Give this task a shorter "link".')
    if not any(page.is_game or page.has_room for page in campaign.pages):
        cause = "A friend counts at their first play, and there is no game to play."
        yield Finding(("type",), cause, "Add one, or remove the task.", "warning")
    if campaign.backend and not campaign.backend.sign_in.required:
        times = f", up to {task.limit} times" if (task.limit or 1) > 1 else ""
        cause = (
            "Anonymous players can farm this invite task: "
            f"in a private window, a player passes for their own friend{times}."
        )
        fix = 'Add "sign_in: {required: yes}" under "backend", or keep the reward and the limit small.'
        yield Finding(("type",), cause, fix, "warning")
