"""Only in the preview: a leaderboard of made-up players."""

from typing import Any

from funfair.player.app import App
from funfair.player.backend import backend_of
from funfair.player.dom import attribute, notice, root
from funfair.player.view import loaded
from funfair.rules.turns import Refusal


async def show(app: App, wish: dict[str, Any], tab: str) -> None:
    language = attribute(root, "lang")
    try:
        await backend_of(app.referee).ask("rehearsal-leaderboard", {**wish, "language": language})
    except Refusal as refusal:
        notice(refusal.details.get("message", ""))
        return
    # Or the same period could be won only once.
    app.referee.record.write({"ranks_told": [], "state": {**backend_of(app.referee).state, "ranks": []}})
    await app.referee.sync()
    if not wish.get("wins"):
        app.service(loaded("funfair.player.leaderboards").Service).open(wish["page"], tab)
