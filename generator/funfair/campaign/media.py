"""Video and sound files."""

from typing import Annotated

from funfair.campaign import files
from funfair.campaign.files import File
from funfair.campaign.schema import Kind

Video = Annotated[File, Kind("video", files.find)]
Sound = Annotated[File, Kind("sound", files.find)]
