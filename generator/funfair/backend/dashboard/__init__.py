"""The marketer's view of a running campaign: figures, redemption, exports and erasure."""
