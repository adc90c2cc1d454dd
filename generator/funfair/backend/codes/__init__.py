"""Lists of unique codes: loading them, counting them, and setting them aside after a restore."""
