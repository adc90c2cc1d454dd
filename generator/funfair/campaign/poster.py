from funfair.campaign.values import Model, Picture


class Poster(Model):
    """The picture of a result that a player saves and shares."""

    background: Picture | None = None
    """A picture in place of the theme's."""
