"""What runs in the browser: page flow, referees and views."""
