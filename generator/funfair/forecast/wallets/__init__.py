"""The forecast of a campaign in which a turn depends on the time, or on what the player holds."""
