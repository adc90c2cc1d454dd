"""A roll or a lap can be forced, and the pawn is moved if a prize is out of its reach."""

SHOWN = {"roll": "rehearsal_roll", "lap": "rehearsal_lap"}
MOVED = "rehearsal_moved"
