"""Importing this starts the player."""

import javascript
from browser import aio

from funfair.player.app import App
from funfair.player.dom import find

aio.run(App(javascript.JSON.parse(find("#campaign").textContent)).start())
