"""What a quiz can say about a player."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, cast

from pydantic import Field

from funfair.campaign import short_forms
from funfair.campaign.schema import Refers
from funfair.kit.model import Colour, Finding, Findings, Id, Kind, Model, Picture, Text, Whole
from funfair.reading import words

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign
    from funfair.pages.quiz.additions import QuizCampaign

MAX_RESULTS = 200


def _result_ids(campaign: "Campaign") -> list[str]:
    return [result.id for result in cast("QuizCampaign", campaign).all_results]


ResultId = Annotated[
    str,
    Kind("result id", lambda typed, folder: words.name(typed)),
    Refers("result", _result_ids),
]
ListId = Annotated[
    str,
    Kind("list id", lambda typed, folder: words.name(typed)),
    Refers("result list", lambda campaign: cast("QuizCampaign", campaign).results),
]


class Result(Model):
    """One outcome of a quiz. The best score in its list wins, and the earlier result wins a tie."""

    rarely_used = ("colors", "attracted", "keep_away")
    display_keys = ("text",)

    id: Id
    """Its name, unique among all lists. It is part of the address that players share."""
    title: Text
    """What the player is told they are."""
    text: Annotated[tuple[Text, ...], short_forms.ONE_OR_MORE, Field(max_length=20)] = ()
    """Its description. Of several, each player gets one at random and keeps it."""
    image: Picture | None = None
    """Its picture."""
    colors: Annotated[tuple[Colour, ...], short_forms.ONE_OR_MORE, Field(max_length=4)] = ()
    """Its colours, shown as a sphere if it has no picture."""
    traits: Annotated[tuple[Id, ...], short_forms.ONE_OR_MORE] = ()
    """The traits whose sum is its score."""
    min_score: Annotated[Whole, Field(ge=0)] | None = None
    """In a knowledge quiz, the fewest right answers that earn it. The highest band reached wins."""
    attracted: Annotated[tuple[ResultId, ...], short_forms.ONE_OR_MORE, Field(max_length=4)] = ()
    """Results that it gets on with."""
    keep_away: Annotated[tuple[ResultId, ...], short_forms.ONE_OR_MORE, Field(max_length=4)] = ()
    """Results that it should avoid."""

    @classmethod
    def idle_keys(cls, given: Mapping[str, str]) -> set[str]:
        return {other for key, other in (("traits", "min_score"), ("min_score", "traits")) if key in given}

    def check_one_way_to_score(self, campaign: "Campaign") -> Findings:
        if self.traits and self.min_score is not None:
            cause = 'A result takes "traits" or "min_score", not both.'
            yield Finding(("min_score",), cause, "Keep one.", on_key=True)


Results = Annotated[
    dict[Id, Annotated[tuple[Result, ...], Field(min_length=1, max_length=MAX_RESULTS)]],
    short_forms.ONE_LIST,
    Field(max_length=20),
]
