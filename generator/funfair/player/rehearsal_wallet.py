"""Only in the preview: the changes to a player that a scene asks of their wallet."""

from typing import Any

from funfair.player.app import App
from funfair.player.referee import Standing
from funfair.rules.turns import Price
from funfair.rules.wallet import counted


def changes(app: App, scene: dict[str, Any]) -> dict[str, Any]:
    """Empty if it asks for none."""
    standing = app.referee.standing()
    if "points" in scene:
        return {"purse": {"points": scene["points"]}}
    if "cards" in scene:
        cards = standing["cards"] if scene["cards"] else {}
        for name in scene["cards"]:
            cards = counted(cards, name, 1)
        return {"purse": {"cards": cards}}
    if "milestone" in scene:
        number = scene["milestone"]
        later = [f"milestone:{each}" for each in app.terms.get("milestones", {}) if int(each) >= number]
        rewards = [name for name in app.referee.listed("rewards") if name not in later]
        chance = {} if standing["chances"] else {"earned": 1}
        return {"purse": {"plays": number - 1, **chance}, "rewards": rewards}
    return {}


def enough_for(price: Price, standing: Standing) -> dict[str, Any]:
    held = standing["cards"]
    cards = {card: max(held.get(card, 0), price["cards"].count(card)) for card in price["cards"]}
    return {"points": max(standing["points"], price["points"]), "cards": {**held, **cards}}
