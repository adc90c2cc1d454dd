from typing import Literal

from funfair.campaign.values import Colour, Font, Model, Picture, Stylesheet


class Theme(Model):
    """The look of every page."""

    rarely_used = (
        "button",
        "button_disabled",
        "button_text",
        "dialog",
        "no_win",
        "countdown",
        "closing",
        "stylesheet",
    )

    name: Literal["festival", "night", "fresh", "autumn"] = "festival"
    """The built-in theme to start from."""
    primary: Colour | None = None
    """The brand's colour. The theme's other colours and its art follow it."""
    font: Font | None = None
    """A font for headlines, buttons and the poster. Only the characters in use are published."""
    logo: Picture | None = None
    """A logo at the top of every page."""
    background: Picture | None = None
    """A picture in place of the theme's scene, on pages with no `background` of their own."""
    button: Picture | None = None
    """A picture behind the words of every main button."""
    button_disabled: Picture | None = None
    """The same button while it can't be used. `button` in grey if left out."""
    button_text: Colour | None = None
    """The colour of the words on main buttons."""
    dialog: Picture | None = None
    """A frame for dialogs and text cards. Its outer quarters keep their shape and its middle stretches."""
    no_win: Picture | None = None
    """The picture shown when a draw wins nothing."""
    countdown: Picture | None = None
    """The picture on the screen before `starts`."""
    closing: Picture | None = None
    """The picture on the screen after `ends`."""
    stylesheet: Stylesheet | None = None
    """A CSS file that is applied last."""
