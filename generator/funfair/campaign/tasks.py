"""Things that a player can do for a reward."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from pydantic import Field

from funfair.campaign import invitations
from funfair.campaign.checks import code_checks
from funfair.campaign.extensible import Extensible
from funfair.campaign.grant import Grant
from funfair.campaign.schema import Finding, Findings, Unread
from funfair.campaign.values import EntryCodes, Link, Picture, Text, Whole
from funfair.rules import grants
from funfair.rules import tasks as rules
from funfair.rules.turns import Reward

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign

MAX_TASKS = 20

REPEATED = ("check_in", "shop", "invite", "code")
LINKED = ("link", "shop", "invite")
WHY_BACKEND = {
    "shop": "the shop's server has nothing else to call",
    "invite": "one phone can't know that a friend played on another",
    "code": "a page would show the codes to anyone, and can't know that one was used elsewhere",
}


class Task(Extensible, Grant):
    """Something to do for extra chances, points or a prize."""

    noun = "task"
    first_keys = ("type", "name", "codes", "link", "limit", "chances", "points")
    only_for_types = (("codes", ("code",)), ("link", LINKED), ("limit", REPEATED))
    added_type: ClassVar[str]
    """The `type` that a subclass in a page type's `additions.py` brings."""

    type: str
    """A check-in, a visit to `link`, finishing pages of that type, a shop's call, a friend or a code."""
    name: Text
    """What the player is asked to do."""
    chances: Annotated[Whole, Field(ge=0, le=1000)] | None = None  # type: ignore[assignment]
    """The chances that it gives each time. 1 if it gives nothing else."""
    limit: Annotated[Whole, Field(ge=1, le=1000)] | None = None
    """The most times for one player. `shop` and `invite` need it, and `check_in` and `code` may have it."""
    link: Link | None = None
    """Where a `link` task leads, the way to the shop, or where invitations lead if not to `url`."""
    codes: EntryCodes | None = None
    """The file of a `code` task's codes, each good once. It is never published."""
    image: Picture | None = None
    """Its picture in the list."""

    @classmethod
    def combined_keys(cls, additions: list[Any]) -> dict[str, Any]:
        added = (each.added_type for each in additions)
        return {"type": Literal["check_in", "link", *added, "shop", "invite", "code"]}

    @property
    def extra(self) -> int:
        """The chances that it gives each time."""
        return int(super().is_empty) if self.chances is None else self.chances

    @property
    def is_empty(self) -> bool:
        return self.chances is not None and super().is_empty

    @property
    def gives_only_chances(self) -> bool:
        return super().is_empty

    def for_rules(self) -> grants.Grant:
        return {**super().for_rules(), "chances": self.extra}

    @property
    def icon(self) -> str | Path:
        """Its default art."""
        return f"icons/task_{self.type}"

    @property
    def why_backend(self) -> str | None:
        """Why it needs a backend, if it does."""
        return WHY_BACKEND.get(self.type)

    @property
    def why_once(self) -> str:
        return "Only the phone says that this was done"

    @property
    def _called(self) -> str:
        return "An invite task" if self.type == "invite" else f"A {self.type} task"

    def opens(self, campaign: "Campaign") -> str | None:
        """The page on which it is done."""
        return None

    @property
    def most(self) -> int | None:
        return self.limit if self.type in REPEATED else 1

    def check_backend(self, campaign: "Campaign") -> Findings:
        if self.why_backend and campaign.backend is None:
            cause = f"{self._called} needs a backend: {self.why_backend}."
            yield Finding(("type",), cause, 'Add "backend: {url: ...}", or remove the task.')

    def check_wechat(self, campaign: "Campaign") -> Findings:
        if self.type == "invite" and campaign.backend and campaign.backend.sign_in.wechat:
            cause = "WeChat bans rewards for inviting friends, cards too, and can block a domain for them."
            yield Finding(("type",), cause, "Take this task out of a campaign for WeChat.", "warning")

    def check_limit(self, campaign: "Campaign") -> Findings:
        if self.type in ("shop", "invite") and self.limit is None:
            yield Finding(("type",), f"{self._called} needs a limit for each player.", 'Add "limit: 5", say.')
        elif self.type not in REPEATED and (self.limit or 1) > 1:
            yield Finding(("limit",), f"{self.why_once}, so it rewards a player once.", 'Remove "limit".')

    def check_link(self, campaign: "Campaign") -> Findings:
        if self.type == "link" and not self.link:
            yield Finding(("type",), "This task has no address to visit.", 'Add "link".')
        elif self.link and self.type not in LINKED:
            yield Finding(("link",), f"{self._called} leads to no address.", "Remove it.", on_key=True)

    def check_codes(self, campaign: "Campaign") -> Findings:
        if self.type == "code" and not self.codes:
            fix = 'Add "codes: packs.csv". "funfair codes packs.csv --count 1000" makes such a file.'
            yield Finding(("type",), "This task has no list of codes.", fix)
        elif self.codes and self.type != "code":
            yield Finding(("codes",), f"{self._called} takes no codes.", "Remove them.", on_key=True)
        elif self.codes:
            yield from code_checks.published(self.codes, campaign)
            yield from code_checks.in_an_earlier_task(self, self.codes, campaign)

    def check_prizes_need_no_proof(self, campaign: "Campaign") -> Findings:
        if self.type != "check_in" and not self.why_backend:
            yield from self.unproved_prizes(campaign, "this task was done")

    def check_invitations(self, campaign: "Campaign") -> Findings:
        if self.type == "invite":
            yield from invitations.findings(self, campaign)

    def check_game(self, campaign: "Campaign") -> Findings:
        is_usual = self.chances is None and self.extra and self.type != "invite"
        if is_usual and not any(page.is_game for page in campaign.pages):
            cause = "There is no game to spend these chances on."
            yield Finding((), cause, "Add one, or remove the task.", "warning", True)


def tasks(campaign: "Campaign") -> list[rules.Task]:
    return [_for_rules(name, task, campaign) for name, task in campaign.tasks.items()]


def _for_rules(name: str, task: Task, campaign: "Campaign") -> rules.Task:
    found: rules.Task = {
        "id": name,
        "type": task.type,
        "chances": task.extra,
        "limit": task.most,
        "page": task.opens(campaign),
    }
    grant = task.for_rules()
    if draw := grant.get("draw"):
        found["draw"] = draw
    if points := grant.get("points"):
        found["points"] = points
    return found


def task_rewards(campaign: "Campaign") -> list[Reward]:
    """What each task gives, once."""
    return [rules.reward_of(task) for task in tasks(campaign)]


def task_pages(campaign: "Campaign") -> list[str]:
    """Those that the list of tasks opens."""
    with suppress(Unread):
        return [task["page"] for task in tasks(campaign) if task["page"]]
    return []
