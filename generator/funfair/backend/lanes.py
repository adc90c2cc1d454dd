"""Shares a prize's limit among the rows that count it, so that winners need not agree on anything.

Think of each lane as a column that fills from the bottom. What is left of the limit goes to the lowest free
places. Taking one of those places changes no lane's quota, so a transaction with an old reading of the
counts reaches the same quotas as one with a new reading. A higher limit lowers no quota.
"""

import zlib
from collections.abc import Sequence

# Changing it while a campaign runs would leave counts unread.
LANES = 64


def lane_of(name: str) -> int:
    return zlib.crc32(name.encode()) % LANES


def quotas(won: Sequence[int], limit: int) -> dict[int, int]:
    """For each lane with room, the most that it may count. All the rooms add up to what is left."""
    lanes = range(len(won)) if sum(won) < limit else list[int]()
    while lanes:
        share, more = divmod(limit, len(lanes))
        found = {lane: share + (place < more) for place, lane in enumerate(lanes)}
        if not (over := sum(won[lane] for lane in lanes if won[lane] > found[lane])):
            return {lane: most for lane, most in found.items() if won[lane] < most}
        lanes, limit = [lane for lane in lanes if won[lane] <= found[lane]], limit - over
    return {}
