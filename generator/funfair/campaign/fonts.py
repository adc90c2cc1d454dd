"""Font files."""

from typing import Annotated

from funfair.campaign import files
from funfair.campaign.files import File
from funfair.campaign.schema import Kind

Font = Annotated[File, Kind("font", files.find)]
