"""What a campaign will do, worked out before launch."""

MAX_PLAYERS, MAX_DAYS = 1_000_000_000, 366
USUAL_PLAYERS, USUAL_DAYS = 1000, 7
MAX_CODES = 100  # a day, by one player
SAVES_FOR = ("any", "cheapest", "dearest")
