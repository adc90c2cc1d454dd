"""What a round is worth. The view shows the bonus running down, so it needs this without the rules."""

PAIR = 50
COMBO = 20  # for a pair straight after a pair
BONUS = 150  # for each pair on the board, before time and misses take from it
MISS = 20
TICK = 100  # the milliseconds that take one point


def bonus(pairs: int, misses: int, time: int) -> int:
    return max(0, BONUS * pairs - MISS * misses - time // TICK)


def top_score(pairs: int) -> int:
    return PAIR * pairs + COMBO * (pairs - 1) + bonus(pairs, 0, 0)
