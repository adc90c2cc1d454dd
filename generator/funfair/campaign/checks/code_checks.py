"""What must hold of a list of codes, given the rest of the campaign."""

from typing import TYPE_CHECKING

from funfair.campaign.schema import Finding, Findings, within
from funfair.reading import codes, entry_codes
from funfair.reading.code_list import CodeList
from funfair.reading.files import File
from funfair.reading.problems import quoted

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign


def published(listed: CodeList, campaign: "Campaign") -> Findings:
    public = (
        each for _, _, each in within(campaign) if isinstance(each, File) and not isinstance(each, CodeList)
    )
    if any(file.path.samefile(listed.path) for file in public):
        cause = f"{quoted(listed.name)} is also published, so anyone could read these codes."
        yield Finding(("codes",), cause, "Keep the codes in a file of their own.")


def in_an_earlier_task(own: object, listed: CodeList, campaign: "Campaign") -> Findings:
    for name, task in campaign.tasks.items():
        if task is own:
            return
        theirs = vars(task).get("codes")
        if theirs and (both := entry_codes.in_both(listed, theirs)):
            places = "; ".join(
                f"{quoted(code)} on line {here} here and line {there} there"
                for code, here, there in both[: codes.MAX_LISTED]
            )
            cause = f'{len(both):,} of these codes also belong to "{name}", in {theirs.name}: {places}.'
            yield Finding(("codes",), cause, "A code is good once, so keep each in one task's list.")
