"""The kinds of value in a campaign, each converted from the text that was typed."""

from collections.abc import Callable
from datetime import datetime
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Annotated

from funfair.campaign.schema import Finding, Findings, Kind, Refers
from funfair.campaign.schema import Model as Model
from funfair.reading import (
    codes,
    countries,
    domains,
    entry_codes,
    files,
    fonts,
    hours,
    markdown,
    numbers,
    public_key,
    stylesheet,
    times,
    words,
)
from funfair.reading.code_list import CodeList
from funfair.reading.files import File as File
from funfair.reading.files import PictureFile as PictureFile
from funfair.reading.files import TextFile as TextFile
from funfair.reading.media import playable
from funfair.reading.media.ffmpeg import Track

END = "end"


def _anywhere(read: Callable[[str], object]) -> Callable[[str, Path], object]:
    return lambda typed, folder: read(typed)


def _markdown_findings(text: str, folder: Path) -> Findings:
    return (Finding((), each.cause, each.suggestion) for each in markdown.text_mistakes(text, folder))


def _media(track: Track) -> Kind:
    def inspect(file: File, folder: Path) -> Findings:
        if excess := playable.excess(file, track):
            yield Finding((), excess.cause, excess.suggestion, "warning")

    return Kind(track, partial(playable.read, track), inspect)


Id = Annotated[str, Kind("id", _anywhere(words.identifier), is_name=True)]
CampaignId = Annotated[str, Kind("id", _anywhere(words.campaign_id))]
PrizeId = Annotated[
    str, Kind("prize id", _anywhere(words.name)), Refers("prize", lambda campaign: campaign.prizes)
]
PageId = Annotated[
    str,
    Kind("page id", _anywhere(words.name)),
    Refers("page", lambda campaign: [*(page.id for page in campaign.pages), END]),
]
Name = Annotated[str, Kind("name", _anywhere(words.name))]
Text = Annotated[str, Kind("text", _anywhere(words.text), is_prose=True)]
Markdown = Annotated[str, Kind("Markdown", _anywhere(words.text), _markdown_findings, is_prose=True)]
Link = Annotated[str, Kind("link", _anywhere(words.link))]
WebAddress = Annotated[str, Kind("web address", _anywhere(words.web_address))]
Domain = Annotated[str, Kind("domain", _anywhere(domains.read))]
Country = Annotated[str, Kind("country", _anywhere(countries.read))]
Colour = Annotated[str, Kind("colour", _anywhere(words.colour))]  # "#rrggbb"
Language = Annotated[str, Kind("language", _anywhere(words.language))]
YesOrNo = Annotated[bool, Kind("yes or no", _anywhere(words.yes_or_no))]

Whole = Annotated[int, Kind("whole number", _anywhere(numbers.whole))]
Money = Annotated[Decimal, Kind("money", _anywhere(numbers.money))]
Odds = Annotated[int, Kind("odds", _anywhere(numbers.odds))]  # millionths
Duration = Annotated[int, Kind("duration", _anywhere(numbers.duration))]  # milliseconds

TimeZone = Annotated[str, Kind("time zone", _anywhere(times.zone))]
# Both are naive, in the campaign's zone. A start is the first instant included, an end the first that is not.
Start = Annotated[datetime, Kind("start", _anywhere(times.start))]
End = Annotated[datetime, Kind("end", _anywhere(times.end))]
Hours = Annotated[hours.DailyHours, Kind("hours", _anywhere(hours.hours))]

Picture = Annotated[PictureFile, Kind("picture", files.picture)]
MarkdownFile = Annotated[TextFile, Kind("Markdown file", files.text_file, markdown.file_problems)]
Stylesheet = Annotated[TextFile, Kind("CSS file", files.text_file, stylesheet.problems)]
Font = Annotated[File, Kind("font", fonts.font)]
Video = Annotated[File, _media("video")]
Sound = Annotated[File, _media("sound")]
Codes = Annotated[CodeList, Kind("code list", codes.read, lambda found, folder: found.warnings)]
EntryCodes = Annotated[CodeList, Kind("code list", entry_codes.read, lambda found, folder: found.warnings)]
PublicKey = Annotated[public_key.KeyFile, Kind("public key file", public_key.read)]


class Point(Model):
    """A place on a picture, in the picture's own pixels from its top left."""

    bare_list = ("x", "y")

    x: Whole
    """Pixels from the left."""
    y: Whole
    """Pixels from the top."""
