"""A form that claims a prize, and a form as a task."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from funfair.campaign.prize import Prize
from funfair.campaign.schema import Refers
from funfair.campaign.tasks import Task
from funfair.campaign.values import END, Name
from funfair.kit.model import Campaign, Finding, Findings, PageId

FormId = Annotated[
    Name, Refers("form page", lambda campaign: [page.id for page in campaign.pages if page.type == "form"])
]


class FormCampaign(Campaign):
    @property
    def claims(self) -> dict[str, str]:
        # A faulty prize must not stop the checks on the flow.
        prizes = vars(self).get("prizes", {})
        own = {name: page for name, prize in prizes.items() if (page := vars(prize).get("claim"))}
        return super().claims | own


class ClaimedPrize(Prize):
    rarely_used = ("claim",)

    claim: FormId | None = None
    """The form page that a winner fills in to get it, with a delivery address for example."""


class FormTask(Task):
    added_type = "form"

    page: PageId | None = None
    """The page of a `form` task."""

    @classmethod
    def idle_keys(cls, given: Mapping[str, str]) -> set[str]:
        return super().idle_keys(given) | (set() if given.get("type") == "form" else {"page"})

    @property
    def icon(self) -> str | Path:
        return Path(__file__).parent / "art" / "task.svg" if self.type == "form" else super().icon

    @property
    def why_backend(self) -> str | None:
        return "only a backend takes forms in" if self.type == "form" else super().why_backend

    @property
    def why_once(self) -> str:
        return "A form is sent once" if self.type == "form" else super().why_once

    def opens(self, campaign: Campaign) -> str | None:
        return super().opens(campaign) or self.page

    def check_page(self, campaign: Campaign) -> Findings:
        if self.type != "form":
            if self.page:
                yield Finding(("page",), 'Only a form task takes "page".', "Remove it.", on_key=True)
            return
        types = {page.id: page.type for page in campaign.pages}
        if self.page is None:
            yield Finding(("type",), "This task names no form.", 'Add "page", with the id of a form page.')
        elif self.page in campaign.claim_forms:
            yield Finding(("page",), "Only a winner can send this form.", "Name a form that claims no prize.")
        elif self.page == END or types.get(self.page, "form") != "form":
            yield Finding(("page",), f'"{self.page}" is not a form.', "Name a page of type form.")
