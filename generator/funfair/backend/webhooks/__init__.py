"""Sends what is in the outbox. Every worker does, in the background."""
