"""For a type's `rules.py`."""

from funfair.rules.draws import CERTAIN, Below, Share
from funfair.rules.grants import Grant
from funfair.rules.scores import finish
from funfair.rules.turns import Context, Refusal, Step

__all__ = ["CERTAIN", "Below", "Context", "Grant", "Refusal", "Share", "Step", "finish"]
