from funfair.kit.model import Duration, Markdown, Page, Part, Picture


class CoverPage(Page):
    """An opening screen: a big headline, a picture and one button."""

    layout_parts = Page.parts_with(picture=Part(".hero", "picture"))
    shows_title = True
    shows_description = True
    rarely_used = ("advance_after",)

    body: Markdown | None = None
    """Words under the headline. The campaign's description if left out."""
    image: Picture | None = None
    """The picture in the middle."""
    advance_after: Duration | None = None
    """Go on by itself after this long. It then shows a button only if `button` is given."""

    @property
    def moves_on_after(self) -> int | None:
        return self.advance_after
