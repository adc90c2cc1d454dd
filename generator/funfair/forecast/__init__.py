"""What a campaign will do, worked out before launch."""
