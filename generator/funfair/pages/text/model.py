from funfair.kit.model import Duration, Markdown, Page, Part, Picture


class TextPage(Page):
    """A headline over a card of text."""

    layout_parts = Page.parts_with(body=Part(".card"), description=None)
    rarely_used = ("advance_after",)

    body: Markdown | None = None
    """The text."""
    image: Picture | None = None
    """A picture above the text."""
    advance_after: Duration | None = None
    """Go on by itself after this long. It then shows a button only if `button` is given."""

    @property
    def moves_on_after(self) -> int | None:
        return self.advance_after
