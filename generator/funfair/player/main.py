"""Importing this starts the player."""

from browser import aio

from funfair.player.app import App
from funfair.player.dom import json_in

aio.run(App(json_in("campaign")).start())
