from funfair.campaign.values import Model, Whole


class Point(Model):
    """A place on a picture, in the picture's own pixels from its top left."""

    bare_list = ("x", "y")

    x: Whole
    """Pixels from the left."""
    y: Whole
    """Pixels from the top."""
