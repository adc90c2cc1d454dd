"""Things that fall, besides a question's options."""

from funfair.campaign.values import Model, Picture, Text


class Prop(Model):
    """Something that falls under `effect: drop`."""

    bare_text = "icon"

    icon: Text | None = None
    """An emoji."""
    image: Picture | None = None
    """A picture."""
