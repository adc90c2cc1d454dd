"""Where a campaign's backend is, and how it treats callers."""

from typing import Annotated

from pydantic import Field

from funfair.campaign import short_forms
from funfair.campaign.values import Model, WebAddress


class Backend(Model):
    """The service that decides turns, in place of the phone."""

    url: WebAddress
    """Where `funfair backend run` is reached."""
    webhooks: Annotated[tuple[WebAddress, ...], short_forms.ONE_OR_MORE, Field(max_length=5)] = ()
    """Addresses that are told of each win and each lead. They are never published."""
