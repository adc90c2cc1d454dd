"""What was set aside after a restore, in words."""

from collections.abc import Iterator

from funfair.backend.codes.restores import Restore
from funfair.backend.codes.set_aside import Outcome
from funfair.campaign.model import Campaign

REASONS = {
    "none": "Nothing limits how many it has given since the backup. If you know, use --most-wins.",
    "closed": "It has not been on offer since the backup.",
    "stock": "By its stock, it has given at most {most:,} since the backup.",
    "per_day": 'By its "per_day", it has given at most {most:,} since the backup.',
    "told": "By --most-wins, it has given at most {most:,} since the backup.",
}


def notes(campaign: Campaign, restore: Restore, outcome: Outcome, *, is_repeat: bool) -> Iterator[str]:
    """The prize's line, and those that explain it."""
    prize, (most, reason) = campaign.prizes.get(outcome.prize), outcome.bound
    put_back = f", {outcome.put_back:,} put back" if is_repeat and outcome.put_back else ""
    yield f"{outcome.prize}: {outcome.aside:,} set aside{put_back}, {outcome.left:,} left to give."
    if not restore["everything"]:
        narrower = reason == "per_day" and restore["backup_time"] is None
        yield REASONS[reason].format(most=most) + " --backup-time may narrow that." * narrower
    if most and restore["spare"]:
        yield f"Up to {restore['spare']:,} more are aside, as plays at one moment take codes out of order."
    if prize is None or prize.codes is None:
        yield "The campaign no longer gives these codes. They stay aside if it does again."
        return
    if outcome.reaches_later_lists:
        yield (
            "It may have given codes that were added after the backup. Those in the campaign's file are "
            'aside. If "funfair backend codes" added any, name their files with --also.'
        )
    if most != 0 and prize.stock is not None:
        yield (
            f"Its stock of {prize.stock:,} counts only the {outcome.won:,} won that the database has. "
            'To give no more than that in all, lower "stock" by the wins that were lost.'
        )
    if outcome.left == 0:
        yield 'Players are told that it has run out, until you add new codes with "funfair backend codes".'
    elif prize.stock is not None and outcome.left < prize.stock - outcome.won:
        yield 'Its codes will run out before its stock. Add new ones with "funfair backend codes".'
