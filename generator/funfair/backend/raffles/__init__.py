"""Raffles: entries come from the plays on record, so a play does nothing for them."""
