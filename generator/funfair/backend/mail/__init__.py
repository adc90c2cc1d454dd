"""Mail to players. It waits in the outbox, and goes out by SMTP in the background."""
