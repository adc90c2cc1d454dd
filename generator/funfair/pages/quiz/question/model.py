import string
from typing import Annotated

from pydantic import Field

from funfair.campaign import short_forms
from funfair.campaign.schema import repeated_ids
from funfair.campaign.values import END
from funfair.kit.model import (
    Campaign,
    Finding,
    Findings,
    Id,
    Markdown,
    Model,
    Page,
    PageId,
    Part,
    Picture,
    Text,
    Whole,
    YesOrNo,
)
from funfair.pages.quiz.results import ListId

MAX_OPTIONS = 8


class Option(Model):
    """One answer to a question."""

    rarely_used = ("results", "next", "feedback", "saved_as")
    bare_text = "text"
    display_keys = ("text",)

    text: Text | None = None
    """Its words."""
    image: Picture | None = None
    """Its picture."""
    id: Id | None = None
    """Its name in saved answers. Without one, it is saved by its words."""
    saved_as: Text | None = None
    """With no `id`, its earlier words, so that saved answers still find it. The editor sets this."""
    scores: Annotated[dict[Id, Whole], short_forms.ONE_EACH] = Field(default_factory=dict)
    """What it adds to each trait."""
    results: ListId | None = None
    """The list of results that applies. The last such choice counts; with none, the first list does."""
    next: PageId | None = None
    """The page that it leads to, in place of the question's."""
    right: YesOrNo = False
    """In a knowledge quiz, whether this answer is right."""
    feedback: Markdown | None = None
    """Shown after it is chosen, in place of the question's `feedback`."""

    def check_there_is_something_to_show(self, campaign: Campaign) -> Findings:
        if not (self.text or self.image):
            yield Finding((), "This option has nothing to show.", 'Give it "text", "image" or both.')


class QuestionPage(Page):
    """A question. One tap answers it and goes on, after the feedback if there is any."""

    layout_parts = Page.parts_with(
        progress=Part(".progress"),
        picture=Part(".illustration", "picture"),
        options=Part(".options", needed=True),
        next=None,
    )
    headline_key = "text"
    display_keys = ("text",)

    text: Text
    """The question."""
    image: Picture | None = None
    """A picture under the question."""
    options: Annotated[tuple[Option, ...], Field(min_length=1, max_length=MAX_OPTIONS)]
    """The answers to choose from."""
    feedback: Markdown | None = None
    """Shown after any answer."""

    @property
    def added_characters(self) -> str:
        return string.ascii_uppercase[: len(self.options)]

    def exits(self, following: str | None) -> list[str | None]:
        return [None if option.next == END else option.next or following for option in self.options]

    def check_option_ids(self, campaign: Campaign) -> Findings:
        return repeated_ids(self.options, "options", "option")
