"""For a type's `view.py`."""

from funfair.player.dom import Element, attribute, copy_of, enable, find, find_all, flag, say
from funfair.player.game import GameView
from funfair.player.lot import LotView, any_below
from funfair.player.motion import animate, pause, still
from funfair.player.own_dialogs import open_dialog
from funfair.player.round import RoundView
from funfair.player.skill import SkillView
from funfair.player.view import View
from funfair.rules.grants import own_prize
from funfair.rules.turns import Turn

__all__ = [
    "Element",
    "GameView",
    "LotView",
    "RoundView",
    "SkillView",
    "Turn",
    "View",
    "animate",
    "any_below",
    "attribute",
    "copy_of",
    "enable",
    "find",
    "find_all",
    "flag",
    "open_dialog",
    "own_prize",
    "pause",
    "say",
    "still",
]
