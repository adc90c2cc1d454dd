"""The keys of a leaderboard's prizes: a rank, or a range such as 2-10."""

from funfair.campaign.leaderboards import MAX_RANK, bounds, read_ranks
from funfair.editor.fields import Field, read_with
from funfair.editor.words import Words
from funfair.errors import JobError


def free(owner: Field, typed: str, words: Words, but: Field | None = None) -> str:
    """The key for what was typed, unless another entry has one of its ranks."""
    if (key := read_with(read_ranks, typed)) is None:
        raise JobError(words("form_ranks_wrong", most=f"{MAX_RANK:,}"))
    first, last = bounds(key)
    for other, (start, end) in _taken(owner).items():
        if start <= last and first <= end and not (but and but.path[-1] == other):
            raise JobError(words("form_ranks_taken", rank=max(first, start)))
    return key


def following(owner: Field) -> str:
    """The first rank after all that have a prize."""
    return str(max((last for _, last in _taken(owner).values()), default=0) + 1)


def _taken(owner: Field) -> dict[str, tuple[int, int]]:
    keys = {str(each.path[-1]): read_with(read_ranks, str(each.path[-1])) for each in owner.children()}
    return {typed: bounds(key) for typed, key in keys.items() if key}
