"""Pure game logic. It runs in CPython and in the browser, so time and randomness are arguments."""
